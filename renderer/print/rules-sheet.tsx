import type { Rules } from '@shared/combat/rule-set';
import type { ReactElement } from 'react';
import { keyed } from '../components/keyed';
import { SheetTable } from './sheet-table';

export function RulesSheet({ rules }: { rules: Rules }): ReactElement {
  const { set, options } = rules;
  const changed = set.options
    .filter(({ id, isOnByDefault }) => options[id] !== isOnByDefault)
    .map(({ id, label }) => `${label} ${options[id] ? 'on' : 'off'}`);
  return (
    <>
      <header className="sheet-head">
        <h1>
          {set.name} <em>combat summary</em>
        </h1>
        <p>
          {set.credit}.{changed.length > 0 && ` At this table: ${changed.join('; ')}.`}
        </p>
      </header>
      <div className="sheet-columns">
        {set.summary(rules).map(({ title, formulas = [], terms = [], tables = [], notes = [] }) => (
          <section key={title}>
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
        ))}
      </div>
    </>
  );
}
