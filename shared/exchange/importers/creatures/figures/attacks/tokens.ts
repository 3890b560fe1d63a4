/** Cuts a line of attacks or of damage into its smallest parts. */
import { NUMBER_WORDS } from '../../number-words';

const ROLL = String.raw`(?:\d*d(?:\d+|%)|\d+ ?(?:-|to) ?\d+)`;
const AMOUNT = String.raw`(?:${ROLL}(?:[+-]\d+)?|\d+)`;
const LENGTH = String.raw`(?:['"]|-?(?:ft|feet|foot|yards?|yds?|m|met(?:re|er)s?|inch(?:es)?)\b)`;
const AREA = '(?:cone|line|cloud|radius|diameter|reach|range|area)';
const UNIT = String.raw`(?:%|${LENGTH}|(?:st|nd|rd|th)\b|(?:(?!per |each |every )\p{L}+ )??(?:second|minute|round|turn|hour|day|week|level|year|time)s?\b|hd\b|(?:points? (?:of )?)?(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution)?\b)`;
const RATE = String.raw`(?:\p{L}+ ){0,2}?(?:\/ ?|per |each |every |a )(?:day|turn)\b|(?:damage |points? |hp )?(?:\/ ?|per |each |every )(?:round|rd)\b`;
/** In "1d8 + 2 levels", "1d6 + 1 fire" and "bite 1d6 + 2 claws 1d4", the number is no bonus. */
const BONUS = String.raw`[+-]\d+(?![\dd]|-\d)| ?[+-] ?\d+(?!\d|d\d|-\d| ?(?:${UNIT}|${RATE}|[x×] ?\p{L}|to hit|fire|cold|acid|heat|\p{L}+ \(?${ROLL}))`;

/** The first that fits is taken. */
const KINDS = {
  /** Figures that are neither a count nor damage: distances, durations, rolls to hit and saves. */
  measure: [
    String.raw`${AMOUNT}(?: ?[x×/] ?\d+)* ?${LENGTH}(?: ?[x×] ?\d+ ?${LENGTH}?)*`,
    `${AMOUNT}[ -]?${UNIT}`,
    String.raw`\d+ ?[x×]? ?(?:\/|per )(?:day|turn)\b`,
    String.raw`(?:natural|roll of|on(?: an?)?) \d+(?:(?:, |,? or |[-/])(?:1\d|20)\b)*\+?`,
    String.raw`(?:${AREA}|dc)[:,]? \d+(?:\/\d+| ?[x×] ?\d+)*(?![\dd]|-\d)(?: ?${LENGTH})?`,
    String.raw`\d\d+(?: ?[x×] ?\d+)* (?:${AREA}|long|wide)\b(?! ?(?:sword|bow|spear))`,
    String.raw`\d+0\/\d+0\/\d+0\b`,
    String.raw`\d+\+(?=:)|with (?:an? )?\+\d \p{L}+`,
    String.raw`\d-in-\d+`,
    String.raw`(?:at )?[+-]\d+ to[ -]hit|at [+-]\d+`,
    String.raw`sav(?:e|ing)\b[^,;()[\]]*`,
    'see (?:below|text|description)',
  ].join('|'),
  rate: String.raw`(?:\/ ?|per |each |every )(?:round|rd|hd|hit di[ec]e?)\b`,
  dice: String.raw`${ROLL}(?:\+\d+d\d+(?!\d| ?(?:${RATE})))*(?:${BONUS})?`,
  bonus: String.raw`[+-] ?\d+(?= ?(?:$|[,;/()\]]|or\b|and\b))|(?:(?<![\p{L}\d)] ?)|(?<=\b(?:or|and) ))\+\d+(?= \p{L})|\+\d(?= ${ROLL})`,
  number: String.raw`\d+`,
  times: String.raw`×|\*(?= ?\d)|x(?!\p{L}{2})`,
  or: String.raw`(?:[,;] ?)?(?:and\/)?or\b`,
  plus: String.raw`\+|plus\b`,
  slash: '/',
  and: String.raw`,? ?(?:and\b|&)|[,;]`,
  open: String.raw`[(\[]`,
  close: String.raw`[)\]]`,
  word: String.raw`\p{L}+(?:['-]\p{L}+)*`,
};

export interface Token {
  kind: keyof typeof KINDS;
  text: string;
}

const TOKEN = new RegExp(
  Object.entries(KINDS)
    .map(([kind, pattern]) => `(?<${kind}>${pattern})`)
    .join('|'),
  'gu',
);

const COUNT_IN_WORDS = new RegExp(
  String.raw`(?<=^|[,;/([] ?|\b(?:and|or) )(${NUMBER_WORDS.join('|')}|(?:a )?pair of)(?= (?!hand)\p{L}|$)`,
  'gu',
);

/** In "claw/claw/bite 1d3/1d3/1d6" the dice are for all three, as if they stood in brackets. */
const SHARED_DICE = new RegExp(
  String.raw`(?<=\p{L}\/\p{L}{1,20} )${AMOUNT}(?:\/${AMOUNT})+(?= ?(?:$|[,;+]|or\b))`,
  'gu',
);

export function tokensOf(text: string): Token[] {
  // An attack bonus in square brackets says what the Hit Dice do.
  return [
    ...text
      .toLowerCase()
      .replace(/\[[+-]?\d+\]/g, '')
      .replace(COUNT_IN_WORDS, (word) => String(NUMBER_WORDS.indexOf(word) + 1 || 2))
      .replace(/\btwice(?= ?(?:$|[,;)]|or\b|and\b))/g, '×2')
      .replace(/(?<=\d) times (?=\d)/g, '×')
      .replace(/(?<=\d) doubled(?= ?(?:$|[,;/)]|or\b|and\b))/g, '×2')
      .replace(/(?<=\d[d-]\d+) plus (?=\d+(?:$|[,;/)]))/g, '+')
      .replace(SHARED_DICE, '($&)')
      .matchAll(TOKEN),
  ].map(({ 0: found, groups = {} }) => ({
    kind: Object.keys(groups).find((kind) => groups[kind] !== undefined) as Token['kind'],
    text: found,
  }));
}
