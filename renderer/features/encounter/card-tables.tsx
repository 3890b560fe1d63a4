import type { Campaign } from '@shared/model/campaign/campaign';
import type { ShownCard } from '@shared/views/encounters/card';
import { type ReactElement, useState } from 'react';
import { SearchSelect, tableOptions } from '../../components/search-select';
import { run } from '../../store/campaign-store';

/** Says which tables were rolled, and rolls on another in their place. */
export function CardTables({ campaign, card }: { campaign: Campaign; card: ShownCard }): ReactElement {
  const [isPicking, setIsPicking] = useState(false);
  function pick(tableId: string): void {
    setIsPicking(false);
    run({ type: 'change-card-table', encounterId: card.encounter.id, tableId });
  }
  return isPicking ? (
    <SearchSelect
      label="Roll on another table"
      placeholder="Type a table’s name"
      value={null}
      options={tableOptions(campaign)}
      onChange={pick}
      onLeave={() => setIsPicking(false)}
    />
  ) : (
    <small className="card-tables">
      {card.source}{' '}
      <button type="button" aria-label="Change the table" onClick={() => setIsPicking(true)}>
        <u>Change</u>
      </button>
    </small>
  );
}
