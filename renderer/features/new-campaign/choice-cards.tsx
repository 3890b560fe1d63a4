import type { LucideIcon } from 'lucide-react';
import { type ReactElement, useId } from 'react';

export interface Card<Id> {
  id: Id;
  name: string;
  about?: string;
  icon?: LucideIcon;
}

interface Props<Id> {
  legend: string;
  value: Id;
  cards: readonly Card<Id>[];
  onChange(id: Id): void;
}

/** Radio buttons, with room to say what each means. */
export function ChoiceCards<Id extends string>({ legend, value, cards, onChange }: Props<Id>): ReactElement {
  const group = useId();
  return (
    <fieldset className="choice-cards">
      <legend className="caption">{legend}</legend>
      {cards.map(({ id, name, about, icon: Icon }) => (
        <label key={id}>
          <input type="radio" name={group} checked={id === value} onChange={() => onChange(id)} />
          <span className="row">
            {Icon && <Icon size={17} strokeWidth={1.6} aria-hidden />}
            {name}
          </span>
          {about && <small>{about}</small>}
        </label>
      ))}
    </fieldset>
  );
}
