import { type PaperTables, paperTables } from '@shared/views/print/tables-sheet';
import './tables-sheet.css';
import { capitalised, counted } from '@shared/base/text/wording';
import { type ReactElement, useMemo } from 'react';
import { keyed } from '../../components/keyed';
import { type Block, ManyPages } from '../layout/many-pages';
import { SheetHead, SheetProblem, type SheetProps } from '../layout/page';
import { passagesOf } from '../layout/passages';

function creatureRows({ creature, experience, figures, text: all }: PaperTables['creatures'][number]): ReactElement[] {
  const [words, ...more] = passagesOf(all);
  return [
    <div key="head" className="creature">
      <h3>
        <span>{capitalised(creature.name)}</span>{' '}
        <small>
          Size {creature.size} · {experience.toLocaleString('en')} XP
        </small>
      </h3>
      <p className="creature-figures">
        {figures.map(({ label, text }) => (
          <span key={label}>
            {label} <b>{text}</b>{' '}
          </span>
        ))}
      </p>
      <p>{words?.text}</p>
    </div>,
    ...keyed(more).map(([key, { text }]) => <p key={key}>{text}</p>),
  ];
}

export function creatureIndex(creatures: PaperTables['creatures']): Block[] {
  if (!creatures[0]) return [];
  const heading = (
    <div key="heading">
      <h2>Creatures</h2>
      <p className="table-remarks">Saves: {creatures[0].saveNames.join(', ')}.</p>
    </div>
  );
  const rows = [heading, ...creatures.flatMap(creatureRows)];
  return [{ title: 'Creatures', className: 'creature-index', mayBreak: true, rows }];
}

/** Rows that are longer than this on average are sentences, which read better in two columns than in three. */
const LETTERS_IN_A_NARROW_ROW = 40;

export function tableToBlock({ name, dice, notes, where, rows }: PaperTables['tables'][number]): Block {
  const rangeWidth = `${Math.max(2, ...rows.map(({ range }) => range.length))}ch`;
  const lines = keyed(rows).flatMap(([index, row]) =>
    keyed(passagesOf(row.text)).map(([part, { text }]) => (
      <p key={`${index}.${part}`} className="table-line" data-is-shaded={index % 2 === 1}>
        <b style={{ width: rangeWidth }}>{part === 0 && row.range}</b> <span>{text}</span>{' '}
        <small>{part === 0 && row.odds}</small>
      </p>
    )),
  );
  const remarks = keyed([where, notes ?? ''].flatMap((words) => (words.trim() ? passagesOf(words) : []))).map(
    ([key, { text }]) => (
      <p key={key} className="table-remarks">
        {text}
      </p>
    ),
  );
  const heading = (
    <h2 key="heading">
      <span>{name}</span> <small>{dice}</small>
    </h2>
  );
  return { title: name, rows: [heading, ...remarks, ...(lines.length > 0 ? lines : ['This table has no rows.'])] };
}

function columnsFor(tables: PaperTables['tables']): number {
  const lengths = tables.flatMap(({ rows }) => rows.map(({ text }) => text.length));
  return lengths.reduce((sum, length) => sum + length, 0) > lengths.length * LETTERS_IN_A_NARROW_ROW ? 2 : 3;
}

export function TablesSheet({ campaign, request }: SheetProps<'tables'>): ReactElement {
  const { rulesName, tables, creatures } = useMemo(() => paperTables(campaign, request), [campaign, request]);
  const blocks = useMemo(() => [...tables.map(tableToBlock), ...creatureIndex(creatures)], [tables, creatures]);
  const count = tables.length;
  if (count === 0)
    return <SheetProblem text="There are no tables to print. Choose some, or give this map’s terrains a table." />;
  const head = (
    <SheetHead title="Encounter tables">
      {counted(count, 'table')}, with the chance of each row.
      {blocks.length > count && ` The creatures follow by name, with their figures for ${rulesName}.`}
    </SheetHead>
  );
  return <ManyPages className="tables-sheet" head={head} blocks={blocks} columns={columnsFor(tables)} />;
}
