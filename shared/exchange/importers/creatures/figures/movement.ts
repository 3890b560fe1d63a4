import type { Creature } from '../../../../model/bestiary/creature';
import { quoted } from '../../reading';
import { type Fields, isNil, type Remark } from '../stat-block';

type Movement = Creature['movement'];
type Mode = keyof Movement;

const MODES: [Mode | 'other', RegExp][] = [
  ['fly', /\bfl(?:y|ying|ight|ies)?\b|glid|\bair\b/i],
  ['swim', /\bsw(?:im|imming|ims)?\b|water/i],
  ['other', /\b(?:br|cl|jp|wb)\b|burrow|climb|jump|leap|web|human|tree|unarmou?red/i],
];
const FASTEST_MV = 48;
const RATE = /(\d{1,4})(?:\.0+)? ?('|"|ft\b|feet\b)?/;

/** MV is tens of feet a turn. Some books print only a third of that, the feet covered in a round. */
function rateOf(part: string, ascends: boolean, remark: Remark): number | null {
  const [, digits, unit] = RATE.exec(part) ?? [];
  if (digits === undefined) return null;
  const rate = Number(digits);
  const hasBoth = /\d ?(?:'|ft\.?)? ?\(\d+ ?(?:'|ft\.?)\)|\d0 ?\(\d+\)/.test(part);
  const isFeet = unit === undefined ? hasBoth || rate > FASTEST_MV || rate === 40 : unit !== '"';
  if (!isFeet) return rate;
  const isByRound =
    !hasBoth && (part.trimStart().startsWith('(') || (ascends && rate < 90) || [20, 40, 50, 80].includes(rate));
  const movement = rate === 0 ? 0 : Math.max(1, Math.round((rate * (isByRound ? 3 : 1)) / 10));
  if (isByRound) remark('assumed', `movement was read as feet a round, so ${rate}' is MV ${movement}.`);
  return movement;
}

/** First edition marks flying with one slash and swimming with two. */
function modesOf(part: string, mark: string, isFirst: boolean): (Mode | 'other')[] {
  const named = MODES.flatMap(([mode, words]) => (words.test(part) ? mode : []));
  if (named.length > 0) return named;
  if (mark === '//') return ['swim'];
  if (mark === '/') return ['fly'];
  return [isFirst ? 'walk' : 'other'];
}

/** Null when none is given. `ascends` tells of a book that is likely to count feet by the round. */
export function readMovement(fields: Fields, ascends: boolean, remark: Remark): Movement | null {
  const { movement: text = '', special = '' } = fields;
  if (text === '') return null;
  if (isNil(text)) return { walk: 0 };
  const spaced = text
    .replace(/\b(fly|swim)\/(?=fly|swim)/gi, '$1 ')
    .replace(/\((?=(?:fl|sw)[a-z]* \d|\d+['"]? (?:when )?(?:fl|sw))/gi, ',')
    .replace(/(?<=\d['")]{0,2}) (?=(?:fl|fly|sw|swim|unarmou?red):? \d)/gi, ',');
  const pieces = spaced.split(/(\/\/|[/,;]| or )/);
  const rates: Partial<Movement> = {};
  let isWhole = !/\d" ?[([*@]+\d|\d-\d/.test(text);
  for (let index = 0; index < pieces.length; index += 2) {
    const part = pieces[index] ?? '';
    const rate = rateOf(part, ascends, remark);
    if (rate === null) continue;
    for (const mode of modesOf(part, pieces[index - 1] ?? '', index === 0)) {
      if (mode === 'other' || mode in rates || rate > 99) isWhole = false;
      if (mode !== 'other' && (rate > 0 || mode === 'walk')) rates[mode] ??= Math.min(99, rate);
    }
  }
  if (Object.keys(rates).length === 0) {
    remark('assumed', `movement ${quoted(text)} cannot be read, so it is 12.`);
    return { walk: 12 };
  }
  const elsewhere = {
    fly: fields.flying ?? /\bfl(?:ight|ying) \((\d+)\)/i.exec(special)?.[1],
    swim: fields.swimming ?? /\bswimming \((\d+)\)/i.exec(special)?.[1],
  };
  for (const mode of ['fly', 'swim'] as const) {
    const rate = rateOf(elsewhere[mode] ?? '', ascends, remark);
    if (rate) rates[mode] ??= Math.min(99, rate);
  }
  const movement = { walk: 0, ...rates };
  const taken = Object.entries(movement).map(([mode, rate]) => `${mode} ${rate}`);
  if (!isWhole) remark('assumed', `movement ${quoted(text)} was taken as ${taken.join(', ')}.`);
  return movement;
}
