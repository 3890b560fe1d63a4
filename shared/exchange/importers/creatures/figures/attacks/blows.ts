/** What the terms of each field mean: in one a number counts blows, and in the other it is harm. */
import { diceRange } from '../../../../../base/dice/expression';
import { parseDice } from '../../../../../base/dice/parse-dice';
import { findDice } from '../../../../../base/dice/printed-dice';
import { singularOf } from '../../../../../model/bestiary/plurals';
import { weaponsNamed } from '../../../../../rule-sets/common/weapon-words';
import { quoted } from '../../../reading';
import type { Term } from './terms';

/** One kind of blow, or as much of it as one field tells. */
export interface Blow extends Pick<Term, 'joint' | 'isFenced' | 'bonus'> {
  name: string;
  count: number | null;
  /** Null for none printed. "0" where an effect is printed in its place. */
  damage: string | null;
  /** More words to know it by, as in "2d4 bite (lion)". */
  hints: string[];
}

export type Doubt = (why: string) => void;

const POWER =
  /\b(?:breath|gaze|spell|magic$|special|song|hug|swallow|drain|psionic|lightning|charm|poison$|venom$|paralysis|disease|petrif|confusion)/;
const STRIKE =
  /bite|beak|sting|horn|tusk|gore|claw|talon|pincer|fist|hoof|hoove|kick|butt|tail|tentacle|slam|rock|boulder|\b(?:wing|paw|fang|punch)/;

/** Flat damage is seldom this much, and a range or an area is seldom less. */
const LEAST_DISTANCE = 10;

export const isWeapon = ({ name }: Pick<Blow, 'name'>): boolean => weaponsNamed(name).length > 0;
/** It needs no roll to hit, or follows from another blow. */
export const isPower = ({ name }: Pick<Blow, 'name'>): boolean => POWER.test(name) && !STRIKE.test(name);
export const isStrike = (blow: Pick<Blow, 'name'>): boolean => STRIKE.test(blow.name) || isWeapon(blow);
export const hasDice = ({ damage }: Blow): boolean => damage !== null && damage !== '0';
/** What follows a plus, unless it is plainly a blow. */
export const isRider = (blow: Blow): boolean =>
  blow.joint === 'plus' && !hasDice(blow) && !isStrike(blow) && ((blow.count ?? 1) < 2 || isPower(blow));
export const isAlternative = ({ joint }: Pick<Blow, 'joint'>): boolean => joint === 'or' || joint === 'last-or';
export const countOf = (blows: readonly Blow[]): number => blows.reduce((sum, { count }) => sum + (count ?? 1), 0);
const stemsOf = (name: string): string[] => name.split(/[ -]/).filter(Boolean).map(singularOf);

export const nameOf = ({ words }: Term): string => words.join(' ').slice(0, 60);
export const unused = (printed: string): string => `Not used: ${quoted(printed)}.`;

export function diceOf(printed: string, doubt: Doubt): string | null {
  const found = findDice(printed.replaceAll(' ', '').replace('to', '-'));
  if (!found || /\d/.test(found.rest)) doubt(`${quoted(printed)} cannot be read as dice.`);
  return found?.dice ?? null;
}

const spanOf = (dice: string): string => JSON.stringify(diceRange(parseDice(dice)));

