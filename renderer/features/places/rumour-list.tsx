import type { Campaign } from '@shared/model/campaign/campaign';
import type { PlaceLink } from '@shared/model/story/people';
import { spotKey } from '@shared/model/world/spot';
import type { Command } from '@shared/play/campaign/commands';
import { rumoursAt } from '@shared/views/story/people';
import { Dices } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { isWindowSwitch, type UiAction, useActions } from '../../actions/registry';
import { SHOW_STORY } from '../../actions/shared-actions';
import { ActionButton, ActionMenu } from '../../components/action-button';
import { LiveNote } from '../../components/live-note';
import { attempt, run } from '../../store/campaign-store';
import { useCrashCopy } from '../../store/crash-copy';
import { PlaceSelect } from './person-fields';

interface Props {
  campaign: Campaign;
  place: PlaceLink | null;
}

function RumourRow({
  campaign,
  shown,
}: {
  campaign: Campaign;
  shown: ReturnType<typeof rumoursAt>[number];
}): ReactElement {
  const { rumour, face, toldOnDay, isJustTold, isThread } = shown;
  const { id: rumourId, text, isTrue, place } = rumour;
  const [isMoving, setIsMoving] = useState(false);
  const edit = (changes: Extract<Command, { type: 'edit-rumour' }>['changes']): string | null =>
    attempt({ type: 'edit-rumour', rumourId, changes });
  const more: UiAction[] = [
    { id: 'tell', label: face ? 'Tell this one' : 'Mark it as not told', does: () => edit({ isTold: face !== null }) },
    isThread
      ? { ...SHOW_STORY, label: 'Show its thread' }
      : { id: 'follow', label: 'Make it a thread', does: { type: 'follow-rumour', rumourId } },
    // The menu hands the focus back to its button as it closes.
    { id: 'move', label: 'Move it to another place…', does: () => void setTimeout(() => setIsMoving(true), 50) },
    { id: 'delete', label: 'Delete it', does: { type: 'delete-rumour', rumourId } },
  ];
  const facts = [toldOnDay !== null && `Told on day ${toldOnDay}`, isThread && 'Now a thread'].filter(Boolean);
  return (
    <li
      className="rumour"
      data-spot={spotKey({ kind: 'rumour', id: rumourId })}
      data-is-told={face === null}
      data-is-just-told={isJustTold}
    >
      <small className="rumour-face">{face ?? '✓'}</small>
      <div>
        <LiveNote className="prose is-quiet" label="Rumour" value={text} onCommit={(typed) => edit({ text: typed })} />
        {facts.length > 0 && <small className="rumour-facts">{facts.join(' · ')}</small>}
        {isMoving && (
          <PlaceSelect
            campaign={campaign}
            place={place}
            onChange={(to) => edit({ place: to })}
            onLeave={() => setIsMoving(false)}
          />
        )}
      </div>
      <button
        type="button"
        className="button button-quiet rumour-truth"
        data-is-true={isTrue}
        title={`Make it ${isTrue ? 'false' : 'true'}`}
        onClick={() => edit({ isTrue: !isTrue })}
      >
        {isTrue ? 'True' : 'False'}
      </button>
      <ActionMenu label="More for this rumour" actions={more} />
    </li>
  );
}

export function RumourList({ campaign, place }: Props): ReactElement {
  const [text, setText] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);
  useCrashCopy('New rumours', text || null);
  const rumours = rumoursAt(campaign, place);
  const tell: UiAction = {
    id: 'tell-rumour',
    label: 'Tell a rumour',
    icon: Dices,
    keys: ['r'],
    blockedBy: rumours.some(({ face }) => face) ? null : 'There is no rumour left to tell here. Write another.',
    does: { type: 'tell-rumour', place },
  };
  useActions('Rumours', [
    tell,
    { id: 'add-rumours', label: 'Add rumours', keys: ['a'], does: () => field.current?.focus() },
  ]);

  function add(): void {
    if (text.trim() && run({ type: 'add-rumours', place, text })) setText('');
  }
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.defaultPrevented) return;
    if (event.key === 'Escape') event.currentTarget.blur();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    add();
  }
  return (
    <section className="rumours" aria-label="Rumours">
      <header className="row">
        <h3 className="grows">Rumours</h3>
        {rumours.length > 0 && <ActionButton action={tell} />}
      </header>
      <ul>
        {rumours.map((shown) => (
          <RumourRow key={shown.rumour.id} campaign={campaign} shown={shown} />
        ))}
      </ul>
      <div className="adding-line">
        <textarea
          ref={field}
          aria-label="New rumours"
          placeholder="Add a rumour, or paste several, one a line"
          data-takes-links
          data-is-edited={text !== ''}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={onKeyDown}
          onBlur={(event) => isWindowSwitch(event) || add()}
        />
        <kbd aria-hidden>A</kbd>
      </div>
    </section>
  );
}
