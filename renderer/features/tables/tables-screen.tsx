import './tables.css';
import type { Campaign } from '@shared/campaign/campaign';
import { chanceBetween, diceOdds } from '@shared/dice/odds';
import { parseDice } from '@shared/dice/parse-dice';
import { governingHex, terrainAt } from '@shared/map/ground';
import type { Table } from '@shared/tables/table';
import { describeParts } from '@shared/tables/write-row';
import { percent, rangeText } from '@shared/text/wording';
import { Dices } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { BrowseList } from '../../components/browse-list';
import { EmptyState } from '../../components/empty-state';
import { keyed } from '../../components/keyed';
import { Meter } from '../../components/meter';
import { useCampaign } from '../../store/campaign-store';
import { show, useView } from '../../store/view-store';
import { DiceTray } from './dice-tray';

function TablePage({ campaign, table }: { campaign: Campaign; table: Table }): ReactElement {
  const lastRoll = useView(({ rolls }) => rolls[0]);
  const odds = diceOdds(parseDice(table.dice));
  const rows = table.rows.map((row) => ({ ...row, chance: chanceBetween(odds, row.min, row.max) }));
  const likeliest = Math.max(...rows.map(({ chance }) => chance));
  const rolledTotal = (lastRoll?.source === table.name ? lastRoll.total : null) ?? Number.NaN;
  const roll: UiAction = {
    id: 'roll-table',
    label: `Roll ${table.dice}`,
    icon: Dices,
    keys: ['Space'],
    does: { type: 'roll-table', tableId: table.id },
  };
  useActions('Tables', [roll]);

  return (
    <article className="pane table-page">
      <header className="row">
        <h2 className="grows">{table.name}</h2>
        <ActionButton action={roll} look="primary" />
      </header>
      <table className="data-table">
        <thead>
          <tr>
            <th className="figure">{table.dice}</th>
            <th>Result</th>
            <th>Chance</th>
          </tr>
        </thead>
        <tbody>
          {keyed(rows).map(([key, { min, max, parts, chance }]) => (
            <tr key={key} data-is-rolled={rolledTotal >= min && rolledTotal <= max}>
              <th className="figure" scope="row">
                {rangeText(min, max)}
              </th>
              <td>{describeParts(campaign, parts)}</td>
              <td>
                <span className="row chance">
                  <small>{percent(chance, 1)}</small>
                  <Meter fraction={chance / likeliest} />
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  );
}

export function TablesScreen(): ReactElement {
  const campaign = useCampaign();
  const { tables } = campaign;
  const items = useMemo(
    () =>
      Object.values(tables)
        .map(({ id, name, dice }) => ({ id, label: name, detail: dice }))
        .sort((a, b) => a.label.localeCompare(b.label)),
    [tables],
  );
  const here = terrainAt(campaign, governingHex(campaign.party.position)).tableIds.day;
  const table = tables[useView((view) => view.tableId) ?? here ?? ''];
  return (
    <div className="tables-screen">
      <BrowseList
        title="Tables"
        items={items}
        selectedId={table?.id ?? null}
        onSelect={(tableId) => show({ tableId })}
      />
      {table ? (
        <TablePage campaign={campaign} table={table} />
      ) : (
        <EmptyState icon={Dices} title="No table chosen">
          <p>Choose one from the list.</p>
        </EmptyState>
      )}
      <DiceTray />
    </div>
  );
}
