import { counted } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type DeadEnd, linkTargets } from '@shared/views/tables/dead-ends';
import { Unlink } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { DeskDialog } from '../../components/desk-dialog';
import { SearchSelect } from '../../components/search-select';
import { run } from '../../store/campaign-store';
import { show } from '../../store/view-store';

const PAGE = 40;

function rowCount(deadEnds: readonly DeadEnd[]): number {
  return new Set(deadEnds.flatMap(({ rows }) => rows.map(({ tableId, row }) => `${tableId} ${row}`))).size;
}

interface Props {
  campaign: Campaign;
  deadEnds: readonly DeadEnd[];
  /** The open table, whose own come first. */
  tableId: string | undefined;
}

function DeadEndsDialog({ campaign, deadEnds, tableId, onClose }: Props & { onClose(): void }): ReactElement {
  const { tables, creatures } = campaign;
  const targets = useMemo(() => linkTargets({ tables, creatures }), [tables, creatures]);
  const [most, setMost] = useState(PAGE);
  const [done, setDone] = useState('');
  const isHere = ({ rows }: DeadEnd): number => Number(rows.some((row) => row.tableId === tableId));
  const sorted = deadEnds.toSorted((a, b) => isHere(b) - isHere(a));

  function link(deadEnd: DeadEnd, id: string): void {
    const chosen = targets.find((each) => each.id === id);
    if (chosen && run({ type: 'link-rows', key: deadEnd.key, target: chosen.target }))
      setDone(`“${deadEnd.words}” now leads to ${chosen.label}, in ${counted(rowCount([deadEnd]), 'row')}.`);
  }

  function leave(deadEnd: DeadEnd): void {
    if (run({ type: 'leave-rows', key: deadEnd.key })) setDone(`“${deadEnd.words}” stays as words.`);
  }

  return (
    <DeskDialog label="Rows that lead nowhere" className="dead-ends" onClose={onClose}>
      <h2>Rows that lead nowhere</h2>
      <p className="muted">
        Each is rolled as words, with nothing to fight. Choose what it means, and every row that says the same is
        linked.
      </p>
      <ul>
        {sorted.slice(0, most).map((deadEnd) => {
          const ids = [...new Set(deadEnd.rows.map((row) => row.tableId))];
          const first = ids.find((id) => id === tableId) ?? ids[0] ?? '';
          const where = `${counted(deadEnd.rows.length, 'row')} in ${tables[first]?.name}${ids.length > 1 ? ` and ${ids.length - 1} more` : ''}`;
          return (
            <li key={deadEnd.key}>
              <span className="clipped" title={deadEnd.words}>
                {deadEnd.words}
              </span>
              <button
                type="button"
                className="clipped muted"
                title={where}
                onClick={() => {
                  show({ tableId: first });
                  onClose();
                }}
              >
                {where}
              </button>
              <SearchSelect
                label={`Link “${deadEnd.words}” to`}
                placeholder="A creature or table"
                value={null}
                options={targets}
                onChange={(id) => link(deadEnd, id)}
              />
              <button
                type="button"
                className="button"
                aria-label={`Leave as words: “${deadEnd.words}”`}
                onClick={() => leave(deadEnd)}
              >
                Leave as words
              </button>
            </li>
          );
        })}
      </ul>
      <footer className="row">
        <span className="grows" role="status">
          {done} {deadEnds.length === 0 && 'No rows are left.'}
        </span>
        {sorted.length > most && (
          <button type="button" className="button" onClick={() => setMost(most + PAGE)}>
            Show more of the {sorted.length}
          </button>
        )}
        <button type="button" className="button" onClick={onClose}>
          Done
        </button>
      </footer>
    </DeskDialog>
  );
}

export function DeadEnds(props: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const count = rowCount(props.deadEnds);
  return (
    <>
      {count > 0 && (
        <button type="button" className="button" onClick={() => setOpen(true)}>
          <Unlink size={14} aria-hidden /> {counted(count, 'row leads', 'rows lead')} nowhere
        </button>
      )}
      {isOpen && <DeadEndsDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
