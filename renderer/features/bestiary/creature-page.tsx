import { typedNumber } from '@shared/base/text/typed-number';
import { capitalised, counted } from '@shared/base/text/wording';
import type { Creature, Routine, Strike } from '@shared/model/bestiary/creature';
import type { Campaign } from '@shared/model/campaign/campaign';
import { terrainsInOrder } from '@shared/model/map/terrain';
import { tablesUsing } from '@shared/model/tables/table';
import { shownCreature } from '@shared/views/bestiary/creatures';
import { shownHoldings } from '@shared/views/tables/treasure';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { UiAction } from '../../actions/registry';
import { ActionButtons, IconButton, PlainButton } from '../../components/action-button';
import { Backlinks } from '../../components/backlinks';
import { namesToOptions, Select } from '../../components/choice-controls';
import { DerivedFigures } from '../../components/figures';
import { InlineField, NumberField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { LiveNote } from '../../components/live-note';
import { show } from '../../store/view-store';
import { NewFightForm } from '../fight/new-fight-form';
import { Chips } from './chips';
import { DAMAGE_TYPE_NAMES } from './creature-words';
import { editCreature } from './edit-creature';
import { PowersSection } from './powers-section';
import { StatCard } from './stat-card';

const NEW_STRIKE: Strike = { name: 'blow', count: 1, damage: '1d6', type: null };

interface RoutineProps {
  routine: Routine;
  /** Null removes it. */
  onChange(routine: Routine | null): string | null;
}

function RoutineEntry({ routine, onChange }: RoutineProps): ReactElement {
  const { name, strikes, rangeYards } = routine;

  function setRanges(text: string): string | null {
    if (/^\s*(melee)?\s*$/i.test(text)) return onChange({ ...routine, rangeYards: null });
    const [short = 0, medium = 0, long = 0, ...more] = text
      .replace(/y[a-z]*\s*$/i, '')
      .trim()
      .split(/[\s/,]+/)
      .map(typedNumber);
    if (more.length > 0 || !(short <= medium && medium <= long && long > 0))
      return 'Give short, medium and long range in yards, like 50/100/150, or nothing for melee.';
    return onChange({ ...routine, rangeYards: [short, medium, long] });
  }

  function strikeRow(index: number, strike: Strike): ReactElement {
    const edit = (changes: Partial<Strike>): string | null =>
      onChange({ ...routine, strikes: strikes.map((each, at) => (at === index ? { ...strike, ...changes } : each)) });
    const remove = (): unknown =>
      onChange(strikes.length > 1 ? { ...routine, strikes: strikes.filter((_, at) => at !== index) } : null);
    const which = `${name}, strike ${index + 1}`;
    return (
      <li key={index}>
        <NumberField
          className="is-quiet"
          label={`${which}: how many`}
          value={strike.count}
          onCommit={(count) => edit({ count })}
        />
        <span className="muted">×</span>
        <InlineField
          className="is-quiet"
          label={`${which}: name`}
          value={strike.name}
          onCommit={(text) => edit({ name: text.trim() })}
        />
        <InlineField
          className="is-quiet"
          label={`${which}: damage`}
          value={strike.damage}
          onCommit={(text) => edit({ damage: text.trim() })}
        />
        <Select
          className="is-quiet muted"
          label={`${which}: type`}
          value={strike.type ?? 'none'}
          options={namesToOptions(DAMAGE_TYPE_NAMES)}
          onChange={(type) => edit({ type: type === 'none' ? null : type })}
        />
        <IconButton label={`Remove ${which}`} icon={X} does={remove} />
      </li>
    );
  }

  const addStrike = (): unknown => onChange({ ...routine, strikes: [...strikes, { ...NEW_STRIKE }] });
  return (
    <li className="routine">
      <InlineField
        className="is-quiet routine-name"
        label={`Name of ${name}`}
        value={name}
        onCommit={(text) => onChange({ ...routine, name: text.trim() })}
      />
      <ul>{keyed(strikes).map(([index, strike]) => strikeRow(index, strike))}</ul>
      <InlineField
        className="is-quiet"
        label={`Ranges of ${name}`}
        value={rangeYards ? `${rangeYards.join('/')} yd` : ''}
        placeholder="melee"
        onCommit={setRanges}
      />
      <IconButton label={`Add a strike to ${name}`} icon={Plus} does={addStrike} />
    </li>
  );
}

function RoutineList({ creature }: { creature: Creature }): ReactElement {
  const { routines } = creature;
  const replace = (index: number, routine: Routine | null): string | null =>
    editCreature(creature, { routines: routines.flatMap((each, at) => (at === index ? (routine ?? []) : each)) });
  const another: Routine = { name: capitalised(NEW_STRIKE.name), strikes: [NEW_STRIKE], rangeYards: null };
  const add = (): unknown => editCreature(creature, { routines: [...routines, another] });
  return (
    <section className="stack creature-section">
      <header className="row">
        <h3 className="grows">{routines.length > 1 ? 'Attacks with one of' : 'Attacks'}</h3>
        <IconButton label="Add an attack" icon={Plus} does={add} />
      </header>
      {routines.length === 0 && <p className="prose muted">It has no attack.</p>}
      <ul>
        {keyed(routines).map(([index, routine]) => (
          <RoutineEntry key={index} routine={routine} onChange={(changed) => replace(index, changed)} />
        ))}
      </ul>
    </section>
  );
}

function Treasure({ campaign, creature }: { campaign: Campaign; creature: Creature }): ReactElement {
  return (
    <section className="stack creature-section">
      <h3>Treasure</h3>
      <InlineField
        className="creature-prose is-quiet"
        label="Treasure"
        placeholder="Its types, with its lair’s in brackets: Silver (Warren)"
        value={creature.treasure ?? ''}
        onCommit={(text) => editCreature(creature, { treasure: text.trim() })}
      />
      {keyed(shownHoldings(campaign, creature.treasure)).map(([key, { name, tableId, text }]) => (
        <div key={key} className="row">
          {tableId ? <PlainButton label={name} onClick={() => show({ screen: 'tables', tableId })} /> : <b>{name}</b>}
          <small>{text}</small>
        </div>
      ))}
    </section>
  );
}

/** Where it lives, and the tables on which it can be met. */
function Haunts({ campaign, creature }: { campaign: Campaign; creature: Creature }): ReactElement {
  const tables = tablesUsing(campaign.tables, { creatureId: creature.id });
  return (
    <section className="stack creature-section">
      <h3>Found in</h3>
      <Chips
        label="Add a terrain"
        placeholder="Add a terrain"
        chosen={creature.terrainIds}
        options={terrainsInOrder(campaign).map(({ id, name, colour }) => ({ id, label: name, colour }))}
        onChange={(terrainIds) => editCreature(creature, { terrainIds })}
      />
      {tables.length === 0 ? (
        <small>It is on no table yet. Name it in a row, or build a terrain’s table afresh.</small>
      ) : (
        <details>
          <summary>On {counted(tables.length, 'table')}</summary>
          <div className="row wraps">
            {tables.map(({ id, name }) => (
              <PlainButton key={id} label={name} onClick={() => show({ screen: 'tables', tableId: id })} />
            ))}
          </div>
        </details>
      )}
    </section>
  );
}

interface Props {
  campaign: Campaign;
  creature: Creature;
  actions: readonly UiAction[];
}

/** The title's capital is not part of the name, so "Goblin chief" typed over "Goblin" is kept as "goblin chief". */
function nameTypedOver(old: string, typed: string): string {
  const [word = ''] = old.split(' ');
  const hasOwnCapitals = /\p{Lu}/u.test(typed.slice(1));
  return typed.startsWith(capitalised(word)) && !hasOwnCapitals ? word + typed.slice(word.length) : typed;
}

export function CreaturePage({ campaign, creature, actions }: Props): ReactElement {
  const { rulesName, figures, overridesWith } = shownCreature(campaign, creature);
  const edit = editCreature.bind(null, creature);
  return (
    <article className="pane creature-page" aria-label={capitalised(creature.name)}>
      <header className="row">
        <h2 className="visually-hidden">{capitalised(creature.name)}</h2>
        <InlineField
          className="is-title is-quiet grows"
          label="Name"
          value={capitalised(creature.name)}
          onCommit={(text) => edit({ name: nameTypedOver(creature.name, text) })}
        />
        <ActionButtons actions={actions} look="icon" />
      </header>
      <div className="creature-columns">
        <div className="stack creature-text">
          <LiveNote
            className="creature-prose is-lead"
            label="Description"
            placeholder="A line or two to bring it to mind"
            value={creature.description}
            onCommit={(description) => edit({ description })}
          />
          <section className="stack creature-section">
            <h3>Under {rulesName}</h3>
            <DerivedFigures {...figures} onOverride={(id, value) => edit({ overrides: overridesWith(id, value) })} />
          </section>
          <RoutineList creature={creature} />
          <PowersSection campaign={campaign} creature={creature} />
          <section className="stack creature-section">
            <h3>For you to judge</h3>
            <LiveNote
              className="creature-prose"
              label="For you to judge"
              placeholder="Lore, and whatever no power plays"
              value={creature.special}
              onCommit={(special) => edit({ special })}
            />
          </section>
          <Treasure campaign={campaign} creature={creature} />
          <Haunts campaign={campaign} creature={creature} />
          <Backlinks to={{ kind: 'creature', id: creature.id }} />
          <NewFightForm campaign={campaign} creatureId={creature.id} />
          {creature.sourceText && (
            <section className="stack creature-section">
              <h3>As imported</h3>
              <p className="creature-source">{creature.sourceText}</p>
            </section>
          )}
        </div>
        <StatCard campaign={campaign} creature={creature} />
      </div>
    </article>
  );
}
