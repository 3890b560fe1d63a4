import type { Creature } from '../../../model/bestiary/creature';
import { type Fight, PARTY_SIDE, type Side } from '../../../model/combat/fight';
import type { Character } from '../../../model/party/character';
import { sideOf } from '../combatants/combatants';
import { type Fate, fatesOf, isAtMercy, isFallen } from '../combatants/fates';
import { creatureOf } from '../combatants/sheets';
import type { Rules } from '../rule-set';

/** Foes who are driven off stay beaten, whether or not a chase then catches them. */
function isBeaten({ outcome }: Fight, side: Side, fate: Fate): boolean {
  if (isFallen(fate) || fate === 'surrendered' || fate === 'petrified') return true;
  const hasWon = outcome?.reason === 'won' && outcome.winnerSideId === PARTY_SIDE;
  const hasRunOff = outcome?.reason === 'escaped' && outcome.winnerSideId === side.id;
  if (isAtMercy(fate)) return hasWon || hasRunOff;
  return (fate === 'fled' || fate === 'left-behind') && (hasWon || (hasRunOff && side.wasDrivenOff === true));
}

export function experienceWorth({ set }: Rules, creature: Creature): number {
  return creature.overrides[set.id]?.experience ?? set.experienceFor?.(creature) ?? creature.experience;
}

/** The worth of every foe that fell or surrendered, and of those that ran or lay helpless if the party held the field. */
export function experienceEarned(fight: Fight, rules: Rules): number {
  return fight.combatants.reduce((sum, row) => {
    if (row.sideId === PARTY_SIDE) return sum;
    const beaten = fatesOf([row]).filter((fate) => isBeaten(fight, sideOf(fight, row), fate));
    const creature = creatureOf(row);
    return sum + beaten.length * (creature ? experienceWorth(rules, creature) : 0);
  }, 0);
}

/** Those who may share in it, and those of them who do unless the referee says otherwise. Animals earn none. */
export function whoEarns(roster: readonly Character[], fight: Fight): { fought: Character[]; earners: Character[] } {
  const fought = roster.filter(({ id, role }) => role !== 'animal' && fight.combatants.some((each) => each.id === id));
  return { fought, earners: fought.filter(({ isDead }) => !isDead) };
}
