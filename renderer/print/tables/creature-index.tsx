import { capitalised } from '@shared/base/text/wording';
import { type Creature, hitDiceText } from '@shared/model/bestiary/creature';
import { linksOf } from '@shared/model/tables/links';
import type { Library, Table } from '@shared/model/tables/table';
import { describeDamage, describeRange } from '@shared/rules/combat/attacks/describe-attack';
import type { Attack } from '@shared/rules/combat/combatants/derived-numbers';
import { numbersOf } from '@shared/rules/combat/combatants/numbers';
import { figureText, shownDefence } from '@shared/rules/combat/combatants/shown-defence';
import type { Rules } from '@shared/rules/combat/rule-set';
import type { Figure } from '@shared/rules/figure';
import type { ReactElement } from 'react';
import { keyed } from '../../components/keyed';
import type { Block } from '../layout/many-pages';
import { passagesOf } from '../layout/passages';

function creaturesNamedIn(tables: readonly Table[], { creatures }: Library): Creature[] {
  const named = tables
    .flatMap(linksOf)
    .flatMap((part) => (part.kind === 'creature' && creatures[part.creatureId]) || []);
  return [...new Set(named)].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

function attackText(attack: Attack, rules: Rules): string {
  const range = attack.rangeYards ? ` (${describeRange(attack)}\u00a0yd)` : '';
  return `${attack.name} ${describeDamage(attack, rules)}${range}`;
}

function Figures({ figures }: { figures: readonly (readonly [label: string, value: string])[] }): ReactElement {
  return (
    <p className="creature-figures">
      {figures.map(([label, value]) => (
        <span key={label}>
          {label} <b>{value}</b>{' '}
        </span>
      ))}
    </p>
  );
}

function creatureRows(creature: Creature, rules: Rules): ReactElement[] {
  const { thac0, defence, others, movement, morale, saves, attacks } = numbersOf({ kind: 'creature', creature }, rules);
  const pair = (figure: Figure): [string, string] => [figure.label, figureText(figure)];
  const [words, ...more] = passagesOf(
    `${attacks.map((attack) => attackText(attack, rules)).join(' or ')}. ${creature.special}`,
  );
  return [
    <div key="head" className="creature">
      <h3>
        <span>{capitalised(creature.name)}</span>{' '}
        <small>
          Size {creature.size} · {creature.experience.toLocaleString('en')} XP
        </small>
      </h3>
      <Figures
        figures={[
          ['HD', hitDiceText(creature.hitDice)],
          ...[thac0, shownDefence(rules, defence), ...others, movement, ...(morale ? [morale] : [])].map(pair),
          ['Saves', saves.map(figureText).join('/')],
        ]}
      />
      <p>{words?.text}</p>
    </div>,
    ...keyed(more).map(([key, { text }]) => <p key={key}>{text}</p>),
  ];
}

/** Each creature once, by name: a wolf is in a dozen tables, and its stat line under each would treble the pages. */
export function creatureIndex(tables: readonly Table[], library: Library, rules: Rules): Block[] {
  const creatures = creaturesNamedIn(tables, library);
  const [creature] = creatures;
  if (!creature) return [];
  const saveNames = numbersOf({ kind: 'creature', creature }, rules).saves.map(({ label }) => label.toLowerCase());
  const heading = (
    <div key="heading">
      <h2>Creatures</h2>
      <p className="table-remarks">Saves: {saveNames.join(', ')}.</p>
    </div>
  );
  const rows = [heading, ...creatures.flatMap((each) => creatureRows(each, rules))];
  return [{ title: 'Creatures', className: 'creature-index', mayBreak: true, rows }];
}
