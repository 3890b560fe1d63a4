import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ENGINE } from '@node/campaigns/engine';
import { requestFor } from '@node/cli/commands/print';
import { readCampaignFile } from '@node/storage/campaign-file';
import { FORMAT_VERSION, seenBy } from '@shared/model/campaign/campaign';
import { describe, expect, test } from 'vitest';
import { expectRefusal, hexmarch } from '../../support/run-in-terminal';
import { campaignWithOdo, storedCampaign } from '../../support/stored-campaign';
import { temporaryFolder } from '../../support/temporary-folder';

describe('usage', () => {
  test.each([
    [['chek', 'a.json', '--sample'], '"chek" is neither a command nor a file.'],
    [['--verbose'], "Unknown option '--verbose'"],
    [['help', 'chek'], 'There is no such command.'],
    [['check'], "Missing required argument 'FILE'"],
    [['check', 'a.json', 'b.json'], 'Too many arguments'],
    [['new', 'a.json', '--sampel'], 'Did you mean --sample?'],
    [['new', 'a.json', '--seed', '1.5'], 'Use a whole number from 0 to'],
  ])('%j is refused in one line', (args, message) => expectRefusal(args, message));

  test("a command's help lists its own options and the common ones", async () => {
    const { status, stdout } = await hexmarch('new', '--help');
    expect(status).toBe(0);
    expect(stdout).toMatch(/--sample.*--json.*--seed/s);
  });
});

describe('new', () => {
  test('names the campaign after its file, under the rules asked for', async () => {
    const path = join(temporaryFolder(), 'The Fens.hexmarch.json');
    const { stdout } = await hexmarch('new', path, '--rules', 'cyclopedia', '--json');
    expect(JSON.parse(stdout)).toEqual({ file: path, name: 'The Fens', formatVersion: FORMAT_VERSION });
    expect((await readCampaignFile(path, ENGINE)).campaign.settings.ruleSetId).toBe('cyclopedia');
  });

  test.each([
    ['', 'defence-class', 'handbook', undefined],
    ['--rules cyclopedia', 'cyclopedia', 'handbook', undefined],
    ['--rules bx', 'bx', 'expert', 'surprise'],
    ['--rules bx --sample', 'bx', 'expert', 'surprise'],
    ['--rules bx --travel realms', 'bx', 'realms', 'surprise'],
  ])('with "%s" plays %s, and travels by %s', async (flags, ...expected) => {
    const path = join(temporaryFolder(), 'a');
    await hexmarch('new', path, ...flags.split(' ').filter(Boolean));
    const { settings } = (await readCampaignFile(path, ENGINE)).campaign;
    expect([settings.ruleSetId, settings.travelRulesId, settings.distanceMethod]).toEqual(expected);
  });

  test('makes the same sample from the same seed, wherever the option stands', async () => {
    const folder = temporaryFolder();
    await hexmarch('new', join(folder, 'a'), '--sample', '--seed', '7');
    await hexmarch('--seed', '7', 'new', join(folder, 'b'), '--sample');
    await hexmarch('new', join(folder, 'c'), '--sample', '--seed', '8');
    const [a, b, c] = await Promise.all(['a', 'b', 'c'].map((name) => readFile(join(folder, name), 'utf8')));
    expect(b).toBe(a);
    expect(c).not.toBe(a);
  });

  test('never overwrites, and writes nothing when it refuses', async () => {
    const folder = temporaryFolder();
    await writeFile(join(folder, 'a'), 'mine');
    await expectRefusal(['new', join(folder, 'a')], 'a already exists');
    await expectRefusal(['new', join(folder, 'b'), '--rules', 'chess'], 'chess');
    await expectRefusal(['new', join(folder, 'b'), '--sample', '--travel', 'teleport'], 'teleport');
    expect(await readdir(folder)).toEqual(['a']);
    expect(await readFile(join(folder, 'a'), 'utf8')).toBe('mine');
  });
});

describe('check', () => {
  test('gives the format of a sound file', async () => {
    const { stdout } = await hexmarch('check', (await storedCampaign()).path, '--json', '--seed', '1');
    expect(JSON.parse(stdout)).toMatchObject({ formatVersion: FORMAT_VERSION, name: 'Marches' });
  });

  test('names the cause for a bad one, with --json too', async () => {
    const { path } = await storedCampaign();
    await writeFile(path, '');
    await expectRefusal(['check', path, '--json'], 'marches.hexmarch.json is empty.');
  });

  test('passes no escape code from a name to the terminal', async () => {
    const { path, campaign } = await storedCampaign();
    await writeFile(path, JSON.stringify({ ...campaign, name: 'Fens\u001b[2J' }));
    expect((await hexmarch('check', path)).stdout).toContain('"Fens[2J"');
  });
});

describe('print', () => {
  test('refuses bad choices and writes nothing', async () => {
    const { folder, path } = await storedCampaign();
    const out = ['--out', join(folder, 'a.pdf')];
    await expectRefusal(['print', path, 'rules'], "'--out <PDF>' not specified");
    await expectRefusal(['print', path, 'menu', ...out], 'Allowed choices are rules, fight, report');
    await expectRefusal(['print', path, 'rules', ...out, '--paper', 'a3'], 'Allowed choices are a4, letter');
    await expectRefusal(['print', path, 'rules', ...out, '--rules', 'chess'], 'There is no rule set "chess"');
    await expectRefusal(['print', path, 'report', ...out, '--fight', 'Troy'], 'There is no fight called "Troy"');
    await expectRefusal(['print', path, 'rules', '--out', path], 'is not a PDF, so it was left alone');
    await expectRefusal(['print', path, 'rules', '--out', join(folder, 'lost', 'a.pdf')], 'its folder does not exist');
    expect(await readdir(folder)).toEqual(['marches.hexmarch.json']);
  });

  test('reports the latest finished fight unless one is named', () => {
    const sample = campaignWithOdo();
    const [fight] = Object.values(sample.fights);
    if (!fight) throw new Error('The sample has no fight.');
    const fights = {
      second: { ...fight, id: 'second', name: 'Wolves', beganAt: 20 },
      first: { ...fight, id: 'first', name: 'Wolves', beganAt: 10 },
      third: { ...fight, id: 'third', name: 'Ogre', beganAt: 30, state: { ...fight.state, outcome: null } },
    };
    const reportOn = (some, wanted?: string) =>
      requestFor(seenBy({ ...sample, fights: some }), 'report', { out: '', paper: 'a4', fight: wanted });
    const chosen = [undefined, 'wolves', 'first', 'Ogre'].map((wanted) => reportOn(fights, wanted).fightId);
    expect(chosen).toEqual(['second', 'second', 'first', 'third']);
    expect(() => reportOn({})).toThrow('no finished fight');
  });
});
