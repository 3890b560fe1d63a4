/** Whom a power can take, and whom it is aimed at unless the referee says otherwise. */

import { diceRange } from '../../../base/dice/expression';
import { parseDice } from '../../../base/dice/parse-dice';
import { listed } from '../../../base/text/wording';
import type { Choice, Combatant, Member } from '../../../model/combat/fight';
import type { Deed } from '../../../model/powers/power';
import { atLevel } from '../../../model/powers/scaled';
import { type HitDice, TAGS } from '../../../model/powers/vocabulary';
import { combatantById, isStanding, isStandingMember, yardsBetween } from '../combatants/combatants';
import { memberToStrike } from '../effects/harm';
import type { FightView } from '../rule-set';
import { bellyBetween } from './holds';
import { hasRising, hitDiceOf, isLargerThan, mayRise, overlaps, tagsOf, traitsOf } from './traits';

/** A power about to go off. */
export interface Use {
  name: string;
  deed: Deed;
  level: number;
  /** Magic resistance can stop it, and it passes a gate that magic does. */
  isMagic?: boolean;
  /** For a rider: the strike that carried it. */
  strike?: string;
  /** The referee rules that nobody is exempt from it, or proof against it. */
  ignoresDefences?: boolean;
}

export function exceeds(hitDice: HitDice, most: HitDice): boolean {
  return hitDice.count > most.count || (hitDice.count === most.count && hitDice.bonus > most.bonus);
}

/** A character is a person at any level. */
export function isTooStrong({ only }: Deed['reach'], row: Combatant, most: HitDice | undefined): boolean {
  if (!most || (row.sheet.kind === 'character' && only?.includes('person'))) return false;
  return exceeds(hitDiceOf(row), most);
}

const UNSEEING = ['averting', 'blinded', 'asleep'];

/** Why it does nothing to this row, or null. */
export function exemption({ reach, save, effects }: Deed, row: Combatant): string | null {
  const tags = tagsOf(row);
  const excepted = reach.except?.find((tag) => tags.includes(tag));
  if (excepted) return `it spares ${TAGS[excepted]}`;
  if (reach.only && !reach.only.some((tag) => tags.includes(tag)))
    return `it takes only ${listed(reach.only.map((tag) => TAGS[tag]))}`;
  if (reach.mostSize && isLargerThan(row, reach.mostSize)) return 'too large';
  const unseeing = reach.by === 'gaze' && row.conditions.find(({ kind }) => UNSEEING.includes(kind));
  if (unseeing) return unseeing.name.toLowerCase();
  const isFear =
    effects.length > 0 && effects.every((each) => each.kind === 'condition' && each.condition === 'frightened');
  if (isFear && traitsOf(row, 'fearless').some(({ when }) => !when)) return 'fearless';
  if (reach.by === 'sound' && row.conditions.some(({ kind }) => kind === 'silenced')) return 'in silence';
  if (isTooStrong(reach, row, reach.orOneUpTo ?? reach.mostHitDice)) return 'too many Hit Dice';
  const immunity = traitsOf(row, 'immunity').find(
    ({ conditions, threats }) =>
      (save && threats?.includes(save.threat)) ||
      (effects.length > 0 &&
        effects.every((each) => each.kind === 'condition' && conditions?.includes(each.condition))),
  );
  return immunity ? immunity.name.toLowerCase() : null;
}

export function rangeYardsOf({ deed: { reach }, level }: Use): number {
  return reach.rangeYards ? diceRange(parseDice(atLevel(reach.rangeYards, level))).max : 0;
}

const has = ({ effects }: Deed, kind: Deed['effects'][number]['kind']): boolean =>
  effects.some((effect) => effect.kind === kind);

/** Those of a row that it could work on, the likeliest first. */
export function membersWithin(deed: Deed, row: Combatant, first?: number): Member[] {
  const isRaised = ({ state, death }: Member): boolean =>
    state === 'dead' &&
    deed.effects.some((effect) => effect.kind === 'raise' && (!effect.poisonedWithinRounds || death?.isPoison));
  if (has(deed, 'raise') && (deed.effects.length === 1 || row.members.some(isRaised)))
    return row.members.filter(isRaised);
  const isHostile = deed.reach.who === 'foes';
  const members = row.members.filter(
    (each) => each.state !== 'dead' && (!isHostile || isStandingMember(each) || mayRise(row, each)),
  );
  const likeliest = memberToStrike(row, first);
  return likeliest ? [likeliest, ...members.filter((each) => each !== likeliest)] : members;
}

export function membersAimedAt(
  { fight }: FightView,
  user: Combatant,
  { deed }: Use,
  choice: Partial<Choice>,
): Member[] {
  if (deed.reach.who === 'self') return user.members.filter(isStandingMember);
  return [...new Set(choice.targetIds)].flatMap((id) =>
    membersWithin(deed, combatantById(fight, id), choice.memberNumber).slice(0, choice.targetCounts?.[id]),
  );
}

/** As a torch does a felled troll. */
function finishes({ effects }: Deed, row: Combatant): boolean {
  const banes = hasRising(row) ? traitsOf(row, 'regeneration').flatMap(({ except = [] }) => except) : [];
  return effects.some((effect) => effect.kind === 'harm' && effect.type && banes.includes(effect.type));
}

export function curableWounds(row: Combatant): number {
  if (traitsOf(row, 'slow-healing').length > 0) return 0;
  return row.members.reduce((sum, each) => sum + (each.state === 'dead' ? 0 : each.maxHitPoints - each.hitPoints), 0);
}

/** It would bring one of them back, or rid them of something. */
function relieves(deed: Deed, row: Combatant): boolean {
  const cured = deed.effects.flatMap((effect) =>
    effect.kind === 'cure' ? effect.conditions : effect.kind === 'healing' ? (effect.orCures ?? []) : [],
  );
  const kinds = row.conditions.map(({ kind }) => kind);
  return overlaps<string>(cured, kinds) || membersWithin(deed, row)[0]?.state === 'dead';
}

/** The nearest foes whom it can take, or the friend who needs it most, with everyone else inside its radius. */
export function proposeReach({ fight }: FightView, user: Combatant, { deed }: Use): Combatant[] {
  const { who, radiusYards, count, hitDice } = deed.reach;
  if (who === 'self') return [user];
  const isFriend = (row: Combatant): boolean => row.sideId === user.sideId;
  const present = fight.combatants.filter((row) =>
    who === 'friends'
      ? row.presence === 'fighting' && membersWithin(deed, row).length > 0
      : isStanding(row) || hasRising(row),
  );
  const reachable = present.filter((row) => !bellyBetween(fight, user, row));
  const meant = reachable.filter((row) => isFriend(row) === (who === 'friends'));
  const affected = meant.filter((row) => !exemption(deed, row));
  const finished = affected.filter((row) => finishes(deed, row));
  const open = finished.length > 0 && !(radiusYards ?? count ?? hitDice) ? finished : affected;
  const ranked = (open.length > 0 ? open : meant).toSorted(
    (a, b) =>
      Number(relieves(deed, b)) - Number(relieves(deed, a)) ||
      (has(deed, 'healing') ? curableWounds(b) - curableWounds(a) : yardsBetween(user, a) - yardsBetween(user, b)),
  );
  const [centre] = ranked;
  if (!centre || !(radiusYards ?? count ?? hitDice)) return ranked.slice(0, 1);
  const others =
    who === 'area' ? reachable.filter((row) => !ranked.includes(row) && (row !== user || deed.reach.rangeYards)) : [];
  return [...ranked, ...others].filter((row) => yardsBetween(row, centre) <= (radiusYards ?? 0));
}
