import { capitalised, counted } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Table } from '@shared/model/tables/table';
import { usesOf } from '@shared/views/tables/uses';
import type { ReactElement } from 'react';
import { FormDialog } from '../../components/desk-dialog';
import { run } from '../../store/campaign-store';
import { notify } from '../../store/notices';

function nameOf(tables: readonly Table[]): string {
  return tables.length === 1 ? `“${tables[0]?.name}”` : counted(tables.length, 'table');
}

export function deleteTables(tables: readonly Table[]): null {
  if (run({ type: 'delete-tables', tableIds: tables.map(({ id }) => id) })) {
    notify({ tone: 'done', text: `Deleted ${nameOf(tables)}. Undo brings it back.` });
  }
  return null;
}

interface Props {
  campaign: Campaign;
  tables: readonly Table[];
  onClose(): void;
}

export function DeleteTablesDialog({ campaign, tables, onClose }: Props): ReactElement {
  const uses = usesOf(campaign, ...tables.map(({ id }) => id));
  return (
    <FormDialog
      label={`Delete ${nameOf(tables)}`}
      submitLabel="Delete"
      hasFocusOnSubmit
      onSubmit={() => deleteTables(tables)}
      onClose={onClose}
    >
      <p>
        {uses.length > 0
          ? 'What is listed here depends on what you are deleting. A row’s link will keep its name, and be flagged.'
          : 'Nothing else uses it.'}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <ul className="table-uses" aria-label="What depends on it" tabIndex={0}>
        {uses.map((use) => (
          <li key={use}>{capitalised(use)}</li>
        ))}
      </ul>
    </FormDialog>
  );
}
