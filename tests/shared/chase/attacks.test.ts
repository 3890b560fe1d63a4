import { sumOf } from '@shared/base/dice/roll';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Command } from '@shared/play/campaign/commands';
import { blowsOfShot, missilesOf, type Shot } from '@shared/rules/chase/attacks';
import { expect, test } from 'vitest';
import { type CharacterDetails, character } from '../../support/sheets';
import { lastFight, refusalOf, run, runScripted } from '../../support/tiny-campaign';
import { chaseOf, fightId, first, logOf, MOB, rolled, rowOf, stateOf } from './chases';

function archer(weapons: CharacterDetails['weapons'], ruleSetId = 'defence-class'): Campaign {
  return chaseOf({ party: [character({ levels: { fighter: 1 }, weapons })], settings: { ruleSetId } });
}

function shotIn(campaign: Campaign): Shot {
  const attackId = missilesOf(stateOf(campaign), rowOf(campaign, 'ada'))[0]?.id ?? 'none';
  return { shooterId: 'ada', attackId, targetIds: [MOB] };
}

function shooting(campaign: Campaign, isOverruled = false): Command {
  return { type: 'shoot-in-chase', fightId, shots: [{ ...shotIn(campaign), isOverruled }] };
}

function neededIn(campaign: Campaign) {
  const state = stateOf(campaign);
  return blowsOfShot(state, shotIn(campaign)).flatMap((blow) => state.rules.set.attack.needed(state, blow));
}

// THAC0 20, against DC 7, 5 and 2 by range.
test.each([
  ['point-blank', 13],
  ['short', 13],
  ['medium', 15],
  ['long', 18],
] as const)('a shot at %s needs %i', (stage, needed) => {
  expect(sumOf(neededIn(run(archer(['longbow']), { type: 'set-stage', ...first, stage })))).toBe(needed);
});

test.each([
  ['point-blank', 'Point blank', -9],
  ['short', 'Short range', -7],
] as const)('a specialist at %s shoots at %s', (stage, label, value) => {
  const campaign = run(archer([{ weaponId: 'hand-crossbow', isSpecialist: true }]), {
    type: 'set-stage',
    ...first,
    stage,
  });
  expect(neededIn(campaign)).toContainEqual({ label: expect.stringContaining(label), value });
});

test('the Cyclopedia’s own range modifiers apply', () => {
  const short = archer(['longbow'], 'cyclopedia');
  // THAC0 19 against AC 9, at +1 and −1.
  expect(sumOf(neededIn(short))).toBe(9);
  expect(sumOf(neededIn(run(short, { type: 'set-stage', ...first, stage: 'long' })))).toBe(11);
});

test('the first edition’s weapon against armour applies', () => {
  // THAC0 20 against AC 10, and a longbow is +3 against no armour.
  expect(sumOf(neededIn(archer(['longbow'], 'adnd1e')))).toBe(7);
});

test('so do OD&D’s', () => {
  const short = archer(['longbow'], 'odnd');
  // FC 1 against AC 9, at +2 and nothing.
  expect(sumOf(neededIn(short))).toBe(8);
  expect(sumOf(neededIn(run(short, { type: 'set-stage', ...first, stage: 'long' })))).toBe(10);
});

test('a shot wounds and uses an arrow, once a round unless the referee allows more', () => {
  const start = archer([{ weaponId: 'longbow', ammunition: 2 }]);
  const shot = runScripted(start, shooting(start), { Attack: 13, Damage: 3 });
  expect(rowOf(shot, MOB).members[0]?.hitPoints).toBeLessThan(8);
  expect(shot.characters.ada?.weapons[0]?.ammunition).toBe(1);
  expect(refusalOf(shot, shooting(shot))).toBe('Ada has acted this round.');

  const again = runScripted(shot, shooting(shot, true), { Attack: 1 });
  expect(refusalOf(rolled(again, 5, 5), shooting(again))).toBe('Ada has no ammunition left.');
});

test('a crossbow spends the next round reloading', () => {
  const start = archer(['crossbow']);
  const unloaded = rolled(runScripted(start, shooting(start), { Attack: 1 }), 5, 5);
  expect(logOf(run(unloaded, shooting(unloaded))).at(-1)).toMatch(/^Ada (reloaded|went on reloading)/);
});

test('shooting down the last pursuer wins', () => {
  const start = run(archer(['longbow']), {
    type: 'set-hit-points',
    fightId,
    combatantId: MOB,
    memberNumber: 1,
    hitPoints: 1,
  });
  const { state, chase } = lastFight(runScripted(start, shooting(start), { Attack: 20, Damage: 6 }));
  expect([state.outcome, chase]).toEqual([{ reason: 'won', winnerSideId: 'party' }, null]);
});

test('Close contact is for melee and overbearing, and a quarry that is down cannot run on', () => {
  const overbear: Command = { type: 'overbear-in-chase', fightId, combatantId: MOB, targetId: 'ada' };
  const start = archer(['longbow']);
  expect(refusalOf(start, overbear)).toBe('Orc is not close enough.');

  const caught = rolled(start, 9, 1);
  expect(refusalOf(caught, shooting(caught))).toBe('Ada is too close to shoot.');
  expect(refusalOf(caught, { type: 'run-on', ...first })).toBeNull();
  const down = runScripted(caught, overbear, { 'ada/Attack': 1, Attack: 20, Save: 1 });
  expect(refusalOf(down, { type: 'run-on', ...first })).toBe('Ada is down: fight, or leave them behind.');
});
