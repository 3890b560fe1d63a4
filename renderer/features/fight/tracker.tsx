import type { Campaign } from '@shared/campaign/campaign';
import { currentStep, isSurpriseRound } from '@shared/combat/combatants';
import type { FightRecord } from '@shared/combat/fight-record';
import { choiceToRules } from '@shared/rule-sets/registry';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { InlineField } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';
import { BattleLine } from './battle-line';
import { CombatantTable } from './combatant-table';
import { FightLog } from './fight-log';
import { FightPicker } from './fight-picker';
import { OutcomePanel, RoundStartPanel } from './pause-panels';
import { TurnPanel } from './turn-panel';

export function Tracker({ campaign, record }: { campaign: Campaign; record: FightRecord }): ReactElement {
  const { id: fightId, state: fight } = record;
  const view = { fight, rules: choiceToRules(fight.rules) };
  const step = currentStep(fight);
  const [preferredId, setPreferredId] = useState<string | null>(null);
  const turn = step?.turns.find(({ combatantId }) => combatantId === preferredId) ?? step?.turns[0];
  const actor = fight.combatants.find(({ id }) => id === turn?.combatantId);

  const actions: UiAction[] = [
    { id: 'play-round', label: 'Play out the round', keys: ['r'], does: { type: 'play-round', fightId } },
    { id: 'end-fight', label: 'End the fight', does: { type: 'end-fight', fightId } },
  ];
  const offered = fight.outcome ? [] : actions;
  useActions('Fight', offered);

  const stage =
    fight.round === 0 ? 'Before the first round' : `Round ${fight.round}${isSurpriseRound(fight) ? ', surprise' : ''}`;
  return (
    <div className="tracker">
      <header className="row tracker-head">
        <InlineField
          className="is-title is-quiet grows"
          label="Name of the fight"
          value={record.name}
          onCommit={(name) => attempt({ type: 'rename-fight', fightId, name: name.trim() })}
        />
        <strong data-testid="round">{fight.outcome ? 'Over' : stage}</strong>
        {offered.map((action) => (
          <ActionButton key={action.id} action={action} />
        ))}
        <FightPicker campaign={campaign} placeholder="Fights" />
      </header>
      <BattleLine fight={fight} actorId={actor?.id} />
      <CombatantTable fightId={fightId} view={view} actorId={actor?.id} onChooseActor={setPreferredId} />
      <section className="turn-panel" aria-label="Turn">
        {fight.outcome && <OutcomePanel record={record} />}
        {!fight.outcome && !step && <RoundStartPanel fightId={fightId} fight={fight} />}
        {step && actor && (
          // Whatever is logged moves the fight on, so the choice starts afresh from what is proposed.
          <TurnPanel
            key={`${actor.id}/${record.log.length}`}
            fightId={fightId}
            view={view}
            step={step}
            actor={actor}
            onChooseActor={setPreferredId}
          />
        )}
      </section>
      <FightLog record={record} rulesName={view.rules.set.name} />
    </div>
  );
}
