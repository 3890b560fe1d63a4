import type { Campaign } from '@shared/model/campaign/campaign';
import type { Room, Site } from '@shared/model/sites/site';
import { shownDwellers } from '@shared/views/sites/dwellers';
import { PawPrint, Swords, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButtons } from '../../../components/action-button';
import { StatLine } from '../../../components/figures';
import { keyed } from '../../../components/keyed';
import { show } from '../../../store/view-store';
import { RowDanger } from '../../forecast/row-danger';
import { useRoomDangers } from '../danger/use-room-dangers';

interface Props {
  campaign: Campaign;
  site: Site;
  room: Room;
  /** The party is there, and no card is up. */
  canAct: boolean;
}

function actionsFor(
  { site, room }: Props,
  { isAnyLeft, haveAnyFled, fightId }: ReturnType<typeof shownDwellers>,
): UiAction[] {
  const meet = { id: 'meet-dwellers', keys: ['e'] };
  if (fightId)
    return [{ ...meet, label: 'Back to the fight', icon: Swords, does: () => show({ screen: 'fight', fightId }) }];
  const actions: UiAction[] = [];
  if (haveAnyFled) {
    const does = { type: 'bring-back-fled', siteId: site.id, roomId: room.id } as const;
    actions.push({ id: 'bring-back-fled', label: 'The fled come back', icon: Undo2, does });
  }
  if (isAnyLeft) actions.push({ ...meet, label: 'Meet', icon: PawPrint, does: { type: 'meet-dwellers' } });
  return actions;
}

export function RoomDwellers(props: Props): ReactElement | null {
  const { campaign, site, room, canAct } = props;
  const shown = shownDwellers(campaign, site, room);
  const danger = useRoomDangers(campaign, [room])(room);
  const actions = canAct ? actionsFor(props, shown) : [];
  useActions('Who is here', actions);
  if (shown.kinds.length === 0) return null;
  return (
    <section className="stack" aria-label="Who is here">
      <header className="row">
        <h3 className="grows">Who is here</h3>
        {danger && <RowDanger {...danger} chance={`${danger.chance} risk of a death`} />}
        <ActionButtons actions={actions} />
      </header>
      {keyed(shown.kinds).map(([key, { text, fates, stats }]) => (
        <div key={key}>
          <p>
            <strong>{text}</strong> {fates && <span className="muted">({fates})</span>}
          </p>
          {stats && <StatLine {...stats} />}
        </div>
      ))}
    </section>
  );
}
