/** Morale, experience and number appearing. Each is null when the block does not give it. */

import { diceProblem } from '../../../../base/dice/parse-dice';
import { findAmount } from '../../../../base/dice/printed-dice';
import type { HitDice } from '../../../../model/powers/vocabulary';
import { usualExperience } from '../../../../rules/bestiary/usual-figures';
import { quoted } from '../../reading';
import { type Dialect, isNil, type Remark } from '../stat-block';

/** For 2 to 12 on 2d6, the rating that holds about as often on 2d10. The ends stay ends. */
const MORALE_AT_EQUAL_ODDS = [2, 4, 6, 8, 10, 11, 13, 15, 16, 18, 20];
const MORALE_WORDS = Object.entries({
  unreliable: 3,
  unsteady: 6,
  average: 9,
  steady: 11,
  elite: 13,
  champion: 15,
  fanatic: 17,
  fearless: 19,
});

export function readMorale(text: string, dialect: Dialect, remark: Remark): number | null {
  if (text === '') return null;
  const [digits] = /(?<!\d)\d{1,2}(?![\d%])/.exec(text) ?? [];
  const rating = digits ? Number(digits) : MORALE_WORDS.find(([word]) => text.toLowerCase().includes(word))?.[1];
  if (rating === undefined || rating < 2 || rating > 20) {
    const neverChecks = /^(?:nil|none|n\/a|never)/i.test(text);
    remark(
      'assumed',
      `morale ${quoted(text)} is not a rating, so it is ${neverChecks ? '20, which never breaks' : '11'}.`,
    );
    return neverChecks ? 20 : 11;
  }
  if (!/^\d+(?:[.,]0+)?$|^[a-z ]+(?:\(\d+\))?$/i.test(text))
    remark('assumed', 'where morale has a span or a second figure, the first was taken.');
  return dialect === 'basic' && digits ? (MORALE_AT_EQUAL_ODDS[rating - 2] ?? rating) : rating;
}

export function readExperience(text: string, hitDice: HitDice, remark: Remark): number | null {
  if (isNil(text)) return null;
  // A level may stand before it, as in "III/65 + 2/hp".
  const figure = text.replace(/^(?:[IVX]+|[AB]|<?\d{1,2}) ?\/ ?(?=\d)/, '').replace(/^(\d+)[.,]00?$/, '$1');
  const [whole, digits] = /^(\d{1,3}(?:[,.' ]\d{3}(?!\d))+|\d,\d\d?$|\d+)(?: ?xp| each)?/i.exec(figure) ?? [];
  const isCutShort = /^\d,\d\d?$/.test(digits ?? '');
  const base = Number((isCutShort ? digits?.padEnd(5, '0') : digits)?.replace(/\D/g, ''));
  const [, perPoint] = /^[\d,]+ ?\+ ?(\d{1,3}) ?(?:\/|per) ?h/i.exec(figure) ?? [];
  const experience = base + Math.round(Number(perPoint ?? 0) * Math.max(1, hitDice.count * 4.5 + hitDice.bonus));
  if (!(experience <= 1_000_000)) {
    remark('assumed', `experience ${quoted(text)} cannot be used.`);
    return null;
  }
  if (isCutShort)
    remark(
      'repaired',
      `experience had lost its last zeros, so ${quoted(text)} was read as ${base.toLocaleString('en-GB')}.`,
    );
  else if (perPoint) remark('assumed', 'experience by the hit point was counted for average hit points.');
  else if (whole !== figure) remark('assumed', `experience ${quoted(text)} was taken as ${experience}.`);
  if (experience * 50 < usualExperience(hitDice))
    remark('flagged', `${experience} experience is very little for its hit dice.`);
  return experience;
}

function numberIn(text: string): string | null {
  // The books mean a die times ten by "10-60".
  const amount = findAmount(text.replace(/^([1-9]\d?)0-(\d{1,2})0\b/, '$1-$2×10'));
  if (!amount || amount.dice === '0') return null;
  const [, factor] = /^ ?[x×*] ?(\d{1,3})\b/i.exec(amount.rest) ?? [];
  const dice = factor ? `${/[+-]/.test(amount.dice) ? `(${amount.dice})` : amount.dice}×${factor}` : amount.dice;
  return diceProblem(dice) ? null : dice;
}

/** The Basic books give the number in a dungeon, then in brackets the number in the wilds. */
export function readAppearing(text: string, dialect: Dialect, remark: Remark): string | null {
  if (isNil(text)) return null;
  const [, second = ''] = /\(([^()]*)\)/.exec(text) ?? /\bwild ([^,]*)/i.exec(text) ?? [];
  const inWilds = dialect === 'basic' ? numberIn(second) : null;
  if (inWilds) {
    remark('assumed', 'of two numbers appearing, the second was taken, which is for the wilds.');
    return inWilds;
  }
  const number = numberIn(text.replace(/\([^()]*\)/g, '').trim());
  if (!number) remark('assumed', `number appearing ${quoted(text)} gives no dice, so it is 1.`);
  else if (!/^[\dd%x×*+ -]+(?:\(0\)|[.,]0+)?$/i.test(text))
    remark('assumed', `number appearing ${quoted(text)} was taken as ${number}.`);
  return number ?? '1';
}
