/** What each family of books means by its figures, and the signs that show it. */
import { bareArmourClass } from './figures/printed-armour';
import type { Field } from './labels';
import type { Fields } from './stat-block';

type Sign = (fields: Fields) => boolean;

export interface Layout {
  /** The answer that chooses it. */
  id: string;
  name: string;
  /** Descending. */
  unarmoured: 9 | 10;
  /** Unarmoured on the scale of an armour class that is printed alone, when that scale ascends. */
  ascendsFrom: 10 | 11 | 12 | null;
  /** Whether a rate with no unit, such as 30, is feet. */
  countsFeet: boolean;
  /** Feet are for a turn, or for a round where the first rate is below this. */
  byRoundBelow: number;
  /** What feet in brackets are, after a rate. */
  bracketedFeet: 'a round' | 'a turning circle';
  morale: '2d6' | '2d10';
  /** What a lone number under Save is. */
  loneSave: 'level' | 'target';
  /** Whether a number appearing in brackets is the one for the wilds. */
  hasWildsInBrackets: boolean;
  /** Unmistakable, so that a block with them may differ from its file. */
  signs: Sign[];
  /** Enough to settle a file, though other books borrow them. */
  habits: Sign[];
  /** Too weak to settle it, so they only choose what is proposed. */
  hints: Sign[];
}

const shows =
  (field: Field, pattern: RegExp): Sign =>
  (fields) =>
    pattern.test(fields[field] ?? '');
const hasAny =
  (...names: Field[]): Sign =>
  (fields) =>
    names.some((name) => fields[name]);
