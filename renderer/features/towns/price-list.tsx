import type { Campaign } from '@shared/model/campaign/campaign';
import type { Place } from '@shared/model/map/hex-map';
import { goldText } from '@shared/model/party/inventory';
import type { WareFields } from '@shared/model/towns/market';
import { type PriceLine, shownPriceList, typedGold } from '@shared/views/towns/market';
import { Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ActionButton, IconButton } from '../../components/action-button';
import { Checkbox, namesToOptions, Select } from '../../components/choice-controls';
import { Form, Problem } from '../../components/form';
import { DraftInput, InlineField, NumberField } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';

const KINDS = namesToOptions({ gear: 'Gear', rations: 'Food', water: 'Water', fodder: 'Fodder' });
const PRICE_PROBLEM = 'Give a price, like 12 or 5 sp.';

interface AtPlace {
  link: { mapId: string; placeId: string };
  place: Place;
}

function PriceRow({ line, link, place }: AtPlace & { line: PriceLine }): ReactElement {
  const { id, name, gold, lot, poundsEach, supply, isOwn, isSpeciality, isCarried } = line;
  const ware = { wareId: id, place: isSpeciality ? link : undefined };
  const { lackedIds = [] } = place.market ?? {};
  const edit = (changes: Partial<WareFields>): string | null => attempt({ type: 'edit-ware', ...ware, changes });
  function stock(isSold: boolean): string | null {
    const lacked = isSold ? lackedIds.filter((each) => each !== id) : [...lackedIds, id];
    return attempt({ type: 'edit-market', place: link, changes: { lackedIds: lacked } });
  }
  return (
    <tr>
      <td className="is-wide">
        <span className="row">
          <InlineField
            className="grows is-quiet"
            label={`${name}: name`}
            value={name}
            onCommit={(typed) => edit({ name: typed.trim() })}
          />
          {isOwn && (
            <Select
              label={`${name}: kind`}
              value={supply ?? 'gear'}
              options={KINDS}
              onChange={(kind) =>
                attempt({ type: 'edit-ware', ...ware, changes: {}, supply: kind === 'gear' ? null : kind })
              }
            />
          )}
        </span>
      </td>
      <td>
        <InlineField
          className="is-quiet is-price"
          label={`${name}: price`}
          value={goldText(gold)}
          onCommit={(text) => (Number.isNaN(typedGold(text)) ? PRICE_PROBLEM : edit({ gold: typedGold(text) }))}
        />
      </td>
      <td className="figure">
        <NumberField
          className="is-quiet"
          label={`${name}: how many for that`}
          value={lot}
          onCommit={(lot) => edit({ lot })}
        />
      </td>
      <td className="figure">
        {isCarried && (
          <NumberField
            className="is-quiet"
            label={`${name}: pounds each`}
            value={poundsEach}
            onCommit={(poundsEach) => edit({ poundsEach })}
          />
        )}
      </td>
      <td className="figure">
        {!isSpeciality && (
          <Checkbox label={`${name}: sold here`} hidesLabel isChecked={!lackedIds.includes(id)} onChange={stock} />
        )}
      </td>
      <td>
        <IconButton
          label={`Take ${name} off ${isSpeciality ? 'sale' : 'every market’s list'}`}
          icon={X}
          does={{ type: 'remove-ware', ...ware }}
        />
      </td>
    </tr>
  );
}

function NewWareForm({ link }: Pick<AtPlace, 'link'>): ReactElement {
  const [name, setName] = useState('');
  const [price, setPrice] = useState('');
  const [isLocal, setIsLocal] = useState(true);
  const [problem, setProblem] = useState<string | null>(null);
  function add(): void {
    const gold = typedGold(price.trim() || '0');
    const refusal = Number.isNaN(gold)
      ? PRICE_PROBLEM
      : attempt({ type: 'add-ware', name: name.trim(), gold, place: isLocal ? link : undefined });
    setProblem(refusal);
    if (refusal) return;
    setName('');
    setPrice('');
  }
  return (
    <Form className="row" aria-label="Add a line" onSend={add}>
      <DraftInput
        className="grows"
        label="New line"
        placeholder="Something else for sale"
        value={name}
        onChange={setName}
      />
      <DraftInput label="New price" placeholder="Price" size={8} value={price} onChange={setPrice} />
      <Checkbox label="Here alone" isChecked={isLocal} onChange={setIsLocal} />
      <button type="submit" className="button">
        <Plus size={16} aria-hidden /> Add
      </button>
      <Problem text={problem} />
    </Form>
  );
}

export function PriceList({
  campaign,
  link,
  place,
  query,
}: AtPlace & { campaign: Campaign; query: string }): ReactElement {
  const { shelves, salePercent, isChanged } = shownPriceList(campaign, place, query);
  return (
    <div className="price-list">
      <div className="row">
        Mark-up here
        <NumberField
          label="Mark-up here, per cent"
          value={place.market?.markUpPercent ?? 0}
          onCommit={(markUpPercent) => attempt({ type: 'edit-market', place: link, changes: { markUpPercent } })}
        />
        %. Used gear fetches
        <NumberField
          label="Used gear fetches, per cent"
          value={salePercent}
          onCommit={(percent) => attempt({ type: 'set-sale-percent', percent })}
        />
        <span className="grows">%.</span>
        {isChanged && (
          <ActionButton
            look="quiet"
            action={{ label: 'Restore the book’s prices', does: { type: 'restore-prices' } }}
          />
        )}
        <ActionButton
          look="quiet"
          action={{ label: 'No market here', does: { type: 'edit-market', place: link, changes: { isClosed: true } } }}
        />
      </div>
      <NewWareForm link={link} />
      <small>Every market shares these prices, bar those of what is sold here alone.</small>
      <table className="data-table market-table" aria-label="Price list">
        {shelves.map(({ name, lines }) => (
          <tbody key={name}>
            <tr className="shelf-head">
              <th className="is-wide">{name}</th>
              <th className="is-price">Price</th>
              <th className="figure">For</th>
              <th className="figure">lb each</th>
              <th className="figure">{lines.some(({ isSpeciality }) => !isSpeciality) && 'Sold here'}</th>
              <td />
            </tr>
            {lines.map((line) => (
              <PriceRow key={line.id} line={line} link={link} place={place} />
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
