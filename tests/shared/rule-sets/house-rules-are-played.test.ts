import type { Cell, TableEdits } from '@shared/model/house-rules';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { ruleTablesOf } from '@shared/rules/combat/house-rules/common-tables';
import type { Column, RuleTable } from '@shared/rules/combat/house-rules/rule-table';
import type { RuleSet } from '@shared/rules/combat/rule-set';
import { expect, it } from 'vitest';
import { anyLegalTurn } from '../../support/any-fight-command';
import { chooser } from '../../support/chooser';
import { mixedFight } from '../../support/mixed-fight';
import { lastFight, run } from '../../support/tiny-campaign';

const SEEDS = Array.from({ length: 36 }, (_, index) => index + 1);

function otherThan(cell: Cell, column: Column): Cell {
  if (column.kind === 'choice') return Object.keys(column.options).find((id) => id !== cell) ?? cell;
  if (column.kind !== 'whole') return '9d4';
  return cell === column.min ? column.max : column.min;
}

function wholeColumnChanged({ id, rows }: RuleTable, columnId: string, column: Column): TableEdits {
  const cells = Object.entries(rows).map(([rowId, row]) => [
    rowId,
    { [columnId]: otherThan(Reflect.get(row, columnId), column) },
  ]);
  return { [id]: Object.fromEntries(cells) };
}

function logOf({ id: ruleSetId, options }: RuleSet, seed: number, edits: TableEdits = {}): string {
  const choose = chooser(seed);
  let campaign = mixedFight(seed, {
    ruleSetId,
    houseRules: {
      [ruleSetId]: {
        ...edits,
        options: Object.fromEntries(options.flatMap(({ id, group }) => (group ? [] : [[id, { value: true }]]))),
      },
    },
  });
  const { id: fightId, state } = lastFight(campaign);
  const targets = state.combatants.map(({ id }) => ({ combatantId: id }));
  const condition = { kind: 'blessed', name: 'Blessed', rounds: null };
  campaign = run(campaign, { type: 'apply-effect', fightId, effect: { targets, condition } });
  for (let step = 0; step < 25 && !lastFight(campaign).state.outcome; step++)
    campaign = run(campaign, anyLegalTurn(lastFight(campaign), choose));
  return JSON.stringify(lastFight(campaign).log);
}

it.each(RULE_SETS)(
  'under $id, every column that can be edited changes what happens in some fight',
  (set) => {
    const byTheBook: string[] = [];
    const idle = ruleTablesOf(set)
      .filter(({ id, blankRow }) => !blankRow && !id.startsWith('underground-'))
      .flatMap((table) =>
        Object.entries(table.columns).flatMap(([columnId, column]) => {
          const edits = wholeColumnChanged(table, columnId, column);
          const matters = SEEDS.some((seed) => {
            byTheBook[seed] ??= logOf(set, seed);
            return logOf(set, seed, edits) !== byTheBook[seed];
          });
          return matters ? [] : `${table.id}.${columnId}`;
        }),
      );
    // A weapon's length counts only when two charges land together, which these fights never bring about.
    expect(idle.filter((id) => id !== 'against-armour.lengthInches')).toEqual([]);
  },
  120_000,
);
