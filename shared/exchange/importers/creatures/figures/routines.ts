/** A creature's routines, from its lines of attacks and of damage. */
import { diceProblem } from '../../../../base/dice/parse-dice';
import { capitalised, listed } from '../../../../base/text/wording';
import type { Routine, Strike } from '../../../../model/bestiary/creature';
import { pluralOf, singularOf } from '../../../../model/bestiary/plurals';
import { quoted } from '../../reading';
import type { Account } from '../account';
import { type Fields, isNil, type Remark } from '../stat-block';
import { attacksIn } from './attacks/attack-list';
import { type Blow, type Doubt, damagesIn, hasDice, isAlternative, isPower, isWeapon, unused } from './attacks/blows';
import { paired } from './attacks/pairing';
import { damageTypeOf, rangesOf } from './attacks/strike-names';
import { termsOf } from './attacks/terms';

const MOST_STRIKES = 20;

/** In "#AT 3 1-4/1-4/1-8", the damage has lost its label. */
function withDamageApart(fields: Fields): Fields {
  const [, attacks, damage] = /^(\d+)[,:]? (\d*[d-]\d+(?:[+-]\d+)? ?\/.*)/.exec(fields.attacks ?? '') ?? [];
  return attacks && damage && !fields.damage ? { ...fields, attacks, damage } : fields;
}

/** It follows from the blows before it, though it is listed with them. */
const isFollowUp = (blow: Blow): boolean => /\bhug/.test(blow.name) || (blow.joint === 'plus' && blow.name === 'maul');

function blowsIn({ attacks = '', damage = '', hitDice = '' }: Fields, note: Remark, doubt: Doubt): Blow[] {
  const [rate, inTwoRounds] = /^([1357])\/2\b(?! ?\p{L}+s\b)/u.exec(attacks) ?? [];
  const perRound = Math.max(1, Math.floor(Number(inTwoRounds) / 2));
  if (rate) doubt(`${quoted(rate)} attacks were taken as ${perRound} a round.`);
  const harm = isNil(damage) ? [] : termsOf(damage);
  const terms = isNil(attacks) ? [] : termsOf(rate ? attacks.replace(rate, String(perRound)) : attacks);
  const hasSizes = /\d\**(?: ?\/ ?\d+\** ?\/| \/ | to | ?- ?(?!1\b))\s?\d/.test(hitDice);
  const named = attacksIn(terms, { doubt, note, hasDamageField: harm.length > 0, hasSizes });
  const damages = damagesIn(harm, named, doubt);
  if (damages.length === 0) return named;
  if (named.every(isPower) && !named.some(({ name }) => /breath|gaze/.test(name)) && damages.some(hasDice))
    return damages.filter((blow, index) => index === 0 || hasDice(blow));
  if (named.length === 0) return damages;
  if (!named.some(hasDice)) return paired(named, damages, doubt);
  for (const blow of damages.filter(hasDice))
    if (!named.some((each) => each.damage === blow.damage)) doubt(unused(blow.damage ?? ''));
  return named;
}

/** Each is what lands in one round. */
function choicesOf(blows: readonly Blow[], doubt: Doubt): Blow[][] {
  const isListOfChoices =
    blows.some((blow) => blow.joint === 'last-or' && !isPower(blow)) &&
    blows.every(({ count, isFenced }) => (count ?? 1) === 1 && !isFenced) &&
    new Set(blows.map(({ name }) => name)).size === blows.length;
  const choices: Blow[][] = [];
  const powers: Blow[][] = [];
  for (const [index, blow] of blows.entries()) {
    const last = choices.at(-1);
    // In "2 claws, bite or breath, tail", the tail goes with the claws.
    if (isAlternative(blow) && isPower(blow)) powers.push([blow]);
    else if (!last || isAlternative(blow) || isListOfChoices) choices.push([blow]);
    else last.push(blow);
    const [before, after] = [blows[index - 1], blows[index + 1]];
    const isAmidAList =
      last && before && last.some(({ name }) => name !== before.name) && after && !isAlternative(after);
    if (isAmidAList && blow.joint === 'or' && !blow.isFenced && !isPower(blow) && after.name !== blow.name)
      if (!last.some(({ name }) => name === after.name || name === blow.name))
        doubt(`It is not clear what ${quoted(blow.name)} is in place of.`);
  }
  return [...choices, ...powers];
}

