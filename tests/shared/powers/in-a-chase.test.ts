import type { Creature } from '@shared/model/bestiary/creature';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Command } from '@shared/play/campaign/commands';
import { missilesOf } from '@shared/rules/chase/attacks';
import { paceOf } from '@shared/rules/chase/runners';
import { expect, it } from 'vitest';
import { always } from '../../support/powers';
import { character } from '../../support/sheets';
import { lastFight, run, runScripted } from '../../support/tiny-campaign';
import { chaseOf, fightId, MOB, pursuitIn, rolled, rowOf, stateOf } from '../chase/chases';

const troll = {
  powers: [always('Regeneration', { kind: 'regeneration', hitPoints: 3, except: ['fire'], rises: true })],
};

function harming(damage: string, harmType?: 'fire'): Command {
  return {
    type: 'apply-effect',
    fightId,
    effect: { targets: [{ combatantId: MOB }], damage, ...(harmType && { harmType }) },
  };
}

function shot(campaign: Campaign, shooterId: string, targetId: string): Campaign {
  const attackId = missilesOf(stateOf(campaign), rowOf(campaign, shooterId))[0].id;
  const shots = [{ shooterId, attackId, targetIds: [targetId] }];
  return runScripted(campaign, { type: 'shoot-in-chase', fightId, shots }, { Attack: 19, Damage: 6, Save: 1 });
}

const archer = [character({ levels: { fighter: 1 }, weapons: ['longbow'], hitPoints: 20 })];
const settings = { ruleSetId: 'cyclopedia' };

it('a troll mends as it runs', () => {
  const wounded = run(chaseOf({ foe: troll }), harming('5'));
  expect(rowOf(rolled(wounded, 5, 5), MOB).members[0].hitPoints).toBe(6);
});

it('a troll that is shot down stops the chase, and is left for the fight to finish', () => {
  const felled = shot(
    run(rolled(chaseOf({ foe: troll, party: archer, settings, quarry: 'foes' }), 5, 5), harming('5')),
    'ada',
    MOB,
  );
  expect(lastFight(felled)).toMatchObject({ chase: null, state: { outcome: null } });
  expect(lastFight(run(felled, harming('1', 'fire'))).state.outcome).toEqual({ reason: 'won', winnerSideId: 'party' });
});

it('a troll that the referee fells in a chase does not end the fight', () => {
  const felled = run(chaseOf({ foe: troll }), harming('9'));
  expect(lastFight(felled).state.outcome).toBeNull();
});

it('a gate stops an arrow shot on the run', () => {
  const foe = { powers: [always('Gate', { kind: 'defence', unless: ['magic'], takes: 'none' })] };
  expect(rowOf(shot(chaseOf({ foe, party: archer, settings }), 'ada', MOB), MOB).members[0].hitPoints).toBe(8);
});

it('a dart’s rider paralyses a runner, whose group can then go no farther', () => {
  const foe: Partial<Creature> = {
    routines: [
      { name: 'Dart', strikes: [{ name: 'dart', count: 1, damage: '1d6', type: null }], rangeYards: [50, 100, 150] },
    ],
    powers: [
      {
        id: 'venom',
        name: 'Venom',
        on: 'hit',
        reach: { who: 'foes' },
        save: { threat: 'paralysis' },
        effects: [{ kind: 'condition', condition: 'paralysed' }],
      },
    ],
  };
  const stung = shot(chaseOf({ foe, party: archer, settings }), MOB, 'ada');
  expect(paceOf(stateOf(stung), pursuitIn(stung).quarry)).toBe(0);
});
