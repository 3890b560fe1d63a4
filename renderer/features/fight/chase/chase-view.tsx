import { pursuitView } from '@shared/views/chase/pursuit-view';
import './chase.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import { ROLES } from '@shared/model/chase/chase';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { shownMethods } from '@shared/views/chase/round';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton, ActionMenu } from '../../../components/action-button';
import { InlineField } from '../../../components/inline-field';
import { attempt } from '../../../store/campaign-store';
import { FightLog } from '../fight-log';
import { FightPicker } from '../fight-picker';
import { ChaseMoraleBanner } from '../morale-banners';
import { PlayersSee } from '../players-see';
import { ChaseTrack } from './chase-track';
import { OverbearDialog, ShootDialog } from './dialogs/attack-dialogs';
import { DropDialog } from './dialogs/drop-dialog';
import { ObstacleDialog } from './dialogs/obstacle-dialog';
import { OptionsDialog } from './dialogs/options-dialog';
import { SplitDialog } from './dialogs/split-dialog';
import type { ChaseDialog, DialogProps, Followed } from './followed';
import { RoundPanel } from './round-panel';
import { TeamPanel } from './team-panel';

interface Props {
  campaign: Campaign;
  name: string;
  followed: Followed;
}

function ChaseHead({ campaign, name, followed }: Props): ReactElement {
  const { fightId, fight, chase, openDialog } = followed;
  const options: UiAction = {
    id: 'chase-options',
    label: 'Method, stamina and map…',
    keys: ['m'],
    does: () => openDialog('options'),
  };
  const more: UiAction[] = [
    { id: 'turn-to-fight', label: 'Stop and fight from here', does: { type: 'fight-from-chase', fightId } },
    { id: 'end-chase', label: 'Break off the chase', does: { type: 'end-chase', fightId } },
    { id: 'delete-fight', label: 'Delete this chase', does: { type: 'delete-fight', fightId } },
  ];
  useActions('Chase', [options, ...more]);

  return (
    <header className="row tracker-head">
      <InlineField
        className="is-title is-quiet grows"
        label="Name of the chase"
        value={name}
        onCommit={(text) => attempt({ type: 'rename-fight', fightId, name: text.trim() })}
      />
      <strong data-testid="round">{chase.roundsRun === 0 ? 'The chase is on' : `Round ${fight.round}`}</strong>
      <ActionButton action={{ ...options, label: shownMethods(followed).name }} />
      <FightPicker campaign={campaign} placeholder="Fights" />
      <ActionMenu label="More" actions={more} />
    </header>
  );
}

const DIALOGS: Record<ChaseDialog, (props: DialogProps) => ReactElement> = {
  shoot: ShootDialog,
  overbear: OverbearDialog,
  obstacle: ObstacleDialog,
  drop: DropDialog,
  split: SplitDialog,
  options: OptionsDialog,
};

export function ChaseView({ campaign, record }: { campaign: Campaign; record: FightRecord }): ReactElement | null {
  const [dialog, openDialog] = useState<ChaseDialog | null>(null);
  const [followedNumber, follow] = useState(1);
  const view = pursuitView(record, followedNumber);
  if (!view) return null;
  const followed: Followed = { ...view, fightId: record.id, openDialog };
  const OpenDialog = dialog && DIALOGS[dialog];

  return (
    <div className="chase">
      <ChaseHead campaign={campaign} name={record.name} followed={followed} />
      <ChaseTrack followed={followed} colour={campaign.terrains[view.chase.land.terrainId]?.colour} onFollow={follow} />
      <div className="chase-teams">
        {ROLES.map((role) => (
          <TeamPanel key={role} followed={followed} role={role} />
        ))}
      </div>
      <ChaseMoraleBanner followed={followed} />
      <RoundPanel followed={followed} />
      <div className="log-column">
        <PlayersSee record={record} />
        <FightLog record={record} rulesName={followed.rules.set.name} />
      </div>
      {OpenDialog && <OpenDialog key={record.log.events.length} followed={followed} onClose={() => openDialog(null)} />}
    </div>
  );
}
