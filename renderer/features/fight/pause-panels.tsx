import { fallenOfParty } from '@shared/combat/change-fight';
import { isSurpriseRound } from '@shared/combat/combatants';
import type { Fight } from '@shared/combat/fight';
import type { FightRecord } from '@shared/combat/fight-record';
import { outcomeText } from '@shared/combat/rounds';
import { counted, listed } from '@shared/text/wording';
import { Dices, Footprints, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { show } from '../../store/view-store';

export function RoundStartPanel({ fightId, fight }: { fightId: string; fight: Fight }): ReactElement {
  const begin: UiAction = {
    id: 'begin-round',
    label: 'Begin the round',
    icon: Dices,
    keys: ['Space'],
    does: { type: 'begin-round', fightId },
  };
  useActions('Round', [begin]);
  const surprised =
    fight.round === 0 && isSurpriseRound(fight) ? fight.sides.filter(({ isSurprised }) => isSurprised) : [];
  return (
    <div className="pause-panel">
      <h2>Round {fight.round + 1}</h2>
      <p className="muted">
        {surprised.length > 0 && (
          <strong>{listed(surprised.map(({ name }) => name))} will lose it to surprise. </strong>
        )}
        Change what is in hand now, before initiative is rolled.
      </p>
      <ActionButton action={begin} look="primary" />
    </div>
  );
}

export function OutcomePanel({ record }: { record: FightRecord }): ReactElement {
  const fallen = fallenOfParty(record.state);
  const goOn: UiAction = {
    id: 'go-on',
    label: 'Back to the road',
    icon: Footprints,
    keys: ['Enter'],
    does: () => show({ screen: 'travel' }),
  };
  const print: UiAction = {
    id: 'print-report',
    label: 'Print the report',
    icon: Printer,
    keys: ['p'],
    does: () => show({ screen: 'print', sheet: 'report', fightId: record.id }),
  };
  useActions('Aftermath', [goOn, print]);
  return (
    <div className="pause-panel">
      <h2>
        {outcomeText(record.state)} after {counted(record.state.round, 'round')}
      </h2>
      <p className="muted">
        {fallen.length > 0 && `${listed(fallen)} fell. `}Wounds are on the roster, and the journal has its entry.
      </p>
      <div className="row">
        <ActionButton action={goOn} look="primary" />
        <ActionButton action={print} />
      </div>
    </div>
  );
}
