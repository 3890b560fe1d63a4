import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ENGINE } from '@node/campaigns/engine';
import { readCampaignFile } from '@node/storage/campaign-file';
import { partyMap } from '@shared/model/world/world';
import { expect, test } from 'vitest';
import { answerOf } from '../../support/cli-answers';
import { expectRefusal, hexmarch } from '../../support/run-in-terminal';
import { temporaryFolder } from '../../support/temporary-folder';

async function files(text: string): Promise<[source: string, campaign: string]> {
  const folder = await temporaryFolder();
  const [source, campaign] = [join(folder, 'Fen.txt'), join(folder, 'a.hexmarch.json')];
  await writeFile(source, text);
  await answerOf('new', campaign);
  return [source, campaign];
}

test('a table is previewed with its warnings, and rolled on once it is in a campaign', async () => {
  const [source, campaign] = await files('d4,Result\n1-2,3 Wolves\n4,3 wolves');
  const preview = await answerOf('import', source);
  expect(preview).toMatchObject({
    tables: [
      {
        name: 'Fen',
        dice: 'd4',
        rows: [
          { min: 1, max: 2, text: '3 Wolves' },
          { min: 4, max: 4 },
        ],
      },
    ],
    warnings: expect.arrayContaining(['Flagged, line 3: Fen has no row for 3.']),
  });
  expect(await answerOf('import', source, '--into', campaign)).toEqual({ ...preview, saved: true });
  const { results } = await answerOf('table', campaign, 'Fen', '--times', '40', '--seed', '1');
  expect(new Set(results)).toEqual(new Set(['3 wolves', '(“Fen” has no row for 3)']));
});

test('a map becomes the party’s, at the scale and with the terrain asked for', async () => {
  const [source, campaign] = await files('0101 gloom\n0102 gloom\n0103 gloom\ninclude gnomeyland.txt');
  const options = ['--scale', '24', '--answer', 'terrain:gloom=plains'];
  expect(await answerOf('import', source, '--into', campaign, ...options)).toMatchObject({ maps: [{ hexCount: 3 }] });
  expect(await answerOf('route', campaign, '--from', '0101', '--to', '0103')).toMatchObject({ miles: 48 });
});

test('a party that has begun play stays where it is, with its journey, unless it is asked to move', async () => {
  const [source] = await files('0101 grass\n0102 grass\n0103 grass\ninclude gnomeyland.txt');
  const file = join(await temporaryFolder(), 'b.hexmarch.json');
  await answerOf('new', file, '--sample');
  const { campaign: before } = await readCampaignFile(file, ENGINE);
  const stayed = await hexmarch('import', source, '--into', file, '--scale', '24');
  expect(stayed.stdout).toContain(`The party stays on “${partyMap(before).name}”.`);
  const { campaign: kept } = await readCampaignFile(file, ENGINE);
  expect(Object.keys(kept.maps)).toHaveLength(2);
  expect([kept.party, kept.today, kept.settings]).toEqual([before.party, before.today, before.settings]);

  const moved = await hexmarch('import', source, '--into', file, '--move-party');
  expect(moved.stdout).toContain('The party is now on “Fen”, and its journey is called off.');
  const { campaign: after } = await readCampaignFile(file, ENGINE);
  expect([partyMap(after).name, partyMap(after).fog, after.party.journey]).toEqual(['Fen', [], null]);
});

test('a stat block gives its own figures', async () => {
  const [source, campaign] = await files('Bog imp: AC 9 [10], HD 1+1* (5hp), Att 1 × claw (1d3), MV 90’ (30’), ML 8');
  const { creatures } = await answerOf('import', source, '--into', campaign);
  const attacks = [[{ name: 'claw', count: 1, damage: '1d3' }]];
  const figures = {
    armourClass: 9,
    hitDice: { count: 1, bonus: 1 },
    movement: { walk: 9, fly: null },
    attacks,
    powers: [],
  };
  expect(creatures).toMatchObject([{ name: 'Bog imp', armourClass: 9, hitDice: '1+1', figures }]);
  expect(Object.values((await readCampaignFile(campaign, ENGINE)).campaign.creatures).at(-1)?.armourBase).toBe(9);
});

test('a refusal leaves the campaign as it was', async () => {
  const [source, campaign] = await files('0101 gloom\n0102 gloom\ninclude gnomeyland.txt');
  const before = await readFile(campaign, 'utf8');
  await expectRefusal(['import', source, '--into', campaign, '--answer', 'scale=9'], 'is 6 or 24, not "9"');
  await expectRefusal(['import', `${source}x`, '--into', campaign], 'There is no file');
  expect(await readFile(campaign, 'utf8')).toBe(before);
});

test('a numbered key is previewed as a site, and goes into the one that is named', async () => {
  const [source, campaign] = await files('1. Guardroom. 6 ghouls.\n2. Well. Dry.');
  const rooms = [
    { number: '1', text: 'Guardroom\n6 ghouls.' },
    { number: '2', text: 'Well\nDry.' },
  ];
  expect(await answerOf('import', source, '--into', campaign)).toMatchObject({ sites: [{ name: 'Fen', rooms }] });
  await writeFile(source, '3. Loft');
  await answerOf('import', source, '--into', campaign, '--site', 'fen');
  const { sites } = JSON.parse(await readFile(campaign, 'utf8'));
  expect(JSON.stringify(Object.values(sites).find(({ name }) => name === 'Fen'))).toMatch(/Guardroom.*Well.*Loft/);
  await expectRefusal(['import', source, '--into', campaign, '--site', 'Moor'], 'no site or place called "Moor"');
});
