import { firstRequest } from '@shared/views/print/default-request';
import { paperReport } from '@shared/views/print/report-sheet';
import { paperRules } from '@shared/views/print/rules-sheet';
import { shownHouseRules } from '@shared/views/settings/house-rules';
import { expect, test } from 'vitest';
import { character } from '../../support/sheets';
import { runScripted, tinyCampaign } from '../../support/tiny-campaign';
import { trackedFight } from '../../support/tracked-fight';

test('the character sheet opens on whoever was last looked at, but never on an animal', () => {
  const party = [character({ id: 'mule', role: 'animal' }), character({ id: 'ada' }), character({ id: 'bo' })];
  const opensOn = (characterId: string | null) =>
    firstRequest(tinyCampaign({ party }), 'character', 'a4', { fightId: null, characterId });
  expect(opensOn('bo')).toMatchObject({ characterIds: ['bo'] });
  expect(opensOn('mule')).toMatchObject({ characterIds: ['ada'] });
  expect(opensOn(null)).toMatchObject({ characterIds: ['ada'] });
});

test('a report keeps a disguise, Hit Dice and all, unless true names are asked for', () => {
  const fight = trackedFight({ count: 2 });
  fight.send({ type: 'show-as', labels: { [fight.orcId]: 'Pilgrims' } }).send({ type: 'end-fight' });
  const request = { sheet: 'report', paper: 'a4', fightId: fight.fightId, showsPlace: true } as const;
  const report = (showsTrueNames?: boolean) =>
    paperReport(fight.campaign, fight.record, { ...request, showsTrueNames });
  expect(report().rows.at(-1)).toMatchObject({ name: 'Pilgrims', kind: '2 of them' });
  expect(report(true).rows.at(-1)).toMatchObject({ name: 'Orcs', kind: '2 of 1 HD' });
  expect(report().rows[0]?.fate).toBe('untouched');
});

test('a house rule is marked with the book’s figure in Settings, and named on the printed summary', () => {
  const plain = tinyCampaign();
  const { ruleSetId } = plain.settings;
  const firstRow = (campaign: typeof plain) =>
    shownHouseRules(campaign).tables.find(({ id }) => id === 'situations')?.rows[0];
  const book = firstRow(plain);
  const where = { ruleSetId, tableId: 'situations', rowId: book?.id ?? '', columnId: 'value' };
  const edited = runScripted(plain, { type: 'edit-rule-cell', ...where, cell: 17 }, {});
  expect(book?.cells).toMatchObject([{ inBook: null }]);
  expect(firstRow(edited)?.cells).toMatchObject([{ cell: 17, inBook: String(book?.cells[0]?.cell) }]);
  expect([plain, edited].map((campaign) => shownHouseRules(campaign).hasHouseRules)).toEqual([false, true]);
  expect(paperRules(edited, ruleSetId).houseRules).toEqual(['our own figures for attack modifiers']);
});
