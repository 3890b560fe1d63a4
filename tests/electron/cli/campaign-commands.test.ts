import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGINE } from '@node/campaigns/engine';
import type { TravelledDay } from '@node/cli/commands/travel';
import { createCampaignFile, readCampaignFile } from '@node/storage/campaign-file';
import type { Campaign } from '@shared/model/campaign/campaign';
import { describe, expect, it } from 'vitest';
import { answerOf } from '../../support/cli-answers';
import { boundFor } from '../../support/journeys';
import { expectRefusal, hexmarch } from '../../support/run-in-terminal';
import { character } from '../../support/sheets';
import { temporaryFolder } from '../../support/temporary-folder';
import { run, south, tinyCampaign } from '../../support/tiny-campaign';

async function fileOf(campaign: Campaign): Promise<string> {
  const path = join(temporaryFolder(), 'tiny.hexmarch.json');
  await createCampaignFile(path, campaign);
  return path;
}

async function daysOf(path: string, ...args: string[]): Promise<TravelledDay[]> {
  return (await answerOf<{ days: TravelledDay[] }>('travel', path, ...args)).days;
}

describe('table', () => {
  it('rolls as many times as asked, and a seed repeats the results', async () => {
    const args = ['table', await fileOf(tinyCampaign()), 'Forest by night', '--times', '200', '--seed', '3'];
    const { results } = await answerOf<{ results: string[] }>(...args);
    expect(results).toHaveLength(200);
    expect(new Set(results)).toEqual(new Set([2, 3, 4, 5, 6, 7, 8].map((count) => `${count} orcs`)));
    expect((await hexmarch(...args)).stdout).toBe(`${results.join('\n')}\n`);
  });

  it.each([
    ['swamp-night', 'Swamp by night'],
    ['FOREST', 'Forest by day'],
    ['react', 'Reaction'],
  ])('finds "%s" as %s', async (name, table) => {
    expect(await answerOf('table', await fileOf(tinyCampaign()), name)).toMatchObject({ table });
  });

  it('refuses an unknown or ambiguous name, a bad count and a missing file', async () => {
    const path = await fileOf(tinyCampaign());
    await expectRefusal(['table', path, 'Dragons'], 'no table called "Dragons"');
    await expectRefusal(['table', path, 'desert'], '"Rocky desert by day"');
    await expectRefusal(['table', path, 'forest', '--times', '0'], 'whole number');
    await expectRefusal(['table', join(temporaryFolder(), 'gone.hexmarch.json'), 'forest'], 'gone.hexmarch.json');
  });
});

describe('route', () => {
  it.each([
    ['plains', 2],
    ['light-forest', 4],
  ])('48 miles of %s take %i days at either scale', async (terrainId, days) => {
    const path = await fileOf(tinyCampaign({ terrainId }));
    const local = '0507 0508 0509 0510 0511 0512 0513 0514 0515'.split(' ');
    expect(await answerOf('route', path, '--to', '0515')).toMatchObject({ miles: 48, days, hexes: local });
    expect(await answerOf('route', path, '--to', '0204', '--scale', '24')).toMatchObject({
      miles: 48,
      days,
      hexes: ['0202', '0203', '0204'],
    });
  });

  it('takes a start, a pace and a place’s name, and assumes fair weather', async () => {
    const places = [{ name: 'Ottersby', kind: 'village', hex: south(4) } as const];
    const path = await fileOf(run(tinyCampaign({ places }), { type: 'set-weather', weatherId: 'blizzard' }));
    const { stdout } = await hexmarch('route', path, '--from', '0508', '--to', 'ottersby', '--move', '6');
    expect(stdout).toContain('18 miles, 1.5 days at MV 6 in fair weather.\n0508 0509 0510 0511\n');
  });

  it('says within how many days half and nine in ten arrive, at the pace given', async () => {
    const path = await fileOf(tinyCampaign({ checksNavigation: true }));
    const sure = await fileOf(tinyCampaign());
    expect(await answerOf('route', sure, '--to', '0512', '--move', '6')).toMatchObject({ usualDays: 3, slowDays: 3 });
    expect(await answerOf('route', sure, '--to', '0507')).toMatchObject({ miles: 0, usualDays: 0, slowDays: 0 });
    // Two full days leave no slack, and 19 such journeys in 100 lose the way on one of the two mornings.
    const { usualDays, slowDays } = await answerOf('route', path, '--to', '0515');
    expect(usualDays).toBe(2);
    expect(slowDays).toBeGreaterThan(2);
  });

  it('numbers hexes at the scale that the map was made at', async () => {
    const path = await fileOf(tinyCampaign({ madeAt: 'region' }));
    expect(await answerOf('route', path, '--to', '0203')).toMatchObject({ miles: 24, hexes: ['0202', '0203'] });
  });

  it.each([
    ['', '--to'],
    ['--to nowhere', 'neither a hex number'],
    ['--to 9999', 'off the map'],
    ['--to 0508 --from 9999', 'off the map'],
    ['--to 0509', 'open water'],
    ['--to 0508 --scale 12', '6 or 24'],
    ['--to 0508 --move 0', 'whole number'],
    ['--to 0508', 'Ada cannot move'],
  ])('refuses "%s": %s', async (line, reason) => {
    const path = await fileOf(
      tinyCampaign({ painted: { lake: [south(2)] }, party: [character({ unlistedPounds: 500 })] }),
    );
    await expectRefusal(['route', path, ...line.split(' ').filter(Boolean)], reason);
  });
});

