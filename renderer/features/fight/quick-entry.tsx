import type { Moment } from '@shared/play/quick-entry/entry';
import { readEntry } from '@shared/play/quick-entry/read-entry';
import { type KeyboardEvent, type ReactElement, useId, useRef, useState } from 'react';
import { useActions } from '../../actions/registry';
import { DraftInput } from '../../components/inline-field';
import { attempt, withRealDice } from '../../store/campaign-store';

/** One line for whatever the players call out. It says how it has read the words before anything happens. */
export function QuickEntry({ moment }: { moment: Moment }): ReactElement {
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const readingId = useId();
  useActions('Calling out', [
    { id: 'quick-entry', label: 'Type what was called out', keys: ['/'], does: () => field.current?.focus() },
  ]);

  const entry = text.trim() === '' ? null : readEntry(moment, text);
  const hint = `“3 hits”, “${moment.rules.set.defence.name} 5 for 6”, “I hit orc 2 for 6”, “orc −6”`;
  const reading = entry && ('problem' in entry ? entry.problem : entry.preview);

  function onKeyDown({ key, shiftKey }: KeyboardEvent): void {
    if (key !== 'Enter' && key !== 'Escape') return;
    const problem =
      key === 'Enter' && entry
        ? 'problem' in entry
          ? entry.problem
          : withRealDice(shiftKey, () => attempt(entry.command))
        : null;
    setRefusal(problem);
    if (problem) return;
    setText('');
    field.current?.blur();
  }

  return (
    <div className="quick-entry">
      <p
        id={readingId}
        className={refusal ? 'problem-text' : 'muted'}
        role={refusal ? 'alert' : undefined}
        data-is-ready={Boolean(entry && 'command' in entry)}
      >
        {refusal ?? reading ?? hint}
      </p>
      <div className="row">
        <DraftInput
          ref={field}
          className="grows"
          label="Called out"
          aria-describedby={readingId}
          aria-invalid={refusal !== null}
          placeholder="What was called out"
          value={text}
          onChange={(typed) => {
            setText(typed);
            setRefusal(null);
          }}
          onKeyDown={onKeyDown}
        />
        <kbd aria-hidden>/</kbd>
      </div>
    </div>
  );
}
