import { typedNumber } from '@shared/base/text/typed-number';
import { type ComponentProps, type KeyboardEvent, type ReactElement, useId, useState } from 'react';
import { isWindowSwitch } from '../actions/registry';
import { useCrashCopy } from '../store/crash-copy';
import { Captioned, type WithCaption } from './choice-controls';

interface Props {
  label: string;
  value: string;
  /** Applies what was typed. Returns why it cannot be used, or null. */
  onCommit(text: string): string | null;
  placeholder?: string;
  className?: string;
  isMultiline?: boolean;
  hasFocusAtFirst?: boolean;
  /** Commits even the text that was already there: "-3" typed over −3 is three more damage. */
  takesChanges?: boolean;
  /** Told of the text as it is typed, and given null once that is kept or dropped. */
  onDraft?(text: string | null): void;
}

/** Edits in place: Enter or leaving the field commits, and Escape puts the old value back. */
export function InlineField(props: Props): ReactElement {
  const { label, value, onCommit, placeholder, className = '', isMultiline, hasFocusAtFirst, takesChanges } = props;
  const [draft, setDraft] = useState<{ text: string; over: string; problem: string | null } | null>(null);
  const problemId = useId();
  // A draft is dropped when the value changes beneath it, as it does on undo.
  const live = draft?.over === value ? draft : null;
  if (draft && !live) setDraft(null);
  useCrashCopy(label, live?.text ?? null);

  function commit(): boolean {
    const problem = live && (takesChanges || live.text !== value) ? onCommit(live.text) : null;
    setDraft(live && problem ? { ...live, problem } : null);
    props.onDraft?.(null);
    return problem === null;
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Escape' && live) {
      event.stopPropagation();
      setDraft(null);
      props.onDraft?.(null);
    } else if (event.key === 'Escape' || (event.key === 'Enter' && !isMultiline)) {
      const field = event.currentTarget;
      // Leaving waits for the render, so that the field does not commit a second time.
      if (commit()) requestAnimationFrame(() => field.blur());
    }
  }

  const Control = isMultiline ? 'textarea' : 'input';
  return (
    <span className={`inline-field ${className}`}>
      <Control
        aria-label={label}
        aria-invalid={Boolean(live?.problem)}
        aria-describedby={live?.problem ? problemId : undefined}
        data-is-edited={live !== null}
        value={live?.text ?? value}
        placeholder={placeholder}
        autoFocus={hasFocusAtFirst}
        onFocus={(event) => isMultiline || event.target.select()}
        onChange={({ target }) => {
          setDraft({ text: target.value, over: value, problem: null });
          props.onDraft?.(target.value);
        }}
        onBlur={(event) => (!isMultiline && isWindowSwitch(event)) || commit()}
        onKeyDown={onKeyDown}
      />
      {live?.problem && (
        <span className="field-problem" id={problemId} role="alert">
          {live.problem}
        </span>
      )}
    </span>
  );
}

interface NumberProps extends Omit<Props, 'value' | 'onCommit'> {
  value: number;
  onCommit(value: number): string | null;
  /** Reads "-6" and "+4" as changes to the value, as for hit points. "=-3" sets a negative one. */
  takesChanges?: boolean;
  /** Takes what was typed when it is dice, such as "+1d8". */
  onDice?(text: string): string | null;
}

export function NumberField({
  value,
  onCommit,
  onDice,
  takesChanges,
  className = '',
  ...field
}: NumberProps): ReactElement {
  function commit(text: string): string | null {
    if (onDice && /d[\d%]/i.test(text)) return onDice(text);
    const isChange = takesChanges && /^\s*[+\-−]/.test(text);
    return onCommit(typedNumber(text.replace(/^\s*=/, '')) + (isChange ? value : 0));
  }
  return (
    <InlineField
      {...field}
      className={`is-number ${className}`}
      value={String(value)}
      takesChanges={takesChanges}
      onCommit={commit}
    />
  );
}

export function CaptionedText(props: WithCaption<ComponentProps<typeof InlineField>>): ReactElement {
  return (
    <Captioned caption={props.caption ?? props.label}>
      <InlineField {...props} />
    </Captioned>
  );
}

export function CaptionedNumber(props: WithCaption<ComponentProps<typeof NumberField>>): ReactElement {
  return (
    <Captioned caption={props.caption ?? props.label}>
      <NumberField {...props} />
    </Captioned>
  );
}

interface DraftProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  value: string;
  onChange(text: string): void;
}

/** For a line that is empty until something is typed, which undo then leaves to the field. */
export function DraftInput({ label, onChange, ...input }: DraftProps): ReactElement {
  return (
    <input
      aria-label={label}
      data-is-edited={input.value !== ''}
      onChange={({ target }) => onChange(target.value)}
      {...input}
    />
  );
}
