import { useShownTable, WhatCanBeMet } from './what-can-be-met';
import './tables.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import { contentSchema } from '@shared/model/campaign/content';
import type { Table } from '@shared/model/tables/table';
import { deadEndsOf } from '@shared/views/tables/dead-ends';
import { Dices, Plus } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { SHOW_STORY } from '../../actions/shared-actions';
import { ActionButton, ActionMenu } from '../../components/action-button';
import { BrowseList } from '../../components/browse-list';
import { namesToOptions, Segmented, Select } from '../../components/choice-controls';
import { EmptyState } from '../../components/empty-state';
import { run, useCampaign } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { show, useView } from '../../store/view-store';
import { EXPORT, IMPORT } from '../import-export/import-actions';
import { BuildTableDialog } from './build-table-dialog';
import { DeadEnds } from './dead-ends';
import { DiceTray } from './dice-tray';
import { TablePage } from './table-page';

const NEW_TABLE: UiAction = {
  id: 'add-table',
  label: 'New table',
  icon: Plus,
  keys: ['n'],
  does: { type: 'add-table', name: 'New table' },
};
const SIDE_VIEWS = namesToOptions({ rolls: 'Rolls', odds: 'What can be met' });
/** A group's name is trimmed, so none is this. */
const EVERY_GROUP = ' ';

const BUILT_IN_GROUPS = [
  'General',
  'Creatures',
  'Encounter area',
  'Prompts',
  'Treasure types',
  'Treasure',
  'Treasure parts',
  'Sites',
];

/** The referee's own come first. */
function groupRank(group: string): number {
  return BUILT_IN_GROUPS.indexOf(group);
}

async function addBuiltIns(): Promise<void> {
  const { RAW_CONTENT } = await import('@assets/content');
  if (run({ type: 'add-built-ins', content: contentSchema.parse(RAW_CONTENT) })) {
    notify({ tone: 'done', text: 'The missing tables and creatures are back.' });
  }
}

function SidePane({ campaign, table }: { campaign: Campaign; table: Table | undefined }): ReactElement {
  const view = useView(({ tablesSide }) => tablesSide);
  return (
    <aside className="pane is-side" aria-label="Dice and odds">
      <Segmented label="Show" value={view} options={SIDE_VIEWS} onChange={(tablesSide) => show({ tablesSide })} />
      {view === 'rolls' ? <DiceTray /> : <WhatCanBeMet campaign={campaign} table={table} />}
    </aside>
  );
}

export function TablesScreen(): ReactElement {
  const campaign = useCampaign();
  const { tables } = campaign;
  const [chosenGroup, setGroup] = useState(EVERY_GROUP);
  const [isBuilding, setBuilding] = useState(false);
  const all = useMemo(
    () =>
      Object.values(tables)
        .map(({ id, name, dice, treasure, group = '' }) => ({
          id,
          label: name,
          detail: group || (treasure ? 'Treasure' : dice),
          keywords: group,
        }))
        .sort(
          (a, b) =>
            groupRank(a.keywords) - groupRank(b.keywords) ||
            a.keywords.localeCompare(b.keywords) ||
            a.label.localeCompare(b.label),
        ),
    [tables],
  );
  const deadEnds = useMemo(() => deadEndsOf(tables), [tables]);
  const groups = [...new Set(all.map(({ keywords }) => keywords))];
  const group = groups.includes(chosenGroup) ? chosenGroup : EVERY_GROUP;
  const table = useShownTable(campaign);
  const others: UiAction[] = [
    { id: 'build-table', label: 'Build a d8+d12 table…', keys: ['b'], does: () => setBuilding(true) },
    {
      id: 'add-treasure-type',
      label: 'New treasure type',
      does: { type: 'add-treasure-type', name: 'New treasure type' },
    },
    { id: 'add-built-ins', label: 'Add missing built-ins', does: addBuiltIns },
  ];
  useActions('Tables', [NEW_TABLE, ...others]);

  return (
    <div className="tables-screen">
      <BrowseList
        title="Tables"
        items={group === EVERY_GROUP ? all : all.filter(({ keywords }) => keywords === group)}
        selectedId={table?.id ?? null}
        onSelect={(tableId) => show({ tableId })}
        headerExtras={
          <>
            <ActionButton look="icon" action={NEW_TABLE} />
            <ActionButton look="icon" action={IMPORT} />
            <ActionMenu label="More for tables" actions={[...others, SHOW_STORY, EXPORT]} />
          </>
        }
      >
        <Select
          label="Show the group"
          value={group}
          options={[
            { id: EVERY_GROUP, label: 'Every group' },
            ...groups.map((id) => ({ id, label: id || 'In no group' })),
          ]}
          onChange={setGroup}
        />
        <DeadEnds campaign={campaign} deadEnds={deadEnds} tableId={table?.id} />
      </BrowseList>
      {table ? (
        <TablePage key={table.id} campaign={campaign} table={table} />
      ) : (
        <EmptyState icon={Dices} title="No table chosen">
          <p>Choose one from the list, press N for a new one, or paste one from a book.</p>
        </EmptyState>
      )}
      <SidePane campaign={campaign} table={table} />
      {isBuilding && <BuildTableDialog campaign={campaign} onClose={() => setBuilding(false)} />}
    </div>
  );
}
