import { type KeyboardEvent, type ReactElement, type Ref, useRef, useState } from 'react';
import { isWindowSwitch } from '../../actions/registry';
import { run } from '../../store/campaign-store';
import { useCrashCopy } from '../../store/crash-copy';

function isPlainEnter(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing;
}

interface ComposerProps {
  ref: Ref<HTMLTextAreaElement>;
  onWritten(): void;
}

/** A note is kept when the field is left, so that turning to another screen or quitting never loses it. */
export function NoteComposer({ ref, onWritten }: ComposerProps): ReactElement {
  const [text, setText] = useState('');
  useCrashCopy('New note', text);
  function keep(): void {
    if (text.trim() === '' || !run({ type: 'write-note', text })) return;
    setText('');
    onWritten();
  }
  return (
    <textarea
      ref={ref}
      aria-label="New note"
      data-takes-links
      placeholder="Write a note for today. Enter keeps it; Shift+Enter starts a new line."
      data-is-edited={text !== ''}
      value={text}
      onChange={(event) => setText(event.target.value)}
      onBlur={(event) => isWindowSwitch(event) || keep()}
      onKeyDown={(event) => {
        if (event.key === 'Escape') event.currentTarget.blur();
        if (!isPlainEnter(event)) return;
        event.preventDefault();
        keep();
      }}
    />
  );
}

interface EditorProps {
  entryId: number;
  text: string;
  /** Says whether the keyboard ended it, and so needs the focus put somewhere. */
  onDone(isByKey: boolean): void;
}

/** Enter or leaving the field keeps the change, and Escape drops it. */
export function NoteEditor({ entryId, text, onDone }: EditorProps): ReactElement {
  const [draft, setDraft] = useState(text);
  useCrashCopy('Note', draft === text ? null : draft);
  // The field loses the focus as it closes, which must not count as leaving it.
  const isClosed = useRef(false);
  function close(isByKey: boolean): void {
    isClosed.current = true;
    onDone(isByKey);
  }
  function keep(isByKey: boolean): void {
    if (isClosed.current) return;
    if (draft === text || run({ type: 'edit-note', entryId, text: draft })) close(isByKey);
  }
  return (
    <textarea
      aria-label="Note"
      data-takes-links
      // biome-ignore lint/a11y/noAutofocus: it appears because the referee has asked to edit it
      autoFocus
      data-is-edited={draft !== text}
      value={draft}
      onFocus={({ target }) => target.setSelectionRange(draft.length, draft.length)}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={() => keep(false)}
      onKeyDown={(event) => {
        if (event.key === 'Escape') close(true);
        if (!isPlainEnter(event)) return;
        event.preventDefault();
        keep(true);
      }}
    />
  );
}
