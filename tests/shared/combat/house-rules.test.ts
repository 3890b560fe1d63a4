import { setHouseRule } from '@shared/model/house-rules';
import { settingsSchema } from '@shared/model/world/settings';
import type { Command } from '@shared/play/campaign/commands';
import { AGAINST_CREATURES } from '@shared/rule-sets/adnd1e/weapon-tables';
import { campaignRules, choiceToRules, RULE_SETS } from '@shared/rule-sets/registry';
import { matchup } from '@shared/rules/combat/attacks/comparison';
import { rowsOf } from '@shared/rules/combat/house-rules/rule-table';
import { describe, expect, it } from 'vitest';
import { neededToHit, numbersFor, rulesOf } from '../../support/plain-fight';
import { character, creature, sheetOf } from '../../support/sheets';
import { lastFight, refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

const ada = character({ levels: { fighter: 1 }, armourId: 'chain-mail', weapons: ['long-sword'] });
const start = tinyCampaign({ party: [ada], settings: { ruleSetId: 'adnd2e' } });
const edit = (tableId: string, rowId: string, columnId: string, cell: number | string): Command => ({
  type: 'edit-rule-cell',
  ruleSetId: 'adnd2e',
  tableId,
  rowId,
  columnId,
  cell,
});
const betterMail = edit('armour', 'chain-mail', 'value', 3);

describe('a house rule', () => {
  it('changes its own rule set and no other', () => {
    const edited = run(start, betterMail);
    const armourClass = (id: string) => numbersFor(ada, campaignRules(edited, id)).defence.value;
    expect([armourClass('adnd2e'), armourClass('hackmaster')]).toEqual([3, 5]);
    expect(neededToHit(creature(), ada, { rules: campaignRules(edited) })).toBe(19 - 3);
  });

  it('can be a row of the referee’s own, in a table that takes them', () => {
    const table = { ruleSetId: 'adnd1e', tableId: 'against-creatures' };
    const added = run(start, { type: 'add-rule-row', ...table }, { type: 'add-rule-row', ...table });
    const rowsIn = (campaign: typeof start) => rowsOf(campaignRules(campaign, 'adnd1e'), AGAINST_CREATURES);
    const [rowId = ''] = Object.keys(rowsIn(added));
    const named = run(added, { type: 'edit-rule-cell', ...table, rowId, columnId: 'creature', cell: 'orcs' });
    expect(Object.values(rowsIn(named))).toEqual([
      { weapon: 'long-sword', creature: 'orcs', toHit: 1 },
      { weapon: 'long-sword', creature: '', toHit: 1 },
    ]);
    expect(refusalOf(start, { type: 'add-rule-row', ruleSetId: 'adnd2e', tableId: 'armour' })).toBe(
      'That table has a fixed list of rows.',
    );
  });

  it('does not reach a fight that has begun', () => {
    const open: Command = { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 0 };
    const later = run(
      start,
      betterMail,
      open,
      { type: 'reset-house-rules', ruleSetId: 'adnd2e' },
      { type: 'change-settings', ruleSetId: 'odnd' },
    );
    expect(numbersFor(ada, choiceToRules(lastFight(later).state.rules)).defence.value).toBe(3);
  });

  it.each<Command>([
    edit('armour', 'chain-mail', 'value', 5),
    { type: 'reset-rule-table', ruleSetId: 'adnd2e', tableId: 'armour', rowId: 'chain-mail' },
    { type: 'reset-rule-table', ruleSetId: 'adnd2e', tableId: 'armour' },
  ])('leaves no trace once it is put back by $type', (command) => {
    expect(run(start, betterMail, command).settings.houseRules).toEqual({});
  });

  it.each<[Command, string]>([
    [edit('armour', 'chain-mail', 'value', 'good'), 'Use a whole number from -20 to 20.'],
    [edit('weapons', 'dagger', 'damage', '1d'), 'needs a number of sides'],
    [edit('weapons', 'dagger', 'short', 25), 'from short to long'],
    [edit('weapons', 'mace', 'short', 5), 'no such figure'],
  ])('is refused when it cannot be used', (command, reason) => {
    expect(refusalOf(start, command)).toContain(reason);
  });

  it('survives a tour of every other rule set, as the roster does', () => {
    const edited = run(start, betterMail);
    const tour = [...RULE_SETS.map(({ id }) => id), 'adnd2e'].map(
      (ruleSetId): Command => ({ type: 'change-settings', ruleSetId }),
    );
    expect(run(edited, ...tour)).toEqual(edited);
  });
});

describe('a comparison', () => {
  const orc = sheetOf(creature({ armourClass: 6 }));

  it.each([
    // Needs 14, which is 35%, for a d8's 4.5.
    ['adnd2e', 0.35, 0.35 * 4.5],
    // Needs 13, for a d6.
    ['odnd', 0.4, 0.4 * 3.5],
    // Needs 13; one roll in twenty does the full 8.
    ['cyclopedia', 0.4, 0.35 * 4.5 + 0.05 * 8],
    // Needs 11 against DC 9; a d12 less a soak of 4 leaves 1 to 8 on eight faces.
    ['defence-class', 0.5, (0.5 * 36) / 12],
  ])('under %s hits %d of the time for %d a round', (id, chance, mean) => {
    expect(matchup(rulesOf(id), sheetOf(ada), orc, null)).toMatchObject({
      chance,
      meanDamageARound: expect.closeTo(mean, 9),
    });
  });
});

describe('a file whose house rules were edited by hand', () => {
  it.each([
    ['travel-handbook', 'points-per-mv', 0, 'Use a number from 0.1 to 20.'],
    ['travel-classic', 'warp', 9, 'The travel rules have no such number.'],
    ['chase', 'freshRounds', -1, 'Use a whole number from 0 to 99.'],
  ])('is refused for %s %s', (bookId, id, value, message) => {
    const settings = { ...tinyCampaign().settings, houseRules: { [bookId]: { options: { [id]: { value } } } } };
    expect(settingsSchema.safeParse(settings).error?.issues).toMatchObject([{ message }]);
  });
});

it('never writes a house rule into what every object inherits', () => {
  setHouseRule({}, ['adnd2e', 'options', 'toString', 'value'], true);
  expect(Object.prototype.toString).not.toHaveProperty('value');
});
