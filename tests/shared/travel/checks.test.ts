import type { Campaign } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { answerPrompt, dispatch, openSession } from '@shared/play/campaign/session';
import { presentChecks } from '@shared/views/travel/options';
import { describe, expect, it } from 'vitest';
import { boundFor, dayEntries, minuteAt, ONE_WATCH, TO_DAWN } from '../../support/journeys';
import {
  type CampaignSetting,
  lastFight,
  refusalOf,
  run,
  runScripted,
  south,
  tinyCampaign,
} from '../../support/tiny-campaign';

const watchful = (setting: CampaignSetting): Campaign => tinyCampaign({ checksEncounters: true, ...setting });

/** Plays a quiet day, trying every face of each check to count those that bring an encounter. */
function checksOfADay(campaign: Campaign): { time: string; sides: number; chance: number }[] {
  const checks = [];
  let { session } = dispatch(openSession(campaign).session, TO_DAWN, 'people');
  for (let roll = session.prompt?.rolls[0]; roll; roll = session.prompt?.rolls[0]) {
    const { key, dice, purpose } = roll;
    const sides = Number(dice.slice(1));
    const after = Array.from({ length: sides }, (_, face) => answerPrompt(session, { [key]: face + 1 }).session);
    const chance = after.filter(({ prompt }) => prompt?.rolls.some((next) => next.purpose === 'Distance')).length;
    checks.push({ time: purpose.slice(-5), sides, chance });
    session = after.at(-1) ?? session;
  }
  return checks;
}

describe('encounter checks', () => {
  it.each([
    ['farmland plains', 1, '09:00 17:00 01:00'],
    ['scrub badlands moor', 1, '09:00 17:00 21:00 05:00'],
    ['light-forest forest heavy-forest', 2, '09:00 13:00 17:00 21:00 01:00 05:00'],
    ['rocky-desert sand-desert', 1, '09:00 21:00 05:00'],
    ['hills wooded-hills', 2, '13:00 21:00 05:00'],
    ['mountains high-mountains', 3, '09:00 21:00 01:00'],
    ['swamp', 4, '09:00 13:00 17:00 21:00 01:00 05:00'],
    ['jungle', 3, '09:00 13:00 17:00 21:00 01:00'],
    ['lake sea', 1, '13:00 01:00'],
    ['tundra glacier', 1, '17:00 21:00'],
  ])('in %s are %i in 10, at %s', (terrainIds, chance, times) => {
    for (const terrainId of terrainIds.split(' ')) {
      expect(checksOfADay(watchful({ terrainId }))).toEqual(
        times.split(' ').map((time) => ({ time, sides: 10, chance })),
      );
    }
  });

  it.each([
    ['forest', 0.7379],
    ['plains', 0.271],
    ['swamp', 0.9533],
  ])('bring at least one encounter in a day of %s with chance %d, at either scale', (terrainId, expected) => {
    for (const scale of ['local', 'region'] as const) {
      const checks = checksOfADay(boundFor(watchful({ terrainId, settings: { scale } }), { q: 1, r: 4 }, 'region'));
      expect(1 - checks.reduce((quiet, { chance, sides }) => quiet * (1 - chance / sides), 1)).toBeCloseTo(expected, 4);
    }
  });

  it.each([
    ['plains', 1],
    ['forest', 2],
    ['hills', 2],
    ['sand-desert', 2],
    ['sea', 2],
    ['mountains', 3],
    ['swamp', 3],
    ['jungle', 3],
  ])('under the classic rules in %s are %i on a d6 by day and on a d12 by night', (terrainId, chance) => {
    expect(checksOfADay(watchful({ terrainId, settings: { travelRulesId: 'classic' } }))).toMatchObject([
      { sides: 6, chance },
      { sides: 12, chance },
    ]);
  });

  it('can be switched off', () => {
    expect(checksOfADay(run(watchful({ terrainId: 'swamp' }), { type: 'switch-checks', areOn: false }))).toEqual([]);
  });

  it('and tables are those of the hex being entered, once a step has begun', () => {
    const entering = boundFor(watchful({ painted: { swamp: [south(1)] } }), south(1));
    const met = runScripted(entering, ONE_WATCH, { 'Encounter check': 4 });
    expect(openEncounter(met)).toMatchObject({ hex: south(1), where: 'Swamp, hex 0508' });
  });
});

describe('an encounter on the march', () => {
  const QUIET = { 'Encounter check': 10 };
  const met = runScripted(boundFor(watchful({}), south(12)), TO_DAWN, { 'Encounter check': [1] });
  const encounterId = openEncounter(met)?.id ?? '';

  it('stops the day at the hour of the check, until it is settled', () => {
    expect(met).toMatchObject({ minute: minuteAt(1, 9), party: { today: { stop: { reason: 'encounter' } } } });
    expect(met.party.today.miles).toBeCloseTo(4.8);
    expect(refusalOf(met, TO_DAWN)).toBe('Settle the encounter first.');
  });

  it('does not cause its check to be made again', () => {
    const settled = run(met, { type: 'settle-encounter', encounterId, outcome: 'dismissed', minutes: 0 });
    expect(checksOfADay(settled).map(({ time }) => time)).toEqual(['17:00', '01:00']);
  });

  it.each([
    [0, 24],
    [60, 21.6],
    [300, 12],
    [600, 4.8],
  ])('with %i minutes of talk leaves a march of %d miles', (minutes, miles) => {
    const settled = run(met, { type: 'settle-encounter', encounterId, outcome: 'talked', minutes });
    const nextDawn = runScripted(settled, TO_DAWN, QUIET);
    expect(dayEntries(nextDawn)[0]?.miles).toBeCloseTo(miles);
    expect(nextDawn.minute).toBe(minuteAt(2, 7));
  });

  it('with a fight of ten rounds takes a minute off the march, and the day then goes on', () => {
    const afar = run(met, { type: 'pick-line', encounterId, line: 'distance', optionId: '9000' });
    const fighting = run(afar, { type: 'fight-encounter', encounterId });
    const fightId = lastFight(fighting).id;
    const rounds = Array.from({ length: 10 }, () => ({ type: 'play-round', fightId }) as const);
    const over = run(fighting, ...rounds, { type: 'end-fight', fightId });
    expect(dayEntries(runScripted(over, TO_DAWN, QUIET))[0]?.miles).toBeCloseTo(24 - 24 / 600, 6);
  });
});

it('checks of its own for a mountain begin as the book’s: 3 in 10, at 09:00, 21:00 and 01:00', () => {
  const { mountains } = tinyCampaign().terrains;
  expect(mountains && presentChecks(mountains)).toEqual({ chance: 3, watches: [0, 3, 4] });
});
