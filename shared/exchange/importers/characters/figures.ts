/** The labelled figures in a phrase, such as "hp 14/20" and "STR 16". */

const ABILITY_WORDS = {
  strength: 'str(?:ength)?',
  dexterity: 'dex(?:terity)?',
  constitution: 'con(?:stitution)?',
  intelligence: 'int(?:elligence)?',
  wisdom: 'wis(?:dom)?',
  charisma: 'cha(?:risma)?|chr',
};
export type AbilityId = keyof typeof ABILITY_WORDS;

const SCORE = '18 ?[/(] ?\\d{2,3}\\)?|\\d+';
const HIT_POINTS = 'hps?|hit points|hits';
const THOUSANDS = '\\d[\\d,]*(?:\\.\\d+)?k?';

/** Each has its label, its figure, and what may follow and is worked out from it. */
const SHAPES = {
  maxHitPoints: [`max(?:imum)?\\.? (?:${HIT_POINTS})|(?:${HIT_POINTS}) max`, '\\d+'],
  currentHitPoints: [`cur(?:rent)?\\.? (?:${HIT_POINTS})`, '-?\\d+'],
  hitPoints: [HIT_POINTS, '-?\\d+(?: ?(?:/|of|\\((?:max|of)?) ?\\d+\\)?)?'],
  ...(Object.fromEntries(
    Object.entries(ABILITY_WORDS).map(([id, label]) => [id, [label, SCORE, ' ?\\((?:[+-]\\d|0)\\)| [+-]\\d\\b']]),
  ) as Record<AbilityId, string[]>),
  defence: ['a?ac|dc|armou?r class', '-?\\d+[a-f]?(?: ?[[(/]\\d+[\\])]?)?(?: fixed)?'],
  thac0: ['thac[0o]', '\\d+(?: fixed)?', ' ?\\[[+-]?\\d+\\]'],
  experience: ['xp|exp|experience(?: points)?', `${THOUSANDS}(?: ?/ ?${THOUSANDS})?`],
  movement: ['mv|move(?:ment)?', '\\d+', " ?(?:['’\"”]|ft)?(?: ?\\(\\d+ ?(?:['’]|ft)?\\))?"],
  saves: ['sv|saves|saving throws', '\\d+(?:[/ ]\\d+)*'],
  level: ['level|lvl|lv|l(?=\\d)', '\\d+(?:/\\d+)*'],
} satisfies Record<string, string[]>;
export type FigureId = keyof typeof SHAPES;

const PATTERNS = Object.entries(SHAPES).map(([id, [label, figure, tail = '']]) => ({
  id: id as FigureId,
  labelFirst: new RegExp(`(?<![\\p{L}'’])(?:${label})\\.? ?[:=]? ?(${figure})(?![\\dd]|\\.\\d)(?:${tail})?`, 'iu'),
  figureFirst: new RegExp(`(?<![\\p{L}\\d/+.])(${figure})(?:st|nd|rd|th)?[ -]?(?:${label})(?!\\p{L})`, 'iu'),
}));

export interface Found {
  id: FigureId;
  value: string;
  /** With its label. */
  words: string;
}

/** What is left has a semicolon where each figure stood. */
export function takeFigures(phrase: string): { found: Found[]; rest: string } {
  let rest = phrase.replace(/[−–](?=\d)/g, '-').replace(/ +/g, ' ');
  if (/^18\/\d{2,3}$/.test(rest)) return { found: [{ id: 'strength', value: rest, words: rest }], rest: '' };
  const found: Found[] = [];
  if (!/\d/.test(rest)) return { found, rest };
  // In "16 STR 12 WIS", the 12 is not Strength.
  const orders = /^\d+ \p{L}+ \d+ \p{L}/u.test(rest)
    ? (['figureFirst'] as const)
    : (['labelFirst', 'figureFirst'] as const);
  for (const order of orders) {
    for (const pattern of PATTERNS) {
      rest = rest.replace(pattern[order], (words: string, value: string) => {
        found.push({ id: pattern.id, value, words });
        return ';';
      });
    }
  }
  return { found, rest };
}

export function isAbility(id: FigureId): id is AbilityId {
  return Object.hasOwn(ABILITY_WORDS, id);
}

/** Each number in "14/20" or "12,500". */
export function numbersIn(value: string): number[] {
  return [...value.matchAll(/(-?\d[\d,]*(?:\.\d+)?)(k?)/gi)].map(
    ([, digits = '', thousands]) => Math.round(Number(digits.replaceAll(',', '')) * (thousands ? 1000 : 1)) || 0,
  );
}
