import { dateText, defaultCalendar } from '@shared/model/calendar/calendar';
import { isNight } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import { roster } from '@shared/rules/party/roster';
import { describe, expect, it } from 'vitest';
import { boundFor, dayEntries, minuteAt, TO_DAWN, TO_EVENT } from '../../support/journeys';
import { character } from '../../support/sheets';
import { lastFight, run, runScripted, south, tinyCampaign } from '../../support/tiny-campaign';

const wounded = (id: string, hitPoints: number) => character({ id, hitPoints, maxHitPoints: 10 });
const mule = { ...wounded('mule', 5), role: 'animal', race: 'mule', joinsFights: false } as const;
const hitPoints = (campaign: Campaign): number[] => roster(campaign).map((each) => each.hitPoints);

describe('rations', () => {
  it('that run out leave a die of damage for each hungry day, until it is settled', () => {
    const hungry = run(tinyCampaign({ rations: 0 }), TO_DAWN, TO_DAWN, TO_DAWN);
    const fed = run(hungry, { type: 'set-supply', supply: 'rations', amount: 9 }, TO_DAWN);
    expect(fed.party.starvation).toEqual([{ dice: '3d2', characterIds: ['ada'] }]);
  });

  it('go at one a day for each person who is present, while animals graze', () => {
    const party = [
      character(),
      character({ id: 'wat', role: 'retainer' }),
      character({ id: 'away', isPresent: false }),
    ];
    expect(run(tinyCampaign({ party: [...party, mule], rations: 9 }), TO_DAWN, TO_DAWN).party.rations).toBe(5);
  });

  it('stop a journey when they run out, and never fall below none', () => {
    const party = [character(), character({ id: 'bran' })];
    const stopped = run(boundFor(tinyCampaign({ party, rations: 3 }), south(16)), TO_EVENT);
    expect(stopped).toMatchObject({ today: { day: 3 }, party: { rations: 0, today: { stop: { reason: 'larder' } } } });
    expect(dayEntries(stopped).map(({ rationsEaten, hungry }) => [rationsEaten, hungry])).toEqual([
      [2, 0],
      [1, 1],
    ]);
    expect(hitPoints(stopped)).toEqual([10, 10]);
  });
});

describe('healing', () => {
  it('is 1 hit point a day, travelling or not, up to the maximum, and not for the dead', () => {
    const dead = { ...wounded('cass', 0), isDead: true };
    const start = tinyCampaign({ party: [wounded('ada', 5), wounded('bran', 9), dead] });
    expect(hitPoints(run(start, TO_DAWN, TO_DAWN))).toEqual([7, 10, 0]);
    expect(hitPoints(run(boundFor(start, south(16)), TO_DAWN, TO_DAWN))).toEqual([7, 10, 0]);
  });

  it('is withheld from the hungry, and so not from animals, which graze', () => {
    const start = tinyCampaign({ party: [wounded('ada', 5), mule], rations: 1 });
    expect(hitPoints(run(start, TO_DAWN))).toEqual([6, 6]);
    expect(hitPoints(run(start, TO_DAWN, TO_DAWN))).toEqual([6, 7]);
  });

  it('does not come on a day with a fight', () => {
    const open = { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 0 } as const;
    const fighting = run(tinyCampaign({ party: [wounded('ada', 5)] }), open);
    const fightId = lastFight(fighting).id;
    const fought = runScripted(fighting, { type: 'play-round', fightId }, { Attack: 1 });
    const nextDay = run(fought, { type: 'end-fight', fightId }, TO_DAWN);
    expect([hitPoints(nextDay), hitPoints(run(nextDay, TO_DAWN))]).toEqual([[5], [6]]);
  });
});

describe('the calendar', () => {
  it('counts the checks at 21:00, 01:00 and 05:00 as night', () => {
    expect([9, 13, 17, 21, 25, 29].map((hour) => isNight(minuteAt(3, hour)))).toEqual([
      ...[false, false, false],
      ...[true, true, true],
    ]);
  });

  it('turns the month and the year', () => {
    const months = [
      { name: 'Sun', days: 3 },
      { name: 'Snow', days: 2 },
    ];
    const calendar = { ...defaultCalendar(), months, firstYear: 9, firstDayOfYear: 3 };
    expect([1, 2, 3, 4].map((day) => dateText(calendar, day))).toEqual(['3 Sun 9', '1 Snow 9', '2 Snow 9', '1 Sun 10']);
  });
});
