import { builtInContent } from '@node/campaigns/built-in-content';
import { writePack } from '@shared/exchange/exporters/table-file';
import { previewToAdditions } from '@shared/exchange/importers/read-import';
import type { Campaign } from '@shared/model/campaign/campaign';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { type Additions, planImport } from '@shared/play/importing/plan-import';
import { holdingsIn } from '@shared/rules/tables/treasure/holdings';
import { tableToDraft } from '@shared/rules/tables/write-row';
import { expect, it } from 'vitest';
import { readText } from '../../support/import-cases';
import { run } from '../../support/tiny-campaign';

const start = newCampaign({ name: 'x', seed: 1 }, builtInContent());

const types = (name: string, gold: number) =>
  `# Treasure types\n\n### ${name}\n\n- 50%: ${gold}gp.\n- 10%: 1d4 gems.\n`;
const beast = (name: string, treasure: string) =>
  `${name}: AC 6, HD 1, Att 1 × bite (1d6), MV 120' (40'), ML 8, AL Chaotic, NA 2d4 (6d10), TT ${treasure}`;

function additionsOf(text: string, sameNames: Additions['sameNames'] = 'keep-both'): Additions {
  return { ...previewToAdditions(readText(text)), sameNames };
}
const imported = (campaign: Campaign, ...texts: string[]): Campaign =>
  texts.reduce((now, text) => run(now, { type: 'import', ...additionsOf(text) }), campaign);
const doubtsOn = (campaign: Campaign, text: string): string[] =>
  planImport(campaign, additionsOf(text)).notes.flatMap((note) => (note.kind === 'flagged' ? note.text : []));

const named = ({ creatures }: Campaign, name: string) =>
  Object.values(creatures).find((each) => each.name === name) ?? expect.unreachable(name);

/** The first line of each of its types. */
function hoardOf(campaign: Campaign, name: string): (string | undefined)[] {
  const holdings = holdingsIn(campaign, named(campaign, name).treasure ?? '');
  return holdings.map(({ type }) => type && tableToDraft(campaign, type).rows[0]?.text);
}

function expectUnchanged(campaign: Campaign, ...texts: string[]): void {
  const again = imported(campaign, ...texts);
  expect([again.creatures, again.tables]).toEqual([campaign.creatures, campaign.tables]);
}

const firstBook = imported(start, types('Type C', 100), beast('Snark', 'C'));

it.each(['Type C', 'Treasure type C'])(
  'creatures that follow a second %s get it, and the earlier keep theirs',
  (name) => {
    const withTypes = imported(firstBook, types(name, 900));
    expect(doubtsOn(withTypes, beast('Boojum', 'C'))).toEqual([expect.stringContaining('“Boojum” has')]);
    const both = imported(withTypes, beast('Boojum', 'C'));
    expect([hoardOf(both, 'Snark'), hoardOf(both, 'Boojum')]).toEqual([['50%: 100gp'], ['50%: 900gp']]);
    expectUnchanged(both, beast('Snark', 'C'), beast('Boojum', 'C'), types('Type C', 100), types(name, 900));
    expectUnchanged(imported(both, types('Type C', 5)), beast('Boojum', 'C'));
  },
);

it('creatures that are here already keep the referee’s older type, which is a doubt, unless it is replaced', () => {
  expect(doubtsOn(firstBook, types('Type C', 900))).toEqual([
    expect.stringContaining('stay with 1 creature, such as “Snark”'),
  ]);
  const replaced = run(firstBook, { type: 'import', ...additionsOf(types('Type C', 900), 'replace') });
  expect(hoardOf(replaced, 'Snark')).toEqual(['50%: 900gp']);
});

it.each([
  ['before', [types('Warren', 900), beast('Snark', 'Warren')]],
  ['after', [beast('Snark', 'Warren'), types('Warren', 900)]],
])('a type with a built-in’s name, imported %s the creatures, is theirs and not the built-ins’', (_, texts) => {
  const campaign = imported(start, ...texts);
  expect(hoardOf(campaign, 'Snark')).toEqual(['50%: 900gp']);
  expect(campaign.creatures).toMatchObject(start.creatures);
  expectUnchanged(campaign, ...texts);
});

it.each(['Type C', 'Treasure type C'])('a pack’s creatures keep the pack’s %s', (name) => {
  const theirs = imported(start, types(name, 900), beast('Boojum', 'C'));
  const pack = writePack(theirs, [], [named(theirs, 'Boojum').id]);
  const both = imported(firstBook, pack);
  expect([hoardOf(both, 'Snark'), hoardOf(both, 'Boojum')]).toEqual([['50%: 100gp'], ['50%: 900gp']]);
  expectUnchanged(both, pack);
  expectUnchanged(theirs, pack);
});
