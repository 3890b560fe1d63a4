import type { Campaign } from '@shared/model/campaign/campaign';
import { currentStep } from '@shared/rules/combat/combatants/combatants';
import { reportOf } from '@shared/views/combat/report';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { describe, expect, it } from 'vitest';
import { hitPointsOf } from '../../support/plain-fight';
import { character } from '../../support/sheets';
import { lastFight, refusalOf, run, runScripted, tinyCampaign } from '../../support/tiny-campaign';
import { trackedFight } from '../../support/tracked-fight';

const OPEN = { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 0 } as const;

function againstOneOrc(): Campaign {
  return runScripted(tinyCampaign({ party: [character({ weapons: ['long-sword'] })] }), OPEN, { 'Hit points': 8 });
}

/** The orc strikes first, and both hit. */
function exchange(campaign: Campaign, taken: number, dealt: number): Campaign {
  return runScripted(
    campaign,
    { type: 'play-round', fightId: lastFight(campaign).id },
    { 'ada/Initiative': 10, Initiative: 1, Attack: 19, 'ada/Damage': dealt, Damage: taken },
  );
}

describe('the tracker', () => {
  it('musters only those who are present, standing and willing', () => {
    const party = [
      character(),
      character({ id: 'away', isPresent: false }),
      character({ id: 'dead', hitPoints: 0, maxHitPoints: 5 }),
      character({ id: 'porter', joinsFights: false }),
    ];
    const { state } = lastFight(run(tinyCampaign({ party }), OPEN));
    expect(state.combatants.map(({ name }) => name)).toEqual(['Ada', 'Orc']);
    expect(refusalOf(tinyCampaign({ party: party.slice(1) }), OPEN)).toContain('Nobody');
  });

  it('puts wounds on the roster as they happen, and leaves them there', () => {
    const midFight = exchange(againstOneOrc(), 4, 3);
    expect(midFight.characters.ada?.hitPoints).toBe(6);
    const won = exchange(midFight, 2, 5);
    expect(lastFight(won).state.outcome).toMatchObject({ winnerSideId: 'party' });
    expect(won.characters.ada).toMatchObject({ hitPoints: 4, maxHitPoints: 10 });
    expect(hitPointsOf({ fight: lastFight(run(won, OPEN)).state }, 'ada')).toEqual([4]);
  });

  it('keeps hit points by round', () => {
    const { sides } = reportOf(lastFight(exchange(exchange(againstOneOrc(), 4, 3), 2, 12)));
    expect(sides.map(({ hitPoints }) => hitPoints)).toEqual([
      [10, 6, 4],
      [8, 5, 0],
    ]);
  });

  it('kills at 0 hit points and not at 1, and the journal names the fallen', () => {
    const barelyAlive = exchange(exchange(againstOneOrc(), 6, 1), 3, 1);
    expect(lastFight(barelyAlive).state.outcome).toBeNull();
    const lost = exchange(barelyAlive, 1, 1);
    expect(lost.characters.ada?.hitPoints).toBe(0);
    expect(lastFight(lost).state.outcome).toMatchObject({ winnerSideId: 'foes' });
    expect(lost.journal.at(-1)).toMatchObject({ type: 'fight', rounds: 3, fallen: ['Ada'] });
    expect(refusalOf(lost, { type: 'begin-round', fightId: lastFight(lost).id })).toBe('This fight is over.');
  });

  it('takes a change on the roster into an unfinished fight, but not into a finished one', () => {
    const heal = { type: 'edit-character', characterId: 'ada', changes: { hitPoints: 9 } } as const;
    const inFight = (campaign: Campaign) => hitPointsOf({ fight: lastFight(campaign).state }, 'ada');
    expect(inFight(run(exchange(againstOneOrc(), 4, 3), heal))).toEqual([9]);
    expect(inFight(run(exchange(againstOneOrc(), 4, 8), heal))).toEqual([6]);
  });

  it('takes hit points set in the fight out to the roster', () => {
    const campaign = againstOneOrc();
    const fightId = lastFight(campaign).id;
    const set = run(campaign, { type: 'set-hit-points', fightId, combatantId: 'ada', memberNumber: 1, hitPoints: 3 });
    expect(set.characters.ada?.hitPoints).toBe(3);
  });

  it('keeps the rules that a fight began with', () => {
    const changed = run(againstOneOrc(), { type: 'change-settings', ruleSetId: 'cyclopedia' });
    // Only the d10 of the first rules can show the 10 that Ada rolls for initiative.
    expect(exchange(changed, 4, 3).characters.ada?.hitPoints).toBe(6);
    expect(lastFight(run(changed, OPEN)).state.rules.ruleSetId).toBe('cyclopedia');
  });
});

describe('the referee', () => {
  it('renames a fight, and the journal calls it that', () => {
    const { campaign } = trackedFight()
      .begin()
      .send({ type: 'rename-fight', name: 'The ford' })
      .send({ type: 'end-fight' });
    expect(lastFight(campaign).name).toBe('The ford');
    expect(campaign.journal.map(describeEntry)).toEqual([expect.stringMatching(/^The ford\./)]);
  });

  it('switches an initiative modifier on, and off again', () => {
    const higherGround = { type: 'switch-factor', combatantIds: ['ada'], factorId: 'higher-ground' } as const;
    const firstToGo = (...switches: boolean[]) => {
      const tracked = trackedFight({
        settings: {
          ruleSetId: 'adnd2e',
          houseRules: { adnd2e: { options: { 'individual-initiative': { value: true } } } },
        },
      });
      for (const isOn of switches) tracked.send({ ...higherGround, isOn });
      return currentStep(tracked.begin({ Initiative: 5, 'ada/Initiative': 5 }).fight)?.turns.map(
        ({ combatantId }) => combatantId,
      );
    };
    expect(firstToGo(true)).toEqual(['ada']);
    expect(firstToGo(true, false)).toEqual(['ada', 'mob-1']);
    expect(() => trackedFight().send({ ...higherGround, factorId: 'luck', isOn: true })).toThrow('no such modifier');
  });
});
