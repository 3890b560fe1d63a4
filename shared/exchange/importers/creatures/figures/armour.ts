import type { Creature } from '../../../../model/bestiary/creature';
import { usualArmourType } from '../../../../rules/bestiary/usual-figures';
import { ask, quoted, type Reading, type Source } from '../../reading';
import type { Dialect, Fields, Remark } from '../stat-block';

export interface PrintedArmour {
  value: number | null;
  /** `bare` does not say which way it runs. */
  scale: 'descending' | 'ascending' | 'bare';
  isWhole: boolean;
}

export function printedArmour({ armourClass, ascendingArmour }: Fields): PrintedArmour {
  const text = (armourClass || ascendingArmour || '').replace(/^([+-]) /, '$1');
  const pair = /^([+-]?\d{1,3}) ?(?:\[ ?(-?\d{1,3}) ?\]|\/ ?(1\d|2\d)\b)/.exec(text);
  if (pair)
    return {
      value: Math.min(Number(pair[1]), Number(pair[2] ?? pair[3])),
      scale: 'descending',
      isWhole: pair[0] === text,
    };
  const single = /^\[?([+-]?\d{1,3})(?!\d)(?:[.,]0+\b)?\]?/.exec(text) ?? /\((\d{1,2})\)/.exec(text);
  if (!single) return { value: null, scale: 'descending', isWhole: false };
  const isAscending = !armourClass || text.startsWith('[');
  const scale = isAscending ? 'ascending' : ascendingArmour ? 'descending' : 'bare';
  return { value: Number(single[1]) + 0, scale, isWhole: single[0] === text };
}

const SCALES = [
  { id: 'descending', label: 'Descending: lower is better' },
  { id: '10', label: 'Ascending, unarmoured 10 (OSE, Swords & Wizardry)' },
  { id: '11', label: 'Ascending, unarmoured 11 (Basic Fantasy)' },
  { id: '12', label: 'Ascending, unarmoured 12' },
];

/** What unarmoured is, if the bare armour classes ascend. It is asked only when one is worse than unarmoured. */
export function askAscendingFrom(source: Source, reading: Reading, all: readonly Fields[]): number | null {
  const bare = all.map(printedArmour).flatMap(({ value, scale }) => (scale === 'bare' && value !== null ? value : []));
  if (!bare.some((value) => value > 10)) return null;
  const mostlyHigh = bare.filter((value) => value >= 10).length * 2 > bare.length;
  const question = { id: 'armour-scale', heading: 'Armour class', label: 'A bare armour class is', options: SCALES };
  const answer = ask(source, reading, question, mostlyHigh ? '10' : 'descending');
  return answer === 'descending' ? null : Number(answer);
}

type Armour = Pick<Creature, 'armourClass' | 'armourBase' | 'armourType'>;

export function readArmour(fields: Fields, dialect: Dialect, ascendingFrom: number | null, remark: Remark): Armour {
  const { value, scale, isWhole } = printedArmour(fields);
  const text = fields.armourClass || fields.ascendingArmour;
  const unarmoured = { descending: null, ascending: 10, bare: ascendingFrom }[scale];
  const armourBase = dialect === 'basic' || unarmoured !== null ? 9 : 10;
  if (value === null) {
    remark(
      'assumed',
      `${text ? `armour class ${quoted(text)} is not a number` : 'no armour class is given'}, so it is unarmoured.`,
    );
    return { armourClass: armourBase, armourBase, armourType: 'G' };
  }
  if (!isWhole) remark('assumed', `armour class ${quoted(text ?? '')} was taken as ${value}.`);
  if (unarmoured !== null)
    remark('assumed', `armour class was read as ascending from ${unarmoured}, and turned to descending.`);
  const descending = unarmoured === null ? value : 9 + unarmoured - value;
  const armourClass = Math.max(-20, Math.min(12, descending));
  if (armourClass !== descending)
    remark('repaired', `armour class ${value} is off the scale, so it is ${armourClass}.`);
  return { armourClass, armourBase, armourType: usualArmourType(armourClass) };
}
