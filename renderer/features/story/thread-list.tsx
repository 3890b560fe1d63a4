import { oldestFirst } from '@shared/base/oldest-first';
import { travelDayAt } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Thread } from '@shared/model/story/story';
import { spotKey } from '@shared/model/world/spot';
import { linkWords } from '@shared/views/notes/plain-notes';
import { shownClock } from '@shared/views/story/due';
import { AlarmClock, AlarmClockOff, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton } from '../../components/action-button';
import { Backlinks } from '../../components/backlinks';
import { Checkbox } from '../../components/choice-controls';
import { Form } from '../../components/form';
import { DraftInput, NumberField } from '../../components/inline-field';
import { LiveNote } from '../../components/live-note';
import { Meter } from '../../components/meter';
import { attempt, run } from '../../store/campaign-store';

const USUAL_CLOCK_DAYS = 30;

function ThreadRow({ campaign, thread }: { campaign: Campaign; thread: Thread }): ReactElement {
  const { id: threadId, text, isOpen, isKnown = false, lastDrawnAt } = thread;
  const clock = shownClock(campaign, thread);
  return (
    <li className="thread" data-is-open={isOpen} data-spot={spotKey({ kind: 'thread', id: threadId })}>
      <div className="row">
        <Checkbox
          hidesLabel
          label={`Closed: ${linkWords(text)}`}
          isChecked={!isOpen}
          onChange={(isClosed) => run({ type: 'edit-thread', threadId, changes: { isOpen: !isClosed } })}
        />
        <LiveNote
          className="grows is-quiet"
          label="Thread"
          value={text}
          onCommit={(typed) => attempt({ type: 'edit-thread', threadId, changes: { text: typed } })}
        />
        {lastDrawnAt !== null && <small>drawn on day {travelDayAt(lastDrawnAt)}</small>}
        <Checkbox
          label="Players know"
          isChecked={isKnown}
          onChange={(knows) => run({ type: 'edit-thread', threadId, changes: { isKnown: knows } })}
        />
        {clock ? (
          <IconButton label="Take its clock away" icon={AlarmClockOff} does={{ type: 'stop-clock', threadId }} />
        ) : (
          <IconButton
            label="Give it a clock"
            icon={AlarmClock}
            does={{ type: 'set-clock', threadId, inDays: USUAL_CLOCK_DAYS }}
          />
        )}
        <IconButton label="Delete the thread" icon={Trash2} does={{ type: 'delete-thread', threadId }} />
      </div>
      {clock && isOpen && (
        <small className="row thread-clock">
          <Meter fraction={clock.fraction} tone={clock.daysLeft > 0 ? 'ink' : 'bad'} />
          {clock.daysLeft > 0 ? 'Strikes in' : `It ${clock.text}. Again in`}
          <NumberField
            label="Days until it strikes"
            value={Math.max(0, clock.daysLeft)}
            onCommit={(inDays) => attempt({ type: 'set-clock', threadId, inDays })}
          />
          {clock.daysLeft === 1 ? 'day:' : 'days:'}
          <LiveNote
            isOneLine
            className="grows"
            label="What happens then"
            placeholder="What happens then, for you alone"
            value={clock.outcome}
            onCommit={(outcome) => attempt({ type: 'set-clock', threadId, outcome })}
          />
        </small>
      )}
      <Backlinks to={{ kind: 'thread', id: threadId }} />
    </li>
  );
}

export function ThreadList({ campaign }: { campaign: Campaign }): ReactElement {
  const [text, setText] = useState('');
  const threads = oldestFirst(campaign.threads).sort((a, b) => Number(b.isOpen) - Number(a.isOpen));
  return (
    <section className="stack" aria-label="Plot threads">
      <h3>Plot threads</h3>
      <small>The general table draws on the open ones, and proposes new ones. Tick a thread to close it.</small>
      <ul>
        {threads.map((thread) => (
          <ThreadRow key={thread.id} campaign={campaign} thread={thread} />
        ))}
      </ul>
      <Form
        className="row"
        onSend={() => {
          if (run({ type: 'add-thread', text })) setText('');
        }}
      >
        <DraftInput
          className="grows"
          label="New thread"
          data-takes-links
          placeholder="A loose end, a debt, a rumour…"
          value={text}
          onChange={setText}
        />
        <button type="submit" className="button">
          Add
        </button>
      </Form>
    </section>
  );
}
