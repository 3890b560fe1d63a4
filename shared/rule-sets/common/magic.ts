/** What the three families of games make of spells and powers. */

import type { Magic } from '../../rules/combat/rule-set';
import { basicTurning, firstEditionTurning, secondEditionTurning } from './turning';

/** Paralysation shares its column with poison and death. */
export const secondEditionMagic: Magic = {
  edition: 'advanced',
  turning: secondEditionTurning,
  saves: {
    poison: 'save-death',
    death: 'save-death',
    paralysis: 'save-death',
    petrification: 'save-petrify',
    breath: 'save-breath',
    spell: 'save-spell',
    wand: 'save-wand',
  },
  resistance: (percent) => percent,
};

/** Resistance is reckoned against a caster of level 11, and 4, 6, 8 and 10 Hit Dice strike as +1 to +4. */
export const firstEditionMagic: Magic = {
  ...secondEditionMagic,
  turning: firstEditionTurning,
  resistance: (percent, level) => percent + 5 * (11 - level),
  plusOfHitDice: (hitDice) => Math.min(4, Math.floor(hitDice / 2) - 1),
};

/** Paralysis shares its column with petrification. */
export const basicMagic: Magic = {
  ...secondEditionMagic,
  edition: 'basic',
  turning: basicTurning,
  saves: { ...secondEditionMagic.saves, paralysis: 'save-paralysis', petrification: 'save-paralysis' },
};
