import { typedNumber } from '@shared/base/text/typed-number';
import type { Item } from '@shared/model/party/inventory';
import { shownHolding, spellChoices } from '@shared/views/powers/spell-book';
import type { ReactElement } from 'react';
import { PlainButton } from '../../components/action-button';
import { Captioned, CaptionedSelect, Checkbox, namesToOptions } from '../../components/choice-controls';
import { CaptionedNumber, CaptionedText } from '../../components/inline-field';
import { SearchSelect } from '../../components/search-select';
import { useCampaign } from '../../store/campaign-store';
import { notifyIfRefused } from '../../store/notices';

interface Props {
  item: Item;
  /** Returns why the change was refused, or null. */
  onChange(item: Item): string | null;
}

export const ITEM_KINDS: Record<NonNullable<Item['kind']> | 'gear', string> = {
  gear: 'Gear',
  valuable: 'Valuable',
  magic: 'Magic',
  rations: 'Rations',
  water: 'Water',
  fodder: 'Fodder',
};

/** What kind of thing an item is, and what it does if it is a potion, a scroll or a wand. */
export function HeldPower({ item, onChange }: Props): ReactElement {
  const campaign = useCampaign();
  const { holds, ...plain } = item;
  const { kind = 'gear', ...kindless } = item;
  const shown = shownHolding(campaign, item);

  function figures(held: NonNullable<Item['holds']>, level: number): ReactElement {
    const { charges, isKept, ...always } = held;
    const hold = (changed: typeof held): string | null => onChange({ ...plain, holds: changed });
    return (
      <>
        <CaptionedNumber
          caption="Level"
          label={`${item.name}: level`}
          value={level}
          onCommit={(typed) => hold({ ...held, level: typed })}
        />
        {!isKept && (
          <CaptionedText
            className="is-number is-long"
            caption={item.count > 1 ? 'Charges each' : 'Charges'}
            label={`${item.name}: charges`}
            placeholder="one use"
            value={String(charges ?? '')}
            onCommit={(text) => hold(text.trim() === '' ? always : { ...always, charges: typedNumber(text) })}
          />
        )}
        {charges === undefined && (
          <span className="beside-fields">
            <Checkbox
              label="Never used up"
              isChecked={Boolean(isKept)}
              onChange={(isChecked) => hold(isChecked ? { ...always, isKept: true } : always)}
            />
          </span>
        )}
        <PlainButton label="Empty it" look="quiet" onClick={() => notifyIfRefused(onChange(plain))} />
      </>
    );
  }

  return (
    <div className="stack held-power">
      <div className="row fields">
        <CaptionedSelect
          caption="Kind"
          label={`${item.name}: kind`}
          value={kind}
          options={namesToOptions(ITEM_KINDS)}
          onChange={(id) => onChange(id === 'gear' ? kindless : { ...item, kind: id })}
        />
        <Captioned caption="Holds">
          <SearchSelect
            label={`${item.name}: holds`}
            placeholder="A spell or a potion"
            value={holds?.spellId ?? null}
            options={spellChoices(campaign.spells)}
            onChange={(spellId) => notifyIfRefused(onChange({ ...plain, holds: { ...holds, spellId } }))}
          />
        </Captioned>
        {holds && shown && figures(holds, shown.level)}
      </div>
      {shown && <p className="prose">{shown.sentence}</p>}
    </div>
  );
}