describe('travel', () => {
  it('tells each day, at either scale, and leaves the file alone', async () => {
    const path = await fileOf(tinyCampaign());
    const before = readFileSync(path, 'utf8');
    expect(await daysOf(path, '--to', '0515')).toMatchObject([
      { day: 1, from: '0507', to: '0511', miles: 24 },
      { day: 2, from: '0511', to: '0515', miles: 24 },
    ]);
    expect(await daysOf(path, '--to', '0204', '--scale', '24')).toMatchObject([
      { from: '0202', to: '0203', miles: 24 },
      { from: '0203', to: '0204', miles: 24 },
    ]);
    expect((await hexmarch('travel', path, '--to', '0515')).stdout).toMatch(/Day 2.*17:00 +Arrived at 0515\./s);
    expect(readFileSync(path, 'utf8')).toBe(before);
  });

  it('notes encounters and goes on, without asking for dice, and a seed repeats them', async () => {
    const path = await fileOf(
      tinyCampaign({ terrainId: 'swamp', checksEncounters: true, rations: 1, settings: { whoRolls: 'people' } }),
    );
    const days = await daysOf(path, '--to', '0509', '--seed', '2');
    expect(days.map(({ miles }) => miles)).toEqual([3, 3, 3, 3]);
    expect(days.flatMap(({ encounters }) => encounters)).toContainEqual(
      expect.objectContaining({ who: expect.stringMatching(/^[2-8] orcs$/) }),
    );
    expect(await daysOf(path, '--to', '0509', '--seed', '2')).toEqual(days);
    expect(await daysOf(path, '--to', '0509', '--seed', '3')).not.toEqual(days);
  });

  it('with --save keeps the journey, and the campaign’s own scale', async () => {
    const path = await fileOf(tinyCampaign());
    await daysOf(path, '--to', '0204', '--scale', '24', '--save');
    expect((await readCampaignFile(path, ENGINE)).campaign).toMatchObject({
      settings: { scale: 'local' },
      party: { position: { hex: south(8) }, journey: null, rations: 99 },
      journal: [{ type: 'day' }, { type: 'arrival' }],
    });
  });

  it('follows the standing order when it is given none', async () => {
    expect(await daysOf(await fileOf(boundFor(tinyCampaign(), south(2))))).toMatchObject([{ to: '0509', miles: 12 }]);
  });

  it.each<[string, Campaign, string[]]>([
    ['no destination', tinyCampaign(), []],
    ['already there', tinyCampaign(), ['--to', '0507']],
    ['open water', tinyCampaign({ painted: { sea: [south(2)] } }), ['--to', '0509']],
    ['Ada cannot move', tinyCampaign({ party: [character({ unlistedPounds: 500 })] }), ['--to', '0509']],
    ['Settle it in the app', run(tinyCampaign(), { type: 'roll-encounter' }), ['--to', '0509']],
  ])('refuses, and writes nothing: %s', async (reason, campaign, args) => {
    const path = await fileOf(campaign);
    const before = readFileSync(path, 'utf8');
    await expectRefusal(['travel', path, '--save', ...args], reason);
    expect(readFileSync(path, 'utf8')).toBe(before);
  });
});