/** `mostBlows` tells "1d4 × 10" on one bite from the same on ten tentacles. */
function damageIn(term: Term, mostBlows: number, doubt: Doubt): Blow {
  const { joint, isFenced, bracket, number } = term;
  const name = nameOf(term);
  // What follows a comma or a plus in brackets is for a power.
  const [inner] = bracket;
  const isAside = !inner || inner.hasMeasure || inner.rate !== undefined || isPower({ name: nameOf(inner) });
  const [first, ...others] = [...term.dice, ...(isAside ? [] : inner.dice)].flatMap(
    (each) => diceOf(each, doubt) ?? [],
  );
  const flat = number ?? (isAside || first ? undefined : inner.number);
  if (!first && flat !== undefined && flat >= LEAST_DISTANCE)
    doubt(`${flat} was taken for damage, but may be a distance.`);
  let damage = first ?? (flat === undefined ? null : String(Math.min(flat, 9999)));
  for (const other of others) {
    // "3-12 (1d10+2)" says which dice are meant.
    if (damage && spanOf(other) === spanOf(damage)) damage = other;
    else doubt(unused(other));
  }
  const strays = [...term.strays, ...(first && !isAside && inner.number !== undefined ? [String(inner.number)] : [])];
  for (const stray of strays) doubt(unused(stray));
  let count = (first ? number : undefined) ?? term.times ?? inner?.times ?? null;
  if (first && damage && term.times && term.times % (mostBlows > 0 ? 5 : 10) === 0 && term.times > mostBlows) {
    if (term.times % 10 !== 0) doubt(`× ${term.times} was taken to multiply its damage, but may count its blows.`);
    damage = `${/[+-]/.test(damage) ? `(${damage})` : damage}x${term.times}`;
    count = number ?? null;
  }
  const bonus = term.bonus ?? (damage ? undefined : inner?.bonus);
  if (damage && bonus && !isWeapon({ name })) damage = /^\d+$/.test(damage) ? String(+damage + +bonus) : damage + bonus;
  const hints = bracket.flatMap(({ words }) => words);
  const bracketed =
    inner &&
    !isAlternative(inner) &&
    (inner.dice.length === 0 || term.dice.length === 0) &&
    isStrike({ name: nameOf(inner) })
      ? nameOf(inner)
      : '';
  const known = name === 'weapon' ? bracketed || name : name || bracketed;
  return { joint, isFenced, name: known, count, damage, hints, ...(bonus && { bonus }) };
}

/** Riders are left out, since the powers read them. `attacks` are what the damage is for. */
export function damagesIn(terms: readonly Term[], attacks: readonly Blow[], doubt: Doubt): Blow[] {
  const damages: Blow[] = [];
  const isOwnBlow = attacks.some((attack) => attack.joint === 'plus' && isStrike(attack));
  for (const term of terms) {
    const last = damages.at(-1);
    const isPrintedEffect = term.dice.length === 0 && term.number === undefined;
    if (last && term.joint === 'plus' && (isPrintedEffect || !isOwnBlow)) {
      // "1d4 + poison sting" is the sting's.
      last.hints.push(...term.words);
      const isMoreDice = term.words.length === 0 && !term.rate && !attacks.some(({ joint }) => joint === 'plus');
      const more = isMoreDice && term.dice[0] && diceOf(term.dice[0], doubt);
      if (more && hasDice(last)) last.damage += `+${more}`;
      else if (more) Object.assign(last, { damage: isWeapon(last) ? `1d6+${more}` : more });
      continue;
    }
    if (term.rate && last && /r(?:oun)?d$/.test(term.rate)) continue;
    if (term.bonus && isPrintedEffect && term.words.length === 0) continue;
    const blow = damageIn(term, countOf(attacks), doubt);
    if (term.rate && /hd|hit/.test(term.rate) && !attacks.some(isPower) && !isPower(blow))
      doubt(`Damage ${quoted(term.rate)} was taken as for one.`);
    const isEffect = blow.damage === null && !isWeapon(blow);
    // After a comma it is a rider, as in "1d3, poison". After a stroke it has a blow's place, as in "1d10/paralysis".
    if (isEffect && last && term.joint === 'and' && !attacks.some((attack) => likeness(attack, blow) > 0)) continue;
    damages.push(isEffect ? { ...blow, damage: '0' } : blow);
  }
  return damages;
}

/** 0 unless the damage is named for the attack. "Lion bite" is more like "bite (lion)" than like "bite". */
export function likeness(attack: Blow, damage: Blow): number {
  const hints = isRider(attack) || isPower(attack) ? [] : damage.hints;
  const [own, said] = [stemsOf(attack.name), [...stemsOf(damage.name), ...hints.map(singularOf)]];
  return said.includes(own.at(-1) ?? '') ? own.filter((word) => said.includes(word)).length : 0;
}
