import { typedNumber } from '@shared/base/text/typed-number';
import { type Cell, cellSchema } from '@shared/model/house-rules';
import { type Column, type RuleTable, rowsOf } from '@shared/rules/combat/house-rules/rule-table';
import type { Rules } from '@shared/rules/combat/rule-set';
import { Plus, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../../components/action-button';
import { namesToOptions, Select } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { attempt, run } from '../../store/campaign-store';

interface CellProps {
  label: string;
  column: Column;
  cell: Cell;
  onCommit(cell: Cell): string | null;
}

function CellField({ label, column, cell, onCommit }: CellProps): ReactElement {
  if (column.kind === 'choice') {
    return (
      <Select
        className="is-quiet"
        label={label}
        value={String(cell)}
        options={namesToOptions(column.options)}
        onChange={onCommit}
      />
    );
  }
  const read = (text: string): Cell =>
    column.kind === 'whole' && !Number.isNaN(typedNumber(text)) ? typedNumber(text) : text.trim();
  const look = { whole: 'is-number is-quiet', dice: 'is-number is-long is-quiet', text: '' }[column.kind];
  return <InlineField className={look} label={label} value={String(cell)} onCommit={(text) => onCommit(read(text))} />;
}

export function RuleTableEditor({ rules, table }: { rules: Rules; table: RuleTable }): ReactElement {
  const where = { ruleSetId: rules.set.id, tableId: table.id };
  const edits = rules.edits?.[table.id];
  const columns = Object.entries(table.columns);
  const rows = Object.entries(rowsOf(rules, table));
  return (
    <div className="stack">
      <div className="row">
        <small className="grows">{table.note}</small>
        {table.blankRow && (
          <ActionButton
            action={{ id: 'add-rule-row', label: 'Add a row', icon: Plus, does: { type: 'add-rule-row', ...where } }}
          />
        )}
        {edits && (
          <button type="button" className="button" onClick={() => run({ type: 'reset-rule-table', ...where })}>
            Reset this table
          </button>
        )}
      </div>
      <table className="data-table rule-table" aria-label={table.title}>
        <thead>
          <tr>
            <td />
            {columns.map(([id, { label }]) => (
              <th key={id} className="figure">
                {label}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map(([rowId, row], index) => {
            const printed = table.rows[rowId];
            const name = printed ? table.rowLabel(rowId) : `Row ${index + 1}`;
            return (
              <tr key={rowId}>
                <th scope="row">{name}</th>
                {columns.map(([columnId, column]) => {
                  const cell = cellSchema.safeParse(Reflect.get(row, columnId)).data;
                  const isEdited = printed !== undefined && edits?.[rowId]?.[columnId] !== undefined;
                  return (
                    <td
                      key={columnId}
                      className="figure"
                      data-is-edited={isEdited}
                      title={isEdited ? `A house rule. The book has ${Reflect.get(printed, columnId)}.` : undefined}
                    >
                      {cell !== undefined && (
                        <CellField
                          label={`${name}: ${column.label}`}
                          column={column}
                          cell={cell}
                          onCommit={(typed) =>
                            attempt({ type: 'edit-rule-cell', ...where, rowId, columnId, cell: typed })
                          }
                        />
                      )}
                    </td>
                  );
                })}
                <td>
                  {edits?.[rowId] && (
                    <ActionButton
                      look="icon"
                      action={{
                        id: 'reset-row',
                        label: `${name}: ${printed ? 'as in the book' : 'delete'}`,
                        icon: printed ? RotateCcw : Trash2,
                        does: { type: 'reset-rule-table', ...where, rowId },
                      }}
                    />
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
