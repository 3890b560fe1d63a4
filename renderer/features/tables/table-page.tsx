import type { Campaign } from '@shared/model/campaign/campaign';
import type { Table } from '@shared/model/tables/table';
import { usesOf } from '@shared/views/tables/uses';
import { Dices, Skull } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { ActionMenu } from '../../components/action-menu';
import { CaptionedText } from '../../components/captioned-fields';
import { namesToOptions, Segmented } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { attempt, run } from '../../store/campaign-store';
import { show } from '../../store/view-store';
import { DangerSummary } from '../forecast/row-danger';
import { useRowDangers } from '../forecast/use-row-dangers';
import { DeleteTablesDialog, deleteTables } from './delete-tables-dialog';
import { TableGrid } from './grid/table-grid';
import { TableJobs } from './table-jobs';

const LAYOUTS = namesToOptions({ ranges: 'Ranges', weights: 'Weights' });

export function TablePage({ campaign, table }: { campaign: Campaign; table: Table }): ReactElement {
  const tableId = table.id;
  const [doomed, setDoomed] = useState<Table[] | null>(null);
  const edit = (changes: Partial<Pick<Table, 'name' | 'dice' | 'group' | 'notes'>>): string | null =>
    attempt({ type: 'edit-table', tableId, changes });
  const roll: UiAction = {
    id: 'roll-table',
    label: 'Roll',
    icon: Dices,
    keys: ['Space'],
    does: { type: 'roll-table', tableId },
  };
  const dangers = useRowDangers(campaign, table);
  const weighUp: UiAction = {
    id: 'mark-deadly',
    label: 'Mark the rows that are deadly for this party',
    icon: Skull,
    keys: ['%'],
    does: dangers.begin,
  };
  const others: UiAction[] = [
    {
      id: 'meet-from-table',
      label: 'Meet something from it now',
      keys: ['m'],
      does: { type: 'meet-from-table', tableId },
    },
    { id: 'even-ranges', label: 'Spread the rows evenly', does: { type: 'even-ranges', tableId } },
    { id: 'copy-table', label: 'Duplicate the table', does: { type: 'copy-table', tableId } },
    { id: 'export-table', label: 'Export…', does: () => show({ dialog: 'export', tableId }) },
    {
      id: 'delete-table',
      label: 'Delete the table',
      does: () => (usesOf(campaign, tableId).length > 0 ? setDoomed([table]) : deleteTables([table])),
    },
  ];
  if (table.group) {
    const group = (): Table[] => Object.values(campaign.tables).filter((each) => each.group === table.group);
    others.push({ id: 'delete-group', label: 'Delete its whole group…', does: () => setDoomed(group()) });
  }
  useActions('Table', [roll, weighUp, ...others]);

  return (
    <article className="pane table-page" aria-label={table.name}>
      <header className="row">
        <InlineField
          className="grows is-quiet is-title"
          label="Table name"
          value={table.name}
          onCommit={(name) => edit({ name: name.trim() })}
        />
        <ActionButton action={weighUp} look="icon" />
        <ActionButton action={roll} look="primary" />
        <ActionMenu label="More for this table" actions={others} />
      </header>
      <div className="row fields">
        <CaptionedText
          caption="Dice"
          className="is-number is-long"
          label="Table dice"
          value={table.dice}
          onCommit={(dice) => edit({ dice })}
        />
        <Segmented
          label="Rows have"
          value={table.isWeighted ? 'weights' : 'ranges'}
          options={LAYOUTS}
          onChange={(layout) => run({ type: 'weight-table', tableId, isWeighted: layout === 'weights' })}
        />
        <CaptionedText
          className="table-group"
          label="Group"
          placeholder="None"
          value={table.group ?? ''}
          onCommit={(group) => edit({ group })}
        />
        <TableJobs campaign={campaign} table={table} />
      </div>
      <TableGrid campaign={campaign} table={table} dangers={dangers.byRow} />
      <DangerSummary {...dangers} />
      <InlineField
        className="is-quiet table-notes"
        isMultiline
        label="Notes on the table"
        placeholder="Notes. In a row: 2d4 wolves, [2d6] for dice, [Another table], [this|that], {a creature} in mid-sentence."
        value={table.notes ?? ''}
        onCommit={(notes) => edit({ notes })}
      />
      {doomed && <DeleteTablesDialog campaign={campaign} tables={doomed} onClose={() => setDoomed(null)} />}
    </article>
  );
}
