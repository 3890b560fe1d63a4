import './party.css';
import { idsOf } from '@shared/base/fields';
import { shownParty } from '@shared/views/party/roster';
import { Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useActions } from '../../actions/registry';
import { namesToOptions, Segmented } from '../../components/choice-controls';
import { EmptyState } from '../../components/empty-state';
import { useCampaign } from '../../store/campaign-store';
import { show, useView } from '../../store/view-store';
import { AddMemberForm } from './add-member-form';
import { CharacterEditor } from './character-editor';
import { InventoryPanel, PackPanel } from './pack-panel';
import { ApartTable, OrderBar, RosterTable } from './roster-table';
import { TransportPanel } from './transport-panel';
import { WatchesPanel } from './watches-panel';

const PAGES = {
  sheet: { name: 'Sheet', key: 's' },
  inventory: { name: 'Inventory', key: 'i' },
  pack: { name: 'Pack and purse', key: 'p' },
  watches: { name: 'Night watches', key: 'w' },
  transport: { name: 'Mounts, wagons and boats', key: 'm' },
};
type PageId = keyof typeof PAGES;

export function PartyScreen(): ReactElement {
  const campaign = useCampaign();
  const [page, setPage] = useState<PageId>('sheet');
  const { active, apart, pace } = shownParty(campaign);
  const listed = [...active, ...apart];
  const chosen = campaign.characters[useView((view) => view.characterId) ?? ''] ?? listed[0];

  function choose(characterId: string): void {
    show({ characterId });
    if (page !== 'inventory') setPage('sheet');
  }
  function step(by: number): void {
    const next = chosen && listed[listed.indexOf(chosen) + by];
    if (next) choose(next.id);
  }
  useActions('Party', [
    { id: 'previous-member', label: 'Choose the one above', keys: ['ArrowUp'], does: () => step(-1) },
    { id: 'next-member', label: 'Choose the one below', keys: ['ArrowDown'], does: () => step(1) },
    ...idsOf(PAGES).map((id) => ({
      id: `party-${id}`,
      label: PAGES[id].name,
      keys: [PAGES[id].key],
      does: () => setPage(id),
    })),
  ]);

  const tables = { campaign, chosenId: chosen?.id, onChoose: choose };
  return (
    <div className="party-screen">
      <div className="pane roster-pane">
        <header className="row">
          <h1 className="grows">Party</h1>
          {chosen && (
            <span className="muted clipped" data-testid="party-pace">
              {pace}
            </span>
          )}
        </header>
        {active.length > 0 && <RosterTable {...tables} characters={active} />}
        {chosen && <OrderBar chosen={chosen} isActive={active.includes(chosen)} />}
        <AddMemberForm isFirst={listed.length === 0} />
        {apart.length > 0 && <ApartTable {...tables} characters={apart} />}
      </div>
      <div className="pane is-side character-pane">
        {chosen ? (
          <>
            <Segmented label="Page" value={page} options={namesToOptions(PAGES)} onChange={(id) => setPage(id)} />
            {page === 'sheet' && <CharacterEditor key={chosen.id} character={chosen} campaign={campaign} />}
            {page === 'inventory' && <InventoryPanel key={chosen.id} character={chosen} />}
            {page === 'pack' && <PackPanel campaign={campaign} />}
            {page === 'watches' && <WatchesPanel campaign={campaign} />}
            {page === 'transport' && <TransportPanel campaign={campaign} />}
          </>
        ) : (
          <EmptyState icon={Users} title="Nobody here yet">
            <p>
              A name and hit points are enough to add someone. Class, armour and weapons can follow whenever they
              matter.
            </p>
          </EmptyState>
        )}
      </div>
    </div>
  );
}
