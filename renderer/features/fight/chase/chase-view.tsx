import './chase.css';
import { counted, percent } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { ROLES } from '@shared/model/chase/chase';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { pursuitView } from '@shared/views/chase/pursuit-view';
import { shownMethods, shownOdds, shownRound } from '@shared/views/chase/round';
import { Dices, Footprints, Swords } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton, ActionButtons, ActionMenu } from '../../../components/action-button';
import { InlineField } from '../../../components/inline-field';
import { Explained } from '../../../components/working';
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
import { type ChaseDialog, type DialogProps, type Followed, inPursuit } from './followed';
import { TeamPanel } from './team-panel';

function OddsBar({ followed }: { followed: Followed }): ReactElement {
  const odds = shownOdds(followed);
  if (!odds) return <p className="muted">Nobody is left on one side of this pursuit.</p>;
  const { caught, meanRounds, isRunningOn, escapes, evasion, caveat } = odds;
  return (
    <div className="odds">
      <p className="row">
        <span>
          Caught{isRunningOn && ' again'} <strong data-testid="chase-odds">{percent(caught, 1)}</strong>
        </span>
        <small className="grows">{meanRounds > 0 && `${counted(meanRounds, 'round')} on average`}</small>
        <span>
          Away{' '}
          <strong>
            {evasion ? (
              <Explained label="Chance" parts={evasion}>
                {escapes}
              </Explained>
            ) : (
              escapes
            )}
          </strong>
        </span>
      </p>
      <span className="odds-bar" aria-hidden>
        <span style={{ width: `${caught * 100}%` }} />
      </span>
      <small>{caveat}</small>
    </div>
  );
}

const BETWEEN_ROLLS = [
  { dialog: 'shoot', label: 'Shoot', key: 's' },
  { dialog: 'obstacle', label: 'Obstacle', key: 'o' },
  { dialog: 'drop', label: 'Drop load', key: 'd' },
  { dialog: 'split', label: 'Split', key: 'q' },
] as const;

function atCloseContact(followed: Followed, obstacle: string | null): UiAction[] {
  const { fightId } = followed;
  const runOn = { type: 'run-on', ...inPursuit(followed) } as const;
  return [
    { id: 'chase-fight', label: 'Fight', icon: Swords, keys: ['f'], does: { type: 'fight-from-chase', fightId } },
    { id: 'chase-overbear', label: 'Overbear', keys: ['b'], does: () => followed.openDialog('overbear') },
    {
      id: 'run-on',
      label: 'Run on',
      icon: Footprints,
      keys: ['r'],
      blockedBy: obstacle,
      does: runOn,
    },
    ...(obstacle ? [{ id: 'run-on-anyway', label: 'Allow it', does: { ...runOn, isOverruled: true } }] : []),
  ];
}

function RoundPanel({ followed }: { followed: Followed }): ReactElement {
  const { fightId, openDialog } = followed;
  const { isOpen, isCaught, news, blockedBy, bait } = shownRound(followed);
  const round: UiAction = {
    id: 'run-chase-round',
    label: 'Run a round',
    icon: Dices,
    keys: ['Space'],
    // One press too many must not carry the chase past a capture.
    blockedBy: isOpen ? null : 'The quarry is caught: fight, overbear or run on.',
    does: { type: 'run-chase-round', fightId },
  };
  const contact = isCaught ? atCloseContact(followed, blockedBy.runOn) : [];
  const others = BETWEEN_ROLLS.map(
    ({ dialog, label, key }): UiAction => ({
      id: `chase-${dialog}`,
      label,
      keys: [key],
      blockedBy: blockedBy[dialog],
      does: () => openDialog(dialog),
    }),
  );
  for (const each of bait) {
    others.push({
      id: `throw-${each}`,
      label: each === 'food' ? 'Throw food' : 'Throw coins',
      keys: [each === 'food' ? 'e' : 't'],
      does: { type: 'throw-bait', fightId, bait: each },
    });
  }
  useActions('Round', [round, ...contact, ...others]);

  return (
    <section className="chase-round" aria-label="Round">
      <OddsBar followed={followed} />
      <p className="chase-news" aria-live="polite">
        {news}
      </p>
      <div className="row wraps">
        <ActionButtons actions={others} />
      </div>
      <div className="row wraps chase-choices">
        {[...(isOpen ? [round] : []), ...contact].map((action, index) => (
          <ActionButton key={action.id} action={action} look={index === 0 ? 'primary' : 'plain'} />
        ))}
      </div>
    </section>
  );
}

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
