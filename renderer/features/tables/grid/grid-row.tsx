import { percent } from '@shared/base/text/wording';
import { type Library, plainParts, type RowPart, type Table } from '@shared/model/tables/table';
import type { ShownDanger } from '@shared/views/forecast/odds';
import { rowCells } from '@shared/views/tables/rows';
import { CornerDownRight, GripVertical, PawPrint } from 'lucide-react';
import type { DragEvent, ReactElement } from 'react';
import type { UiAction } from '../../../actions/registry';
import { ActionButton, ActionMenu } from '../../../components/action-button';
import { namesToOptions, Select } from '../../../components/choice-controls';
import { Meter } from '../../../components/meter';
import { run } from '../../../store/campaign-store';
import { show } from '../../../store/view-store';
import { RowDanger } from '../../forecast/row-danger';
import { Cell } from './cell';
import type { Editing } from './editing';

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
      const does = (): void => show({ screen: 'bestiary', creatureId: creature.id });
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
