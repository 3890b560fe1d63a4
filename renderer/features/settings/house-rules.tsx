import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Cell } from '@shared/model/house-rules';
import {
  RULE_SET_OPTIONS,
  type ShownHouseRules,
  type ShownRuleTable,
  shownHouseRules,
} from '@shared/views/settings/house-rules';
import { Plus, RotateCcw, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { COMPARE_RULES } from '../../actions/shared-actions';
import { ActionButton, IconButton, PlainButton } from '../../components/action-button';
import { Captioned, Checkbox, namesToOptions, Segmented, Select } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { attempt, run } from '../../store/campaign-store';
import { Setting } from './setting';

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

function RuleTableEditor({ ruleSetId, table }: { ruleSetId: string; table: ShownRuleTable }): ReactElement {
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

function RuleOptions({ ruleSetId, options }: Pick<ShownHouseRules, 'ruleSetId' | 'options'>): ReactElement {
  const switchOption = (optionId: string, isOn: boolean): boolean =>
    run({ type: 'set-rule-option', ruleSetId, optionId, isOn });
  const groups = [...new Set(options.flatMap(({ group }) => group ?? []))];
  return (
    <>
      {groups.map((group) => {
        const members = options.filter((option) => option.group === group);
        const chosen = members.find(({ isOn }) => isOn);
        return (
          <Captioned key={group} caption={group}>
            <Segmented
              label={group}
              value={chosen?.id ?? null}
              options={members}
              onChange={(id) => switchOption(id, true)}
            />
            <small>{chosen?.explanation}</small>
          </Captioned>
        );
      })}
      <div className="rule-options">
        {options
          .filter(({ group }) => !group)
          .map(({ id, label, explanation, isOn }) => (
            <Checkbox
              key={id}
              label={label}
              explanation={explanation}
              isChecked={isOn}
              onChange={(isChecked) => switchOption(id, isChecked)}
            />
          ))}
      </div>
    </>
  );
}

export function HouseRules({ campaign }: { campaign: Campaign }): ReactElement {
  const { ruleSetId, credit, options, tables, hasHouseRules } = shownHouseRules(campaign);
  const [openId, setOpenId] = useState<string | null>(null);
  const table = tables.find(({ id }) => id === openId);
  return (
    <>
      <Setting title="Combat rules">
        <Segmented
          label="Combat rules"
          value={ruleSetId}
          options={RULE_SET_OPTIONS}
          onChange={(id) => run({ type: 'change-settings', ruleSetId: id })}
        />
        <div className="row">
          <small className="grows">{credit}. A fight keeps the rules that it began with.</small>
          <ActionButton action={COMPARE_RULES} />
        </div>
      </Setting>
      <Setting title="House rules">
        <RuleOptions ruleSetId={ruleSetId} options={options} />
        <div className="row wraps rule-tabs">
          <span className="caption">Edit a table</span>
          {tables.map(({ id, title, isEdited }) => (
            <ActionButton
              key={id}
              isPressed={id === table?.id}
              action={{ label: `${title}${isEdited ? ' •' : ''}`, does: () => setOpenId(id === openId ? null : id) }}
            />
          ))}
        </div>
        {table && <RuleTableEditor ruleSetId={ruleSetId} table={table} />}
        <div className="row">
          <small className="grows">
            Each rule set keeps its own. They drive the tracker, the forecast and the printed page alike.
          </small>
          {hasHouseRules && (
            <ActionButton action={{ label: 'Reset them all', does: { type: 'reset-house-rules', ruleSetId } }} />
          )}
        </div>
      </Setting>
    </>
  );
}
