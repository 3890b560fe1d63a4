import type { Account } from '../account';
import type { Layout } from '../layouts';
import { readArmour } from './armour';
import { printedHitDice, readStrength } from './hit-dice';
import { readMovement } from './movement';
import { readAppearing, readExperience, readMorale } from './numbers';
import { readSaves } from './saves';
import { readThac0 } from './thac0';

/** All that a layout bears on. A figure that the block does not give is null. */
export function readFigures(account: Account, layout: Layout) {
  const { printed: armourClass, ...armour } = readArmour(account, layout);
  const strength = readStrength(account);
  const { isPrinted: _, ...dice } = strength;
  const savesAs = readSaves(account, layout, strength.hitDice);
  return {
    figures: {
      ...armour,
      ...dice,
      ...(savesAs && { savesAs }),
      overrides: readThac0(account, layout, strength),
      movement: readMovement(account, layout),
      morale: readMorale(account, layout),
      experience: readExperience(account, layout, strength),
      numberAppearing: readAppearing(account, layout),
    },
    printed: { armourClass, hitDice: printedHitDice(account.fields.hitDice) },
  };
}
