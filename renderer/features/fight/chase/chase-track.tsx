import './chase-track.css';
import type { Land, Pursuit, Role } from '@shared/model/chase/chase';
import { STAGE_NAMES, STAGES, stageAttacks } from '@shared/model/chase/track';
import { type Combatant, PARTY_SIDE } from '@shared/model/combat/fight';
import { lineUp } from '@shared/views/chase/teams';
import { tokenText } from '@shared/views/combat/rows';
import {
  BrickWall,
  type LucideIcon,
  Mountain,
  MountainSnow,
  Shrub,
  Snowflake,
  Sprout,
  Sun,
  TreePalm,
  Trees,
  Waves,
  Wheat,
} from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { run } from '../../../store/campaign-store';
import { type Followed, inPursuit } from './followed';

const SCENERY: Record<Land['kind'], LucideIcon> = {
  plain: Wheat,
  scrub: Shrub,
  forest: Trees,
  desert: Sun,
  hills: Mountain,
  mountains: MountainSnow,
  swamp: Sprout,
  jungle: TreePalm,
  ocean: Waves,
  arctic: Snowflake,
  underground: BrickWall,
};

/** Two rows of four fit a stage. */
const MOST_TOKENS = 8;

interface LaneProps {
  followed: Followed;
  pursuit: Pursuit;
  onFollow(): void;
}

function Tokens({ runners, team }: { runners: Combatant[]; team: Role }): ReactElement {
  const shown = runners.length > MOST_TOKENS ? runners.slice(0, MOST_TOKENS - 1) : runners;
  return (
    <span className="row lane-tokens" data-team={team}>
      {shown.map((runner) => (
        <span key={runner.id} className="token" title={runner.name} data-is-party={runner.sideId === PARTY_SIDE}>
          {tokenText(runner)}
        </span>
      ))}
      {shown.length < runners.length && <small>+{runners.length - shown.length}</small>}
    </span>
  );
}

function Lane({ followed, pursuit, onFollow }: LaneProps): ReactElement {
  const Scenery = SCENERY[followed.chase.land.kind];
  const { pursuers, quarry } = lineUp(followed, pursuit);
  return (
    <button
      type="button"
      className="lane"
      style={{ '--stage': STAGES.indexOf(pursuit.stage) } as CSSProperties}
      aria-label={`${pursuers.name} after ${quarry.name}: ${STAGE_NAMES[pursuit.stage]}`}
      data-is-caught={pursuit.stage === 'close-contact'}
      aria-pressed={pursuit === followed.pursuit}
      disabled={followed.chase.pursuits.length === 1}
      onClick={onFollow}
    >
      <span className="lane-trail" />
      <span className="lane-gap" />
      <Tokens runners={pursuers.runners} team="pursuers" />
      {STAGES.map((stage) => (
        <span key={stage} className="lane-post" data-stage={stage}>
          <Scenery size={20} strokeWidth={1.4} aria-hidden />
          <Scenery size={15} strokeWidth={1.4} aria-hidden />
        </span>
      ))}
      <Tokens runners={quarry.runners} team="quarry" />
    </button>
  );
}

function trackActions(followed: Followed, onFollow: (number: number) => void): UiAction[] {
  const { chase, pursuit } = followed;
  const step = (id: string, label: string, key: string, by: number): UiAction[] => {
    const stage = STAGES[STAGES.indexOf(pursuit.stage) + by];
    return stage ? [{ id, label, keys: [key], does: { type: 'set-stage', ...inPursuit(followed), stage } }] : [];
  };
  const next = chase.pursuits[(chase.pursuits.indexOf(pursuit) + 1) % chase.pursuits.length] ?? pursuit;
  return [
    ...step('stage-closer', 'Move the quarry a stage closer', '[', -1),
    ...step('stage-farther', 'Move the quarry a stage farther', ']', 1),
    ...(next === pursuit
      ? []
      : [{ id: 'next-pursuit', label: 'Next pursuit', keys: ['n'], does: () => onFollow(next.number) }]),
  ];
}

interface Props {
  followed: Followed;
  /** The terrain's, as it is on the map. */
  colour: string | undefined;
  onFollow(number: number): void;
}

/** The pursuers hold the left edge, and each quarry slides along the trail ahead of them. */
export function ChaseTrack({ followed, colour, onFollow }: Props): ReactElement {
  const { chase, pursuit } = followed;
  useActions('Track', trackActions(followed, onFollow));
  return (
    <section className="chase-track" aria-label="Track" style={{ '--land': colour } as CSSProperties}>
      <div className="stage-names">
        <span>
          <span className="caption clipped">{chase.land.name}</span>
          {chase.pursuits.length > 1 && (
            <small>
              Next pursuit <kbd>N</kbd>
            </small>
          )}
        </span>
        {STAGES.map((stage) => (
          <button
            key={stage}
            type="button"
            aria-current={stage === pursuit.stage ? 'step' : undefined}
            title={`Move the quarry to ${STAGE_NAMES[stage]}`}
            onClick={() => run({ type: 'set-stage', ...inPursuit(followed), stage })}
          >
            <strong data-testid={stage === pursuit.stage ? 'chase-stage' : undefined}>{STAGE_NAMES[stage]}</strong>
            <small className="clipped">
              {stageAttacks(stage, followed.rules.set.speech.has.includes('specialists'))}
            </small>
          </button>
        ))}
      </div>
      <div className="lanes">
        {chase.pursuits.map((each) => (
          <Lane key={each.number} followed={followed} pursuit={each} onFollow={() => onFollow(each.number)} />
        ))}
      </div>
    </section>
  );
}
