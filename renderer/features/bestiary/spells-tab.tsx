import type { SpellEntry } from '@shared/model/powers/power';
import type { Command } from '@shared/play/campaign/commands';
import { listedSpells } from '@shared/views/powers/spell-book';
import { Copy, Plus, Sparkles, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { BrowseList } from '../../components/browse-list';
import { EmptyState } from '../../components/empty-state';
import { attempt, run, useCampaign, useCampaignStore } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { show, useView } from '../../store/view-store';
import { ListButtons } from './list-buttons';
import { NameForm } from './name-form';
import { SpellPage } from './spell-page';

export function SpellsTab({ tabs }: { tabs: ReactNode }): ReactElement {
  const campaign = useCampaign();
  const { spells } = campaign;
  const [isAdding, setIsAdding] = useState(false);
  const [newId, setNewId] = useState('');
  // Shown while the chosen one is gone, so that undoing a deletion turns back to it.
  const [standInId, setStandInId] = useState('');
  const items = listedSpells(campaign);
  const spell = spells[useView((view) => view.spellId) ?? ''] ?? spells[standInId] ?? spells[items[0]?.id ?? ''];

  function add(command: Command): string | null {
    const refusal = attempt(command);
    const added = Object.keys(useCampaignStore.getState().open?.session.campaign.spells ?? {}).find(
      (id) => !spells[id],
    );
    if (added) {
      setStandInId(spell?.id ?? '');
      setNewId(added);
      show({ spellId: added });
    }
    return refusal;
  }

  function remove(gone: SpellEntry): void {
    const index = items.findIndex(({ id }) => id === gone.id);
    if (!run({ type: 'delete-spell', spellId: gone.id })) return;
    setStandInId((items[index + 1] ?? items[index - 1])?.id ?? '');
    show({ spellId: gone.id });
    notify({ tone: 'done', text: `Deleted “${gone.name}”. Whoever has it keeps its name. Undo brings it back.` });
  }

  function select(spellId: string): void {
    setNewId('');
    show({ spellId });
  }

  const addAction: UiAction = {
    id: 'add-spell',
    label: 'New spell',
    icon: Plus,
    keys: ['n'],
    does: () => setIsAdding(true),
  };
  const pageActions: UiAction[] = spell
    ? [
        {
          id: 'copy-spell',
          label: 'Copy this spell',
          icon: Copy,
          keys: ['c'],
          does: () => add({ type: 'copy-spell', spellId: spell.id }),
        },
        { id: 'delete-spell', label: 'Delete this spell', icon: Trash2, keys: ['Delete'], does: () => remove(spell) },
      ]
    : [];
  useActions('Spells', [addAction, ...pageActions]);

  return (
    <div className="bestiary-screen">
      <BrowseList
        title="Spells"
        items={items}
        selectedId={spell?.id ?? null}
        onSelect={select}
        headerExtras={<ListButtons addAction={addAction} />}
      >
        {tabs}
        {isAdding && (
          <NameForm
            label="New spell"
            example="Frost lance"
            onAdd={(name) => add({ type: 'add-spell', name })}
            onClose={() => setIsAdding(false)}
          />
        )}
      </BrowseList>
      {spell ? (
        <SpellPage key={spell.id} campaign={campaign} spell={spell} actions={pageActions} isNew={spell.id === newId} />
      ) : (
        <EmptyState icon={Sparkles} title="No spells yet">
          <p>Add one of your own: a name is enough to begin.</p>
          <ActionButton action={addAction} look="primary" />
        </EmptyState>
      )}
    </div>
  );
}
