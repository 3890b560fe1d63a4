/** Gives each attack its damage: by name, else by position, else by count. Where they do not agree, it is a doubt. */
import { counted } from '../../../../../base/text/wording';
import { singularOf } from '../../../../../model/bestiary/plurals';
import {
  type Blow,
  countOf,
  type Doubt,
  hasDice,
  isAlternative,
  isPower,
  isRider,
  isWeapon,
  likeness,
  unused,
} from './blows';

/** The blows that each attack turned out to be. */
type Pairs = Map<Blow, Blow[]>;

const MOST_SPREAD = 100;

function joined(attack: Blow, damage: Blow, count = attack.count ?? damage.count): Blow {
  const isVague = !attack.name || (attack.name === 'weapon' && isWeapon(damage));
  // An effect is no name for a blow, but "breath" is.
  const name =
    isVague && (damage.damage !== '0' || isPower({ name: damage.name.match(/breath|gaze|spell/)?.[0] ?? '' }));
  return {
    ...attack,
    ...(damage.bonus && { bonus: damage.bonus }),
    joint: isAlternative(damage) && !isAlternative(attack) ? 'or' : attack.joint,
    name: name ? damage.name : attack.name,
    count,
    damage: damage.damage,
  };
}

const spread = (blows: readonly Blow[]): Blow[] =>
  blows.flatMap((blow) =>
    Array.from({ length: Math.min(blow.count ?? 1, MOST_SPREAD) }, (_, index) =>
      index === 0 ? blow : { ...blow, joint: 'and' as const },
    ),
  );

/** Where both fields offer a choice, they have to offer it at the same place. */
function isInLine(attacks: readonly Blow[], damages: readonly Blow[]): boolean {
  const choices = (blows: readonly Blow[]): string =>
    blows.flatMap((blow, at) => (at > 0 && isAlternative(blow) ? at : [])).join();
  const [offered, dealt] = [choices(attacks), choices(damages)];
  return (
    attacks.length === damages.length &&
    (!offered || !dealt || offered === dealt || attacks.some(({ joint }) => joint === 'last-or'))
  );
}

/** "2 claws/1 bite" and "1d3/1d6". */
function termByTerm(attacks: readonly Blow[], damages: readonly Blow[]): Pairs | null {
  const pairs: Pairs = new Map();
  for (const [index, attack] of attacks.entries()) {
    const damage = damages[index];
    if (!damage || (damage.count ?? attack.count) !== (attack.count ?? damage.count)) return null;
    pairs.set(attack, [joined(attack, damage)]);
  }
  return isInLine(attacks, damages) ? pairs : null;
}

/** "2 claws/1 bite" and "1d3/1d3/1d6". Claws that are not counted are a pair, if that makes it come out. */
function blowByBlow(attacks: readonly Blow[], damages: readonly Blow[]): Pairs | null {
  const left = spread(damages);
  const isShort = countOf(attacks) < left.length;
  const each = attacks.map((attack) =>
    spread([{ ...attack, count: attack.count ?? (isShort && singularOf(attack.name) !== attack.name ? 2 : 1) }]),
  );
  if (!isInLine(each.flat(), left)) return null;
  const pairs: Pairs = new Map();
  for (const [index, attack] of attacks.entries()) {
    const blows = each[index] ?? [];
    const own = left.splice(0, blows.length);
    if (own.slice(1).some(isAlternative)) return null;
    pairs.set(
      attack,
      own.map((damage, at) => joined(blows[at] ?? attack, damage, 1)),
    );
  }
  return pairs;
}

/** "3" and "1d6", or "1" and "1d6 or 2d4". */
function sameForAll(attacks: readonly Blow[], damages: readonly Blow[]): Pairs | null {
  const isOneEach = damages.every((damage, index) => !damage.count && (index === 0 || isAlternative(damage)));
  if (!isOneEach || damages.length === 0 || (damages.length > 1 && attacks.length > 1)) return null;
  return new Map(attacks.map((attack) => [attack, damages.map((damage) => joined(attack, damage))]));
}

/** "3" and "1d3/1d3/1d6 or 2d8", where only the usual choice is counted. */
function byFirstChoice(attacks: readonly Blow[], damages: readonly Blow[]): Pairs | null {
  const at = damages.findIndex((damage, index) => index > 0 && isAlternative(damage));
  const pairs = at > 0 && !attacks.some(isAlternative) ? blowByBlow(attacks, damages.slice(0, at)) : null;
  [...(pairs?.values() ?? [])].at(-1)?.push(...damages.slice(at));
  return pairs;
}

const choicesIn = (blows: readonly Blow[]): Blow[][] => {
  const starts = blows.flatMap((blow, at) => (at === 0 || isAlternative(blow) ? at : []));
  return starts.map((start, index) => blows.slice(start, starts[index + 1]));
};

/** "2 claws or 6 spikes" and "1d4/1d4 or 1d6", where each choice is counted in a way of its own. */
function choiceByChoice(attacks: readonly Blow[], damages: readonly Blow[]): Pairs | null {
  const [offered, dealt] = [choicesIn(attacks), choicesIn(damages)];
  if (offered.length < 2 || offered.length !== dealt.length) return null;
  const each = offered.map((choice, index) => byPosition(choice, dealt[index] ?? []));
  return each.includes(null) ? null : new Map(each.flatMap((pairs) => [...(pairs ?? [])]));
}

