import { diceRange } from '@shared/base/dice/expression';
import { parseDice } from '@shared/base/dice/parse-dice';
import { choiceToRules, RULE_SETS, ruleSetById } from '@shared/rule-sets/registry';
import { undergroundOf, undergroundTables } from '@shared/rules/combat/house-rules/underground-tables';
import { expect, it } from 'vitest';

it.each([
  ['bx', 20, 120],
  ['adnd1e', 50, 80],
  ['odnd', 20, 80],
])('under %s, wanderers are met from %i to %i feet off', (id, min, max) => {
  const range = diceRange(parseDice(ruleSetById(id).underground.distance.usual ?? ''));
  expect(Object.values(range)).toEqual([min, max]);
});

it.each(RULE_SETS)('under $id, each underground cell can be house-ruled, and no other rule changes one', (set) => {
  const under = (edits: object) => undergroundOf(choiceToRules({ ruleSetId: set.id, edits: { ...edits } }));
  expect(under({ conditions: { blessed: { attacks: 2 } } })).toEqual(set.underground);
  for (const { id, rows, columns } of undergroundTables(set.underground))
    for (const [rowId, row] of Object.entries(rows))
      for (const [columnId, cell] of Object.entries(row)) {
        expect(columns).toHaveProperty(columnId);
        const other = typeof cell === 'string' ? '9d4' : cell === 2 ? 3 : 2;
        expect(under({ [id]: { [rowId]: { [columnId]: other } } })).not.toEqual(set.underground);
      }
});
