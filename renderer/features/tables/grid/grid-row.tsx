import { percent } from '@shared/base/text/wording';
import { type Library, plainParts, type RowPart, type Table } from '@shared/model/tables/table';
import type { ShownDanger } from '@shared/views/forecast/odds';
import { rowCells } from '@shared/views/tables/rows';
import { CornerDownRight, GripVertical, PawPrint } from 'lucide-react';
import type { ClipboardEvent, DragEvent, KeyboardEvent, ReactElement } from 'react';
import { isKey } from '../../../actions/key-names';
import type { UiAction } from '../../../actions/registry';
import { ActionButton, ActionMenu } from '../../../components/action-button';
import { namesToOptions, Select } from '../../../components/choice-controls';
import { Meter } from '../../../components/meter';
import { run } from '../../../store/campaign-store';
import { useCrashCopy } from '../../../store/crash-copy';
import { show } from '../../../store/view-store';
import { RowDanger } from '../../forecast/row-danger';
import { type CellAddress, cellId, type Editing } from './editing';

interface CellProps {
  at: CellAddress;
  label: string;
  /** What is saved, which a draft stands in front of. */
  value: string;
  placeholder?: string | undefined;
  editing: Editing;
}

/** In a cell of several lines, the arrows belong to the text until the caret is at its edge. */
function isAtEdge({ selectionStart, selectionEnd, value, clientHeight }: HTMLTextAreaElement, step: number): boolean {
  const isOneLine = clientHeight < 40;
  return isOneLine || (step < 0 ? selectionStart === 0 : selectionEnd === value.length);
}

function Cell({ at, label, value, placeholder, editing }: CellProps): ReactElement {
  const draft = editing.draft && cellId(editing.draft.at) === cellId(at) ? editing.draft : null;
  useCrashCopy(label, draft?.text ?? null);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, currentTarget: field } = event;
    const step = key === 'ArrowUp' ? -1 : key === 'ArrowDown' ? 1 : 0;
    const isAllSelected = field.selectionStart === 0 && field.selectionEnd === field.value.length && !draft;
    if (key === 'Escape') draft ? editing.cancel() : field.blur();
    else if (key === 'Tab' && draft?.suggestions[0]) editing.complete(draft.suggestions[0]);
    else if (step !== 0 && event.altKey) editing.moveRow(at, at.row + step);
    else if (step !== 0 && isAtEdge(field, step)) editing.goTo({ ...at, row: at.row + step });
    else if (key === 'ArrowLeft' && isAllSelected && at.column === 'text') editing.goTo({ ...at, column: 'range' });
    else if (key === 'ArrowRight' && isAllSelected && at.column === 'range') editing.goTo({ ...at, column: 'text' });
    else if (isKey(event, 'Mod+Enter')) editing.addRow(at, false);
    else if (key === 'Enter' && !event.shiftKey) editing.goTo({ ...at, row: at.row + 1 });
    else if (isKey(event, 'Mod+d')) editing.addRow(at, true);
    else if (isKey(event, 'Mod+Delete') && !draft) editing.deleteRow(at);
    else return;
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain');
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    editing.paste(at, text);
  }

  return (
    <span className={`inline-field cell-${at.column}`}>
      <textarea
        id={cellId(at)}
        rows={1}
        aria-label={label}
        aria-invalid={Boolean(draft?.problem)}
        data-is-edited={draft !== null}
        placeholder={placeholder}
        value={draft?.text ?? value}
        onFocus={() => editing.enter(at)}
        onChange={({ target }) => editing.type(at, target.value)}
        onBlur={editing.commit}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      {draft?.problem && (
        <span className="field-problem" role="alert">
          {draft.problem}
        </span>
      )}
      {draft && draft.suggestions.length > 0 && (
        <span className="field-problem suggestions">
          {draft.suggestions.map((name, index) => (
            <button
              key={name}
              type="button"
              tabIndex={-1}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => editing.complete(name)}
            >
              {name} {index === 0 && <kbd>Tab</kbd>}
            </button>
          ))}
        </span>
      )}
    </span>
  );
}

const MOST_LINKS_SHOWN = 3;

