/** What the name of a spell or effect suggests. A wrong guess can kill, so a doubtful name suggests nothing. */
import type { ConditionId } from '../../../model/powers/condition-kinds';

/** Whole names only: "Cure blindness" and "Hold portal" must propose nothing. */
const CONDITION_SPELLS: [name: RegExp, condition: ConditionId][] = [
  [/^sleep$/, 'asleep'],
  [/^hold (person|monster|animal)$/, 'held'],
  [/^blindness$/, 'blinded'],
  [/^invisibility$/, 'invisible'],
  [/^haste$/, 'hasted'],
  [/^slow$/, 'slowed'],
  [/^bless$/, 'blessed'],
  [/^curse$/, 'cursed'],
];

const REVERSED = /\brev(erse|ersed)?\b/;
const MENDS_NO_WOUNDS = /\b(blind|deaf|disease|poison|paraly|insan|fear|curse)/;
const HEALING = /\b(cur(e|ing)|heal|regenerat|goodberr|lay(ing)? ?on|first aid|bandag)|^(mass )?(c ?[lmsc] ?w|aid)\b/;
const HARMLESS =
  /\b(detect|find|resist|endure|protect|neutrali[sz]|remove|dispel|purify|create|charm|shield|faerie|feather|affect|slow|delay|light|web|silence|mirror|raise|breathing)(ion|ance|e)?\b/;
const WOUNDING = /\b(cause|inflict)\b.*\b(wounds?|light|serious|critical)\b/;
const HARM =
  /\b(fire ?ball|lightning|magic missiles?|burning|shocking|flam(e|ing)|acid|cone of cold|ice storm|chill touch|spiritual hammer|meteor|harm)\b/;

function wordsOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
}

export function likelyCondition(name: string): ConditionId | undefined {
  return CONDITION_SPELLS.find(([pattern]) => pattern.test(wordsOf(name)))?.[1];
}

/**
 * What dice under this name do, or null when the referee has to say. Most spells wound nobody, while most of what
 * the referee names unasked (a fall, a trap) does.
 */
export function likelyDice(name: string, isSpell: boolean): 'damage' | 'healing' | null {
  const words = wordsOf(name);
  if (REVERSED.test(words) || likelyCondition(name)) return null;
  if (WOUNDING.test(words)) return 'damage';
  if (HEALING.test(words)) return MENDS_NO_WOUNDS.test(words) ? null : 'healing';
  if (HARMLESS.test(words)) return null;
  return HARM.test(words) || !isSpell ? 'damage' : null;
}
