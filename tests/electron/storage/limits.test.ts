import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ENGINE } from '@node/campaigns/engine';
import { readCampaignFile } from '@node/storage/campaign-file';
import { readStoredImage } from '@node/storage/campaign-images';
import { orRefusal } from '@shared/base/refusal';
import { readImport } from '@shared/exchange/importers/read-import';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { runCommand } from '@shared/play/campaign/run-command';
import { describe, expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';
import { temporaryFolder } from '../../support/temporary-folder';
import { worldographerFile } from '../../support/worldographer-file';

const SOUND = readFileSync(fixturePath(1), 'utf8');
const MEGABYTE = 2 ** 20;

function nested(open: string, close: string, middle = '', depth = 100_000): string {
  return open.repeat(depth) + middle + close.repeat(depth);
}

describe('a campaign', () => {
  const refusalWith = (found: string | RegExp, put: string) =>
    orRefusal(() => readCampaign(SOUND.replace(found, put), 'a.json', ENGINE).formatVersion);
  const choices = nested('{"kind":"choice","options":[[', ']]}');

  it.each([
    ['a field of its own', '"minute":', `"more":${nested('[', ']')},"minute":`],
    ['a text', /"name": ".*"/, `"name":${nested('{"a":', '}', '1')}`],
    ['a table row', '"parts":[{"kind"', `"parts":[${choices},{"kind"`],
    ['the waiting command', '"command":{', `"command":{"more":${nested('[', ']')},`],
  ])('is refused for endless nesting in %s', (_where, found, put) => {
    expect(refusalWith(found, put)).toBe('a.json is damaged: its JSON nests more than 100 deep.');
  });

  it('is refused for endless lists side by side', () => {
    const million = `[${'[],'.repeat(1_000_000)}0],`;
    expect(refusalWith('"minute":', `"more":[${million.repeat(15)}0],"minute":`)).toContain(
      'more than 15,000,000 lists',
    );
  });

  it('is refused for an endless object', () => {
    expect(refusalWith('"minute":', `${'"a":[1,2],'.repeat(3_000_000)}"minute":`)).toContain(
      'more than 3,000,000 entries',
    );
  });

  it('is not refused for brackets in its words', () => {
    expect(refusalWith(/"name": ".*"/, `"name": ${JSON.stringify(`\\"${'[{'.repeat(90)}`)}`)).toBe(1);
  });

  it('is refused one byte over 256 MB', async () => {
    const path = join(temporaryFolder(), 'a.json');
    writeFileSync(path, SOUND);
    truncateSync(path, 256 * MEGABYTE + 1);
    await expect(readCampaignFile(path, ENGINE)).rejects.toThrow('a.json is too large for a campaign: over 256 MB.');
  });
});

describe('an image name that leaves its folder', () => {
  const { campaign } = readCampaign(SOUND, 'a.json', ENGINE);
  const reason = 'That is not the name of a stored image.';

  it.each([
    '../outside.png',
    '..\\outside.png',
    '..%2foutside.png',
    'scans/../../outside.png',
    '/outside.png',
    'C:outside.png',
    'file:///outside.png',
    'scan.png\n../outside.png',
    'outside.json\0.png',
  ])('is refused in a file, in a command and by the store: %j', async (imageName) => {
    const text = SOUND.replace(/"imageName":"[^"]+"/, `"imageName":${JSON.stringify(imageName)}`);
    expect(() => readCampaign(text, 'a.json', ENGINE)).toThrow(`underlay.imageName: ${reason}`);
    const choose = { type: 'choose-underlay', mapId: campaign.party.mapId, imageName, width: 9, height: 9 } as const;
    expect(runCommand(campaign, choose)).toEqual({ status: 'refused', reason });
    await expect(readStoredImage(join(temporaryFolder(), 'a.json'), imageName)).rejects.toThrow(reason);
  });
});

describe('an import', () => {
  const read = (fileName: string, content: string | Uint8Array) => readImport({ fileName, content, terrains: [] });
  const pack = `{"format":"hexmarch-pack","formatVersion":1,"creatures":[],"tables":${nested('[', ']')}}`;

  it.each<[string, () => string | Uint8Array, string]>([
    ['large.csv', () => new Uint8Array(40 * MEGABYTE), 'It is 40 MB, and 32 MB is the limit.'],
    ['packed.wxx', () => gzipSync(new Uint8Array(129 * MEGABYTE), { level: 1 }), 'It unpacks to more than 128 MB.'],
    ['foundry.json', () => `{"name":"Fen","results":${nested('[', ']')}}`, 'nests more than 50 deep'],
    ['describe.txt', () => `;fen\n1,${nested('[', ']', 'eel')}`, 'nests more than 50 deep'],
    ['map.wxx', () => worldographerFile({ body: nested('<a>', '</a>') }), 'nested more than 50 deep'],
    ['pack.json', () => pack, 'nests more than 50 deep'],
  ])('of %s is refused for its size or nesting', (fileName, content, reason) => {
    expect(orRefusal(() => read(fileName, content()).format)).toContain(reason);
  });

  const row = (text: string) => `| d2 | Fen |\n| - | - |\n| 1 | ${text} |\n| 2 | pike |\n`;
  it.each([
    ['quotations', `${'> '.repeat(5000)}eel`],
    ['lists', `${'- '.repeat(5000)}eel`],
    ['emphasis', row(nested('*a _a ', ' a_ a*', 'eel', 1000))],
    ['links', row(nested('[', '](a)', 'eel', 2000))],
    ['elements', row(nested('<b>', '</b>', 'eel', 5000))],
  ])('of Markdown with endlessly nested %s is read or refused, and never overflows the stack', (_kind, text) => {
    expect(() => orRefusal(() => read('fen.md', text))).not.toThrow();
  });
});
