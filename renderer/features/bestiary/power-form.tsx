import { orRefusal } from '@shared/base/refusal';
import { type FormField, type FormNames, type FormOffer, formFor } from '@shared/views/powers/form';
import { speechOf } from '@shared/views/speech';
import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { z } from 'zod';
import { IconButton } from '../../components/action-button';
import { Checkbox, Select } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { SearchSelect } from '../../components/search-select';
import { useCampaign } from '../../store/campaign-store';
import { notifyIfRefused } from '../../store/notices';
import { Chips } from './chips';
import './powers.css';

interface Props<Whole> {
  schema: z.ZodType<Whole>;
  value: Whole;
  names: FormNames;
  /** What heads the form, given the value as it would be with what is being typed. */
  heading(value: Whole): ReactNode;
  /** Returns why the change was refused, or null. */
  onChange(value: Whole): string | null;
  /** The id of the field or line that has the focus at first. */
  firstFocus?: string | undefined;
}

/** Edits a power, or a spell's figures, in place. */
export function PowerForm<Whole extends Record<string, unknown>>(props: Props<Whole>): ReactElement {
  const { schema, value, names, heading, onChange, firstFocus } = props;
  const { lines, offers } = formFor(schema, value, names, speechOf(useCampaign()));
  const [typed, setTyped] = useState<{ over: Whole; value: Whole } | null>(null);
  const form = useRef<HTMLDivElement>(null);
  const toFocus = useRef(firstFocus);

  useLayoutEffect(() => {
    if (toFocus.current === undefined) return;
    const part = form.current?.querySelector(`[data-part="${toFocus.current}"]`);
    part?.querySelector<HTMLElement>('input:not([role=combobox]), select, button:not(.search-select *)')?.focus();
    form.current?.scrollIntoView({ block: 'nearest' });
    toFocus.current = undefined;
  });

  function apply(change: () => Whole, focus?: string): string | null {
    const changed = orRefusal(change);
    if (typeof changed === 'string') return changed;
    toFocus.current = focus;
    return onChange(changed);
  }

  function control(field: Exclude<FormField<Whole>, { kind: 'flag' }>, label: string): ReactNode {
    if (field.kind === 'choices') {
      const { chosen, choices, set } = field;
      return <Chips label={label} chosen={chosen} options={choices} onChange={(ids) => apply(() => set(ids))} />;
    }
    const commit = (text: string): string | null => apply(() => field.set(text));
    if (field.kind !== 'text') {
      const Chooser = field.kind === 'search' ? SearchSelect : Select;
      const choose = (id: string): void => notifyIfRefused(commit(id));
      return <Chooser label={label} value={field.chosen} options={field.choices} onChange={choose} />;
    }
    function preview(text: string | null): void {
      const changed = text === null || field.kind !== 'text' ? '' : orRefusal(() => field.set(text));
      setTyped(typeof changed === 'string' ? null : { over: value, value: changed });
    }
    return <InlineField label={label} value={field.text} onCommit={commit} onDraft={preview} />;
  }

  function captioned(field: FormField<Whole>, lineId: string, lineLabel: string): ReactElement {
    const { id, label, remove } = field;
    const drop = (): void => notifyIfRefused(remove && apply(remove, lineId));
    if (field.kind === 'flag') {
      return (
        <span key={id} className="beside-fields" data-part={id}>
          <Checkbox label={label} isChecked onChange={drop} />
        </span>
      );
    }
    return (
      <div key={id} className="power-field" data-part={id}>
        {control(field, `${lineLabel}: ${label}`)}
        <span className="row">
          <span aria-hidden>{label}</span>
          {remove && field.kind !== 'choices' && (
            // From the keyboard, a typed field is removed by emptying it.
            <button
              type="button"
              aria-label={`${lineLabel}: remove ${label}`}
              tabIndex={field.kind === 'text' ? -1 : 0}
              onClick={drop}
            >
              <X size={11} aria-hidden />
            </button>
          )}
        </span>
      </div>
    );
  }

  function menu(label: string, placeholder: string, offered: FormOffer<Whole>[]): ReactNode {
    const take = (id: string): unknown => {
      const offer = offered.find((each) => each.id === id);
      return offer && apply(offer.add, offer.makes);
    };
    return (
      offered.length > 0 && (
        <Select
          className="adds"
          label={label}
          placeholder={placeholder}
          value={null}
          options={offered}
          onChange={take}
        />
      )
    );
  }

  return (
    <div className="power-form" ref={form}>
      {heading(typed?.over === value ? typed.value : value)}
      {lines.map(({ id, label, isInner, fields, offers: more, remove }) => (
        <fieldset key={id} className="power-line" aria-label={label} data-part={id} data-is-inner={isInner}>
          <span className="power-line-name">{label}</span>
          <div className="row fields">
            {fields.map((field) => captioned(field, id, label))}
            {menu(`${label}: more`, fields.length > 0 ? 'More' : 'Any', more)}
          </div>
          {remove && <IconButton label={`Remove ${label}`} icon={X} does={() => apply(remove, 'adding')} />}
        </fieldset>
      ))}
      {offers.length > 0 && (
        <div className="power-adding" data-part="adding">
          {menu('Add a part', 'effects' in value ? 'Add a save or an effect' : 'Add another trait', offers)}
        </div>
      )}
    </div>
  );
}
