import { routineText } from '@shared/exchange/importers/describe-import';
import type { ImportNote } from '@shared/play/importing/import-note';
import { type ReactElement, useState } from 'react';
import { PlainButton } from '../../components/action-button';
import { keyed } from '../../components/keyed';

const NOTES_AT_A_TIME = 200;

/** What was assumed, repaired or skipped as a matter of course, folded into one line. */
export function RoutineNotes({ notes }: { notes: readonly ImportNote[] }): ReactElement | null {
  const [count, setCount] = useState(NOTES_AT_A_TIME);
  const routine = notes.filter(({ kind }) => kind !== 'flagged');
  if (routine.length === 0) return null;
  return (
    <details className="import-notes">
      <summary>Routine notes: {routineText(routine)}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <ul aria-label="Routine notes" tabIndex={0}>
        {keyed(routine.slice(0, count)).map(([key, { kind, line, text }]) => (
          <li key={key}>
            <span className="caption">{kind}</span>
            <small>{line !== null && `line ${line}`}</small>
            <span>{text}</span>
          </li>
        ))}
      </ul>
      {routine.length > count && <PlainButton label="Show more" look="quiet" onClick={() => setCount(count * 5)} />}
    </details>
  );
}
