import { describe, expect, it } from 'vitest';
import { act, attack, attackerIds, eventsOf, playRound, waitingIds } from '../../support/plain-fight';
import type { CharacterDetails } from '../../support/sheets';
import { afflict, fighter, obstacle, skirmish } from '../../support/skirmish';

describe('an illegal action', () => {
  it.each<[string, string, CharacterDetails, number]>([
    ['attack', 'too far (7 yards, can close 6)', {}, 7],
    ['attack', 'cannot shoot from a melee', { weapons: ['longbow'] }, 0],
    ['attack', 'out of range (211 yards, reaches 210)', { weapons: ['longbow'] }, 211],
    ['attack', 'has no ammunition left', { weapons: [{ weaponId: 'longbow', ammunition: 0 }] }, 50],
    ['charge', 'already in a melee', {}, 0],
    ['charge', 'needs a melee weapon', { weapons: ['longbow'] }, 10],
    ['advance', 'already in a melee', {}, 0],
    ['flee', 'cannot move', { movementOverride: 0 }, 0],
    ['parry', 'needs a melee weapon', { weapons: ['longbow'] }, 10],
    ['set-weapon', 'needs a spear or polearm', {}, 10],
    ['set-weapon', 'already in a melee', { weapons: ['spear'] }, 0],
    ['disarm', 'only a specialist can', {}, 0],
    ['trip', 'needs a free hand', { shieldId: 'kite' }, 0],
    ['shield-push', 'needs a shield', {}, 0],
    ['shield-rush', 'needs a shield', {}, 10],
    ['recover', 'is armed and on their feet', {}, 0],
    ['aid', 'nobody is dying', {}, 0],
  ])('%s is refused as "%s", and can be overruled', (actionId, reason, details, yards) => {
    const context = skirmish({ party: [fighter(details)], foes: [{ yards }] });
    const before = structuredClone(context.fight);
    expect(() => act(context, 'ada', actionId, { targetIds: ['orc'] })).toThrow(`: ${reason}.`);
    expect(context.fight).toEqual(before);
    act(context, 'ada', actionId, { targetIds: ['orc'], isOverruled: true });
    expect(eventsOf(context, 'ruled')).toMatchObject([{ text: expect.stringContaining(`allowed (${reason})`) }]);
    expect(waitingIds(context)).not.toContain('ada');
  });

  it.each(['attack', 'flee', 'parry', 'evade', 'overbear'])(
    '%s has to wait until someone prone gets up',
    (actionId) => {
      const context = skirmish();
      afflict(context, 'ada', 'prone');
      expect(obstacle(context, 'ada', actionId)).toBe('has to get up first');
    },
  );

  it('includes anything but an attack with an extra attack', () => {
    const context = skirmish({ party: [fighter({ levels: { fighter: 13 } })] });
    attack(context, 'ada', 'orc');
    act(context, 'orc', 'pass');
    expect([obstacle(context, 'ada', 'flee'), obstacle(context, 'ada', 'trip')]).toEqual([
      'only an attack is left',
      null,
    ]);
  });

  it('overruled out of turn uses up that turn, and with none left takes nobody else’s', () => {
    const context = skirmish();
    act(context, 'orc', 'attack', { targetIds: ['ada'], isOverruled: true });
    expect(obstacle(context, 'orc', 'pass')).toBe('has no turn left this round');
    act(context, 'orc', 'attack', { targetIds: ['ada'], isOverruled: true });
    playRound(context);
    expect(attackerIds(context)).toEqual(['orc', 'orc', 'ada']);
  });
});
