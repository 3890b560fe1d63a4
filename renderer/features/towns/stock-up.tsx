import './market.css';
import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Supplies } from '@shared/model/party/inventory';
import type { Allowance } from '@shared/play/forecast/outlook';
import { isAtMarket, receiptText } from '@shared/views/towns/market';
import { shownStockUp } from '@shared/views/towns/stock-up';
import type { ShownRoute } from '@shared/views/travel/routes';
import { Store, Wheat } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';
import { Checkbox } from '../../components/choice-controls';
import { FormDialog } from '../../components/desk-dialog';
import { Problem } from '../../components/form';
import { attempt } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { show, showPlace, useView } from '../../store/view-store';

interface DialogProps {
  campaign: Campaign;
  /** Undefined while the outlook is being worked out. */
  slow: Allowance | undefined;
  onClose(): void;
}

function StockUpDialog({ campaign, slow, onClose }: DialogProps): ReactElement {
  const isReturn = useView((view) => view.stocksForReturn);
  const [typed, setTyped] = useState<Partial<Supplies>>({});
  const plan = useMemo(() => slow && shownStockUp(campaign, slow, isReturn, typed), [campaign, slow, isReturn, typed]);

  function buy(): string | null {
    if (!plan) return 'The journey is still being reckoned.';
    if (!plan.purchase) return null;
    const refusal = attempt(plan.purchase);
    const bought = plan.lines.filter(({ count }) => count);
    if (!refusal && plan.after) notify({ tone: 'done', text: receiptText(campaign, plan.after, bought) });
    return refusal;
  }
  const submitLabel = plan?.purchase === null ? 'Done' : plan?.problem ? 'Buy anyway' : 'Buy';
  return (
    <FormDialog label="Stock up" submitLabel={submitLabel} hasFocusOnSubmit onSubmit={buy} onClose={onClose}>
      <p className="muted">{plan?.allowance ?? 'Reckoning the journey…'}</p>
      <table className="data-table market-table" aria-label="Supplies">
        <thead>
          <tr>
            <td className="is-wide" />
            {['Needed', 'Carried', 'Buy', 'Weight', 'Cost'].map((heading) => (
              <th key={heading} className="figure">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {plan?.lines.map(({ supply, name, needed, carried, count, weight, price }) => (
            <tr key={supply}>
              <td className="is-wide">{name ?? capitalised(supply)}</td>
              <td className="figure">{needed}</td>
              <td className="figure">{carried}</td>
              {count === null ? (
                <td colSpan={3} className={needed > carried ? 'problem-text' : 'muted'}>
                  Not sold here
                </td>
              ) : (
                <>
                  <td className="figure">
                    <span className="inline-field is-number">
                      <input
                        aria-label={`Buy ${supply}`}
                        inputMode="numeric"
                        maxLength={4}
                        value={typed[supply] ?? count}
                        onFocus={({ target }) => target.select()}
                        onChange={({ target }) =>
                          /^\d*$/.test(target.value) && setTyped({ ...typed, [supply]: Number(target.value) })
                        }
                        onBlur={() => supply in typed && setTyped({ ...typed, [supply]: count })}
                      />
                    </span>
                  </td>
                  <td className="figure muted">{weight}</td>
                  <td className="figure">{price}</td>
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <Checkbox
        label="For the way back too"
        isChecked={isReturn}
        onChange={(stocksForReturn) => {
          show({ stocksForReturn });
          setTyped({});
        }}
      />
      <p role="status" className={plan?.isSlowed ? 'problem-text' : undefined}>
        {plan?.summary}
      </p>
      <Problem text={plan?.problem} />
    </FormDialog>
  );
}

/** Nothing, away from a market. */
export function MarketButtons({ campaign, routes }: { campaign: Campaign; routes: ShownRoute[] }): ReactElement | null {
  const [isStocking, setIsStocking] = useState(false);
  const route = routes.find(({ isChosen }) => isChosen);
  const isHopeless = route?.outlook === null || route?.itinerary.days === Infinity;
  const market: UiAction = {
    id: 'market',
    label: 'Market',
    icon: Store,
    keys: ['a'],
    does: () => showPlace(null, 'market'),
  };
  const stockUp: UiAction = {
    id: 'stock-up',
    label: 'Stock up…',
    icon: Wheat,
    keys: ['k'],
    blockedBy: isHopeless ? 'The party is unlikely ever to arrive, so there is no telling what it needs.' : null,
    does: () => setIsStocking(true),
  };
  const actions = isAtMarket(campaign) ? [market, ...(route ? [stockUp] : [])] : [];
  useActions('Market', actions);
  if (actions.length === 0) return null;
  return (
    <div className="row market-buttons">
      <ActionButtons actions={actions} />
      {isStocking && route && (
        <StockUpDialog campaign={campaign} slow={route.outlook?.slow} onClose={() => setIsStocking(false)} />
      )}
    </div>
  );
}
