import type { Campaign } from '@shared/model/campaign/campaign';
import type { Table } from '@shared/model/tables/table';
import { tableJobs } from '@shared/views/tables/uses';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Captioned, Select } from '../../components/choice-controls';
import { run } from '../../store/campaign-store';

/** The terrains and rules that roll on this table. */
export function TableJobs({ campaign, table }: { campaign: Campaign; table: Table }): ReactElement {
  const jobs = tableJobs(campaign).map((holder, index) => ({ ...holder, id: String(index) }));
  function assign(id: string): void {
    const chosen = jobs[Number(id)];
    if (chosen) run({ type: 'assign-table', job: chosen.job, tableId: table.id });
  }
  return (
    <Captioned caption="Used for">
      <div className="row wraps table-jobs">
        {jobs
          .filter(({ tableId }) => tableId === table.id)
          .map(({ id, job, label }) => (
            <button
              key={id}
              type="button"
              className="button"
              aria-label={`${label}: stop using this table`}
              onClick={() => run({ type: 'assign-table', job, tableId: null })}
            >
              {label} <X size={12} aria-hidden />
            </button>
          ))}
        <Select
          className="adds"
          label="Use this table for"
          placeholder="Use for…"
          value={null}
          options={jobs.filter(({ tableId }) => tableId !== table.id)}
          onChange={assign}
        />
      </div>
    </Captioned>
  );
}
