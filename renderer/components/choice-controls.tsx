import { capitalised } from '@shared/base/text/wording';
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useId,
  useRef,
  useState,
} from 'react';
import { notifyIfRefused } from '../store/notices';

export interface Option<Id extends string = string> {
  id: Id;
  label: string;
  /** A search finds it by this too. */
  otherName?: string;
  /** Follows it among a search's matches, and is no part of its name. */
  aside?: string;
}

export function namesToOptions<Id extends string>(names: Record<Id, string | { name: string }>): Option<Id>[] {
  return (Object.keys(names) as Id[]).map((id) => {
    const entry = names[id];
    return { id, label: typeof entry === 'string' ? entry : entry.name };
  });
}

/** "light-forest" is offered as "Light forest". */
export function idsToOptions<Id extends string>(ids: readonly Id[]): Option<Id>[] {
  return ids.map((id) => ({ id, label: capitalised(id.replaceAll('-', ' ')) }));
}

interface ChoiceProps<Id extends string> {
  label: string;
  value: Id | null;
  options: readonly Option<Id>[];
  /** Text that it returns is shown as a refusal. */
  onChange(id: Id): unknown;
  className?: string;
}

/** With a null `value` it shows `placeholder`, and works as a menu. */
export function Select<Id extends string>(props: ChoiceProps<Id> & { placeholder?: string }): ReactElement {
  const { label, value, options, onChange, placeholder, className = '' } = props;
  // A closed list changes at every letter or arrow, so a menu only marks what they find, until Enter takes it.
  const [markedId, setMarkedId] = useState('');
  const isBrowsing = useRef(false);

  function browse(): void {
    isBrowsing.current = value === null;
    // The key's own change comes at once. A later one is a choice from the open list.
    setTimeout(() => {
      isBrowsing.current = false;
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    browse();
    if (!markedId || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    choose(event.key === 'Enter' ? markedId : '');
  }

  function choose(id: string): void {
    setMarkedId('');
    const option = options.find((each) => each.id === id);
    if (option) notifyIfRefused(onChange(option.id));
  }
  return (
    <select
      className={className}
      aria-label={label}
      value={value ?? markedId}
      onChange={({ target }) => (isBrowsing.current ? setMarkedId(target.value) : choose(target.value))}
      onKeyDown={onKeyDown}
      onKeyPress={browse}
      onPointerDown={() => setMarkedId('')}
      onBlur={() => setMarkedId('')}
    >
      {value === null && (
        <option value="" hidden>
          {placeholder}
        </option>
      )}
      {options.map((option) => (
        <option key={option.id} value={option.id}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function Segmented<Id extends string>({ label, value, options, onChange }: ChoiceProps<Id>): ReactElement {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.id}>
          <input
            type="radio"
            name={name}
            checked={option.id === value}
            onChange={() => notifyIfRefused(onChange(option.id))}
          />
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}

interface CheckboxProps {
  label: string;
  isChecked: boolean;
  /** Text that it returns is shown as a refusal. */
  onChange(isChecked: boolean): unknown;
  explanation?: string;
  hidesLabel?: boolean;
}

export function Checkbox({ label, isChecked, onChange, explanation, hidesLabel }: CheckboxProps): ReactElement {
  return (
    <label className="checkbox">
      <input
        type="checkbox"
        checked={isChecked}
        onChange={(event) => notifyIfRefused(onChange(event.target.checked))}
      />
      <span className={hidesLabel ? 'visually-hidden' : undefined}>
        {label}
        {explanation && <small>{explanation}</small>}
      </span>
    </label>
  );
}

/** A caption over a control that carries its own accessible name. */
export function Captioned({ caption, children }: { caption: string; children: ReactNode }): ReactElement {
  return (
    <div className="stack captioned">
      <span className="caption" aria-hidden>
        {caption}
      </span>
      {children}
    </div>
  );
}

export function recordsToOptions(records: readonly { id: string; name: string }[]): Option[] {
  return records.map(({ id, name }) => ({ id, label: name }));
}

/** The caption is the control's label, unless it is given another. */
export type WithCaption<Props> = Props & { caption?: string };

export function CaptionedSelect<Id extends string>(
  props: WithCaption<ComponentProps<typeof Select<Id>>>,
): ReactElement {
  return (
    <Captioned caption={props.caption ?? props.label}>
      <Select {...props} />
    </Captioned>
  );
}

export function CaptionedSegments<Id extends string>(
  props: WithCaption<ComponentProps<typeof Segmented<Id>>>,
): ReactElement {
  return (
    <Captioned caption={props.caption ?? props.label}>
      <Segmented {...props} />
    </Captioned>
  );
}
