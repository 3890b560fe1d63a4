import { shortFieldText } from '@shared/views/speech';
import { Surroundings } from './surroundings';
import './round-strip.css';
import './rows/battle-line.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Choice, type Combatant, PARTY_SIDE, type Side } from '@shared/model/combat/fight';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { shownStretches } from '@shared/views/combat/round';
import { battleGroups, tokenText } from '@shared/views/combat/rows';
import { changedTurn, momentOf, shownHead, trackedFight, turnInHand } from '@shared/views/combat/tracker';
import { Fragment, type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { forecastAction, OPPOSED_ROLL } from '../../actions/shared-actions';
import { ActionButtons, ActionMenu } from '../../components/action-button';
import { InlineField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { attempt } from '../../store/campaign-store';
import { show } from '../../store/view-store';
import { AftermathPanel } from './aftermath/aftermath-panel';
import { FightDialogs } from './dialogs/fight-dialogs';
import { FightLog } from './fight-log';
import { FightPicker } from './fight-picker';
import { MendingBanners } from './mending-banners';
import { MoraleBanners } from './morale-banners';
import { PlayersSee } from './players-see';
import { QuickEntry } from './quick-entry';
import { RecentSaves } from './recent-saves';
import { RoundStartPanel } from './round-start-panel';
import { CombatantTable } from './rows/combatant-table';
import { type FightDialog, runAction, type Tracked } from './tracked';
import { TurnPanel } from './turn/turn-panel';

interface Props {
  campaign: Campaign;
  record: FightRecord;
  tracked: Tracked;
  actorId: string | undefined;
}

function setUpActions({ openDialog }: Tracked, mob: Combatant | undefined): UiAction[] {
  return [
    { id: 'effect', label: 'Effect', keys: ['e'], does: () => openDialog({ kind: 'effect' }) },
    {
      id: 'split',
      label: 'Split',
      keys: ['q'],
      blockedBy: mob ? null : 'There is no mob to split.',
      does: () => mob && openDialog({ kind: 'split', combatantId: mob.id }),
    },
    { id: 'join', label: 'Join', keys: ['j'], does: () => openDialog({ kind: 'join' }) },
  ];
}

function playActions(tracked: Tracked, waveringSides: Side[]): UiAction[] {
  const { fightId, fight, openDialog } = tracked;
  return [
    {
      id: 'play-round',
      label: 'Play out the round',
      keys: ['r'],
      does: { type: 'play-round', fightId, stopsAtSpells: true },
    },
    ...fight.sides.map(({ id, name }) => runAction(tracked, id, `${name}: run, and be chased`)),
    ...waveringSides.map(({ id, name }) => ({
      id: `morale-${id}`,
      label: `${name}: check morale…`,
      does: () => openDialog({ kind: 'morale', sideId: id }),
    })),
    { id: 'end-fight', label: 'End the fight', does: { type: 'end-fight', fightId } },
  ];
}

function TrackerHead({ campaign, record, tracked, actorId }: Props): ReactElement {
  const { fightId, fight, openDialog } = tracked;
  const { stage, mobToSplit, waveringSides, canBeTakenUp } = shownHead(tracked, record, actorId);
  const buttons = fight.outcome ? [] : [forecastAction({ fightId }), ...setUpActions(tracked, mobToSplit)];
  const sides: UiAction = { id: 'sides', label: 'Sides, cover and ground…', does: () => openDialog({ kind: 'sides' }) };
  const reopen: UiAction = {
    id: 'reopen-fight',
    label: 'Take the fight up again',
    does: { type: 'reopen-fight', fightId },
  };
  const more: UiAction[] = [
    ...(fight.outcome || record.isPrepared ? [] : playActions(tracked, waveringSides)),
    ...(fight.outcome ? [] : [sides]),
    {
      id: 'print-fight',
      label: 'Print a sheet for it…',
      does: () => show({ screen: 'print', sheet: fight.outcome ? 'report' : 'fight', fightId }),
    },
    ...(canBeTakenUp ? [reopen] : []),
    { id: 'delete-fight', label: 'Delete this fight', does: { type: 'delete-fight', fightId } },
  ];
  useActions('Fight', [...buttons, ...more]);

  return (
    <header className="row tracker-head">
      <InlineField
        className="is-title is-quiet grows"
        label="Name of the fight"
        value={record.name}
        onCommit={(name) => attempt({ type: 'rename-fight', fightId, name: name.trim() })}
      />
      <strong data-testid="round">{stage}</strong>
      <ActionButtons actions={buttons} />
      <FightPicker campaign={campaign} placeholder="Fights" />
      <ActionMenu label="More" actions={[...more, OPPOSED_ROLL]} />
    </header>
  );
}

function Token({ combatant, isActing }: { combatant: Combatant; isActing: boolean }): ReactElement {
  const { name, sideId } = combatant;
  return (
    <span className="token" title={name} data-is-party={sideId === PARTY_SIDE} data-is-acting={isActing}>
      {tokenText(combatant)}
    </span>
  );
}

/** Who stands where. Gaps grow with distance but are not to scale, so that nothing ever overlaps. */
function BattleLine({ tracked, actorId }: { tracked: Tracked; actorId: string | undefined }): ReactElement {
  const { fight } = tracked;
  return (
    <div className="battle-line" data-testid="battle-line">
      {battleGroups(fight).map(({ position, here, gap, isMelee }) => (
        <Fragment key={position}>
          {gap > 0 && (
            <small className="row battle-gap" style={{ maxWidth: 30 + Math.sqrt(gap) * 40 }}>
              {shortFieldText(fight, gap)}
            </small>
          )}
          <span className="row battle-group" data-is-melee={isMelee}>
            {isMelee && <span className="caption">Melee</span>}
            {here.map((combatant) => (
              <Token key={combatant.id} combatant={combatant} isActing={combatant.id === actorId} />
            ))}
          </span>
        </Fragment>
      ))}
      <Surroundings tracked={tracked} />
    </div>
  );
}

function RoundStrip({ view }: { view: Tracked }): ReactElement | null {
  const stretches = shownStretches(view);
  if (!stretches) return null;
  return (
    <ol className="round-strip" aria-label="The round">
      {stretches.length === 0 && <li className="muted">Each side rolls for initiative as the round begins.</li>}
      {keyed(stretches).map(([key, { mark, label, explanation, names, state }]) => (
        <li
          key={key}
          data-state={state}
          data-is-empty={names === ''}
          aria-current={state === 'now' ? 'step' : undefined}
          title={[label, explanation, names].filter(Boolean).join('\n')}
        >
          <span className="clipped">
            <strong>{mark}</strong> {state !== 'past' && label}
          </span>
          <small className="clipped">{names}</small>
        </li>
      ))}
    </ol>
  );
}

/** What the referee has picked for the turn on screen. It lasts until something is logged or declared. */
interface Draft {
  moment: string;
  actorId: string | null;
  changes: Partial<Choice>;
  isActionFresh?: boolean;
}

export function Tracker({ campaign, record }: { campaign: Campaign; record: FightRecord }): ReactElement {
  const [dialog, setDialog] = useState<FightDialog | null>(null);
  const tracked: Tracked = { ...trackedFight(record, campaign), openDialog: setDialog };
  const { fight } = tracked;

  const moment = momentOf(record);
  const blank: Draft = { moment, actorId: null, changes: {} };
  const [kept, setDraft] = useState(blank);
  const draft = kept.moment === moment ? kept : blank;
  if (draft !== kept) setDraft(draft);
  const turn = turnInHand(tracked, draft.actorId, draft.changes);
  const actor = turn?.actor;
  const chooseActor = (actorId: string): void => setDraft({ ...blank, actorId });

  return (
    <div className="tracker">
      <TrackerHead campaign={campaign} record={record} tracked={tracked} actorId={actor?.id} />
      <BattleLine tracked={tracked} actorId={actor?.id} />
      <RoundStrip view={tracked} />
      <CombatantTable tracked={tracked} actorId={actor?.id} onChooseActor={chooseActor} />
      <section className="turn-area" aria-label="Turn">
        <MoraleBanners tracked={tracked} />
        <MendingBanners tracked={tracked} />
        <div className="turn-panel">
          {fight.outcome && <AftermathPanel campaign={campaign} record={record} />}
          {!fight.outcome && !turn && <RoundStartPanel tracked={tracked} isPrepared={record.isPrepared} />}
          {turn && (
            <TurnPanel
              tracked={tracked}
              {...turn}
              areTargetsChosen={draft.changes.targetIds !== undefined}
              isActionFresh={Boolean(draft.isActionFresh)}
              onChange={(changes) =>
                setDraft({
                  ...draft,
                  changes: changedTurn(tracked, turn.choice, draft.changes, changes),
                  isActionFresh: 'actionId' in changes,
                })
              }
              onChooseActor={chooseActor}
            />
          )}
        </div>
      </section>
      <div className="log-column">
        {!fight.outcome && <PlayersSee record={record} actorId={actor?.id} />}
        <FightLog record={record} rulesName={tracked.rules.set.name} />
        <RecentSaves fightId={record.id} />
        {!fight.outcome && <QuickEntry moment={{ ...tracked, turn }} />}
      </div>
      {dialog && <FightDialogs campaign={campaign} tracked={tracked} dialog={dialog} onClose={() => setDialog(null)} />}
    </div>
  );
}