/** Either field may hold things that the other is silent on, so each is tried with and without them. */
function byPosition(attacks: readonly Blow[], damages: readonly Blow[]): Pairs | null {
  const blows = attacks.filter((attack) => !isPower(attack));
  const dealt = damages.filter(hasDice);
  // "1d8 or by weapon" is one attack, unless the attacks offer a weapon too.
  const meant = damages.filter((damage, index) => index === 0 || hasDice(damage) || !isAlternative(damage));
  const armed = damages.filter((damage) => damage.damage !== '0');
  const tries = [
    [attacks, meant],
    [attacks, damages],
    [attacks, armed],
    [blows, armed],
    [blows, meant],
    [blows, dealt],
  ] as const;
  const exact = [blowByBlow, termByTerm].flatMap((way) =>
    tries.flatMap(([some, harm]) => (some.length > 0 && way(some, harm)) || []),
  );
  const loose = [meant, dealt].flatMap((harm) =>
    [sameForAll, byFirstChoice, choiceByChoice].flatMap((way) => (blows.length > 0 && way(blows, harm)) || []),
  );
  // Two claws are alike, so a reading that makes them differ is the last resort.
  const isEven = (pairs: Pairs): boolean =>
    [...pairs].every(([{ name }, own]) => !name || own.every(({ damage }) => damage === own[0]?.damage));
  return exact.find(isEven) ?? exact[0] ?? loose[0] ?? null;
}

/** Books put the pair of claws first, so it is the first damage that is repeated. */
function byGuess(attacks: readonly Blow[], damages: readonly Blow[], doubt: Doubt): Pairs {
  const [blows, harm] = [
    attacks.filter((attack) => !isPower(attack)),
    spread(damages.filter((each) => each.damage !== '0')),
  ];
  const [first] = harm;
  if (!first) return new Map(blows.map((attack) => [attack, [{ ...attack, damage: '0' }]]));
  const lacking = Math.min(countOf(blows), MOST_SPREAD) - harm.length;
  doubt(
    lacking === 0
      ? 'Its attacks and its damage do not line up.'
      : `It has ${counted(countOf(blows), 'attack')}, but damage for ${harm.length}.`,
  );
  const filled = [
    ...Array.from({ length: lacking }, () => ({ ...first, count: 1 })),
    ...harm.map((each) => ({ ...each, count: 1 })),
  ];
  const last = blows.at(-1);
  const stretched = blows.map((attack) =>
    attack === last && lacking < 0
      ? { ...attack, count: (attack.count ?? 1) - lacking }
      : { ...attack, count: attack.count ?? 1 },
  );
  const guessed = [...(blowByBlow(stretched, filled)?.values() ?? [])];
  return new Map(blows.map((attack, index) => [attack, guessed[index] ?? [joined(attack, first)]]));
}

function byName(attacks: readonly Blow[], damages: readonly Blow[], doubt: Doubt): [Pairs, Set<Blow>] {
  const [pairs, used] = [new Map() as Pairs, new Set<Blow>()];
  for (const attack of attacks) {
    // The weapon of "1d6 or by weapon" names nothing: those dice are the weapon's.
    const named = damages.filter((damage) => damage.damage !== null && likeness(attack, damage) > 0);
    const best = Math.max(...named.map((damage) => likeness(attack, damage)));
    const own = named.filter((damage) => likeness(attack, damage) === best);
    // "1d4/1d4 claws" names only the last of its dice, which is left to position.
    const before = own[0] && damages[damages.indexOf(own[0]) - 1];
    if (own.length === 0 || (own[0]?.joint === 'slash' && before && !before.name && (attack.count ?? 1) > 1)) continue;
    if (attacks.some((other) => other !== attack && other.name === attack.name) && own.length > 1) continue;
    const plain = own.map((damage, index) => (index === 0 ? { ...damage, joint: 'and' as const } : damage));
    const blows = isPower(attack) ? plain.map((damage) => joined(attack, damage)) : undefined;
    pairs.set(attack, blows ?? (byPosition([attack], plain) ?? byGuess([attack], plain, doubt)).get(attack) ?? []);
    for (const damage of own) used.add(damage);
  }
  return [pairs, used];
}

export function paired(attacks: readonly Blow[], damages: readonly Blow[], doubt: Doubt): Blow[] {
  const [named, used] = byName(attacks, damages, doubt);
  const open = attacks.filter((attack, index) => {
    // "1 horn/head butt" is one blow with two names.
    const next = attacks[index + 1];
    const isSynonym =
      next?.joint === 'slash' && next.count === null && named.has(next) && damages.every(({ name }) => name);
    return !named.has(attack) && !isRider(attack) && !isSynonym;
  });
  const left = damages.filter((damage) => !used.has(damage) && !(used.size > 0 && isPower(damage) && hasDice(damage)));
  let placed: Pairs | null = new Map();
  if (open.every(isPower) && (open.length === 0 || used.size > 0))
    for (const { damage } of left.filter(hasDice)) doubt(unused(damage ?? ''));
  else if (left.length > 0) placed = byPosition(open, left) ?? (open.every(isPower) ? sameForAll(open, left) : null);
  const pairs = new Map([...named, ...(placed ?? byGuess(open, left, doubt))]);
  return attacks.flatMap((attack) =>
    isRider(attack) ? [] : (pairs.get(attack) ?? (open.includes(attack) ? attack : [])),
  );
}
