import type { Hex } from '@shared/base/hex/axial';
import type { Campaign } from '@shared/model/campaign/campaign';
import { outlookOf } from '@shared/play/forecast/outlook';
import { progressText } from '@shared/rules/travel/day/progress';
import { itineraryOf } from '@shared/rules/travel/route/plan-journey';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boundFor, dayEntries, minuteAt, ONE_WATCH, TO_DAWN, TO_EVENT } from '../../support/journeys';
import { character } from '../../support/sheets';
import { run, START, south, tinyCampaign } from '../../support/tiny-campaign';

function milesMarched(campaign: Campaign): number {
  return dayEntries(campaign).reduce((sum, { miles }) => sum + miles, campaign.party.today.miles);
}

/** Forest costs 3 a mile, so one day makes 8 miles: a hex, and 2 miles of the next. */
function afterADayInForest(): Campaign {
  return run(boundFor(tinyCampaign({ terrainId: 'forest' }), south(8)), TO_DAWN);
}

describe('48 miles at MV 12', () => {
  it.each([
    ['plains', 2, 'local', south(8)],
    ['plains', 2, 'region', { q: 1, r: 3 }],
    ['light-forest', 4, 'local', south(8)],
    ['light-forest', 4, 'region', { q: 1, r: 3 }],
  ] as const)('of %s take %i days at the %s scale', (terrainId, days, scale, destination) => {
    const ordered = boundFor(tinyCampaign({ terrainId, settings: { scale } }), destination, scale);
    expect(ordered.party.journey && itineraryOf(ordered, ordered.party.journey)).toMatchObject({ miles: 48, days });
    const arrived = run(ordered, TO_EVENT);
    expect(arrived.party).toMatchObject({ position: { hex: south(8), step: null }, journey: null });
    expect(arrived.minute).toBeCloseTo(minuteAt(days, 17));
    expect(milesMarched(arrived)).toBeCloseTo(48);
  });
});

describe('the march', () => {
  it('spends its points evenly over ten hours from 07:00, and then camps', () => {
    let campaign = boundFor(tinyCampaign(), south(12));
    for (const [hour, miles] of [
      [11, 9.6],
      [15, 19.2],
      [19, 24],
      [23, 24],
    ] as const) {
      campaign = run(campaign, ONE_WATCH);
      expect(campaign).toMatchObject({ minute: minuteAt(1, hour), party: { today: { miles: expect.closeTo(miles) } } });
    }
  });

  it('carries the points left at dusk into the next step, as partial miles', () => {
    const campaign = afterADayInForest();
    expect(campaign.party.position).toEqual({ hex: south(1), step: { toward: south(2), miles: expect.closeTo(2) } });
    expect(run(campaign, TO_DAWN, TO_DAWN).party.position).toEqual({ hex: south(4), step: null });
  });

  it('never makes or loses distance or time by rounding', () => {
    const ground = fc.constantFrom(['plains', 1], ['hills', 2], ['forest', 3], ['moor', 4], ['swamp', 8]);
    const isConserved = fc.property(
      fc.array(ground, { minLength: 1, maxLength: 6 }),
      fc.integer({ min: 5, max: 24 }),
      (grounds, movementOverride) => {
        // A causeway through the sea leaves only one way to go.
        const painted: Record<string, Hex[]> = {};
        for (const [index, [id]] of grounds.entries()) painted[id] = [...(painted[id] ?? []), south(index + 1)];
        const start = tinyCampaign({ terrainId: 'sea', painted, party: [character({ movementOverride })] });
        const arrived = run(boundFor(start, south(grounds.length)), TO_EVENT);

        const days = grounds.reduce((sum, [, cost]) => sum + 6 * cost, 0) / (2 * movementOverride);
        const lastDay = Math.ceil(days);
        expect(arrived.minute).toBeCloseTo(minuteAt(lastDay, 7 + 10 * (days - lastDay + 1)), 4);
        expect(milesMarched(arrived)).toBeCloseTo(6 * grounds.length, 6);
      },
    );
    fc.assert(isConserved, { seed: 1, numRuns: 40 });
  });

  it('is forecast with the hex of each night’s camp', () => {
    const ordered = boundFor(tinyCampaign({ terrainId: 'light-forest' }), south(7));
    expect(ordered.party.journey && outlookOf(ordered, ordered.party.journey)).toMatchObject({
      usual: { days: 4 },
      camps: [south(2), south(4), south(6)],
    });
  });
});

