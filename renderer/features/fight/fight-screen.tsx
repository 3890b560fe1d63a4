import { oldestFirst } from '@shared/base/oldest-first';
import { asItStands } from '@shared/play/combat/opening/under-rules';
import { pausedFight } from '@shared/play/combat/paused-fights';
import './fight.css';
import { Swords } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { ActionButton } from '../../components/action-button';
import { EmptyState } from '../../components/empty-state';
import { useCampaign } from '../../store/campaign-store';
import { show, useView } from '../../store/view-store';
import { IMPORT } from '../import-export/import-actions';
import { ChaseView } from './chase/chase-view';
import { FightPicker, fightOptions, NEW_FIGHT } from './fight-picker';
import { NewFightForm } from './new-fight-form';
import { Tracker } from './tracker';

export function FightScreen(): ReactElement {
  const campaign = useCampaign();
  const fightId = useView((view) => view.fightId);
  const records = oldestFirst(campaign.fights);
  const waiting = records.filter(({ state }) => !state.outcome);
  const record = fightId === NEW_FIGHT ? undefined : (campaign.fights[fightId ?? ''] ?? pausedFight(campaign));
  // Or the screen would leave a fight that was found this way at the moment that it ended.
  const shownId = record?.id;
  useEffect(() => {
    if (shownId) show({ fightId: shownId });
  }, [shownId]);
  if (record?.chase) return <ChaseView key={record.id} campaign={campaign} record={record} />;
  if (record) return <Tracker key={record.id} campaign={campaign} record={asItStands(campaign, record)} />;
  return (
    <EmptyState icon={Swords} title="A new fight">
      <p>A fight or a chase begins from an encounter card on the Travel screen, or here.</p>
      {Object.keys(campaign.creatures).length > 0 ? (
        <NewFightForm campaign={campaign} />
      ) : (
        <>
          <p>There is nothing to fight yet. Import some stat blocks, or add a creature in the Bestiary.</p>
          <ActionButton action={IMPORT} look="primary" />
        </>
      )}
      <div className="stack waiting-fights">
        {fightOptions(campaign, waiting).map(({ id, label }) => (
          <button key={id} type="button" className="button" onClick={() => show({ fightId: id })}>
            <span className="clipped">{label}</span>
          </button>
        ))}
        {records.length > waiting.length && <FightPicker campaign={campaign} placeholder="Earlier fights" />}
      </div>
    </EmptyState>
  );
}
