import { openEncounter } from '@shared/model/encounters/encounter';
import { describe, expect, it } from 'vitest';
import { minuteAt } from '../../support/journeys';
import type { Script } from '../../support/scripted-dice';
import { creature } from '../../support/sheets';
import { fighter, neededBy, rowOf, withUsual } from '../../support/skirmish';
import { run, runScripted, tinyCampaign } from '../../support/tiny-campaign';
import { TrackedFight } from '../../support/tracked-fight';

const strikes = [{ name: 'blow', count: 1, damage: '1d6', type: null }];
const orc = creature({
  numberAppearing: '1',
  terrainIds: ['plains'],
  routines: [
    { name: 'Axe', strikes, rangeYards: null },
    { name: 'Bow', strikes, rangeYards: [50, 100, 150] },
  ],
});

/** An orc 50 yards off, on clear, level and open ground, except as the script says. */
function met(script: Script, ruleSetId = 'defence-class'): TrackedFight {
  const party = [fighter({ weapons: ['long-sword', 'longbow'] })];
  const start = { ...tinyCampaign({ party, creatures: [orc], settings: { ruleSetId } }), minute: minuteAt(1, 9) };
  const usual = { Surprise: 6, Distance: 5, Cover: 7, Elevation: 7, Visibility: 7 };
  const campaign = runScripted(start, { type: 'roll-encounter' }, withUsual(script, usual));
  return new TrackedFight(run(campaign, { type: 'fight-encounter', encounterId: openEncounter(campaign)?.id ?? '' }));
}

/** What Ada and the orc need in the first round. */
function exchange(tracked: TrackedFight): number[] {
  tracked.send({ type: 'play-round' });
  return [...neededBy(tracked, 'ada'), ...neededBy(tracked, tracked.orcId)];
}

describe('the encounter area carries into the fight', () => {
  it.each([
    [2, 17, 12],
    [3, 15, 12],
    [4, 13, 12],
    [7, 13, 12],
    [10, 13, 12],
    [11, 13, 14],
    [12, 13, 16],
  ])('hard cover is −4 and soft −2: on a cover roll of %i Ada’s shot needs %i and the orc’s %i', (Cover, ...needed) => {
    expect(exchange(met({ Cover }))).toEqual(needed);
  });

  it.each([
    [2, 11, 8],
    [3, 11, 8],
    [4, 11, 9],
    [10, 11, 9],
    [11, 10, 9],
    [12, 10, 9],
  ])('higher ground is +1 in melee: on an elevation roll of %i Ada needs %i and the orc %i', (Elevation, ...needed) => {
    const tracked = met({ Elevation, Cover: 2 });
    tracked.send({ type: 'set-position', combatantId: tracked.orcId, positionYards: 0 });
    expect(exchange(tracked)).toEqual(needed);
  });

  it('distance sets the range band', () => {
    expect(exchange(met({ Distance: 11 }))).toEqual([15, 17]);
  });

  it.each([
    [4, 30],
    [5, 90],
  ])('distance is in feet when sight is obscured: visibility %i puts a 9 at %i yards', (Visibility, yards) => {
    const tracked = met({ Visibility, Distance: 9 });
    expect(rowOf(tracked, tracked.orcId).positionYards).toBe(yards);
  });

  it('under the Cyclopedia too, soft cover is 2 harder to hit', () => {
    const [open, covered] = [7, 3].map((Cover) => exchange(met({ Cover }, 'cyclopedia'))[0]);
    expect(Number(covered) - Number(open)).toBe(2);
  });

  it.each([
    [{ 'hard-cover': false }, 13],
    [{ still: true }, 15],
  ])('the referee can switch a situation: with %j a shot at hard cover needs %i', (situations, needed) => {
    const tracked = met({ Cover: 2 }).begin();
    tracked.send({
      type: 'take-turn',
      combatantId: 'ada',
      choice: { actionId: 'attack', targetIds: [tracked.orcId], situations },
    });
    expect(neededBy(tracked, 'ada')).toEqual([needed]);
  });
});
