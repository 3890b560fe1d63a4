/** Morale, experience and number appearing. Each is null when the block does not give it. */

import { diceProblem } from '../../../../base/dice/parse-dice';
import { findAmount } from '../../../../base/dice/printed-dice';
import { TalliedText } from '../../../../base/text/tallied-text';
import { hitDiceText } from '../../../../model/bestiary/creature';
import { ratingOf2d6 } from '../../../../model/bestiary/morale-scale';
import { PLAIN_CREATURE, usualExperience } from '../../../../rules/bestiary/usual-figures';
import { quoted } from '../../reading';
import type { Account } from '../account';
import type { Layout } from '../layouts';
import { isNil } from '../stat-block';
import { wordsOfGrade } from './grades';
import type { Strength } from './hit-dice';

/** How often in a hundred each rating from 2 to 20 holds on 2d10. */
const HOLDS = [1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 64, 72, 79, 85, 90, 94, 97, 99, 100];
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

export function readMorale(account: Account, layout: Layout): number | null {
  const text = account.field('morale');
  if (text.text === '') return null;
  const [digits, percent] = text.take(/(?<![\d+-])(\d{1,3})(?!\d|d\d)( ?%)?/) ?? [];
  const worded = MORALE_WORDS.find(([word]) => text.text.toLowerCase().includes(word))?.[1];
  const rating = digits ? Number(digits) : worded;
  if (rating === undefined && /^(?:nil|none|n\/?a|never|unbreak)/i.test(text.text)) return 20;
  if (rating === undefined && isNil(text.text)) return null;
  if (rating === undefined || rating < 2 || rating > 150) {
    account.doubt('morale', 'It is not a rating.');
    return PLAIN_CREATURE.morale;
  }
  // The end of a span, and ratings for other times.
  text.pass(/(?<![\w#])(?:20|1?\d)(?![\dd]| ?HD)|\d+ ?%/);
  if (text.has(/\d\D+\d/)) account.note('assumed', 'where morale has a span or a second figure, the first was taken.');
  if (percent || rating > 20) {
    if (!percent && rating % 5 !== 0) account.doubt('morale', 'It was taken for a percentage.');
    account.note('assumed', 'morale as a percentage was moved to 2d10 at equal odds.');
    const misses = HOLDS.map((holds) => Math.abs(holds - rating));
    return 2 + misses.indexOf(Math.min(...misses));
  }
  if (worded && Math.abs(worded - rating) > 3) account.doubt('morale', `That word stands for about ${worded}.`);
  if (worded || layout.morale === '2d10') return rating;
  if (rating > 12) account.doubt('morale', 'It is too high for 2d6, so it was taken to be on 2d10.');
  return ratingOf2d6(rating) ?? rating;
}

/** The least and most that any of the books gives, with room to spare. AD&D pays far more for special abilities. */
function checkExperience(account: Account, layout: Layout, { hitDice }: Strength, experience: number): void {
  const least = Math.min(3000, usualExperience({ ...hitDice, bonus: 0 })) / 5;
  const most = 2 * usualExperience(hitDice, layout.unarmoured === 10 ? 7 : 4);
  if (experience < least || experience > most)
    account.doubt(
      'experience',
      `That is very ${experience < least ? 'little' : 'much'} for ${hitDiceText(hitDice)} HD.`,
    );
}

export function readExperience(account: Account, layout: Layout, strength: Strength): number | null {
  const field = account.field('experience');
  const { hitDice, hitPoints } = strength;
  const graded = wordsOfGrade(field, hitDice.count);
  if (graded === null) account.doubt('experience', `None is given for ${hitDiceText(hitDice)} HD.`);
  const text = graded === undefined ? field : new TalliedText(graded ?? '');

  // A level may stand before it, as in "III/65 + 2/hp" and "4/120". In "10 / 20" both are experience.
  const [, level, after] = /^<?(\d{1,2}) ?\/ ?([\d,]+)/.exec(text.text) ?? [];
  if (Number(after?.replaceAll(',', '')) >= 5 * Number(level)) text.take(/(\d+)/);
  const [digits, perPoint] =
    text.take(/(\d{1,3}(?:[,.' ]\d{3}(?!\d))+|\d,\d\d?$|\d+)(?: ?(?:xp )?(?:\+|plus) ?(\d{1,3}) ?(?:\/|per) ?h)?/i) ??
    [];
  if (!digits) return null;
  // What a leader or another grade is worth.
  text.pass(/(?:[(/,;:]|\bor\b|\bto\b|-).*/);

  const isCutShort = /^\d,\d\d?$/.test(digits);
  const base = Number((isCutShort ? digits.padEnd(5, '0') : digits).replace(/\D/g, ''));
  const points = hitPoints?.isFixed ? hitPoints.points : Math.max(1, hitDice.count * 4.5 + hitDice.bonus);
  const experience = base + Math.round(Number(perPoint ?? 0) * points);
  if (experience > 1_000_000) {
    account.doubt('experience', 'It is off the scale.');
    return null;
  }
  if (isCutShort)
    account.note(
      'repaired',
      `experience had lost its last zeros, so ${quoted(digits)} was read as ${base.toLocaleString('en-GB')}.`,
    );
  if (perPoint) account.note('assumed', 'experience by the hit point was counted for its usual hit points.');
  if (strength.isPrinted) checkExperience(account, layout, strength, experience);
  return experience;
}

const NUMBER = String.raw`(?:\d*d[\d%]+(?: ?[+-] ?\d+)?|\d[\d,]*\d{3}|\d+(?:(?: ?- ?| to )\d+(?:\+\d+)?)?)(?: ?[x×*] ?\d+)?`;

function diceOf(printed = ''): string | null {
  // The books mean a die times ten by "10-60".
  const amount = findAmount(printed.replace(/,(?=\d{3})/g, '').replace(/^([1-9]\d?)0-(\d{1,2})0\b/, '$1-$2×10'));
  if (!amount || amount.dice === '0') return null;
  const [, factor] = /^ ?[x×*] ?(\d{1,3})\b/i.exec(amount.rest) ?? [];
  const dice = factor ? `${/[+-]/.test(amount.dice) ? `(${amount.dice})` : amount.dice}×${factor}` : amount.dice;
  return diceProblem(dice) ? null : dice;
}

/** The number met in the wilds, where the book tells that from the number in a dungeon or a lair. */
export function readAppearing(account: Account, layout: Layout): string | null {
  const text = account.field('appearing');
  if (isNil(text.text)) return null;
  const take = (pattern: string): string | undefined => text.takeOne(new RegExp(pattern, 'i'));
  const inWilds = take(String.raw`\bwild\w*:? (${NUMBER})|(${NUMBER}) \(?(?:in the )?wild(?!\w*:? \d)`);
  const inLair = take(String.raw`\blair:? (${NUMBER})|(${NUMBER}) \(?(?:in (?:a |the )?)?lair`);
  const bracketed = take(String.raw`\((${NUMBER})(?![\d%])`);
  const first = take(`(${NUMBER})`);
  // Some books print a span and then its dice.
  const printed = [inWilds, ...(layout.hasWildsInBrackets ? [bracketed, first] : [first, bracketed]), inLair];
  const taken = printed.find((each) => each && !/^0+$/.test(each));
  const dice = diceOf(taken);
  if (taken && !dice) account.doubt('appearing', 'It is not dice that can be rolled.');
  else if (!dice) account.note('assumed', `number appearing ${quoted(text.text)} gives no dice, so it is 1.`);
  else if (first && taken !== first) account.note('assumed', 'of two numbers appearing, that for the wilds was taken.');
  return dice ?? '1';
}
