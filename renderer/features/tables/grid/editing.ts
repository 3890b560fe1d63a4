import type { Library, Table } from '@shared/model/tables/table';
import type { Command } from '@shared/play/campaign/commands';
import { completed, pastedCells, suggestionsFor, whileTyping } from '@shared/views/tables/typing';
import { useMemo, useState } from 'react';
import { attempt, run } from '../../../store/campaign-store';

export interface CellAddress {
  row: number;
  column: 'range' | 'text';
}

export function cellId({ row, column }: CellAddress): string {
  return `cell-${row}-${column}`;
}

interface Draft {
  at: CellAddress;
  text: string;
  problem: string | null;
  suggestions: string[];
}

export interface Editing {
  draft: Draft | null;
  /** The table as it would be with the draft kept, so that odds and flags follow the typing. */
  shown: Table;
  activeRow: number;
  /** The cell that should take the focus once it is drawn. */
  wanted: CellAddress | null;
  enter(at: CellAddress): void;
  type(at: CellAddress, text: string): void;
  complete(name: string): void;
  commit(): boolean;
  cancel(): void;
  goTo(at: CellAddress): void;
  paste(at: CellAddress, text: string): void;
  addRow(below: CellAddress, isCopy: boolean): void;
  moveRow(from: CellAddress, to: number): void;
  deleteRow(at: CellAddress): void;
}

export function useEditing({ tables, creatures }: Library, table: Table): Editing {
  const tableId = table.id;
  const [typed, setTyped] = useState<{ draft: Draft; over: Table } | null>(null);
  const [activeRow, setActiveRow] = useState(0);
  const [wanted, setWanted] = useState<CellAddress | null>(null);
  // A draft is dropped when the table changes beneath it, as it does on undo.
  const draft = typed?.over === table ? typed.draft : null;
  const shown = useMemo(
    () => (draft ? whileTyping({ tables, creatures }, table, draft.at.row, { [draft.at.column]: draft.text }) : table),
    [tables, creatures, table, draft],
  );

  function type(at: CellAddress, text: string): void {
    const suggestions = at.column === 'text' ? suggestionsFor({ tables, creatures }, text) : [];
    setTyped({ draft: { at, text, problem: null, suggestions }, over: table });
  }

  function commit(): boolean {
    if (!draft) return true;
    const problem = attempt({
      type: 'type-cells',
      tableId,
      row: draft.at.row,
      cells: [{ [draft.at.column]: draft.text }],
    });
    setTyped(problem ? { draft: { ...draft, problem }, over: table } : null);
    return problem === null;
  }

  function focus(at: CellAddress): void {
    setActiveRow(at.row);
    setWanted({ ...at });
  }

  function change(command: Command, then: CellAddress): void {
    if (commit() && run(command)) focus(then);
  }

  return {
    draft,
    shown,
    activeRow,
    wanted,
    type,
    commit,
    enter: ({ row }) => setActiveRow(row),
    complete: (name) => draft && type(draft.at, completed(draft.text, name)),
    cancel: () => setTyped(null),
    goTo(at) {
      if (commit() && at.row >= 0 && at.row <= shown.rows.length) focus(at);
    },
    paste(at, text) {
      setTyped(null);
      if (run({ type: 'type-cells', tableId, row: at.row, cells: pastedCells(text, at.column) })) focus(at);
    },
    addRow: ({ row }, isCopy) =>
      change({ type: 'add-row', tableId, below: row, isCopy }, { row: row + 1, column: 'text' }),
    moveRow(from, to) {
      const isRow = (row: number): boolean => row >= 0 && row < shown.rows.length;
      if (isRow(from.row) && isRow(to)) change({ type: 'move-row', tableId, from: from.row, to }, { ...from, row: to });
    },
    deleteRow: (at) => change({ type: 'delete-row', tableId, row: at.row }, at),
  };
}
