import { deletionNotice, listedCreatures, NO_FILTER } from '@shared/views/bestiary/creatures';
import { Copy, PawPrint, Plus, Share, Trash2 } from 'lucide-react';
import { ActionButton, IconButton } from '../../components/action-button';
import { EXPORT, IMPORT } from '../import-export/import-actions';
import './bestiary.css';
import type { Creature } from '@shared/model/bestiary/creature';
import type { Command } from '@shared/play/campaign/commands';
import { type ReactElement, useMemo, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { BrowseList } from '../../components/browse-list';
import { EmptyState } from '../../components/empty-state';
import { attempt, run, useCampaign, useCampaignStore } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { show, useView } from '../../store/view-store';
import { CreatureFilters } from './creature-filters';
import { CreaturePage } from './creature-page';
import { NewCreatureForm } from './new-creature-form';

export function BestiaryScreen(): ReactElement {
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
        headerExtras={
          <>
            <ActionButton action={addAction} look="icon" />
            <ActionButton action={IMPORT} look="icon" />
            <IconButton {...EXPORT} icon={Share} />
          </>
        }
      >
        <CreatureFilters terrains={terrains} filter={filter} onChange={setFilter} />
        {isAdding && (
          <NewCreatureForm onAdd={(name) => add({ type: 'add-creature', name })} onClose={() => setIsAdding(false)} />
        )}
      </BrowseList>
      {creature ? (
        <CreaturePage key={creature.id} campaign={campaign} creature={creature} actions={pageActions} />
      ) : (
        <EmptyState icon={PawPrint} title="No creature to show">
          <p>Loosen the filters, import some stat blocks, or add one of your own: a name is enough.</p>
          <ActionButton action={addAction} look="primary" />
        </EmptyState>
      )}
    </div>
  );
}
