import type { Campaign } from '../../model/campaign/campaign';
import { cellSchema } from '../../model/house-rules';
import { campaignRules, RULE_SETS } from '../../rule-sets/registry';
import { ruleTablesOf } from '../../rules/combat/house-rules/common-tables';
import { optionsOf } from '../../rules/combat/house-rules/options';
import { isListed, type RuleTable, rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { hasKit, isKitId, kitLabel, type Speech } from '../../rules/combat/speech';

export const RULE_SET_OPTIONS = RULE_SETS.map(({ id, name }) => ({ id, label: name }));

function spokenLabel(speech: Speech, id: string, label: string): string {
  return isKitId(id) && (speech.names[id] || !hasKit(speech, id)) ? kitLabel(speech, id) : label;
}

function shownRuleTable(rules: Rules, table: RuleTable) {
  const { speech } = rules.set;
  const edits = rules.edits?.[table.id];
  const columns = Object.entries(table.columns).map(([id, column]) => ({ ...column, id }));
  const rows = Object.entries(rowsOf(rules, table)).map(([id, row], index) => {
    const printed = table.rows[id];
    const cells = columns.map((column) => ({
      column,
      cell: cellSchema.safeParse(Reflect.get(row, column.id)).data,
      /** What a house rule has taken the place of. */
      inBook: printed && edits?.[id]?.[column.id] !== undefined ? String(Reflect.get(printed, column.id)) : null,
    }));
    const name = printed ? spokenLabel(speech, id, table.rowLabel(id)) : `Row ${index + 1}`;
    return { id, name, cells, isAdded: !printed, isEdited: Boolean(edits?.[id]) };
  });
  const offered = rows.filter(({ id }) => isListed(rules, table, id));
  return { ...table, columns, rows: offered, isEdited: Boolean(edits) };
}

export type ShownRuleTable = ReturnType<typeof shownRuleTable>;

export function shownHouseRules(campaign: Campaign) {
  const rules = campaignRules(campaign);
  const options = optionsOf(rules.set).map((option) => ({ ...option, isOn: rules.options[option.id] ?? false }));
  return {
    ruleSetId: rules.set.id,
    credit: rules.set.credit,
    options,
    tables: ruleTablesOf(rules.set).map((table) => shownRuleTable(rules, table)),
    hasHouseRules: Boolean(rules.edits) || options.some(({ isOn, isOnByDefault }) => isOn !== isOnByDefault),
  };
}

export type ShownHouseRules = ReturnType<typeof shownHouseRules>;
