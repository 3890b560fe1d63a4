import { type PaperSection, paperRules } from '@shared/views/print/rules-sheet';
import './rules-sheet.css';
import type { ReactElement } from 'react';
import { keyed } from '../components/keyed';
import { Condensed, OnePage } from './layout/one-page';
import { SheetHead, type SheetProps } from './layout/page';
import { SheetTable } from './layout/sheet-table';

/** The type shrinks first, and then the turning table. Only house rules that add a great deal make it leave sections out. */
const LEVELS = [
  ...[10, 9.6, 9.2, 8.9, 8.6, 8.3, 8.1, 7.9].map((points) => ({ points, dropped: 0, turningRows: Infinity })),
  ...[8.3, 8.1, 7.9, 7.7, 7.55].map((points) => ({ points, dropped: 0, turningRows: 3 })),
  ...[2, 1].map((turningRows) => ({ points: 7.55, dropped: 0, turningRows })),
  ...[1, 2, 3, 4].map((dropped) => ({ points: 7.55, dropped, turningRows: 3 })),
];

function Section({ title, formulas = [], terms = [], tables = [], notes = [] }: PaperSection): ReactElement {
  return (
    <section data-must-fit>
      <h2>{title}</h2>
      {formulas.length > 0 && <p className="sheet-formulas">{formulas.join('\n')}</p>}
      {terms.map(([term, meaning]) => (
        <p key={term}>
          <b>{term}</b> {meaning}
        </p>
      ))}
      {keyed(tables).map(([key, table]) => (
        <SheetTable key={key} {...table} />
      ))}
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </section>
  );
}

export function RulesSheet({ campaign, request }: SheetProps<'rules'>): ReactElement {
  const { name, credit, sections, turning, houseRules } = paperRules(campaign, request.ruleSetId);
  return (
    <OnePage levels={LEVELS}>
      {({ points, dropped, turningRows }) => {
        const [kept, left] = [sections.slice(0, sections.length - dropped), sections.slice(sections.length - dropped)];
        const first = Math.max(0, Math.min(turning.ownRow, turning.rows.length - turningRows));
        return (
          <>
            <SheetHead title={name} kind="combat summary">
              {credit}.{houseRules.length > 0 && ` At this table: ${houseRules.join('; ')}.`}
            </SheetHead>
            <div className="sheet-columns" style={{ fontSize: `${points}pt` }} data-is-roomy={points > 8} data-must-fit>
              {kept.map((section) => (
                <Section key={section.title} {...section} />
              ))}
            </div>
            <section className="turning" style={{ fontSize: `${Math.min(8.3, points)}pt` }}>
              <SheetTable
                columns={turning.columns}
                rows={turning.rows.slice(first, first + turningRows)}
                wordColumns={1}
              />
              <p>{turning.note}</p>
            </section>
            <Condensed steps={left.map(({ title }) => `“${title}” is left out`)} />
          </>
        );
      }}
    </OnePage>
  );
}
