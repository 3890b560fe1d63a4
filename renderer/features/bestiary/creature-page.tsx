import { capitalised, counted } from '@shared/base/text/wording';
import type { Creature } from '@shared/model/bestiary/creature';
import type { Campaign } from '@shared/model/campaign/campaign';
import { terrainsInOrder } from '@shared/model/map/terrain';
import { tablesUsing } from '@shared/model/tables/links';
import { shownCreature } from '@shared/views/bestiary/creatures';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { UiAction } from '../../actions/registry';
import { ActionButtons, PlainButton } from '../../components/action-button';
import { Select } from '../../components/choice-controls';
import { DerivedFigures } from '../../components/figures';
import { InlineField } from '../../components/inline-field';
import { notifyIfRefused } from '../../store/notices';
import { show } from '../../store/view-store';
import { NewFightForm } from '../fight/new-fight-form';
import { editCreature } from './edit-creature';
import { RoutineList } from './routine-list';
import { StatCard } from './stat-card';

/** Where it lives, and the tables on which it can be met. */
function Haunts({ campaign, creature }: { campaign: Campaign; creature: Creature }): ReactElement {
  const { terrainIds } = creature;
  const terrains = terrainsInOrder(campaign);
  const others = terrains.filter(({ id }) => !terrainIds.includes(id)).map(({ id, name }) => ({ id, label: name }));
  const tables = tablesUsing(campaign.tables, { creatureId: creature.id });
  return (
    <section className="stack creature-section">
      <h3>Found in</h3>
      <ul className="row wraps haunts">
        {terrains
          .filter(({ id }) => terrainIds.includes(id))
          .map(({ id, name, colour }) => (
            <li key={id} className="row haunt">
              <i style={{ background: colour }} />
              {name}
              <button
                type="button"
                aria-label={`Remove ${name}`}
                onClick={() =>
                  notifyIfRefused(editCreature(creature, { terrainIds: terrainIds.filter((each) => each !== id) }))
                }
              >
                <X size={12} aria-hidden />
              </button>
            </li>
          ))}
        {others.length > 0 && (
          <li>
            <Select
              className="adds"
              label="Add a terrain"
              placeholder="Add a terrain"
              value={null}
              options={others}
              onChange={(id) => editCreature(creature, { terrainIds: [...terrainIds, id] })}
            />
          </li>
        )}
      </ul>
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
          <InlineField
            isMultiline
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
          <section className="stack creature-section">
            <h3>Powers and weaknesses</h3>
            <InlineField
              isMultiline
              className="creature-prose"
              label="Powers and weaknesses"
              placeholder="None"
              value={creature.special}
              onCommit={(special) => edit({ special })}
            />
          </section>
          <Haunts campaign={campaign} creature={creature} />
          <NewFightForm campaign={campaign} creatureId={creature.id} />
          {creature.sourceText && (
            <section className="stack creature-section">
              <h3>As imported</h3>
              <p className="creature-source">{creature.sourceText}</p>
            </section>
          )}
        </div>
        <StatCard creature={creature} />
      </div>
    </article>
  );
}
