import type { ShownDanger } from '@shared/views/forecast/odds';
import { rowMeanings, shownGrid } from '@shared/views/tables/rows';
import './grid.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Table } from '@shared/model/tables/table';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { keyed } from '../../../components/keyed';
import { useView } from '../../../store/view-store';
import { cellId, useEditing } from './editing';
import { dropHandlers, GridRow } from './grid-row';

interface Props {
  campaign: Campaign;
  table: Table;
  /** By row, once a forecast has been asked for. */
  dangers: ReadonlyMap<number, ShownDanger | null> | null;
}

export function TableGrid({ campaign, table, dangers }: Props): ReactElement {
  const { tables, creatures } = campaign;
  const editing = useEditing(campaign, table);
  const { shown, wanted, activeRow } = editing;
  const { problems, chances, likeliest, flagged } = useMemo(
    () => shownGrid({ tables, creatures }, shown),
    [tables, creatures, shown],
  );
  const meanings = rowMeanings(campaign, table);
  const lastRoll = useView(({ rolls }) => rolls[0]);
  const rolled = (lastRoll?.source === table.name ? lastRoll.total : null) ?? Number.NaN;

  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: shown.rows.length + 1,
    getScrollElement: () => scroller.current,
    estimateSize: () => 27,
    overscan: 10,
    // The row being typed in stays drawn when it is scrolled away, or it would lose the focus.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), Math.min(activeRow, range.count - 1)])].sort((a, b) => a - b),
  });
  useEffect(() => {
    const cell = wanted && document.getElementById(cellId(wanted));
    if (!(cell instanceof HTMLTextAreaElement)) return;
    cell.focus();
    cell.select();
  }, [wanted]);

  return (
    <>
      <section className="table-grid" aria-label="Rows">
        <div className="grid-row caption" aria-hidden>
          <span />
          <span className="grid-dice">{shown.isWeighted ? 'WEIGHT' : shown.dice}</span>
          <span>Result</span>
          <span>Chance</span>
        </div>
        <div className="grid-scroller" ref={scroller}>
          <ul style={{ height: list.getTotalSize() }}>
            {list.getVirtualItems().map(({ index, start }) => (
              <li
                key={index}
                ref={list.measureElement}
                className="grid-row"
                style={{ top: start }}
                data-index={index}
                data-is-flagged={flagged.has(index)}
                data-is-rolled={rolled >= (shown.rows[index]?.min ?? 1) && rolled <= (shown.rows[index]?.max ?? 0)}
                {...dropHandlers(editing, index)}
              >
                <GridRow
                  library={campaign}
                  table={table}
                  index={index}
                  danger={dangers?.get(index)}
                  editing={editing}
                  chance={chances[index] ?? 0}
                  likeliest={likeliest}
                  meanings={meanings}
                />
              </li>
            ))}
          </ul>
        </div>
      </section>
      <div className="table-problems" role="status" aria-label="Problems">
        {keyed(problems.slice(0, 50)).map(([key, { text, rows }]) => (
          <button
            key={key}
            type="button"
            className="row"
            onClick={() => editing.goTo({ row: rows[0] ?? shown.rows.length, column: 'text' })}
          >
            <TriangleAlert size={14} aria-hidden />
            {text}
          </button>
        ))}
      </div>
    </>
  );
}
