/** The editable tables that every rule set has, made from its own lists. */

import type { Condition } from '../../../model/combat/fight';
import { CONDITIONS, type ConditionKind, kindOf } from '../../../model/powers/condition-kinds';
import type { ConditionEffects } from '../effects/conditions';
import type { InitiativeFactor, RuleSet, Rules, Situation } from '../rule-set';
import { numberTable, type RuleTable, rowsOf, wholeColumn } from './rule-table';
import { undergroundTables } from './underground-tables';

const NO_EFFECTS: ConditionEffects = { attacks: 0, meleeAgainst: 0, missileAgainst: 0 };

interface CommonTables {
  situations: RuleTable<string, { value: number }>;
  conditions: RuleTable<string, ConditionEffects>;
  initiative: RuleTable<string, { value: number }>;
}

function conditionTable(set: RuleSet): CommonTables['conditions'] {
  const kinds: Record<string, ConditionKind> = CONDITIONS;
  const own: Record<string, Partial<ConditionEffects> | undefined> = set.attack.conditionEffects ?? {};
  const rows = Object.entries(kinds).flatMap(([id, kind]) => {
    const { attacks = 0, meleeAgainst = 0, missileAgainst = 0 } = own[id] ?? kind;
    return own[id] || attacks || meleeAgainst || missileAgainst
      ? [[id, { attacks, meleeAgainst, missileAgainst }]]
      : [];
  });
  return {
    id: 'conditions',
    title: 'Conditions',
    columns: {
      attacks: wholeColumn('Its attacks'),
      meleeAgainst: wholeColumn('Melee on it'),
      missileAgainst: wholeColumn('Missiles at it'),
    },
    rows: Object.fromEntries(rows),
    rowLabel: (kind) => kindOf({ kind }).name,
  };
}

const bySet = new WeakMap<RuleSet, CommonTables>();

function commonTables(set: RuleSet): CommonTables {
  const known = bySet.get(set);
  if (known) return known;
  const situations = set.attack.situations.map(({ id, label, against, toHit }) => [
    id,
    [against === 'missile' ? `${label} (missile)` : label, toHit],
  ]);
  const factors = (set.schedule.factors ?? []).flatMap(({ id, label, value }) =>
    value === undefined ? [] : [[id, [label, value]]],
  );
  const tables = {
    situations: numberTable('situations', 'Attack modifiers', 'To hit', Object.fromEntries(situations)),
    conditions: conditionTable(set),
    initiative: numberTable('initiative', 'Initiative modifiers', 'To the roll', Object.fromEntries(factors)),
  };
  bySet.set(set, tables);
  return tables;
}

export function ruleTablesOf(set: RuleSet): RuleTable[] {
  const tables: RuleTable[] = [
    ...(set.tables ?? []),
    ...Object.values(commonTables(set)),
    ...undergroundTables(set.underground),
  ];
  return tables.filter(({ rows, blankRow }) => blankRow || Object.keys(rows).length > 0);
}

export function situationToHit(rules: Rules, { id, toHit }: Situation): number {
  return rules.edits ? (rowsOf(rules, commonTables(rules.set).situations)[id]?.value ?? toHit) : toHit;
}

export function conditionEffects(rules: Rules, { kind }: Pick<Condition, 'kind'>): ConditionEffects {
  return rowsOf(rules, commonTables(rules.set).conditions)[kind] ?? NO_EFFECTS;
}

export function factorValue(rules: Rules, { id }: InitiativeFactor): number {
  return rowsOf(rules, commonTables(rules.set).initiative)[id]?.value ?? 0;
}
