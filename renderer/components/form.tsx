import type { ComponentProps, FormEvent, KeyboardEvent, ReactElement } from 'react';
import { Captioned } from './choice-controls';

/** Why a form was refused, or nothing when it was not. */
export function Problem({ text }: { text: string | null | undefined }): ReactElement | null {
  if (!text) return null;
  return (
    <p className="problem-text" role="alert">
      {text}
    </p>
  );
}

/** For a form's `onKeyDown`. On a drop-down list, Enter would only open the list again. */
export function sendOnEnter(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
  event.preventDefault();
  event.currentTarget.requestSubmit();
}

interface Props {
  label: string;
  value: string;
  onChange(text: string): void;
  onLeave?(): void;
  /** In pixels; without it the field takes the room that is left. */
  width?: number;
  placeholder?: string;
  /** Shown beside the field while it is wrong. */
  problem?: string | null;
  hasFocusAtFirst?: boolean;
  takesLinks?: true;
}

/** A captioned field of a form, which holds its text until the form is sent. */
export function FormField({
  label,
  value,
  onChange,
  onLeave,
  width,
  placeholder,
  problem,
  hasFocusAtFirst,
  takesLinks,
}: Props): ReactElement {
  return (
    <div className={width ? undefined : 'grows'} style={{ width }}>
      <Captioned caption={label}>
        <span className="inline-field">
          <input
            aria-label={label}
            aria-invalid={Boolean(problem)}
            data-is-edited
            data-takes-links={takesLinks}
            // biome-ignore lint/a11y/noAutofocus: a dialog opened from the keyboard starts in its first field
            autoFocus={hasFocusAtFirst}
            placeholder={placeholder}
            value={value}
            onFocus={(event) => event.target.select()}
            onBlur={onLeave}
            onChange={(event) => onChange(event.target.value)}
          />
          {problem && (
            <span className="field-problem" role="alert">
              {problem}
            </span>
          )}
        </span>
      </Captioned>
    </div>
  );
}

/** A form that is sent to a function, and never to a page. */
export function Form({ onSend, ...form }: ComponentProps<'form'> & { onSend(): void }): ReactElement {
  function send(event: FormEvent): void {
    event.preventDefault();
    onSend();
  }
  return <form {...form} onSubmit={send} />;
}
