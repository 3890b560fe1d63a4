import { mapPacked } from '../../base/dice/map-packed';
import type { Combatant, Fight, Member, Side, TurnStep } from '../../model/combat/fight';

function copySide(side: Side): Side {
  const { id, name, isSurprised, cover, hasHighGround, hasLostToMagic, moraleSeen, moraleOwed, wasDrivenOff } = side;
  const copy: Side = { id, name, isSurprised, cover, hasHighGround, hasLostToMagic, moraleSeen };
  if (moraleOwed) copy.moraleOwed = moraleOwed;
  if (wasDrivenOff) copy.wasDrivenOff = wasDrivenOff;
  return copy;
}

function copyMember(member: Member): Member {
  const { number, hitPoints, maxHitPoints, startHitPoints, state, unmending, woundedIn, risesIn } = member;
  const copy: Member = { number, hitPoints, maxHitPoints, startHitPoints, state };
  if (member.death) copy.death = { ...member.death };
  if (unmending) copy.unmending = unmending;
  if (woundedIn !== undefined) copy.woundedIn = woundedIn;
  if (risesIn !== undefined) copy.risesIn = risesIn;
  if (member.isFallPlayed) copy.isFallPlayed = true;
  return copy;
}

/** Field by field, in `sheetToCombatant`'s order: rows of one shape are read far faster than those that spreading makes. */
function copyCombatant(row: Combatant): Combatant {
  const copy: Combatant = {
    id: row.id,
    kinId: row.kinId,
    name: row.name,
    sideId: row.sideId,
    sheet: row.sheet,
    members: mapPacked(row.members, copyMember),
    positionYards: row.positionYards,
    attackId: row.attackId,
    reloading: { ...row.reloading },
    declared: row.declared,
    presence: row.presence,
    conditions: row.conditions,
    spell: row.spell,
    isLeader: row.isLeader,
    hasMoved: row.hasMoved,
    hasActed: row.hasActed,
    wasHurt: row.wasHurt,
  };
  if (row.chosenAttackId) copy.chosenAttackId = row.chosenAttackId;
  if (row.shownAs) copy.shownAs = row.shownAs;
  if (row.factors) copy.factors = row.factors;
  if (row.uses) copy.uses = row.uses;
  if (row.met) copy.met = row.met;
  if (row.hitsLanded) copy.hitsLanded = row.hitsLanded;
  if (row.isSummoned) copy.isSummoned = true;
  return copy;
}

/** Sheets and lists of conditions are replaced and never changed, so the copy shares them, and their cached numbers. */
export function copyFight(fight: Fight): Fight {
  const copyTurns = (step: TurnStep): TurnStep => ({ ...step, turns: [...step.turns] });
  return {
    rules: fight.rules,
    sides: mapPacked(fight.sides, copySide),
    combatants: mapPacked(fight.combatants, copyCombatant),
    round: fight.round,
    steps: mapPacked(fight.steps, (step) => ('turns' in step ? copyTurns(step) : step)),
    carriedOver: mapPacked(fight.carriedOver, copyTurns),
    rowsMade: fight.rowsMade,
    outcome: fight.outcome,
    ...(fight.circumstances && { circumstances: fight.circumstances }),
    ...(fight.inside && { inside: fight.inside }),
    ...(fight.arrivals && { arrivals: fight.arrivals }),
    ...(fight.baggage && { baggage: fight.baggage }),
    ...(fight.library && { library: fight.library }),
  };
}