describe('a change of course, 2 miles into a step', () => {
  it.each([
    ['straight on', south(2), 4],
    ['of 60° keeps the miles made', { q: 5, r: 5 }, 4],
    ['of 120° walks them back first', { q: 5, r: 4 }, 8],
    ['of 180° walks them back first', START, 8],
    ['to the hex just left walks them back', south(1), 2],
  ])('%s', (_, destination, miles) => {
    const arrived = run(boundFor(afterADayInForest(), destination), TO_EVENT);
    expect(arrived.party.position).toEqual({ hex: destination, step: null });
    expect(arrived.party.today.miles).toBeCloseTo(miles);
    expect(arrived.minute).toBeCloseTo(minuteAt(2, 7 + (10 * miles) / 8));
  });
});

describe('the two scales', () => {
  /** Three days of swamp make 9 miles. */
  function nineMilesOut(): Campaign {
    const start = tinyCampaign({ terrainId: 'swamp', settings: { scale: 'region' } });
    return run(boundFor(start, { q: 1, r: 3 }, 'region'), TO_DAWN, TO_DAWN, TO_DAWN);
  }

  it('tell progress in their own hexes', () => {
    const campaign = nineMilesOut();
    expect(dayEntries(campaign).map(({ progress }) => progress)).toEqual(
      [3, 6, 9].map((miles) => `${miles} of 24 miles into 0203`),
    );
    expect(progressText(campaign, 'local')).toBe('3 of 6 miles into 0509');
  });

  it('tell the same progress when the order is given again on the way', () => {
    let campaign = nineMilesOut();
    for (const miles of [9, 12, 15, 18, 21]) {
      campaign = boundFor(campaign, { q: 1, r: 3 }, 'region');
      expect(progressText(campaign, 'region')).toBe(`${miles} of 24 miles into 0203`);
      campaign = run(campaign, TO_DAWN);
    }
  });

  it('are switched without moving the party or the clock', () => {
    const before = nineMilesOut();
    const { party, minute, today } = run(before, { type: 'change-settings', scale: 'local' });
    expect({ party, minute, today }).toEqual({ party: before.party, minute: before.minute, today: before.today });
  });
});

describe('the day stops', () => {
  it('at a keyed place, and later goes on from that hour', () => {
    const places = [{ name: 'Ottersby', kind: 'village', hex: south(2) } as const];
    const stopped = run(boundFor(tinyCampaign({ places }), south(12)), TO_EVENT);
    expect(stopped.party.today.stop).toEqual({ reason: 'place', text: 'Came to Ottersby (0509).' });
    expect(stopped.minute).toBeCloseTo(minuteAt(1, 12));
    expect(run(stopped, TO_DAWN).party.position).toEqual({ hex: south(4), step: null });
  });

  it('on arrival, and the rest of its march can go to a new order', () => {
    const arrived = run(boundFor(tinyCampaign(), south(1)), TO_EVENT);
    expect(arrived.party.today.stop?.reason).toBe('arrival');
    expect(arrived.minute).toBeCloseTo(minuteAt(1, 9.5));
    expect(run(boundFor(arrived, south(12)), TO_DAWN).party.position).toEqual({ hex: south(4), step: null });
  });

  it('when the way ahead has become open water', () => {
    const stopped = run(
      boundFor(tinyCampaign(), south(4)),
      { type: 'paint-terrain', hexes: [south(2)], scale: 'local', terrainId: 'lake' },
      TO_EVENT,
    );
    expect(stopped).toMatchObject({
      party: { today: { stop: { reason: 'blocked' } }, position: { hex: south(1), step: null }, journey: null },
    });
  });

  it('when someone cannot move, and names them', () => {
    const stopped = run(boundFor(tinyCampaign({ party: [character({ unlistedPounds: 500 })] }), south(4)), TO_EVENT);
    expect(stopped.party.today.stop?.text).toContain('Ada cannot move');
    expect(stopped.minute).toBe(minuteAt(1, 7));
  });
});
