import './fight.css';
import { Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '../../components/empty-state';
import { useCampaign } from '../../store/campaign-store';
import { useView } from '../../store/view-store';
import { FightPicker, NEW_FIGHT } from './fight-picker';
import { NewFightForm } from './new-fight-form';
import { Tracker } from './tracker';

export function FightScreen(): ReactElement {
  const campaign = useCampaign();
  const fightId = useView((view) => view.fightId);
  const unfinished = Object.values(campaign.fights).findLast(({ state }) => !state.outcome);
  const record = fightId === NEW_FIGHT ? undefined : (campaign.fights[fightId ?? ''] ?? unfinished);
  if (record) return <Tracker key={record.id} campaign={campaign} record={record} />;
  return (
    <EmptyState icon={Swords} title="No blades are drawn">
      <p>A fight begins from an encounter card on the Travel screen, or here.</p>
      <NewFightForm campaign={campaign} />
      {Object.keys(campaign.fights).length > 0 && <FightPicker campaign={campaign} placeholder="Earlier fights" />}
    </EmptyState>
  );
}
