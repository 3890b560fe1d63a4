import { actingMembers, standingFoes, yardsBetween } from '@shared/combat/combatants';
import { describeDamage } from '@shared/combat/describe-attack';
import type { Choice, Combatant, TurnStep } from '@shared/combat/fight';
import { attackOf, numbersOf } from '@shared/combat/numbers';
import { actionById, obstacleTo } from '@shared/combat/rounds';
import type { FightView } from '@shared/combat/rule-set';
import { nearestFoes, proposeChoice } from '@shared/combat/tactics';
import { capitalised } from '@shared/text/wording';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { Select } from '../../components/choice-controls';
import { AttackPreview } from './attack-preview';

interface Props {
  fightId: string;
  view: FightView;
  step: TurnStep;
  actor: Combatant;
  onChooseActor(combatantId: string): void;
}

/** A mob can spread over several targets; anyone else has one. */
function withTarget(targetIds: string[], id: string, isMob: boolean): string[] {
  if (!isMob) return [id];
  if (!targetIds.includes(id)) return [...targetIds, id];
  return targetIds.length > 1 ? targetIds.filter((each) => each !== id) : targetIds;
}

export function TurnPanel({ fightId, view, step, actor, onChooseActor }: Props): ReactElement {
  const { fight, rules } = view;
  const [changes, setChanges] = useState<Partial<Choice>>({});
  const change = (more: Partial<Choice>): void => setChanges({ ...changes, ...more });
  const choice: Choice = {
    ...proposeChoice(view, actor),
    targetIds: nearestFoes(view, actor).map(({ id }) => id),
    ...changes,
  };
  const action = actionById(rules, choice.actionId);
  const obstacle = obstacleTo(view, actor, choice);
  const { attacks } = numbersOf(actor.sheet, rules);
  const attack = attackOf(actor, rules, choice.attackId);
  const isMob = actingMembers(actor).length > 1;

  const actionChoices = rules.set.actions.map(({ id, label, key }) => ({
    id,
    label,
    keys: [key],
    does: () => change({ actionId: id }),
  }));
  const targetChoices = standingFoes(fight, actor).map((foe, index) => ({
    id: `target-${foe.id}`,
    foeId: foe.id,
    label: yardsBetween(actor, foe) > 0 ? `${foe.name}, ${yardsBetween(actor, foe)} yd` : foe.name,
    keys: index < 9 ? [String(index + 1)] : [],
    // The first target that the referee names replaces those that were proposed.
    does: () => change({ targetIds: withTarget(changes.targetIds ?? [], foe.id, isMob), memberNumber: undefined }),
  }));
  const take = { type: 'take-turn', fightId, combatantId: actor.id } as const;
  const confirm: UiAction = obstacle
    ? { id: 'overrule', label: 'Overrule', keys: ['!'], does: { ...take, choice: { ...choice, isOverruled: true } } }
    : {
        id: 'take-turn',
        label: `${step.kind === 'declare' ? 'Declare: ' : ''}${action.label}`,
        keys: ['Space'],
        does: { ...take, choice },
      };
  const nextAttack = attacks[(attacks.indexOf(attack) + 1) % attacks.length];
  const nextTurn =
    step.turns[(step.turns.findIndex(({ combatantId }) => combatantId === actor.id) + 1) % step.turns.length];
  useActions('Turn', [
    confirm,
    ...actionChoices,
    ...targetChoices,
    {
      id: 'next-weapon',
      label: 'Next weapon',
      keys: ['w'],
      does: () => change({ actionId: 'attack', attackId: nextAttack?.id }),
    },
    {
      id: 'next-actor',
      label: 'Next of those who act together',
      keys: ['.'],
      does: () => onChooseActor(nextTurn?.combatantId ?? actor.id),
    },
  ]);

  return (
    <div className="turn">
      <div className="stack turn-choices">
        <div className="row">
          <h2 className="clipped" data-testid="actor">
            {actor.name}
          </h2>
          <small className="grows clipped">{step.label}</small>
          <Select
            label="Attack with"
            value={attack.id}
            options={attacks.map((each) => ({ id: each.id, label: `${each.name}  ${describeDamage(each)}` }))}
            onChange={(attackId) => change({ actionId: 'attack', attackId })}
          />
          <kbd aria-hidden>W</kbd>
        </div>
        <fieldset className="row wraps chips" aria-label="Action">
          {actionChoices.map((each) => (
            <ActionButton key={each.id} action={each} isPressed={each.id === action.id} />
          ))}
        </fieldset>
        {action.needsTargets && (
          <fieldset className="row wraps chips" aria-label="Target">
            <span className="caption">Target</span>
            {targetChoices.map((each) => (
              <ActionButton key={each.id} action={each} isPressed={choice.targetIds.includes(each.foeId)} />
            ))}
          </fieldset>
        )}
      </div>
      <div className="stack turn-confirm">
        <div className="turn-preview">
          {obstacle && <p className="problem-text">{capitalised(obstacle)}.</p>}
          {action.id === 'attack' && <AttackPreview view={view} actor={actor} choice={choice} />}
        </div>
        <ActionButton action={confirm} look={obstacle ? 'plain' : 'primary'} />
      </div>
    </div>
  );
}
