import './market.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Place } from '@shared/model/map/hex-map';
import {
  type Purchase,
  receiptText,
  type ShelfLine,
  shownMarket,
  shownShelves,
  tryPurchase,
} from '@shared/views/towns/market';
import { Store } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useActions } from '../../actions/registry';
import { ActionButton, PlainButton } from '../../components/action-button';
import { Segmented, Select } from '../../components/choice-controls';
import { EmptyState } from '../../components/empty-state';
import { Form, Problem } from '../../components/form';
import { DraftInput } from '../../components/inline-field';
import { run } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { PriceList } from './price-list';
import { Saleables } from './saleables';
import { Shelves } from './shelves';

type Mode = 'buy' | 'sell' | 'edit';

interface Props {
  campaign: Campaign;
  mapId: string;
  place: Place;
}

interface Refused {
  /** It is forgotten once anything changes. */
  campaign: Campaign;
  problem: string;
  overrule: (() => void) | null;
}

export function Market({ campaign, mapId, place }: Props): ReactElement {
  const { isOpen, isHere, buyers, standing } = shownMarket(campaign, mapId, place);
  const [wantedMode, setMode] = useState<Mode>('buy');
  const [query, setQuery] = useState('');
  const [buyerId, setBuyerId] = useState('');
  const [lastRefused, setRefused] = useState<Refused | null>(null);
  const search = useRef<HTMLInputElement>(null);
  const mode = wantedMode === 'sell' && !isHere ? 'buy' : wantedMode;
  const buyer = buyers.find(({ id }) => id === buyerId) ?? buyers[0];
  const refused = lastRefused?.campaign === campaign ? lastRefused : null;
  const { shelves, best } = shownShelves(campaign, place, query);
  const link = { mapId, placeId: place.id };
  const modes: { id: Mode; label: string }[] = [
    { id: 'buy', label: isHere ? 'Buy' : 'Prices' },
    ...(isHere ? [{ id: 'sell', label: 'Sell' } as const] : []),
    { id: 'edit', label: 'Edit' },
  ];
  const find = { id: 'search-market', label: 'Search the market', keys: ['b'], does: () => search.current?.focus() };
  useActions('Market', isOpen ? [find] : []);

  function buy(line: ShelfLine): void {
    const purchase: Purchase = { type: 'buy', orders: [{ wareId: line.id, count: line.count }], to: buyer?.to };
    const { after, problem } = tryPurchase(campaign, purchase);
    const wasTyped = document.activeElement === search.current;
    function close(): void {
      if (!after || !run({ ...purchase, isOverruled: problem !== null })) return;
      notify({ tone: 'done', text: receiptText(campaign, after, [line]) });
      // What was typed goes when it has been bought from the keyboard, which leaves undo to the campaign.
      if (!wasTyped) return;
      setQuery('');
      search.current?.focus();
    }
    if (problem) setRefused({ campaign, problem, overrule: after && close });
    else close();
  }
  function changing<Value>(set: (value: Value) => void): (value: Value) => void {
    return (value) => {
      setRefused(null);
      set(value);
    };
  }

  if (!isOpen) {
    return (
      <EmptyState icon={Store} title="No market">
        <p>Nothing is bought or sold at {place.name}.</p>
        <ActionButton
          action={{
            label: 'Give it a market',
            does: { type: 'edit-market', place: link, changes: { isClosed: false } },
          }}
        />
      </EmptyState>
    );
  }
  const isBuying = isHere && mode === 'buy';
  return (
    <section className="market" aria-label="Market">
      <Form className="row" onSend={() => isBuying && best && buy(best)}>
        <Segmented<Mode> label="At the market" value={mode} options={modes} onChange={changing(setMode)} />
        <DraftInput
          ref={search}
          className="market-search"
          label="Search the market"
          placeholder={isBuying ? 'Search (B), or type “12 torches”' : 'Search (B)'}
          value={query}
          onChange={changing(setQuery)}
          onKeyDown={({ key, currentTarget }) => key === 'Escape' && (query ? setQuery('') : currentTarget.blur())}
        />
        {isBuying && (
          <Select label="Buy for" value={buyer?.id ?? null} options={buyers} onChange={changing(setBuyerId)} />
        )}
        <span className="grows muted clipped market-standing" role="status">
          {isHere ? standing : 'The party is not here.'}
        </span>
      </Form>
      {refused && (
        <div className="row">
          <Problem text={refused.problem} />
          {refused.overrule && <PlainButton label="Buy anyway" onClick={refused.overrule} />}
        </div>
      )}
      <div className="pane">
        {mode === 'buy' && <Shelves shelves={shelves} bestId={best?.id} onBuy={isHere ? buy : null} />}
        {mode === 'sell' && <Saleables campaign={campaign} query={query} />}
        {mode === 'edit' && <PriceList campaign={campaign} link={link} place={place} query={query} />}
      </div>
    </section>
  );
}
