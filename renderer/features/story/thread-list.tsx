import { travelDayAt } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton } from '../../components/action-button';
import { Checkbox } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { attempt, run } from '../../store/campaign-store';

export function ThreadList({ campaign }: { campaign: Campaign }): ReactElement {
  const [text, setText] = useState('');
  const threads = Object.values(campaign.threads).sort((a, b) => Number(b.isOpen) - Number(a.isOpen));
  return (
    <section className="stack" aria-label="Plot threads">
      <h3>Plot threads</h3>
      <small>The general table draws on the open ones, and proposes new ones. Tick a thread to close it.</small>
      <ul>
        {threads.map(({ id: threadId, text: words, isOpen, lastDrawnAt }) => (
          <li key={threadId} className="row thread" data-is-open={isOpen}>
            <Checkbox
              hidesLabel
              label={`Closed: ${words}`}
              isChecked={!isOpen}
              onChange={(isClosed) => run({ type: 'edit-thread', threadId, changes: { isOpen: !isClosed } })}
            />
            <InlineField
              className="grows is-quiet"
              isMultiline
              label="Thread"
              value={words}
              onCommit={(typed) => attempt({ type: 'edit-thread', threadId, changes: { text: typed } })}
            />
            {lastDrawnAt !== null && <small>drawn on day {travelDayAt(lastDrawnAt)}</small>}
            <IconButton label="Delete the thread" icon={Trash2} does={{ type: 'delete-thread', threadId }} />
          </li>
        ))}
      </ul>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          if (run({ type: 'add-thread', text })) setText('');
        }}
      >
        <input
          className="grows"
          aria-label="New thread"
          placeholder="A loose end, a debt, a rumour…"
          data-is-edited={text !== ''}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button type="submit" className="button">
          Add
        </button>
      </form>
    </section>
  );
}
