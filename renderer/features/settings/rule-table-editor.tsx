import { typedNumber } from '@shared/base/text/typed-number';
import type { Cell } from '@shared/model/house-rules';
import type { ShownRuleTable } from '@shared/views/settings/house-rules';
import { Plus, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton, IconButton, PlainButton } from '../../components/action-button';
import { namesToOptions, Select } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { attempt, run } from '../../store/campaign-store';

interface CellProps {
  label: string;
  column: ShownRuleTable['columns'][number];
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

export function RuleTableEditor({ ruleSetId, table }: { ruleSetId: string; table: ShownRuleTable }): ReactElement {
  const where = { ruleSetId, tableId: table.id };
  return (
    <div className="stack">
      <div className="row">
        <small className="grows">{table.note}</small>
        {table.blankRow && (
          <ActionButton action={{ label: 'Add a row', icon: Plus, does: { type: 'add-rule-row', ...where } }} />
        )}
        {table.isEdited && (
          <PlainButton label="Reset this table" onClick={() => run({ type: 'reset-rule-table', ...where })} />
        )}
      </div>
      <table className="data-table rule-table" aria-label={table.title}>
        <thead>
          <tr>
            <td />
            {table.columns.map(({ id, label }) => (
              <th key={id} className="figure">
                {label}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ id: rowId, name, cells, isAdded, isEdited }) => (
            <tr key={rowId}>
              <th scope="row">{name}</th>
              {cells.map(({ column, cell, inBook }) => (
                <td
                  key={column.id}
                  className="figure"
                  data-is-edited={inBook !== null}
                  title={inBook === null ? undefined : `A house rule. The book has ${inBook}.`}
                >
                  {cell !== undefined && (
                    <CellField
                      label={`${name}: ${column.label}`}
                      column={column}
                      cell={cell}
                      onCommit={(typed) =>
                        attempt({ type: 'edit-rule-cell', ...where, rowId, columnId: column.id, cell: typed })
                      }
                    />
                  )}
                </td>
              ))}
              <td>
                {isEdited && (
                  <IconButton
                    label={`${name}: ${isAdded ? 'delete' : 'as in the book'}`}
                    icon={isAdded ? Trash2 : RotateCcw}
                    does={{ type: 'reset-rule-table', ...where, rowId }}
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
