import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { goldText, itemText } from '@shared/model/party/inventory';
import { type Saleable, shownSaleables, typedGold } from '@shared/views/towns/market';
import { type ReactElement, useState } from 'react';
import { InlineField } from '../../components/inline-field';
import { run } from '../../store/campaign-store';
import { notify } from '../../store/notices';

function SaleRow({ sale, name, holder, spare, goldEach: offered }: Omit<Saleable, 'key'>): ReactElement {
  const [haggled, setHaggled] = useState<number | null>(null);
  const goldEach = haggled ?? offered;
  function haggle(text: string): string | null {
    const gold = text.trim() ? typedGold(text) : null;
    if (Number.isNaN(gold)) return 'Give a price, like 12 or 5 sp.';
    setHaggled(gold);
    return null;
  }
  function sell(count: number): void {
    if (run(sale(count, haggled ?? undefined)))
      notify({ tone: 'done', text: `Sold ${itemText({ name, count })} for ${goldText(goldEach * count)}.` });
  }
  const button = (label: string, count: number): ReactElement => (
    <button type="button" className="button button-quiet" aria-label={`${label}: ${name}`} onClick={() => sell(count)}>
      {label}
    </button>
  );
  return (
    <tr>
      <td className="is-wide">{itemText({ name, count: spare })}</td>
      <td className="muted">{capitalised(holder)}</td>
      <td>
        <InlineField
          className="is-quiet is-price"
          label={`${name}: fetches`}
          placeholder="Name a price"
          value={haggled === null && offered === 0 ? '' : goldText(goldEach)}
          onCommit={haggle}
        />
      </td>
      <td>{button(spare > 1 ? 'Sell one' : 'Sell', 1)}</td>
      <td>{spare > 1 && button('Sell all', spare)}</td>
    </tr>
  );
}

export function Saleables({ campaign, query }: { campaign: Campaign; query: string }): ReactElement {
  const lines = shownSaleables(campaign, query);
  if (lines.length === 0) return <p className="muted">The party has nothing {query ? 'of that name ' : ''}to spare.</p>;
  return (
    <table className="data-table market-table" aria-label="For sale">
      <thead>
        <tr>
          <th className="is-wide">Item</th>
          <th>Held by</th>
          <th className="is-price">Each fetches</th>
          <td colSpan={2} />
        </tr>
      </thead>
      <tbody>
        {lines.map(({ key, ...line }) => (
          <SaleRow key={key} {...line} />
        ))}
      </tbody>
    </table>
  );
}
