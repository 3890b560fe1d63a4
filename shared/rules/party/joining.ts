/** What is proposed for someone who is new to the party. */
import type { Character } from '../../model/party/character';
import { type AnimalId, isAnimalId } from '../../model/party/lineage';
import { hitDieAt } from './advancement';
import { ARMOUR_CLASSES } from './armour-classes';
import { type CareerRules, careersOf } from './careers';
import { isActive } from './roster';
import { NIGHT_WATCHES } from './watches';

/** Those in mail stand in front, as does a warrior in any armour or with a shield. */
export function rankFor(character: Character, rules: CareerRules): Character['rank'] {
  const { armour, shield, joinsFights, role, weapons } = character;
  if (!joinsFights || role === 'animal') return joinsFights ? 'front' : 'rear';
  const groups = careersOf(character, rules).map(({ career }) => career.fightsAs);
  const isArcher = weapons.length > 0 && weapons.every(({ weaponId }) => /bow$|^sling$/.test(weaponId));
  const isArmoured = ARMOUR_CLASSES[armour.armourId] <= ARMOUR_CLASSES['scale-mail'] || shield.shieldId !== 'none';
  return !isArcher && (isArmoured || groups.includes('warrior')) ? 'front' : 'rear';
}

/**
 * Each newcomer takes the watch that has the fewest. Where none are set everybody counts as awake, so they are begun
 * only by enough newcomers to stand them all.
 */
export function withWatches(members: readonly Character[], newcomers: readonly Character[]): Character[] {
  const canWatch = (each: Character): boolean => each.role !== 'animal' && isActive(each);
  const sentries = NIGHT_WATCHES.map(
    (_, watch) => members.filter((each) => canWatch(each) && each.watches.includes(watch)).length,
  );
  if (sentries.every((count) => count === 0) && newcomers.filter(canWatch).length < sentries.length)
    return [...newcomers];
  return newcomers.map((newcomer) => {
    if (!canWatch(newcomer)) return newcomer;
    const fewest = Math.min(...sentries);
    const watch = sentries.indexOf(fewest);
    sentries[watch] = fewest + 1;
    return { ...newcomer, watches: [watch] };
  });
}

/** Ruling: an average beast of each kind. */
const ANIMAL_HIT_POINTS: Record<AnimalId, number> = {
  mule: 9,
  pony: 9,
  'riding-horse': 9,
  'draft-horse': 13,
  'light-warhorse': 9,
  'medium-warhorse': 11,
  'heavy-warhorse': 16,
  dog: 5,
  'war-dog': 11,
};
const NORMAL_HIT_POINTS = 3;

/** The average of the dice, shared among the classes. */
export function usualHitPoints(character: Character, rules: CareerRules): number {
  if (isAnimalId(character.race)) return ANIMAL_HIT_POINTS[character.race];
  const careers = careersOf(character, rules);
  if (careers.length === 0) return NORMAL_HIT_POINTS;
  const gains = careers.flatMap(({ career, level: reached }) =>
    Array.from({ length: reached }, (_, below) => {
      const { dice, bonus } = hitDieAt(character, { career, level: below + 1 }, rules);
      return Math.max(1, (dice ? (career.hitDie + 1) / 2 : 0) + bonus);
    }),
  );
  return Math.max(1, Math.round(gains.reduce((sum, gain) => sum + gain, 0) / careers.length));
}
