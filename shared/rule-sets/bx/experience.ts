import type { Creature } from '../../model/bestiary/creature';
import { type Bands, inBand } from '../../model/party/abilities';
import type { HitDice } from '../../model/powers/vocabulary';

/** By Hit Dice, with a plus as half a die: the base, and what each special ability adds. */
export const EXPERIENCE: Bands<readonly [base: number, each: number]> = [
  [0.5, [5, 1]],
  [1, [10, 3]],
  [1.5, [15, 4]],
  [2, [20, 5]],
  [2.5, [25, 10]],
  [3, [35, 15]],
  [3.5, [50, 25]],
  [4, [75, 50]],
  [4.5, [125, 75]],
  [5, [175, 125]],
  [5.5, [225, 175]],
  [6, [275, 225]],
  [6.5, [350, 300]],
  [7.5, [450, 400]],
  [8.5, [650, 550]],
  [10.5, [900, 700]],
  [12.5, [1100, 800]],
  [16.5, [1350, 950]],
  [20.5, [2000, 1150]],
  [21.5, [2500, 2000]],
];

function byHitDice({ count, bonus }: HitDice, abilities: number): number {
  const isUnderOne = count < 1 || (count === 1 && bonus < 0);
  const [base, each] = inBand(EXPERIENCE, isUnderOne ? 0 : count + (bonus > 0 ? 0.5 : 0));
  const beyond = 250 * Math.max(0, Math.floor(count) - 21);
  return base + beyond + abilities * (each + beyond);
}

const MOST_UNPRINTED_ABILITIES = 3;

/** A figure from a basic game's book stands. One on AD&D's scale, printed or filled in, gives way to the table. */
export function experienceFor(creature: Creature): number {
  const { armourBase, experience, hasUsualExperience, hitDice, asterisks, powers = [] } = creature;
  if (armourBase === 9 && !hasUsualExperience) return experience;
  // A goblin's dislike of the sun is no special ability.
  const abilities = powers.filter(
    (power) => power.on !== 'always' || power.traits.some(({ kind }) => kind !== 'modifier'),
  );
  return byHitDice(hitDice, asterisks ?? Math.min(MOST_UNPRINTED_ABILITIES, abilities.length));
}
