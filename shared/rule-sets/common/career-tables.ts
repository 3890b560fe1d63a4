/** Short ways to write a class's tables. */
import type { Career, Skill } from '../../model/party/career';

const numbers = (row: string): number[] => row.split(' ').map(Number);

/** Thousands of points for levels 2, 3 and on, and for each level after those. */
export function thousands(row: string, thereafter: number): Pick<Career, 'thresholds' | 'thereafter'> {
  return { thresholds: numbers(row).map((each) => Math.round(1000 * each)), thereafter: 1000 * thereafter };
}

type Spells = NonNullable<Career['spells']>;

/** An entry for each class level, with a dash for none. */
export function spells(list: Spells['list'], row: string, changes?: Partial<Spells>): Spells {
  const slots = row.split(' ').map((entry) => entry.replace('-', ''));
  return { list, slots, levelsBehind: 0, countsWisdom: false, ...changes };
}

export function skill(name: string, row: string, dice: Skill['dice'] = 'd100'): Skill {
  return { name, dice, chances: numbers(row) };
}

/** What a class has unless it says otherwise. */
export const PLAIN_CAREER = {
  race: null,
  needs: {},
  spells: null,
  skills: [],
  turnsBehind: null,
  backstabs: false,
  armour: 'any',
  hasShield: true,
  weapons: 'any',
} satisfies Partial<Career>;
