import { findAmount, findDice } from '../../../../base/dice/printed-dice';
import { capitalised, listed } from '../../../../base/text/wording';
import type { Routine, Strike } from '../../../../model/bestiary/creature';
import { pluralOf, singularOf } from '../../../../model/bestiary/plurals';
import type { WeaponId } from '../../../../model/party/equipment';
import type { DamageType } from '../../../../model/powers/vocabulary';
import { ADVANCED_WEAPONS, advancedWeaponId } from '../../../../rule-sets/common/advanced-tables';
import { weaponsNamed, wholeWords } from '../../../../rule-sets/common/weapon-words';
import { quoted } from '../../reading';
import type { Account } from '../account';
import { type Fields, isNil, type Remark } from '../stat-block';

/** One piece of a list of attacks or of damage: "2 × claw (1d3)", "2 claws", "1d4x4" or "by weapon". */
interface Term {
  count: number | null;
  name: string;
  damage: string | null;
  /** The "+1" of "by weapon +1". */
  bonus?: string;
}

/** Splits at a separator, but never within round brackets. */
function splitOutside(text: string, separator: RegExp): string[] {
  const masked = text.replace(/\([^()]*\)/g, (bracketed) => '_'.repeat(bracketed.length));
  const pieces: string[] = [];
  let start = 0;
  for (const { 0: found, index } of masked.matchAll(separator)) {
    pieces.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter(Boolean);
}

/** Alternatives, each a list of what lands together. */
function alternativesOf(text: string): string[][] {
  const unbracketed = text.replace(/\[[+-]?\d+\]|[[\]]/g, '');
  const alternatives = splitOutside(unbracketed, /, or /i.test(unbracketed) ? /,? or |, /gi : / or /gi);
  return alternatives.map((each) => splitOutside(each, /[/,;&]| and |(?<=_) ?\+ (?=\d+ ?[×x] )/gi));
}

function nameIn(text: string): string {
  const words = text
    .replace(/[(+].*/, '')
    .replace(/\b(?:by|as|per|each|type|points?|hp|damage|attacks?|x|to|see below|special)\b/gi, '');
  return words
    .replace(/[^\p{L}' -]|(?<!\p{L})-/gu, '')
    .replace(/ +/g, ' ')
    .trim()
    .toLowerCase()
    .slice(0, 60);
}

function attackTerm(text: string): Term {
  const [, bracketed] = /\(([^()]*)\)/.exec(text) ?? [];
  const [lead = '', count] = /^(\d{1,3})(?!\d|d\d)(?: ?(?:-|to) ?\d+(?= [a-z]|$))?(?!-)/i.exec(text) ?? [];
  const rest = text.slice(lead.length);
  const found = (bracketed === undefined ? null : findAmount(bracketed)) ?? findDice(rest);
  const [, times] = / ?[x×] ?(\d{1,2})\b/i.exec(rest.replace(/\([^()]*\)/g, '')) ?? [];
  const name = nameIn(findDice(rest)?.rest ?? rest) || (found ? '' : nameIn(bracketed ?? ''));
  const isCounted = count !== undefined || times !== undefined;
  return { count: isCounted ? Number(count ?? 1) * Number(times ?? 1) : null, name, damage: found?.dice ?? null };
}

function damageTerm(text: string): Term {
  const [lead = '', before] = /^(\d{1,2}) ?[x×] ?(?=\d*d\d|\d+-)/i.exec(text) ?? [];
  const found = findAmount(text.slice(lead.length));
  if (!found)
    return { count: null, name: nameIn(text), damage: null, bonus: /weapon ?([+-] ?\d)\b/i.exec(text)?.[1] ?? '' };
  const times = before ?? /^ ?\(?[x×] ?(\d{1,2})\b/i.exec(found.rest)?.[1];
  const name = nameIn(found.rest) || nameIn(/^ ?\(([^()\d]*)\)/.exec(found.rest)?.[1] ?? '');
  return { count: times ? Number(times) : null, name, damage: found.dice };
}

function attackTerms(text: string): Term[][] {
  return alternativesOf(text).map((pieces) => pieces.map(attackTerm));
}

function damageTerms(text: string): Term[][] {
  return alternativesOf(text).map((pieces) => pieces.map(damageTerm));
}

/** What the name of a strike tells of it. */

/** For whatever is not a weapon. */
const DAMAGE_TYPES: [DamageType, RegExp][] = [
  ['pierce', /bite|beak|sting|horn|tusk|gore|fang|\barrow|spi[kn]e/],
  ['slash', /claw|talon|rake|pincer/],
  ['bludgeon', /fist|hoof|kick|butt|trample|tail|slam|blow|rock|boulder|squeeze/],
];

const BOW_YARDS: Routine['rangeYards'] = [50, 100, 150];
const MISSILE_YARDS: Partial<Record<WeaponId | 'arrow' | 'boulder', Routine['rangeYards']>> = {
  'hand-crossbow': [20, 40, 60],
  crossbow: [60, 120, 180],
  'heavy-crossbow': [60, 120, 180],
  longbow: [70, 140, 210],
  'composite-bow': BOW_YARDS,
  'regular-bow': BOW_YARDS,
  'light-bow': BOW_YARDS,
  arrow: BOW_YARDS,
  sling: [40, 80, 160],
  boulder: [40, 80, 160],
  javelin: [20, 40, 60],
  dart: [10, 20, 40],
};
const AMMUNITION = ['arrow', 'boulder'] as const;

function damageTypeOf(name: string): DamageType | null {
  const [weaponId] = weaponsNamed(name);
  // "By weapon" could be any of them.
  if (weaponId && !/\bweapon/.test(name)) return ADVANCED_WEAPONS.rows[advancedWeaponId(weaponId)].type;
  return DAMAGE_TYPES.find(([, words]) => words.test(name))?.[0] ?? null;
}

/** Null unless every strike is a missile. */
function rangesOf(strikes: readonly Strike[]): Routine['rangeYards'] {
  const ranges = strikes.map(({ name }) => {
    const missile = weaponsNamed(name)[0] ?? AMMUNITION.find((word) => wholeWords(word).test(name));
    return missile && MISSILE_YARDS[missile];
  });
  return (ranges.every(Boolean) && ranges[0]) || null;
}

const MOST_STRIKES = 20;

function spreadOut(terms: readonly Term[]): Term[] {
  return terms.flatMap((term) =>
    Array.from({ length: Math.min(term.count ?? 1, MOST_STRIKES) }, () => ({ ...term, count: 1 })),
  );
}

/** "2 claws/1 bite" goes with "1d3/1d6" term by term, and with "1d3/1d3/1d6" blow by blow. */
function paired(attacks: readonly Term[], damages: readonly Term[]): Term[] {
  const join = (attack: Term | undefined, damage: Term): Term => ({
    ...damage,
    count: damage.count ?? attack?.count ?? 1,
    name: (attack?.name === 'weapon' && damage.name) || attack?.name || damage.name,
  });
  const [only] = damages;
  if (only && damages.length === 1 && attacks.length > 1 && !only.count)
    return attacks.map((attack) => join(attack, only));
  if (attacks.length === damages.length) return damages.map((damage, index) => join(attacks[index], damage));
  const blows = spreadOut(attacks);
  return spreadOut(damages).map((damage, index) => join(blows[index] ?? blows.at(-1), damage));
}

function routineOf(terms: readonly Term[], remark: Remark): Routine | null {
  const strikes: Strike[] = [];
  for (const term of terms) {
    const name = singularOf(term.name) || 'attack';
    const isWeapon = weaponsNamed(name).length > 0;
    if (term.count === 0 || (term.damage === null && !isWeapon)) continue;
    if (term.damage === null) remark('assumed', 'damage by weapon was taken as 1d6.');
    const damage = term.damage ?? `1d6${term.bonus?.replace(' ', '') ?? ''}`;
    const last = strikes.at(-1);
    if (last?.name === name && last.damage === damage) last.count += term.count ?? 1;
    else
      strikes.push({
        name,
        count: term.count ?? 1,
        damage,
        type: damageTypeOf(name),
      });
  }
  if (strikes.length === 0) return null;
  for (const strike of strikes.filter(({ count }) => count > MOST_STRIKES)) {
    remark('repaired', `${strike.count} attacks of a kind were cut to ${MOST_STRIKES}.`);
    strike.count = MOST_STRIKES;
  }
  const names = [...new Set(strikes.map(({ name, count }) => (count > 1 ? pluralOf(name) : name)))];
  const rangeYards = rangesOf(strikes);
  if (rangeYards) remark('assumed', 'a missile was given the usual ranges for its kind.');
  const name = names.every((each) => /^attacks?$/.test(each)) && strikes.length > 1 ? 'attacks' : listed(names);
  return { name: capitalised(name).slice(0, 200), strikes, rangeYards };
}

function alternativesIn({ attacks = '', damage = '' }: Fields, remark: Remark): Term[][] {
  const rate = /^([1357])\/2\b/.exec(attacks);
  const perRound = Math.max(1, Math.floor(Number(rate?.[1]) / 2));
  const uneven = rate?.[0] ?? /^\d+ ?(?:-|to|or) ?\d+$/.exec(attacks)?.[0];
  const named = attackTerms(rate ? `${perRound}${attacks.slice(3)}` : attacks);
  const damages = isNil(damage) ? [] : damageTerms(damage);
  if (uneven && (rate || damages.length < 2))
    remark('assumed', `${quoted(uneven)} attacks were taken as ${named[0]?.[0]?.count} a round.`);
  if (damages.length === 0 || (named.flat().some((term) => term.damage) && !damages.flat().some((term) => term.damage)))
    return named;
  // "Gore or trample" may have its damage printed as "2d6/3d8".
  const [together = []] = damages;
  const isMisjoined =
    damages.length === 1 &&
    named.length > 1 &&
    together.length === named.length &&
    spreadOut(named[0] ?? []).length === 1;
  return (isMisjoined ? together.map((term) => [term]) : damages).flatMap((terms, index) => {
    const namesake = named.find(([first]) => first?.name && first.name === terms[0]?.name);
    // "1d8 or by weapon" is one attack, unless the attacks offer a weapon too.
    const isAside = index > 0 && !named[index] && terms.every((term) => term.damage === null);
    const fallback = index > 0 && terms.some(({ name }) => name) ? [] : (named[0] ?? []);
    return isAside ? [] : [paired(namesake ?? named[index] ?? fallback, terms)];
  });
}

/** Null when the block says nothing of attacks. Melee comes first. */
export function readRoutines({ fields, note: remark }: Account): Routine[] | null {
  const { attacks = '', damage = '' } = fields;
  if (attacks === '' && damage === '') return null;
  if ((isNil(attacks) || attacks === '0') && (isNil(damage) || damage === '0')) return [];
  const alternatives = alternativesIn(fields, remark);
  const routines = alternatives.flatMap((terms) => routineOf(terms, remark) ?? []);
  if (routines.length > 0)
    return routines.sort((a, b) => Number(Boolean(a.rangeYards)) - Number(Boolean(b.rangeYards)));

  const isUnsaid = damage === '' && /^\d+(?: [a-z]+)?$/i.test(attacks);
  remark(
    'assumed',
    isUnsaid
      ? 'no damage is given, so it is 1d6.'
      : 'the attack has no dice, so a hit does no damage and its effect is yours to apply.',
  );
  const harmless = routineOf(
    (alternatives[0] ?? []).map((term) => ({ ...term, damage: isUnsaid ? '1d6' : '0' })),
    remark,
  );
  return harmless ? [harmless] : [];
}

/** The printed attacks, when they hold an effect or a choice that the routines leave out. */
export function attacksLeftOver({ attacks = '', damage = '' }: Fields, routines: readonly Routine[]): string | null {
  const kept = new Set(
    routines.flatMap(({ strikes }) => strikes.flatMap(({ name }) => `${name} ${pluralOf(name)}`.split(/[ -]/))),
  );
  const words = `${attacks} ${damage}`.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const hasChoiceOfDice = /\([^()]*d\d+[^()]*[/,][^()]*\)/.test(attacks);
  if (
    !hasChoiceOfDice &&
    words.every((word) => kept.has(word) || /^(?:and|weapons?|nil|none|each|points?|type)$/.test(word))
  )
    return null;
  return [attacks && `Attacks: ${attacks}.`, !isNil(damage) && `Damage: ${damage}.`].filter(Boolean).join(' ');
}
