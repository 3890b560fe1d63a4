import { sumOf } from '@shared/base/dice/modifier';
import { signed, tenths } from '@shared/base/text/wording';
import type { Character } from '@shared/model/party/character';
import { ARMOUR_NAMES, SHIELD_NAMES } from '@shared/model/party/equipment';
import { carriedPounds } from '@shared/model/party/kit';
import { describeDamage, describeRange, describeRate } from '@shared/rules/combat/attacks/describe-attack';
import type { Attack } from '@shared/rules/combat/combatants/derived-numbers';
import { slungShieldText } from '@shared/rules/combat/opening/at-rest';
import type { Rules } from '@shared/rules/combat/rule-set';
import { loadName } from '@shared/views/party/shown-load';
import { keyToFigures } from '@shared/views/print/key-to-figures';
import type { ReactElement } from 'react';
import { shortened } from '../layout/condensing';
import { SheetTable } from '../layout/sheet-table';
import { attacksShown } from './contents';
import type { Level } from './levels';
import { Fields } from './panels';
import type { Subject } from './scores';

const COLUMNS = ['Attack', 'To hit', 'Damage', 'Rate', 'Range in yards', 'Shots left'];
const FEWEST_ROWS = 6;

function attackCells({ weapons }: Character, attack: Attack, rules: Rules, level: Level): string[] {
  const weapon = weapons.find(({ id }) => id === attack.carriedId);
  return [
    `${shortened(attack.name, level.nameLetters)}${attack.traits.includes('specialist') ? ' (specialist)' : ''}`,
    signed(sumOf(attack.strikes[0]?.toHit ?? [])),
    describeDamage(attack, rules),
    describeRate(attack),
    describeRange(attack),
    String((attack.rangeYards && weapon?.ammunition) ?? ''),
  ];
}

function withPlus(name: string, plus: number): string {
  return plus === 0 ? name : `${name} ${signed(plus)}`;
}

export function Weapons({ character, rules, numbers, level }: Subject & { level: Level }): ReactElement {
  const rows = character
    ? attacksShown(numbers.attacks, level).map((each) => attackCells(character, each, rules, level))
    : [];
  const spare = Array.from({ length: Math.max(0, FEWEST_ROWS - rows.length) }, () => COLUMNS.map(() => ''));
  const fallbacks = (character && numbers.fallbacks) ?? [];
  const remarks = [
    ...(character ? keyToFigures(rules, [numbers]) : []),
    ...(character ? slungShieldText(character, rules) : []),
    ...(character?.fatigue ? [`Fatigue takes a further ${character.fatigue} off every attack roll.`] : []),
    ...(fallbacks.length > 0 ? [`Under ${rules.set.name}:`, ...fallbacks] : []),
  ];
  return (
    <section className="weapons" data-is-crowded={rows.length > 10}>
      <h2>Weapons and armour</h2>
      <SheetTable columns={COLUMNS} rows={[...rows, ...spare]} wordColumns={1} />
      <Fields
        fields={[
          ['Armour', character && withPlus(ARMOUR_NAMES[character.armour.armourId], character.armour.plus), 3],
          ['Shield', character && withPlus(SHIELD_NAMES[character.shield.shieldId], character.shield.plus), 2],
          ['Ring or cloak', character?.protectionPlus ? signed(character.protectionPlus) : '', 2],
          ['Carried', character && `${tenths(carriedPounds(character, rules.set.movement.weights))} lb`, 2],
          ['Load', character && loadName(character, rules.set.movement.weights), 3],
        ]}
      />
      {remarks.length > 0 && <p className="fallbacks">{remarks.join(' ')}</p>}
    </section>
  );
}
