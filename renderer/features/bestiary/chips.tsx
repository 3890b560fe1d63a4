import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Option, Select } from '../../components/choice-controls';
import { notifyIfRefused } from '../../store/notices';

interface Props<Id extends string> {
  label: string;
  chosen: readonly Id[];
  /** One with a colour has a dot of it. */
  options: readonly (Option<Id> & { colour?: string })[];
  placeholder?: string;
  /** Returns why the change was refused, or null. */
  onChange(ids: Id[]): string | null;
}

/** A few chosen out of a short list. */
export function Chips<Id extends string>({ label, chosen, options, placeholder, onChange }: Props<Id>): ReactElement {
  const others = options.filter(({ id }) => !chosen.includes(id));
  return (
    <ul className="row wraps choice-chips">
      {options
        .filter(({ id }) => chosen.includes(id))
        .map(({ id, label: name, colour }) => (
          <li key={id} className="row choice-chip">
            {colour && <i style={{ background: colour }} />}
            {name}
            <button
              type="button"
              aria-label={`Remove ${name}`}
              onClick={() => notifyIfRefused(onChange(chosen.filter((each) => each !== id)))}
            >
              <X size={12} aria-hidden />
            </button>
          </li>
        ))}
      {others.length > 0 && (
        <li>
          <Select
            className="adds"
            label={label}
            placeholder={placeholder ?? 'Add'}
            value={null}
            options={others}
            onChange={(id) => onChange([...chosen, id])}
          />
        </li>
      )}
    </ul>
  );
}
