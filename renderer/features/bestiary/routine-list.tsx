import { typedNumber } from '@shared/base/text/typed-number';
import { capitalised } from '@shared/base/text/wording';
import type { Creature, Routine, Strike } from '@shared/model/bestiary/creature';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../components/action-button';
import { namesToOptions, Select } from '../../components/choice-controls';
import { InlineField, NumberField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { DAMAGE_TYPE_NAMES } from './creature-words';
import { editCreature } from './edit-creature';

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

export function RoutineList({ creature }: { creature: Creature }): ReactElement {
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
