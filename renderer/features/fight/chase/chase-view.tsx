import { pursuitView } from '@shared/views/chase/pursuit-view';
import './chase.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import { ROLES } from '@shared/model/chase/chase';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { type ReactElement, useState } from 'react';
import { FightLog } from '../fight-log';
import { ChaseMoraleBanner } from '../morale-banners';
import { PlayersSee } from '../players-see';
import { ChaseHead } from './chase-head';
import { ChaseTrack } from './chase-track';
import { DropDialog } from './dialogs/drop-dialog';
import { ObstacleDialog } from './dialogs/obstacle-dialog';
import { OptionsDialog } from './dialogs/options-dialog';
import { OverbearDialog } from './dialogs/overbear-dialog';
import { ShootDialog } from './dialogs/shoot-dialog';
import { SplitDialog } from './dialogs/split-dialog';
import type { ChaseDialog, DialogProps, Followed } from './followed';
import { RoundPanel } from './round-panel';
import { TeamPanel } from './team-panel';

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
