import { capitalised, counted, percent, rangeText } from '@shared/base/text/wording';
import type { Preview } from '@shared/exchange/importers/read-import';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Library, plainParts, type Table } from '@shared/model/tables/table';
import { byId } from '@shared/play/campaign/new-campaign';
import type { ImportPlan } from '@shared/play/importing/plan-import';
import { statLine } from '@shared/views/party/figures';
import { rowCells, rowChances } from '@shared/views/tables/rows';
import { PawPrint } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { keyed } from '../../components/keyed';
import { StatLine } from '../../components/stat-line';
import { MapPreview } from './map-preview';

const FIRST_SHOWN = 30;
const MOST_ROWS_SHOWN = 120;

function TablePreview({ library, table }: { library: Library; table: Table }): ReactElement {
  const { name, dice, rows } = table;
  const chances = rowChances({ ...table, rows: rows.slice(0, MOST_ROWS_SHOWN) });
  return (
    <table className="data-table">
      <caption>
        <span className="prose">{name}</span> <small>{`${dice} · ${counted(rows.length, 'row')}`}</small>
      </caption>
      <tbody>
        {keyed(rows.slice(0, MOST_ROWS_SHOWN)).map(([key, row]) => (
          <tr key={key}>
            <th scope="row">{rangeText(row.min, row.max)}</th>
            <td>
              {rowCells(library, table, row).text}{' '}
              {plainParts(row.parts).some(({ kind }) => kind === 'creature') && (
                <PawPrint size={12} role="img" aria-label="in the bestiary" />
              )}
            </td>
            <td>
              <small>{chances && percent(chances[key] ?? 0, 1)}</small>
            </td>
          </tr>
        ))}
        {rows.length > MOST_ROWS_SHOWN && (
          <tr>
            <td />
            <td className="muted">and {counted(rows.length - MOST_ROWS_SHOWN, 'more row')}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

interface Props {
  campaign: Campaign;
  preview: Preview;
  plan: ImportPlan;
}

/** What will be added, as it will be in the campaign. */
export function ImportPreview({ campaign, preview, plan: { tables, creatures } }: Props): ReactElement {
  const [count, setCount] = useState(FIRST_SHOWN);
  const library = useMemo(
    () => ({
      tables: { ...campaign.tables, ...byId(tables) },
      creatures: { ...campaign.creatures, ...byId(creatures) },
    }),
    [campaign, tables, creatures],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
    <section className="stack import-preview" aria-label="Preview" tabIndex={0}>
      {keyed(preview.maps.slice(0, count)).map(([key, { map, hexCount }]) => (
        <div key={key} className="stack">
          <p>
            <span className="prose">{map.name}</span> <small>{counted(hexCount, 'hex', 'hexes')}</small>
          </p>
          <MapPreview map={map} terrains={campaign.terrains} />
        </div>
      ))}
      {tables.slice(0, count).map((table) => (
        <TablePreview key={table.id} library={library} table={table} />
      ))}
      {creatures.slice(0, count).map((creature) => (
        <div key={creature.id}>
          <p className="prose">{capitalised(creature.name)}</p>
          <StatLine {...statLine(campaign, creature)} />
        </div>
      ))}
      {Math.max(tables.length, creatures.length) > count && (
        <button type="button" className="button" onClick={() => setCount(count * 4)}>
          Show more
        </button>
      )}
    </section>
  );
}
