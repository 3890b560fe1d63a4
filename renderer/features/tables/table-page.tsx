import { capitalised, counted } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Table } from '@shared/model/tables/table';
import { placesOf } from '@shared/views/tables/shares';
import { TREASURE_KIND_NAMES } from '@shared/views/tables/treasure';
import { offeredJobs, usesOf } from '@shared/views/tables/uses';
import { Dices, Skull, X } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, ActionMenu } from '../../components/action-button';
import { Backlinks } from '../../components/backlinks';
import { Captioned, Checkbox, namesToOptions, Segmented } from '../../components/choice-controls';
import { FormDialog } from '../../components/desk-dialog';
import { CaptionedText, InlineField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { LiveNote } from '../../components/live-note';
import { SearchSelect } from '../../components/search-select';
import { attempt, run } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { show } from '../../store/view-store';
import { DangerSummary, useRowDangers } from '../forecast/row-danger';
import { TableGrid } from './grid/table-grid';
import { TreasureLines } from './treasure-lines';

function nameOf(tables: readonly Table[]): string {
  return tables.length === 1 ? `“${tables[0]?.name}”` : counted(tables.length, 'table');
}

function deleteTables(tables: readonly Table[]): null {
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

function DeleteTablesDialog({ campaign, tables, onClose }: Props): ReactElement {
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

/** The terrains, areas and rules that roll on this table. */
function TableJobs({ campaign, table }: { campaign: Campaign; table: Table }): ReactElement {
  const jobs = offeredJobs(campaign).map((holder, index) => ({ ...holder, id: String(index) }));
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
        <SearchSelect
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

/** How often the table is rolled where it was put, and the choice that decides it. */
function TableShares({ campaign, table }: { campaign: Campaign; table: Table }): ReactElement | null {
  const places = useMemo(() => placesOf(campaign, table), [campaign, table]);
  function mix({ owner, map }: (typeof places)[number], mixesGeneral: boolean): string | null {
    const [changes, mapId] = [{ mixesGeneral }, map?.id ?? ''];
    if ('hex' in owner) return attempt({ type: 'edit-key', mapId, hex: owner.hex, changes });
    if ('hexes' in owner) return attempt({ type: 'edit-area', mapId, areaId: owner.id, changes });
    return attempt({ type: 'edit-terrain', terrainId: owner.id, changes });
  }
  if (places.length === 0) return null;
  return (
    <ul className="table-shares" aria-label="Where it is rolled">
      {keyed(places).map(([key, place]) => (
        <li key={key} className="row" aria-label={place.name}>
          <small className="grows">
            In {place.name}: {place.text}.
          </small>
          <Checkbox label="Mix in the general table" isChecked={place.isMixed} onChange={(isOn) => mix(place, isOn)} />
        </li>
      ))}
    </ul>
  );
}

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
  const forRows: UiAction[] = [
    {
      id: 'meet-from-table',
      label: 'Meet something from it now',
      keys: ['m'],
      does: { type: 'meet-from-table', tableId },
    },
    { id: 'even-ranges', label: 'Spread the rows evenly', does: { type: 'even-ranges', tableId } },
  ];
  const others: UiAction[] = [
    ...(table.treasure ? [] : forRows),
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
  useActions('Table', [roll, ...(table.treasure ? [] : [weighUp]), ...others]);

  return (
    <article className="pane table-page" aria-label={table.name}>
      <header className="row">
        <InlineField
          className="grows is-quiet is-title"
          label="Table name"
          value={table.name}
          onCommit={(name) => edit({ name: name.trim() })}
        />
        {!table.treasure && <ActionButton action={weighUp} look="icon" />}
        <ActionButton action={roll} look="primary" />
        <ActionMenu label="More for this table" actions={others} />
      </header>
      <div className="row fields">
        {table.treasure ? (
          <Segmented
            label="Whose it is"
            value={table.treasure}
            options={namesToOptions(TREASURE_KIND_NAMES)}
            onChange={(treasure) => run({ type: 'edit-treasure-type', tableId, treasure })}
          />
        ) : (
          <>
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
          </>
        )}
        <CaptionedText
          className="table-group"
          label="Group"
          placeholder="None"
          value={table.group ?? ''}
          onCommit={(group) => edit({ group })}
        />
        <TableJobs campaign={campaign} table={table} />
      </div>
      <TableShares campaign={campaign} table={table} />
      {table.treasure ? (
        <TreasureLines campaign={campaign} table={table} />
      ) : (
        <TableGrid campaign={campaign} table={table} dangers={dangers.byRow} />
      )}
      <DangerSummary {...dangers} />
      <LiveNote
        className="is-quiet table-notes"
        label="Notes on the table"
        placeholder={
          table.treasure
            ? 'Notes. In a line: coins, gems, jewellery, magic items, potions, scrolls or [Another table].'
            : 'Notes. In a row: 2d4 wolves, [2d6] for dice, [Another table], [this|that], {a creature} in mid-sentence.'
        }
        value={table.notes ?? ''}
        onCommit={(notes) => edit({ notes })}
      />
      <Backlinks to={{ kind: 'table', id: tableId }} />
      {doomed && <DeleteTablesDialog campaign={campaign} tables={doomed} onClose={() => setDoomed(null)} />}
    </article>
  );
}
