import { PARTY_SIDE } from '@shared/model/combat/fight';
import { surpriseWarning } from '@shared/views/combat/tracker';
import { Dices, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, ActionButtons } from '../../components/action-button';
import { InitiativeFactors } from './initiative-factors';
import { runAction } from './run-action';
import type { Tracked } from './tracked';

export function RoundStartPanel({ tracked, isPrepared }: { tracked: Tracked; isPrepared: boolean }): ReactElement {
  const { fightId, fight } = tracked;
  const primary: UiAction = isPrepared
    ? {
        id: 'start-prepared',
        label: 'Bring in the party',
        icon: Users,
        keys: ['Space'],
        does: { type: 'start-prepared-fight', fightId },
      }
    : {
        id: 'begin-round',
        label: 'Begin the round',
        icon: Dices,
        keys: ['Space'],
        does: { type: 'begin-round', fightId },
      };
  useActions('Round', [primary]);
  // The tracker's head offers these two all round; here they get buttons.
  const others: UiAction[] = [
    { id: 'play-round', label: 'Play it out', keys: ['r'], does: { type: 'play-round', fightId, stopsAtSpells: true } },
    runAction(tracked, PARTY_SIDE, 'The party runs'),
  ];
  const warning = surpriseWarning(fight);
  return (
    <div className="pause-panel">
      <h2>{isPrepared ? 'Ready when you are' : `Round ${fight.round + 1}`}</h2>
      <p className="muted">
        {warning && <strong>{warning} </strong>}
        {isPrepared
          ? 'Add creatures with Join, and set their hit points and places. The party comes in as it stands on the night.'
          : 'Choose weapons and spells under “In hand” now, before initiative is rolled.'}
      </p>
      <div className="row">
        <ActionButton action={primary} look="primary" />
        {!isPrepared && <ActionButtons actions={others} />}
      </div>
      {!isPrepared && <InitiativeFactors tracked={tracked} />}
    </div>
  );
}