/** Shows what a row has been linked to, and goes there. */
function RowLinks({ library, parts }: { library: Library; parts: readonly RowPart[] }): ReactElement {
  const links = new Map<string, UiAction>();
  for (const part of plainParts(parts)) {
    const table = part.kind === 'table' && library.tables[part.tableId];
    const creature = part.kind === 'creature' && library.creatures[part.creatureId];
    if (table) {
      const does = (): void => show({ tableId: table.id });
      links.set(table.id, { id: table.id, label: `Open “${table.name}”`, icon: CornerDownRight, does });
    } else if (creature) {
      const does = (): void => show({ screen: 'bestiary', bestiaryTab: 'creatures', creatureId: creature.id });
      const label = `${creature.numberAppearing} ${creature.plural}, in the bestiary`;
      links.set(creature.id, { id: creature.id, label, icon: PawPrint, does });
    }
  }
  return (
    <span className="row-links">
      {[...links.values()].slice(0, MOST_LINKS_SHOWN).map((action) => (
        <ActionButton key={action.id} look="icon" action={action} />
      ))}
    </span>
  );
}

const DRAGGED_ROW = 'application/x-hexmarch-row';
const NO_MEANING = '(none)';

interface Props {
  library: Library;
  table: Table;
  /** One past the last row is the blank one that adds a row. */
  index: number;
  editing: Editing;
  chance: number;
  likeliest: number;
  danger: ShownDanger | null | undefined;
  meanings: Record<string, string> | undefined;
}

function rowActions({ index: row, editing }: Props): UiAction[] {
  const at = { row, column: 'text' } as const;
  return [
    { id: 'add-row', label: 'Add a row below', keys: ['Mod+Enter'], does: () => editing.addRow(at, false) },
    { id: 'copy-row', label: 'Duplicate', keys: ['Mod+d'], does: () => editing.addRow(at, true) },
    { id: 'row-up', label: 'Move up', keys: ['Alt+ArrowUp'], does: () => editing.moveRow(at, row - 1) },
    { id: 'row-down', label: 'Move down', keys: ['Alt+ArrowDown'], does: () => editing.moveRow(at, row + 1) },
    { id: 'delete-row', label: 'Delete', keys: ['Mod+Delete'], does: () => editing.deleteRow(at) },
  ];
}

export function dropHandlers(
  editing: Editing,
  index: number,
): Record<'onDragOver' | 'onDrop', (event: DragEvent) => void> {
  return {
    onDragOver: (event) => event.dataTransfer.types.includes(DRAGGED_ROW) && event.preventDefault(),
    onDrop(event) {
      const from = event.dataTransfer.getData(DRAGGED_ROW);
      if (from) editing.moveRow({ row: Number(from), column: 'text' }, index);
    },
  };
}

export function GridRow(props: Props): ReactElement {
  const { library, table, index, editing, chance, likeliest, meanings, danger } = props;
  const saved = table.rows[index];
  const row = editing.shown.rows[index];
  const number = index + 1;
  const cells = rowCells(library, table, saved, row);
  return (
    <>
      <span
        className="row-grip"
        draggable={Boolean(saved)}
        aria-hidden
        onDragStart={(event) => event.dataTransfer.setData(DRAGGED_ROW, String(index))}
      >
        {saved && <GripVertical size={14} />}
      </span>
      <Cell
        at={{ row: index, column: 'range' }}
        label={`${table.isWeighted ? 'Weight' : 'Range'} ${number}`}
        value={cells.range}
        editing={editing}
      />
      <span className="row-result">
        <Cell
          at={{ row: index, column: 'text' }}
          label={`Result ${number}`}
          value={cells.text}
          placeholder={saved ? undefined : 'Type or paste more rows'}
          editing={editing}
        />
        {danger && <RowDanger {...danger} />}
        {row && <RowLinks library={library} parts={row.parts} />}
        {saved && meanings && (
          <Select
            className="is-quiet"
            label={`Row ${number} means`}
            value={saved.tag ?? NO_MEANING}
            options={namesToOptions<string>({ [NO_MEANING]: 'No effect', ...meanings })}
            onChange={(tag) =>
              run({ type: 'tag-row', tableId: table.id, row: index, tag: tag === NO_MEANING ? null : tag })
            }
          />
        )}
      </span>
      {row && (
        <span className="row chance">
          <small>{percent(chance, chance > 0 && chance < 0.001 ? 3 : 1)}</small>
          <Meter fraction={chance / likeliest} />
        </span>
      )}
      {saved && <ActionMenu label={`Row ${number}`} actions={rowActions(props)} />}
    </>
  );
}
