import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { cellSchema, setHouseRule, setOption } from '../../model/house-rules';
import { campaignRules, ruleSetById } from '../../rule-sets/registry';
import { ruleTablesOf } from '../../rules/combat/house-rules/common-tables';
import { optionsOf } from '../../rules/combat/house-rules/options';
import { cellProblem, editedRow, type RuleTable, rowsOf } from '../../rules/combat/house-rules/rule-table';
import { defineCommand, takeId } from '../command';

const onTable = z.object({ ruleSetId: idSchema, tableId: idSchema });

function tableOf(ruleSetId: string, tableId: string): RuleTable {
  const set = ruleSetById(ruleSetId);
  return ruleTablesOf(set).find(({ id }) => id === tableId) ?? refuse(`${set.name} has no such table.`);
}

export const houseRuleCommands = {
  'set-rule-option': defineCommand({
    label: 'change a rule option',
    input: z.object({ ruleSetId: idSchema, optionId: idSchema, isOn: z.boolean() }),
    run({ campaign: { settings } }, { ruleSetId, optionId, isOn }) {
      const set = ruleSetById(ruleSetId);
      const option = optionsOf(set).find(({ id }) => id === optionId) ?? refuse(`${set.name} has no such option.`);
      // One of a group is always on, so it is switched off only by choosing another.
      if (option.group && !isOn) return;
      for (const each of option.group ? set.options.filter(({ group }) => group === option.group) : [option]) {
        setOption(settings.houseRules, ruleSetId, each.id, each === option && isOn, each.isOnByDefault);
      }
    },
  }),

  'edit-rule-cell': defineCommand({
    label: 'change a house rule',
    /** A number that could not be read comes as its text, to be refused with the column's own range. */
    input: onTable.extend({ rowId: idSchema, columnId: z.string(), cell: cellSchema }),
    run({ campaign, before }, { ruleSetId, tableId, rowId, columnId, cell }) {
      const table = tableOf(ruleSetId, tableId);
      const rules = campaignRules(before, ruleSetId);
      const row = rowsOf(rules, table)[rowId] ?? refuse('That row is gone.');
      const column = Object.hasOwn(table.columns, columnId) ? table.columns[columnId] : undefined;
      if (!column || Reflect.get(row, columnId) === undefined) refuse('That row has no such figure.');
      const problem = cellProblem(column, cell) ?? table.rowProblem?.({ ...row, [columnId]: cell });
      if (problem) refuse(problem);
      const { [columnId]: _replaced, ...others } = rules.edits?.[tableId]?.[rowId] ?? {};
      const isAsUnedited = Reflect.get(editedRow(table, table.rows[rowId] ?? {}, others), columnId) === cell;
      setHouseRule(
        campaign.settings.houseRules,
        [ruleSetId, tableId, rowId, columnId],
        isAsUnedited ? undefined : cell,
      );
    },
  }),

  'add-rule-row': defineCommand({
    label: 'add a house rule',
    input: onTable,
    run({ campaign }, { ruleSetId, tableId }) {
      const blank = tableOf(ruleSetId, tableId).blankRow ?? refuse('That table has a fixed list of rows.');
      const rowId = takeId(campaign, 'row');
      for (const [columnId, cell] of Object.entries(blank)) {
        setHouseRule(campaign.settings.houseRules, [ruleSetId, tableId, rowId, columnId], cell);
      }
    },
  }),

  'reset-rule-table': defineCommand({
    label: 'reset a house rule',
    /** With `rowId`, only that row, which goes altogether if the referee added it. */
    input: onTable.extend({ rowId: idSchema.optional() }),
    run({ campaign }, { ruleSetId, tableId, rowId }) {
      setHouseRule(campaign.settings.houseRules, [ruleSetId, tableId, rowId]);
    },
  }),

  'reset-house-rules': defineCommand({
    label: 'reset the house rules',
    input: z.object({ ruleSetId: idSchema }),
    run: ({ campaign }, { ruleSetId }) => setHouseRule(campaign.settings.houseRules, [ruleSetId]),
  }),
};
