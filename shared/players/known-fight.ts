import type { Campaign } from '../campaign/campaign';
import { isStanding } from '../combat/combatants/combatants';
import { hasCondition } from '../combat/effects/conditions';
import { type Combatant, PARTY_SIDE } from '../combat/fight';
import { fightInHand } from '../combat/paused-fights';

export interface KnownCombatant {
  name: string;
  turn: 'now' | 'to-come' | 'none';
  /** Null for anyone who is not on the party's side. */
  health: { hitPoints: number; maxHitPoints: number } | null;
}

export interface KnownFight {
  /** 0 until the first round begins. */
  round: number;
  phase: 'declaring' | 'acting' | 'waiting' | 'chase';
  /** Those with a turn left come first, in order. */
  combatants: KnownCombatant[];
}

function isInSight(combatant: Combatant): boolean {
  return combatant.sideId === PARTY_SIDE || (isStanding(combatant) && !hasCondition(combatant, 'invisible'));
}

function healthOf({ sideId, members }: Combatant): KnownCombatant['health'] {
  if (sideId !== PARTY_SIDE) return null;
  return {
    hitPoints: members.reduce((sum, member) => sum + member.hitPoints, 0),
    maxHitPoints: members.reduce((sum, member) => sum + member.maxHitPoints, 0),
  };
}

/** The turn order of the fight in hand. It leaves out the fight's name, which often counts the foes. */
export function knownFight(campaign: Campaign): KnownFight | null {
  const record = fightInHand(campaign);
  if (!record) return null;
  const { combatants, steps, round } = record.state;
  const shown = new Map(combatants.filter(isInSight).map((combatant) => [combatant.id, combatant]));

  // An invisible foe's turn is passed over, because a turn that was nobody's would give it away.
  const isPaused = record.chase !== null || !steps[0] || !('turns' in steps[0]);
  const stepsInSight = (isPaused ? [] : steps)
    .flatMap((step) => ('turns' in step ? [step] : []))
    .map(({ kind, turns }) => ({ kind, ids: turns.map((turn) => turn.combatantId).filter((id) => shown.has(id)) }))
    .filter(({ ids }) => ids.length > 0);
  const [current] = stepsInSight;
  const waitingIds = new Set(stepsInSight.flatMap(({ ids }) => ids));

  function turnOf(id: string): KnownCombatant['turn'] {
    if (current?.ids.includes(id)) return 'now';
    return waitingIds.has(id) ? 'to-come' : 'none';
  }

  function phase(): KnownFight['phase'] {
    if (record?.chase) return 'chase';
    if (!current) return 'waiting';
    return current.kind === 'declare' ? 'declaring' : 'acting';
  }

  const inOrder = [...new Set([...waitingIds, ...shown.keys()])].flatMap((id) => shown.get(id) ?? []);
  return {
    round,
    phase: phase(),
    combatants: inOrder.map((each) => ({ name: each.name, turn: turnOf(each.id), health: healthOf(each) })),
  };
}
