/** Hiring and terms. They are B/X's, which every other rule set borrows. */
import { type Modifier, nonZero, sumOf } from '../../base/dice/roll';
import { scoreOn2d6 } from '../../model/bestiary/morale-scale';
import { type Bands, inBand } from '../../model/party/abilities';
import type { Character, Hire } from '../../model/party/character';
import { isMoraleOn2d6 } from '../combat/combatants/spoken-figures';
import { moraleRating } from '../combat/morale/morale';
import { characterToCombatant, musterToFight } from '../combat/opening/muster';
import type { Rules } from '../combat/rule-set';
import { isActive, type Members, travellers } from '../party/roster';

export const USUAL_TERMS = { goldADay: 1, share: 0.5 };

const BY_CHARISMA: Bands<{ reaction: number; most: number; loyalty: number }> = [
  [3, { reaction: -2, most: 1, loyalty: 4 }],
  [5, { reaction: -1, most: 2, loyalty: 5 }],
  [8, { reaction: -1, most: 3, loyalty: 6 }],
  [12, { reaction: 0, most: 4, loyalty: 7 }],
  [15, { reaction: 1, most: 5, loyalty: 8 }],
  [17, { reaction: 1, most: 6, loyalty: 9 }],
  [18, { reaction: 2, most: 7, loyalty: 10 }],
];

const ANSWERS: Bands<'offended' | 'refused' | 'unsure' | 'accepted' | 'eager'> = [
  [2, 'offended'],
  [5, 'refused'],
  [8, 'unsure'],
  [11, 'accepted'],
  [12, 'eager'],
];

export function answerTo(total: number) {
  return inBand(ANSWERS, total);
}

export function asEmployer({ abilities }: Character) {
  return inBand(BY_CHARISMA, abilities.charisma);
}

/** The best Charisma first. */
export function employers(world: Members): Character[] {
  return travellers(world)
    .filter(({ role }) => role === 'character')
    .sort((a, b) => b.abilities.charisma - a.abilities.charisma);
}

/** One whose employer was never named, or is gone, follows the best Charisma. */
export function employerOf(world: Members, { hire }: Character): Character | undefined {
  const named = hire?.employerId ? world.characters[hire.employerId] : undefined;
  return named && isActive(named) ? named : employers(world)[0];
}

/** Those who are with another group still count. */
export function retainersOf(world: Members, { id }: Character): Character[] {
  const isTheirs = (each: Character): boolean =>
    world.party.memberIds.includes(each.id) ? employerOf(world, each)?.id === id : each.hire?.employerId === id;
  return Object.values(world.characters).filter((each) => each.role === 'retainer' && isActive(each) && isTheirs(each));
}

export function hasRoomToHire(world: Members, employer: Character): boolean {
  return retainersOf(world, employer).length < asEmployer(employer).most;
}

export function offerModifiers(employer: Character, offer: number, illWill = 0): Modifier[] {
  return [
    ...nonZero(`Charisma ${employer.abilities.charisma}`, asEmployer(employer).reaction),
    ...nonZero('the offer', offer),
    ...nonZero('ill will', -illWill),
  ];
}

/** One who was never hired has no wage, and is as loyal as a fight would find them. */
export function termsOf(world: Members, rules: Rules, retainer: Character): Hire {
  if (retainer.hire) return retainer.hire;
  const row = characterToCombatant(rules, retainer);
  const combatants = [row, ...employers(world).map((each) => characterToCombatant(rules, each))];
  const fight = musterToFight({ rules: { ruleSetId: rules.set.id }, combatants, foesName: '' });
  const rating = sumOf(moraleRating({ rules, fight }, row, []));
  const loyalty = Math.max(2, Math.min(12, isMoraleOn2d6(rules) ? rating : scoreOn2d6(rating)));
  return { goldADay: 0, share: retainer.joinsFights ? USUAL_TERMS.share : 0, loyalty, goldOwed: 0 };
}
