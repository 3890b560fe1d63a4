import type { Campaign } from '@shared/model/campaign/campaign';
import type { Combatant, Side } from '@shared/model/combat/fight';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { shownHead } from '@shared/views/combat/tracker';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { forecastAction, OPPOSED_ROLL } from '../../actions/shared-actions';
import { ActionButtons, ActionMenu } from '../../components/action-button';
import { InlineField } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';
import { show } from '../../store/view-store';
import { FightPicker } from './fight-picker';
import { runAction, type Tracked } from './tracked';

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

export function TrackerHead({ campaign, record, tracked, actorId }: Props): ReactElement {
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