function damageOf(blow: Blow, remark: Remark, doubt: Doubt): string {
  const problem = blow.damage && diceProblem(blow.damage);
  if (problem) doubt(`${problem} Its damage was taken as 1d6.`);
  if (blow.damage !== null) return problem ? '1d6' : blow.damage;
  if (isWeapon(blow)) remark('assumed', 'damage by weapon was taken as 1d6.');
  else doubt(`No damage is given for ${quoted(blow.name || 'its attack')}, so it is 1d6.`);
  return `1d6${isWeapon(blow) && /^.\d\d?$/.test(blow.bonus ?? '') ? blow.bonus : ''}`;
}

function routineOf(blows: readonly Blow[], remark: Remark, doubt: Doubt): Routine | [] {
  const strikes: Strike[] = [];
  for (const blow of blows.filter(({ count }) => count !== 0)) {
    const [name, count, damage] = [singularOf(blow.name) || 'attack', blow.count ?? 1, damageOf(blow, remark, doubt)];
    const last = strikes.at(-1);
    if (last?.name === name && last.damage === damage) last.count += count;
    else strikes.push({ name, count, damage, type: damageTypeOf(name) });
  }
  if (strikes.length === 0) return [];
  for (const strike of strikes.filter(({ count }) => count > MOST_STRIKES)) {
    doubt(`${strike.count} attacks of a kind were cut to ${MOST_STRIKES}.`);
    strike.count = MOST_STRIKES;
  }
  const names = [...new Set(strikes.map(({ name, count }) => (count > 1 ? pluralOf(name) : name)))];
  const rangeYards = rangesOf(strikes);
  if (rangeYards) remark('assumed', 'a missile was given the usual ranges for its kind.');
  const name = names.every((each) => /^attacks?$/.test(each)) && strikes.length > 1 ? 'attacks' : listed(names);
  return { name: capitalised(name).slice(0, 200), strikes, rangeYards };
}

/** Null when the block says nothing of attacks. Melee comes first. */
export function readRoutines(account: Account): Routine[] | null {
  const { fields, note: remark } = account;
  const { attacks = '', damage = '' } = fields;
  if (attacks === '' && damage === '') return null;
  if ((isNil(attacks) || attacks === '0') && (isNil(damage) || damage === '0')) return [];
  const doubt: Doubt = (why) => account.doubt('attacks', why);
  const scaled = /\bhalf (?:of )?\d*d\d+|\d*d\d+ (?:halved|tripled)\b/i.exec(`${attacks} ${damage}`)?.[0];
  if (scaled) doubt(`“${scaled}” was taken as the plain dice.`);
  const blows = blowsIn(withDamageApart(fields), remark, doubt).filter(
    (blow) => blow.joint !== 'plus' || hasDice(blow) || blow.damage === '0',
  );
  const choices = choicesOf(blows, doubt).map((choice) =>
    choice.filter((blow, index) => (hasDice(blow) || !isPower(blow)) && !(index > 0 && isFollowUp(blow))),
  );
  // With nothing but a power, it keeps a harmless strike for that power to ride on or replace.
  const kept = choices.flat().length > 0 ? choices : [blows.slice(0, 1).map((blow) => ({ ...blow, damage: '0' }))];
  const isHarmless = damage !== '' && isNil(damage);
  const routines = kept.flatMap((choice) =>
    routineOf(
      isHarmless ? choice.map((blow) => ({ ...blow, damage: blow.damage ?? (isWeapon(blow) ? null : '0') })) : choice,
      remark,
      doubt,
    ),
  );
  if (routines.length === 0 && !/^0\b/.test(attacks) && /\d/.test(attacks + damage)) doubt('No attack could be read.');
  if (routines.some(({ strikes }) => strikes.some((strike) => strike.damage === '0')))
    remark('assumed', 'an attack has no dice, so a hit does no damage but for its effect.');
  const rank = ({ rangeYards, strikes }: Routine): number =>
    strikes.every((strike) => strike.damage === '0' || isPower(strike)) ? 2 : rangeYards ? 1 : 0;
  return routines.sort((a, b) => rank(a) - rank(b));
}

/** The printed attacks, when they hold an effect or a choice that the routines leave out. */
export function attacksLeftOver({ attacks = '', damage = '' }: Fields, routines: readonly Routine[]): string | null {
  const kept = new Set(
    routines.flatMap(({ strikes }) => strikes.flatMap(({ name }) => `${name} ${pluralOf(name)}`.split(/[ -]/))),
  );
  const words = `${attacks} ${damage}`.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const hasMore = /\([^()]*d\d+[^()]*[/,][^()]*\)|\d['"%]/.test(`${attacks} ${damage}`);
  if (!hasMore && words.every((word) => kept.has(word) || /^(?:and|weapons?|nil|none|each|points?|type)$/.test(word)))
    return null;
  return [attacks && `Attacks: ${attacks}.`, !isNil(damage) && `Damage: ${damage}.`].filter(Boolean).join(' ');
}
