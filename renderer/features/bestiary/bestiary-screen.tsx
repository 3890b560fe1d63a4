import {
  type CreatureFilter,
  deletionNotice,
  HIT_DICE_BANDS,
  listedCreatures,
  NO_FILTER,
} from '@shared/views/bestiary/creatures';
import { Copy, PawPrint, Plus, Trash2 } from 'lucide-react';
import { ActionButton } from '../../components/action-button';
import './bestiary.css';
import type { Creature } from '@shared/model/bestiary/creature';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Command } from '@shared/play/campaign/commands';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { BrowseList } from '../../components/browse-list';
import { namesToOptions, type Option, Segmented, Select } from '../../components/choice-controls';
import { EmptyState } from '../../components/empty-state';
import { attempt, run, useCampaign, useCampaignStore } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { show, useView } from '../../store/view-store';
import { terrainOptions } from '../map-editor/fields';
import { CreaturePage } from './creature-page';
import { ACTIVITY_NAMES, FREQUENCY_NAMES } from './creature-words';
import { ListButtons } from './list-buttons';
import { NameForm } from './name-form';
import { ReadPowers } from './read-powers';
import { SpellsTab } from './spells-tab';

interface CreatureFiltersProps {
  terrains: Campaign['terrains'];
  filter: CreatureFilter;
  onChange(filter: CreatureFilter): void;
}

/** No id has a star in it. */
const ANY = '*';

function CreatureFilters({ terrains, filter, onChange }: CreatureFiltersProps): ReactElement {
  function select<Key extends keyof CreatureFilter>(
    key: Key,
    noun: string,
    options: Option<NonNullable<CreatureFilter[Key]>>[],
  ): ReactElement {
    return (
      <Select<string>
        className={filter[key] === null ? 'muted' : 'is-set'}
        label={`Filter by ${noun}`}
        value={filter[key] ?? ANY}
        options={[{ id: ANY, label: `Any ${noun}` }, ...options]}
        onChange={(id) => onChange({ ...filter, [key]: id === ANY ? null : id })}
      />
    );
  }

  return (
    <div className="creature-filters">
      {select('terrainId', 'terrain', terrainOptions({ terrains }))}
      {select('frequency', 'frequency', namesToOptions(FREQUENCY_NAMES))}
      {select('time', 'time', namesToOptions({ day: ACTIVITY_NAMES.day, night: ACTIVITY_NAMES.night }))}
      {select('band', 'hit dice', namesToOptions(HIT_DICE_BANDS))}
    </div>
  );
}

function CreaturesTab({ tabs }: { tabs: ReactNode }): ReactElement {
  const campaign = useCampaign();
  const { creatures, terrains } = campaign;
  const [filter, setFilter] = useState(NO_FILTER);
  const [isAdding, setIsAdding] = useState(false);
  // Shown while the chosen one is gone, so that undoing a deletion turns back to it.
  const [standInId, setStandInId] = useState('');
  const items = useMemo(() => listedCreatures({ creatures, terrains }, filter), [creatures, terrains, filter]);
  const creature =
    creatures[useView((view) => view.creatureId) ?? ''] ?? creatures[standInId] ?? creatures[items[0]?.id ?? ''];

  function add(command: Command): string | null {
    const refusal = attempt(command);
    const ids = Object.keys(useCampaignStore.getState().open?.session.campaign.creatures ?? {});
    const added = ids.find((id) => !creatures[id]);
    if (added) {
      setStandInId(creature?.id ?? '');
      setFilter(NO_FILTER);
      show({ creatureId: added });
    }
    return refusal;
  }

  function remove(gone: Creature): void {
    const index = items.findIndex(({ id }) => id === gone.id);
    if (!run({ type: 'delete-creature', creatureId: gone.id })) return;
    setStandInId((items[index + 1] ?? items[index - 1])?.id ?? '');
    show({ creatureId: gone.id });
    notify({ tone: 'done', text: deletionNotice(campaign, gone) });
  }

  const addAction: UiAction = {
    id: 'add-creature',
    label: 'New creature',
    icon: Plus,
    keys: ['n'],
    does: () => setIsAdding(true),
  };
  const pageActions: UiAction[] = creature
    ? [
        {
          id: 'copy-creature',
          label: 'Copy this creature',
          icon: Copy,
          keys: ['c'],
          does: () => add({ type: 'copy-creature', creatureId: creature.id }),
        },
        {
          id: 'delete-creature',
          label: 'Delete this creature',
          icon: Trash2,
          keys: ['Delete'],
          does: () => remove(creature),
        },
      ]
    : [];
  useActions('Bestiary', [addAction, ...pageActions]);

  return (
    <div className="bestiary-screen">
      <BrowseList
        title="Bestiary"
        items={items}
        selectedId={creature?.id ?? null}
        onSelect={(creatureId) => show({ creatureId })}
        headerExtras={<ListButtons addAction={addAction} />}
      >
        {tabs}
        <CreatureFilters terrains={terrains} filter={filter} onChange={setFilter} />
        <ReadPowers creatures={creatures} spells={campaign.spells} />
        {isAdding && (
          <NameForm
            label="New creature"
            example="bog imp"
            onAdd={(name) => add({ type: 'add-creature', name })}
            onClose={() => setIsAdding(false)}
          />
        )}
      </BrowseList>
      {creature ? (
        <CreaturePage key={creature.id} campaign={campaign} creature={creature} actions={pageActions} />
      ) : (
        <EmptyState icon={PawPrint} title="No creature to show">
          <p>
            {Object.keys(creatures).length > 0 ? 'Loosen the filters, import' : 'Paste or import'} some stat blocks, or
            add one of your own: a name is enough.
          </p>
          <ActionButton action={addAction} look="primary" />
        </EmptyState>
      )}
    </div>
  );
}

const TABS = { creatures: 'Creatures', spells: 'Spells' };

export function BestiaryScreen(): ReactElement {
  const tab = useView((view) => view.bestiaryTab);
  const other = tab === 'spells' ? 'creatures' : 'spells';
  useActions('Creatures and spells', [
    { id: 'turn-bestiary', label: `Show the ${other}`, keys: ['s'], does: () => show({ bestiaryTab: other }) },
  ]);
  const tabs = (
    <Segmented
      label="Show"
      value={tab}
      options={namesToOptions(TABS)}
      onChange={(bestiaryTab) => show({ bestiaryTab })}
    />
  );
  return tab === 'spells' ? <SpellsTab tabs={tabs} /> : <CreaturesTab tabs={tabs} />;
}