const pairSumsTo =
  (sum: number): Sign =>
  ({ armourClass = '' }) => {
    const [, one, other] = /(-?\d+) ?\[ ?(\d+)/.exec(armourClass) ?? [];
    return Number(one) + Number(other) === sum;
  };
/** The first rate in feet that has a second in brackets. */
function pairOfRates({ movement = '' }: Fields): { feet: number; isThird: boolean } | null {
  const [, feet, bracketed] = /(\d+(?='| ?ft)|\d+0)(?:'| ?ft\.?)? ?\((\d+) ?(?:'|ft\.?)?\)/.exec(movement) ?? [];
  return feet ? { feet: Number(feet), isThird: Math.abs(Number(feet) / 3 - Number(bracketed)) < 1 } : null;
}

const TURN_AND_ROUND: Sign = (fields) => pairOfRates(fields)?.isThird === true;
const TURNING_CIRCLE: Sign = (fields) => pairOfRates(fields)?.isThird === false;
const FEET_A_TURN = shows('movement', /^(?:90|[1-4]\d0)(?!\d| ?(?:'|ft\.?)? ?\(\d)/);
const FEET_A_ROUND = shows('movement', /^(?:\(\d+'|[24578]0(?:'| ?f(?:ee)?t\.?|$)(?! ?\(\d))/);
const INCHES = shows('movement', /\d"/);
const BARE_RATE = shows('movement', /^(?:[1-4]?[1-9])(?![\d'"]| ?f(?:ee)?t)/);
const SHORT_MODES = shows('movement', /\b(?:Fl|Sw|Br|Cl|Jp) ?\d{1,2}(?![\d'])/);
const CLASS_SAVE = shows('saves', /^(?:as )?(?:[a-z][a-z -]*:? ?\d{1,2}(?! ?,? ?W)\b|N[MH]\b|normal)/i);
const FIVE_SAVES = shows('saves', /D ?\d+,? W ?\d+/);
const LONE_SAVE = shows('saves', /^\d+\+?$/);
const NINE_ALIGNMENTS = shows('alignment', /^(?:[LNC][GE]|[LC]N)\b|good|evil/i);
const LAW_OR_CHAOS = shows('alignment', /^(?:[LC]|law(?:ful)?|chao(?:s|tic))$/i);
const ADVANCED_FIELDS = hasAny(
  'specialAttacks',
  'specialDefences',
  'magicResistance',
  'intelligence',
  'size',
  'frequency',
);
const HIGH_MORALE = shows('morale', /^(?:1[3-9]|20)(?![\d%])|^[a-z ]+\(\d+(?:-\d+)?\)|^\d+-\d+$/i);
const UNARMOURED_10: Sign = (fields) => bareArmourClass(fields) === 10;
const LEVEL_AND_XP = shows('experience', /^(?:[AB]|\d{1,2}) ?\/ ?[\d,]+[05]$/);

const BASIC = {
  unarmoured: 9,
  ascendsFrom: null,
  countsFeet: true,
  byRoundBelow: 0,
  bracketedFeet: 'a round',
  morale: '2d6',
  loneSave: 'level',
  hasWildsInBrackets: true,
} as const;
const ADVANCED = {
  ...BASIC,
  unarmoured: 10,
  countsFeet: false,
  morale: '2d10',
  loneSave: 'target',
  hasWildsInBrackets: false,
} as const;

/** Where all of these leave a tie, the earlier is proposed. */
export const LAYOUTS: readonly [Layout, ...Layout[]] = [
  {
    ...BASIC,
    id: 'basic',
    name: 'OSE or B/X',
    signs: [TURN_AND_ROUND, pairSumsTo(19), FIVE_SAVES, CLASS_SAVE],
    habits: [FEET_A_TURN],
    hints: [],
  },
  {
    ...BASIC,
    id: 'basic-by-round',
    name: 'A B/X module',
    byRoundBelow: Infinity,
    signs: [FEET_A_ROUND, pairSumsTo(19), FIVE_SAVES, CLASS_SAVE],
    habits: [],
    hints: [],
  },
  {
    ...BASIC,
    id: 'labyrinth-lord',
    name: 'Labyrinth Lord',
    signs: [TURN_AND_ROUND, CLASS_SAVE],
    habits: [FEET_A_TURN, shows('treasure', /^[IVX]{2,}\b/)],
    hints: [],
  },
  {
    ...ADVANCED,
    id: 'advanced',
    name: 'AD&D 2e',
    signs: [HIGH_MORALE, SHORT_MODES, UNARMOURED_10],
    habits: [NINE_ALIGNMENTS, ADVANCED_FIELDS, (fields) => BARE_RATE(fields) && Boolean(fields.thac0)],
    hints: [BARE_RATE],
  },
  {
    ...ADVANCED,
    id: 'first-edition',
    name: 'OSRIC or AD&D 1e',
    signs: [
      INCHES,
      UNARMOURED_10,
      shows('morale', /^(?:[3-9]\d|100)\b|%/),
      shows('experience', /\/ ?hp|^[IVX]+ ?\//i),
      (fields) => /\d ?ft/.test(fields.movement ?? '') && ADVANCED_FIELDS(fields),
    ],
    habits: [NINE_ALIGNMENTS, ADVANCED_FIELDS, pairSumsTo(20)],
    hints: [],
  },
  {
    ...BASIC,
    id: 'swords-wizardry',
    name: 'Swords & Wizardry or OD&D',
    countsFeet: false,
    loneSave: 'target',
    hasWildsInBrackets: false,
    signs: [pairSumsTo(19), (fields) => LONE_SAVE(fields) && !TURN_AND_ROUND(fields), LEVEL_AND_XP],
    habits: [],
    hints: [BARE_RATE, (fields) => BARE_RATE(fields) && LAW_OR_CHAOS(fields)],
  },
  {
    ...BASIC,
    id: '10',
    name: 'OSE or Swords & Wizardry, ascending',
    ascendsFrom: 10,
    countsFeet: false,
    byRoundBelow: 90,
    loneSave: 'target',
    signs: [FIVE_SAVES, LONE_SAVE, LEVEL_AND_XP, shows('thac0', /^\[?\+/)],
    habits: [],
    hints: [TURN_AND_ROUND, BARE_RATE],
  },
  {
    ...BASIC,
    id: '11',
    name: 'Basic Fantasy',
    ascendsFrom: 11,
    byRoundBelow: Infinity,
    bracketedFeet: 'a turning circle',
    signs: [
      TURNING_CIRCLE,
      (fields) => CLASS_SAVE(fields) && !(TURN_AND_ROUND(fields) && (pairOfRates(fields)?.feet ?? 0) >= 60),
      shows('appearing', /\b(?:wild|lair) \d/i),
      shows('movement', /unarmored \d/i),
      shows('hitDice', /\(\+\d+\)/),
    ],
    habits: [shows('saves', /^[a-z -]+: ?\d/i), shows('movement', /\b(?:Fly|Swim) \d+' \(\d+'\)/)],
    hints: [],
  },
  {
    ...BASIC,
    id: '12',
    name: 'Lamentations of the Flame Princess',
    ascendsFrom: 12,
    byRoundBelow: 60,
    signs: [],
    habits: [],
    hints: [],
  },
];

/** "OSE or B/X: unarmoured 9, feet a turn, morale on 2d6" */
export function layoutText({ name, unarmoured, ascendsFrom, countsFeet, byRoundBelow, morale }: Layout): string {
  const armour = ascendsFrom ? `ascending from ${ascendsFrom}` : `unarmoured ${unarmoured}`;
  const feet = byRoundBelow === Infinity ? 'feet a round' : 'feet a turn';
  return `${name}: ${[armour, countsFeet && feet, `morale on ${morale}`].filter(Boolean).join(', ')}`;
}
