import { describe, expect, it } from 'vitest';
import { act, hitPointsOf } from '../../support/plain-fight';
import { creature } from '../../support/sheets';
import { fighter, skirmish } from '../../support/skirmish';

describe('a result that is called out', () => {
  it('"3 hits" rolls damage three times and no attack', () => {
    const context = skirmish({
      foes: [{ hitPoints: [4, 4, 4, 4, 4] }],
      order: ['orc'],
      script: { Attack: [], Damage: [1, 2, 3] },
    });
    act(context, 'orc', 'attack', { targetIds: ['ada'], called: { hits: 3 } });
    expect(hitPointsOf(context, 'ada')).toEqual([24]);
  });

  /** THAC0 15 and book AC 8: DC 5 and soak 2. */
  const ogre = creature({ hitDice: { count: 5, bonus: 0 }, armourClass: 8 });

  it.each([
    [4, 'attack', 16],
    [5, 'attack', 16],
    [6, 'attack', 20],
    [1, 'called-shot', 16],
    [2, 'called-shot', 20],
  ])('"I hit DC %i for 6" (%s) on DC 5, soak 2 and 20 hit points leaves %i', (defence, actionId, left) => {
    // The player has counted the magic and the Strength already.
    const party = [fighter({ abilities: { strength: 18 }, weapons: [{ weaponId: 'long-sword', plus: 2 }] })];
    const context = skirmish({
      party,
      foes: [{ creature: ogre, hitPoints: [20] }],
      script: { Attack: [], Damage: [] },
    });
    act(context, 'ada', actionId, { targetIds: ['orc'], called: { defence, damage: 6 } });
    expect(hitPointsOf(context, 'orc')).toEqual([left]);
  });
});
