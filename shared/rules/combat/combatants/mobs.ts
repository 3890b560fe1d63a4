import { refuse } from '../../../base/refusal';
import { capitalised } from '../../../base/text/wording';
import type { Combatant, Condition, Fight, Member } from '../../../model/combat/fight';
import { kindOf } from '../../../model/powers/condition-kinds';
import type { FightView } from '../rule-set';
import { nextTurn } from '../turns/turn-order';
import { currentStep, isStandingMember, memberName, standingMembers } from './combatants';
import type { Attack } from './derived-numbers';
import { numbersOf } from './numbers';
import { creatureOf, isOnRoster, kindName } from './sheets';

export function takeRowId(fight: Fight): string {
  fight.rowsMade += 1;
  return `row-${fight.rowsMade}`;
}

/** "Goblins B", with the first letter that no row has. */
export function freeName(fight: Fight, base: string): string {
  const isFree = (name: string): boolean => !fight.combatants.some((each) => each.name === name);
  const lettered = [...'BCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${base} ${letter}`);
  return [base, ...lettered].find(isFree) ?? `${base} ${fight.rowsMade}`;
}

function nameOfPart(fight: Fight, mob: Combatant, [first, second]: readonly Member[]): string {
  if (!first) return mob.name;
  return second ? freeName(fight, kindName(mob)) : memberName(mob, first);
}

/**
 * Moves these members to a row of their own, which keeps the mob's place, conditions and turns.
 * When they are all that stand, the mob itself is returned.
 */
export function splitOff(fight: Fight, mob: Combatant, members: readonly Member[]): Combatant {
  if (!mob.members.some((member) => isStandingMember(member) && !members.includes(member))) return mob;
  const part: Combatant = {
    ...mob,
    id: takeRowId(fight),
    name: nameOfPart(fight, mob, members),
    members: [...members],
    reloading: { ...mob.reloading },
    spell: null,
    isLeader: false,
  };
  mob.members = mob.members.filter((member) => !members.includes(member));
  fight.combatants.splice(fight.combatants.indexOf(mob) + 1, 0, part);
  for (const step of [...fight.steps, ...fight.carriedOver]) {
    if (!('turns' in step)) continue;
    step.turns = step.turns.flatMap((turn) =>
      turn.combatantId === mob.id ? [turn, { ...turn, combatantId: part.id }] : turn,
    );
  }
  return part;
}

export function splitMob(fight: Fight, mob: Combatant, count: number): Combatant {
  const standing = standingMembers(mob);
  if (standing.length < 2) refuse(`${mob.name} cannot be split: only one stands.`);
  if (count >= standing.length) refuse(`Split off from 1 to ${standing.length - 1}.`);
  return splitOff(fight, mob, standing.slice(-count));
}

/** A condition of one row that the other lacks, or has for another time. Stances come and go with each turn. */
function oddCondition(row: Combatant, other: Combatant): Condition | undefined {
  return row.conditions.find(
    (own) =>
      !kindOf(own).isStance &&
      !other.conditions.some(({ name, lastRound }) => name === own.name && lastRound === own.lastRound),
  );
}

function mergeObstacle(mob: Combatant, other: Combatant): string | null {
  const areKin = mob !== other && mob.kinId === other.kinId && mob.sideId === other.sideId;
  const hasLiving = standingMembers(other).length > 0;
  // The living cannot take the place and the turn of a row that has fallen.
  if (!areKin || mob.presence !== other.presence || (hasLiving && standingMembers(mob).length === 0))
    return 'Only rows of the same creature, on the same side, can merge.';
  if (!hasLiving) return null;
  if (creatureOf(mob)?.hitDice.count !== creatureOf(other)?.hitDice.count) return 'These differ in Hit Dice.';
  const odd = oddCondition(other, mob) ?? oddCondition(mob, other);
  if (odd) return `A condition holds for a whole row, and these differ in “${odd.name}”. Remove that first.`;
  return other.spell ? `${other.name} would lose ${other.spell.name}.` : null;
}

export function canMerge(mob: Combatant, other: Combatant): boolean {
  return mergeObstacle(mob, other) === null;
}

/** Uses are counted for a whole row, so merging must not give back a breath that either part has spent. */
function keepUsesSpent(mob: Combatant, { uses = {} }: Combatant): void {
  for (const [id, { count, round }] of Object.entries(uses)) {
    const own = mob.uses?.[id] ?? { count, round };
    mob.uses = { ...mob.uses, [id]: { count: Math.max(count, own.count), round: Math.max(round, own.round) } };
  }
}

/** The members take the mob's place and weapon. The row keeps its turn only if neither part has had it. */
export function mergeMobs(fight: Fight, mob: Combatant, other: Combatant): void {
  const obstacle = mergeObstacle(mob, other);
  if (obstacle) refuse(obstacle);
  const isYetToAct = currentStep(fight)?.kind === 'declare' || nextTurn(fight, other) !== null;
  const hasGone = standingMembers(other).length > 0 && (other.hasActed || !isYetToAct);
  const spent = hasGone ? [other.id, mob.id] : [other.id];
  if (standingMembers(other).length > 0) keepUsesSpent(mob, other);
  if (other.isSummoned) mob.isSummoned = true;
  mob.hasActed ||= hasGone && other.hasActed;
  for (const step of fight.steps) {
    if ('turns' in step) step.turns = step.turns.filter(({ combatantId }) => !spent.includes(combatantId));
  }
  if (mob.members.length === 1 && !isOnRoster(mob)) mob.name = '';
  mob.members = [...mob.members, ...other.members].sort((a, b) => a.number - b.number);
  fight.combatants = fight.combatants.filter((each) => each !== other);
  mob.name ||= nameOfPart(fight, mob, mob.members);
  for (const each of fight.combatants) {
    if (!each.declared?.targetIds.includes(other.id)) continue;
    const targetIds = new Set(each.declared.targetIds.map((id) => (id === other.id ? mob.id : id)));
    each.declared = { ...each.declared, targetIds: [...targetIds] };
  }
}

export interface SplitWeapons {
  attackId: string;
  restAttackId: string;
}

function nameByWeapon({ sheet }: Combatant, attack: Attack | undefined): string | undefined {
  if (sheet.kind === 'character' || !attack) return undefined;
  const { name, plural } = sheet.creature;
  return capitalised(/bow/i.test(attack.name) ? `${name} archers` : `${plural} (${attack.name.toLowerCase()})`).slice(
    0,
    200,
  );
}

/** Half to shoot, and the rest to close in. The part is named for its weapon, where that sets it apart. */
export function proposedSplit({ rules }: Pick<FightView, 'rules'>, mob: Combatant, chosen: Partial<SplitWeapons> = {}) {
  const { attacks } = numbersOf(mob.sheet, rules);
  const bow = attacks.find(({ rangeYards }) => rangeYards);
  const blade = attacks.find(({ rangeYards }) => !rangeYards);
  const { attackId = bow?.id ?? mob.attackId, restAttackId = bow && blade ? blade.id : mob.attackId } = chosen;
  const weapon = attackId === restAttackId ? undefined : attacks.find(({ id }) => id === attackId);
  return {
    count: Math.floor(standingMembers(mob).length / 2),
    attackId,
    restAttackId,
    name: nameByWeapon(mob, weapon),
  };
}
