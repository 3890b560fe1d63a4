import { typedNumber, withoutThousands } from '@shared/base/text/typed-number';
import { tenths } from '@shared/base/text/wording';
import { appraised, readPricedItem } from '@shared/model/goods/appraise';
import { type Item, itemPounds } from '@shared/model/party/inventory';
import { holdingText } from '@shared/views/powers/spell-book';
import { Plus, Sparkles, X } from 'lucide-react';
import { type FormEvent, Fragment, type ReactElement, useState } from 'react';
import { IconButton } from '../../components/action-button';
import { DraftInput, InlineField, NumberField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { useCampaign } from '../../store/campaign-store';
import { HeldPower, ITEM_KINDS } from './held-power';

interface Props {
  label: string;
  items: Item[];
  /** Arms and armour that no line stands for. Typing a weight over the book's makes one. */
  kit?: Item[];
  /** For each line, how many are worn or wielded. */
  countsInUse?: number[];
  /** Returns why the change was refused, or null. */
  onChange(items: Item[]): string | null;
}

/** It keeps the focus, so that a whole list can be typed in one go. */
function NewItemForm({ onAdd }: { onAdd(item: Item): string | null }): ReactElement {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  function add(event: FormEvent): void {
    event.preventDefault();
    const item = readPricedItem(text);
    const refusal = onAdd(item.goldEach === undefined ? item : appraised(item));
    setProblem(refusal);
    if (!refusal) setText('');
  }
  return (
    <form className="row" onSubmit={add}>
      <DraftInput
        className="grows"
        label="New item"
        placeholder="Add an item, such as “6 torches 1 lb” (the weight of each) or “ruby 500 gp”"
        value={text}
        onChange={setText}
      />
      {problem && (
        <span className="problem-text" role="alert">
          {problem}
        </span>
      )}
      <button type="submit" className="button button-icon" aria-label="Add the item">
        <Plus size={16} aria-hidden />
      </button>
    </form>
  );
}

function withWorth({ goldEach: _goldEach, ...item }: Item, text: string): Item {
  return text.trim() === '' ? item : { ...item, goldEach: typedNumber(withoutThousands(text)) };
}

function InUse({ count, of }: { count: number; of: number }): ReactElement | null {
  return count > 0 ? <small>{count < of ? `${count} in use` : 'In use'}</small> : null;
}

export function ItemList({ label, items, kit = [], countsInUse = [], onChange }: Props): ReactElement {
  const campaign = useCampaign();
  const [openName, setOpenName] = useState<string | null>(null);
  return (
    <div className="stack">
      {kit.length + items.length > 0 && (
        <table className="data-table party-table" aria-label={label}>
          <thead>
            <tr>
              <th className="is-wide">Item</th>
              <td />
              <th className="figure">Count</th>
              <th className="figure">gp each</th>
              <th className="figure">lb each</th>
              <th className="figure">lb</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {kit.map((piece) => (
              <tr key={piece.kitId} className="kit-row">
                <td>{piece.name}</td>
                <td>
                  <InUse count={piece.count} of={piece.count} />
                </td>
                <td className="figure">
                  <span>{piece.count}</span>
                </td>
                <td />
                <td className="figure">
                  <NumberField
                    className="is-quiet"
                    label={`${piece.name} in use: pounds each`}
                    value={piece.poundsEach}
                    onCommit={(poundsEach) => onChange([{ ...piece, poundsEach }, ...items])}
                  />
                </td>
                <td className="figure muted">{tenths(itemPounds([piece]))}</td>
                <td />
              </tr>
            ))}
            {keyed(items).map(([index, item]) => {
              const edit = (changes: Partial<Item>): string | null =>
                onChange(items.with(index, { ...item, ...changes }));
              const remove = (): unknown => onChange(items.toSpliced(index, 1));
              const holding = holdingText(campaign, item);
              const isOpen = openName === `${index} ${item.name}`;
              return (
                <Fragment key={index}>
                  <tr>
                    <td>
                      <InlineField
                        className="is-quiet is-row-name"
                        label={`Item ${index + 1}`}
                        value={item.name}
                        onCommit={(name) => edit({ name: name.trim() })}
                      />
                    </td>
                    <td>
                      <span className="row">
                        <InUse count={countsInUse[index] ?? 0} of={item.count} />
                        <button
                          type="button"
                          className="button button-quiet holds-button"
                          aria-label={`Item ${index + 1}: what it holds`}
                          aria-expanded={isOpen}
                          data-is-empty={!holding && item.kind !== 'magic' && !isOpen}
                          onClick={() => setOpenName(isOpen ? null : `${index} ${item.name}`)}
                        >
                          <Sparkles size={13} aria-hidden />
                          <span className="clipped">{holding ?? (item.kind ? ITEM_KINDS[item.kind] : 'Holds…')}</span>
                        </button>
                      </span>
                    </td>
                    <td className="figure">
                      <NumberField
                        className="is-quiet"
                        label={`${item.name}: count`}
                        value={item.count}
                        takesChanges
                        onCommit={(count) => edit({ count })}
                      />
                    </td>
                    <td className="figure">
                      <InlineField
                        className="is-quiet is-number is-long"
                        label={`${item.name}: gold pieces each`}
                        value={String(item.goldEach ?? '')}
                        placeholder="–"
                        onCommit={(text) => onChange(items.with(index, withWorth(item, text)))}
                      />
                    </td>
                    <td className="figure">
                      <NumberField
                        className="is-quiet"
                        label={`${item.name}: pounds each`}
                        value={item.poundsEach}
                        onCommit={(poundsEach) => edit({ poundsEach })}
                      />
                    </td>
                    <td className="figure muted">{tenths(itemPounds([item]))}</td>
                    <td>
                      <IconButton label={`Item ${index + 1}: remove`} icon={X} does={remove} />
                    </td>
                  </tr>
                  {isOpen && (
                    <tr>
                      <td colSpan={7}>
                        <HeldPower item={item} onChange={(changed) => onChange(items.with(index, changed))} />
                      </td>
                    </tr>
                  )}
                </Fragment>
              );
            })}
          </tbody>
        </table>
      )}
      <NewItemForm onAdd={(item) => onChange([...items, item])} />
    </div>
  );
}
