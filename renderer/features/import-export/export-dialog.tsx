import { counted } from '@shared/base/text/wording';
import { type TableFormat, tablesToFile } from '@shared/exchange/exporters/table-file';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Table, withLinkedTables } from '@shared/model/tables/table';
import { type ReactElement, useState } from 'react';
import { Captioned, CaptionedSelect, namesToOptions, Segmented } from '../../components/choice-controls';
import { FormDialog } from '../../components/desk-dialog';
import { ListSelect } from '../../components/search-select';
import { exportFile } from '../../export-file';
import { useCampaign } from '../../store/campaign-store';
import { show, useView } from '../../store/view-store';
import { useShownTable } from '../tables/what-can-be-met';

const FORMATS = {
  markdown: { name: 'Markdown', about: 'For Obsidian, or to read anywhere.' },
  csv: { name: 'CSV', about: 'For a spreadsheet. Ranges stay text there.' },
  foundry: { name: 'Foundry VTT', about: 'Foundry takes one table to a file.' },
  pack: { name: 'Pack', about: 'For another campaign. It brings every table and creature that these tables lead to.' },
};

interface Selection<Item> {
  id: string;
  label: string;
  items: Item[];
}

/** The built-in ones are named by words, and the referee's own are numbered. */
function isRefereesOwn({ id }: { id: string }): boolean {
  return /-\d+$/.test(id);
}

function tableSelections({ tables }: Campaign, table: Table | undefined): Selection<Table>[] {
  const all = Object.values(tables);
  const linked = table ? withLinkedTables(tables, [table.id]) : [];
  return [
    { id: 'one', label: `“${table?.name}”`, items: table ? [table] : [] },
    { id: 'linked', label: 'With the tables that it rolls on', items: linked.length > 1 ? linked : [] },
    {
      id: 'group',
      label: `The group “${table?.group}”`,
      items: all.filter(({ group }) => group && group === table?.group),
    },
    { id: 'own', label: 'Those that you made or imported', items: all.filter(isRefereesOwn) },
    { id: 'all', label: 'Every table', items: all },
  ].filter(({ items }) => items.length > 0);
}

export function ExportDialog(): ReactElement {
  const campaign = useCampaign();
  const isFromBestiary = useView((view) => view.screen === 'bestiary');
  const shown = useShownTable(campaign);
  const table = useView((view) => view.screen === 'tables' || view.tableId !== null) ? shown : undefined;
  const [format, setFormat] = useState<TableFormat>(isFromBestiary ? 'pack' : 'markdown');
  const [chosen, setChosen] = useState({
    tables: isFromBestiary ? 'none' : '',
    creatures: isFromBestiary ? 'own' : 'none',
    spells: isFromBestiary ? 'own' : 'none',
  });

  const everyCreature = Object.values(campaign.creatures);
  const creatureOptions = [
    { id: 'none', label: 'Only those in the tables', items: [] },
    { id: 'own', label: 'Also those that you made or imported', items: everyCreature.filter(isRefereesOwn) },
    { id: 'all', label: 'The whole bestiary', items: everyCreature },
  ];
  const everySpell = Object.values(campaign.spells);
  const spellOptions = [
    { id: 'none', label: 'Only those that the creatures cast', items: [] },
    { id: 'own', label: 'Also those that you made or imported', items: everySpell.filter(isRefereesOwn) },
    { id: 'all', label: 'Every spell', items: everySpell },
  ];
  const tableOptions =
    format === 'foundry'
      ? Object.values(campaign.tables)
          .map((each) => ({ id: each === table ? 'one' : each.id, label: each.name, items: [each] }))
          .sort((a, b) => Number(b.id === 'one') - Number(a.id === 'one') || a.label.localeCompare(b.label))
      : [...tableSelections(campaign, table), ...(format === 'pack' ? [{ id: 'none', label: 'None', items: [] }] : [])];
  const tables = tableOptions.find(({ id }) => id === chosen.tables) ?? tableOptions[0];
  const creatures = format === 'pack' ? (creatureOptions.find(({ id }) => id === chosen.creatures)?.items ?? []) : [];
  const spells = format === 'pack' ? (spellOptions.find(({ id }) => id === chosen.spells)?.items ?? []) : [];

  function save(): string | null {
    const items = tables?.items ?? [];
    if (items.length + creatures.length + spells.length === 0) return 'There is nothing to export.';
    const suggestedName =
      items.length === 1 && items[0] ? items[0].name : `${campaign.name} ${format === 'pack' ? 'pack' : 'tables'}`;
    exportFile({ suggestedName, ...tablesToFile(campaign, format, items, creatures, spells) });
    return null;
  }

  return (
    <FormDialog
      label="Export"
      submitLabel="Save…"
      hasFocusOnSubmit
      onSubmit={save}
      onClose={() => show({ dialog: null })}
    >
      <div className="stack">
        <Segmented label="Format" value={format} options={namesToOptions(FORMATS)} onChange={(id) => setFormat(id)} />
        <small>{FORMATS[format].about}</small>
      </div>
      <Captioned caption={counted(tables?.items.length ?? 0, 'table')}>
        <ListSelect
          key={format}
          label="Tables"
          value={tables?.id ?? null}
          options={tableOptions}
          onChange={(id) => setChosen({ ...chosen, tables: id })}
        />
      </Captioned>
      {format === 'pack' && (
        <CaptionedSelect
          label="Creatures"
          value={chosen.creatures}
          options={creatureOptions}
          onChange={(id) => setChosen({ ...chosen, creatures: id })}
        />
      )}
      {format === 'pack' && (
        <CaptionedSelect
          label="Spells"
          value={chosen.spells}
          options={spellOptions}
          onChange={(id) => setChosen({ ...chosen, spells: id })}
        />
      )}
    </FormDialog>
  );
}
