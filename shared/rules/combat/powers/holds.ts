/** Those who are seized or swallowed, and whoever has them. */
import type { Combatant, Condition, Fight, Member } from '../../../model/combat/fight';
import { kindOf } from '../../../model/powers/condition-kinds';
import {
  actingMembers,
  isInFight,
  isStandingMember,
  memberIdOf,
  rollerOf,
  standingMembers,
  whoIs,
} from '../combatants/combatants';
import { splitOff } from '../combatants/mobs';
import { abilityScoreOf } from '../combatants/sheets';
import { dropConditions, hasCondition } from '../effects/conditions';
import type { Blow, FightContext } from '../rule-set';

type Given = Pick<Condition, 'sourceId' | 'sourceMemberId'>;

/** One of a mob is followed into whichever row it has been split or merged. */
export function sourceOf(
  fight: Fight,
  { sourceId, sourceMemberId }: Given,
): { row: Combatant; member?: Member } | null {
  for (const row of sourceId ? fight.combatants : []) {
    if (!sourceMemberId && row.id === sourceId) return { row };
    const member = row.members.find((each) => memberIdOf(row, each) === sourceMemberId);
    if (member) return { row, member };
  }
  return null;
}

/** Why nothing of this row's reaches that one, or null. The swallowed reach only themselves and what swallowed them. */
export function bellyBetween(fight: Fight, from: Combatant, to: Combatant): string | null {
  if (from === to || from.conditions.length + to.conditions.length === 0) return null;
  const swallowed = from.conditions.find(({ kind }) => kind === 'swallowed');
  const swallower = swallowed && sourceOf(fight, swallowed)?.row;
  if (swallower && swallower !== to) return `is inside ${swallower.name}`;
  return hasCondition(to, 'swallowed') ? `${to.name} has been swallowed` : null;
}

interface Hold {
  victim: Combatant;
  condition: Condition;
  member: Member | undefined;
}

export function holdsOf(fight: Fight, holder: Combatant): Hold[] {
  const holds: Hold[] = [];
  for (const victim of fight.combatants) {
    for (const condition of victim.conditions) {
      const source = kindOf(condition).isPinned ? sourceOf(fight, condition) : null;
      if (source?.row === holder) holds.push({ victim, condition, member: source.member });
    }
  }
  return holds;
}

export function dragVictims(fight: Fight, holder: Combatant): void {
  for (const { victim } of holdsOf(fight, holder)) victim.positionYards = holder.positionYards;
}

/** Of a mob, it is the one with the fewest victims who takes hold. */
export function asSource(fight: Fight, user: Combatant): Given {
  const holds = holdsOf(fight, user);
  const victimsOf = (member: Member): number => holds.filter((hold) => hold.member === member).length;
  const [freest] = standingMembers(user).toSorted((a, b) => victimsOf(a) - victimsOf(b));
  return { sourceId: user.id, ...(freest && { sourceMemberId: memberIdOf(user, freest) }) };
}

/** Whoever is held strikes at the one who has them. */
export function holderAmong(fight: Fight, victim: Combatant, mob: Combatant): number | undefined {
  if (victim.conditions.length === 0) return undefined;
  return holdsOf(fight, mob).find((hold) => hold.victim === victim)?.member?.number;
}

/** The places, among a row's blows, of the jaws and arms that have a victim already and so do not strike. */
export function busyBlows(fight: Fight, actor: Combatant, blows: readonly Blow[]): number[] {
  const busy: number[] = [];
  for (const { victim, condition } of holdsOf(fight, actor)) {
    if (condition.kind !== 'seized' || !victim.members.some(isStandingMember)) continue;
    const places = [...blows.keys()].filter((at) => !busy.includes(at) && blows[at]?.strike.name === condition.strike);
    const place = places.find((at) => blows[at]?.target === victim) ?? places[0];
    if (place !== undefined) busy.push(place);
  }
  return busy;
}

function end({ log }: FightContext, row: Combatant, condition: Condition, why = ''): void {
  dropConditions(row, (each) => each === condition);
  log?.push({ type: 'happened', text: `${condition.name} ended for ${row.name}${why && ` (${why})`}` });
}

/**
 * Whether any of the row's jaws or arms of this name can take another victim, where each member can hold `most`. One
 * whose victim has fallen lets go for the purpose.
 */
export function freeGrip(context: FightContext, holder: Combatant, strike: string, most: number): boolean {
  const holds = holdsOf(context.fight, holder).filter(
    ({ condition, member }) => condition.strike === strike && (!member || isStandingMember(member)),
  );
  const held = holds.reduce((sum, { victim }) => sum + Math.max(1, standingMembers(victim).length), 0);
  if (held < most * standingMembers(holder).length) return true;
  const fallen = holds.find(({ victim }) => !victim.members.some(isStandingMember));
  if (fallen) end(context, fallen.victim, fallen.condition, 'let go');
  return fallen !== undefined;
}

export function releaseFromFallen(context: FightContext, row: Combatant): void {
  for (const condition of row.conditions) {
    if (!condition.endsOn?.includes('source-falls')) continue;
    const source = sourceOf(context.fight, condition);
    if (!source || !isInFight(source.row) || (source.member && !isStandingMember(source.member)))
      end(context, row, condition);
  }
}

/** One wound frees one victim: whoever dealt it, if they are held. */
export function sever(context: FightContext, holder: Combatant, member: Member, damage: number, by: Combatant | null) {
  const cut = holdsOf(context.fight, holder).filter(
    (hold) => (hold.member ?? member) === member && damage >= (hold.condition.severedAt ?? Infinity),
  );
  const freed = cut.find(({ victim }) => victim === by) ?? cut[0];
  if (freed) end(context, freed.victim, freed.condition, 'cut free');
}

export function breakableHold({ conditions }: Combatant): Condition | undefined {
  return conditions.find(({ endsOn }) => endsOn?.includes('strength-check'));
}

/** Strength or less on a d20, for each of a mob. */
export function breakFree(context: FightContext, row: Combatant, hold: Condition): void {
  const strength = abilityScoreOf(row, 'strength');
  const rolled = context.dice.rollEach(actingMembers(row), () => ({
    kind: 'break-free',
    purpose: 'Strength check',
    roller: rollerOf(row),
    dice: 'd20',
    note: `${strength.value} or less`,
  }));
  const free = rolled.flatMap(([member, roll]) => {
    const isPassed = roll.total <= strength.value;
    context.log?.push({
      type: 'checked',
      text: `${whoIs(row, member).name} ${isPassed ? 'broke' : 'failed to break'} free (${hold.name})`,
      rolls: [{ roll, isPassed }],
      workings: [{ label: 'At most', parts: [strength] }],
    });
    return isPassed ? member : [];
  });
  if (free.length > 0) dropConditions(splitOff(context.fight, row, free), (each) => each === hold);
}
