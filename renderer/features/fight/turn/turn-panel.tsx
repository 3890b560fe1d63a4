import { fieldText } from '@shared/views/speech';
import './turn.css';
import { capitalised } from '@shared/base/text/wording';
import { type ShownTurn, shownTurn } from '@shared/views/combat/turn';
import { ArrowLeftFromLine, ArrowRightToLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { Select } from '../../../components/choice-controls';
import { keyed } from '../../../components/keyed';
import { Explained } from '../../../components/working';
import type { TurnProps } from '../tracked';
import { ChoiceDetails } from './choice-details';
import { AimChips, Chip, digitFor, PowerChips } from './power-chips';
import { PowersInPlay } from './powers-in-play';

/** An action that the rules forbid is dimmed, with its reason, but can still be chosen and overruled. */
function ActionChips({ shown, choice, onChange }: TurnProps): ReactElement {
  const chips = shown.actions.map((action) => ({ ...action, does: () => onChange({ actionId: action.id }) }));
  useActions('Actions', chips);
  return (
    <fieldset className="row wraps chips" aria-label="Action">
      {chips.map((chip) => (
        <Chip
          key={chip.id}
          action={chip}
          isPressed={chip.id === choice.actionId}
          isBlocked={chip.obstacle !== null}
          title={chip.obstacle ? capitalised(chip.obstacle) : chip.explanation}
        />
      ))}
    </fieldset>
  );
}

const MOST_WOUNDED = 'most-wounded';

function toggled(targetIds: string[], id: string): string[] {
  if (!targetIds.includes(id)) return [...targetIds, id];
  return targetIds.length > 1 ? targetIds.filter((each) => each !== id) : targetIds;
}

function TargetChips({
  shown: { targets },
  choice,
  onChange,
  areTargetsChosen,
  hasDigits,
}: TurnProps & { areTargetsChosen: boolean; hasDigits: boolean }): ReactElement | null {
  const spreads = targets?.spreads;
  const chips = (targets?.candidates ?? []).map((target, index) => ({
    id: `target-${target.id}`,
    label: target.label,
    keys: hasDigits ? digitFor(index) : [],
    isPressed: choice.targetIds.includes(target.id),
    // The first target that the referee names replaces those that were proposed; a mob can then add more.
    does: () =>
      onChange({
        targetIds: spreads && areTargetsChosen ? toggled(choice.targetIds, target.id) : [target.id],
        memberNumber: undefined,
      }),
  }));
  const random: UiAction = {
    id: 'random-targets',
    label: 'At random',
    keys: ['0'],
    does: () => onChange({ isRandom: !choice.isRandom }),
  };
  useActions('Targets', spreads ? [...chips, random] : chips);
  if (!targets) return null;

  const { members } = targets;
  return (
    <fieldset className="row wraps chips is-numbered" aria-label="Target">
      <span className="caption">Target</span>
      {chips.map((chip) => (
        <ActionButton key={chip.id} action={chip} isPressed={chip.isPressed} />
      ))}
      {spreads && <ActionButton action={random} isPressed={Boolean(choice.isRandom)} />}
      {members.length > 1 && (
        <Select
          label="Which of them"
          value={String(choice.memberNumber ?? MOST_WOUNDED)}
          options={[
            { id: MOST_WOUNDED, label: 'The most wounded' },
            ...members.map(({ number, hitPoints }) => ({
              id: String(number),
              label: `No. ${number}, ${hitPoints} hp`,
            })),
          ]}
          onChange={(id) => onChange({ memberNumber: id === MOST_WOUNDED ? undefined : Number(id) })}
        />
      )}
    </fieldset>
  );
}

/** The blow as the rule set's own players would work it out. */
function AttackWorking({ shown: { sum, row } }: { shown: NonNullable<ShownTurn['working']> }): ReactElement {
  return (
    <div className="row shown-attack" data-testid="shown-attack">
      {row && (
        <table>
          <tbody>
            {(['top', 'bottom'] as const).map((line, index) => (
              <tr key={line}>
                <th scope="row">{row.headings[index]}</th>
                {row.cells.map((cell) => (
                  <td key={cell.top} data-is-marked={cell.isMarked}>
                    {cell[line]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {sum && <small>{sum}</small>}
    </div>
  );
}

/** The number needed against each target, and its chance, before any die is rolled. */
function AttackPreview({ needs }: { needs: NonNullable<ShownTurn['needs']> }): ReactElement {
  const { heading, lines, footing } = needs;
  return (
    <>
      {heading && <small>{heading}</small>}
      <ul className="attack-preview" data-is-single={lines.length === 1} data-testid="needed">
        {keyed(lines).map(([key, { where, isOnFriend, needed, chance }]) => (
          <li key={key}>
            <span className={isOnFriend ? 'clipped problem-text' : 'clipped'}>{where}</span>
            <strong>{needed ? <Explained label="Needs" parts={needed} /> : '–'}</strong>
            <small title="The chance to hit">{chance}</small>
          </li>
        ))}
      </ul>
      {footing && <small>{footing}</small>}
    </>
  );
}

interface Props extends Omit<TurnProps, 'shown'> {
  areTargetsChosen: boolean;
  /** The last thing that the referee chose was the action. */
  isActionFresh: boolean;
  onChooseActor(combatantId: string): void;
}

function confirmAction({ tracked, actor, choice, shown }: TurnProps): UiAction {
  const { fightId, openDialog } = tracked;
  const { label, obstacle, isDeclaring, needsEffect } = shown;
  const command = {
    type: 'take-turn',
    fightId,
    combatantId: actor.id,
    choice: { ...choice, ...(obstacle ? { isOverruled: true } : {}) },
  } as const;
  // A spell's effect is the referee's to give, and its form takes the turn.
  const cast = (): void => openDialog({ kind: 'effect', turn: command });
  const does = needsEffect ? cast : command;
  if (obstacle) return { id: 'overrule', label: 'Overrule', keys: ['!'], does };
  return {
    id: 'take-turn',
    label: `${isDeclaring ? 'Declare: ' : ''}${label}`,
    keys: ['Space'],
    does,
  };
}

function freeMoves({ tracked, actor, shown }: TurnProps): UiAction[] {
  const { yards, obstacle } = shown.freeMove;
  const move = { type: 'take-free-move', fightId: tracked.fightId, combatantId: actor.id } as const;
  const label = `Free move, ${fieldText(tracked.fight, yards)}`;
  const blockedBy = obstacle && `No free move: ${obstacle}.`;
  return [
    {
      id: 'step-back',
      label: `${label} back`,
      icon: ArrowLeftFromLine,
      keys: ['<'],
      blockedBy,
      does: { ...move, direction: 'away' },
    },
    {
      id: 'step-in',
      label: `${label} in`,
      icon: ArrowRightToLine,
      keys: ['>'],
      blockedBy,
      does: { ...move, direction: 'toward' },
    },
  ];
}

export function TurnPanel({ areTargetsChosen, isActionFresh, onChooseActor, ...props }: Props): ReactElement {
  const { tracked, actor, choice, onChange } = props;
  const shown = shownTurn(tracked, actor, choice, areTargetsChosen);
  const isPickingPower = isActionFresh && (shown.options?.length ?? 0) > 1;
  const turn = { ...props, shown };
  const { label, obstacle, waitingIds } = shown;
  const confirm = confirmAction(turn);
  const moves = freeMoves(turn);
  const pickActor = (step: number) => (): void =>
    onChooseActor(waitingIds.at((waitingIds.indexOf(actor.id) + step) % waitingIds.length) ?? actor.id);
  useActions('Turn', [
    confirm,
    ...(obstacle
      ? [
          {
            id: 'blocked',
            label,
            keys: ['Space'],
            blockedBy: `${label}: ${obstacle}. Press ! to overrule.`,
            does: () => {},
          },
        ]
      : []),
    ...moves,
    {
      id: 'next-weapon',
      label: 'Next weapon',
      keys: ['w'],
      does: () => onChange(shown.withNextWeapon),
    },
    { id: 'next-actor', label: 'Next who has yet to act', keys: ['ArrowDown'], does: pickActor(1) },
    { id: 'previous-actor', label: 'Previous who has yet to act', keys: ['ArrowUp'], does: pickActor(-1) },
  ]);

  return (
    <div className="turn">
      <div className="stack turn-choices">
        <div className="row">
          <h2 className="clipped" data-testid="actor">
            {actor.name}
          </h2>
          <small className="grows clipped">{shown.stepLabel}</small>
          {moves.map((move) => (
            <ActionButton key={move.id} action={move} look="icon" />
          ))}
          <Select
            label="Attack with"
            value={shown.attackId}
            options={shown.weapons}
            onChange={(attackId) => onChange({ attackId })}
          />
          <kbd aria-hidden>W</kbd>
        </div>
        <ActionChips {...turn} />
        <PowerChips {...turn} hasDigits={isPickingPower} />
        <AimChips {...turn} hasDigits={!isPickingPower} />
        <TargetChips {...turn} areTargetsChosen={areTargetsChosen} hasDigits={!isPickingPower} />
        <ChoiceDetails {...turn} />
        {shown.working && <AttackWorking shown={shown.working} />}
        <PowersInPlay {...turn} />
      </div>
      <div className="stack turn-confirm">
        <div className="turn-preview">
          {obstacle && (
            <p className="problem-text" data-testid="obstacle">
              {capitalised(obstacle)}.
            </p>
          )}
          {choice.called && (
            <>
              <p data-testid="called">
                Already called: <strong>{shown.called}</strong>
              </p>
              <ActionButton action={{ label: 'Roll instead', does: () => onChange({ called: undefined }) }} />
            </>
          )}
          {shown.needs && <AttackPreview needs={shown.needs} />}
          {shown.explanation && !obstacle && !shown.aim && <small>{shown.explanation}</small>}
          {shown.aim && !obstacle && !shown.needs && (
            <p className="aim-summary">
              <strong>{shown.aim.name}</strong> <small>{shown.aim.summary}</small>
            </p>
          )}
        </div>
        <ActionButton action={confirm} look={obstacle ? 'plain' : 'primary'} />
      </div>
    </div>
  );
}
