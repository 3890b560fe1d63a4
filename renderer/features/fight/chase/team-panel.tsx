import { typedNumber } from '@shared/base/text/typed-number';
import { signed } from '@shared/base/text/wording';
import type { Role, Team } from '@shared/model/chase/chase';
import type { Combatant } from '@shared/model/combat/fight';
import { type ShownRunner, shownFactors, shownTeam } from '@shared/views/chase/teams';
import { Plus, Undo2, UserMinus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { perform, type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { FormDialog } from '../../../components/desk-dialog';
import { FormField } from '../../../components/form';
import { keyed } from '../../../components/keyed';
import { Explained } from '../../../components/working';
import { attempt, run } from '../../../store/campaign-store';
import { HitPoints } from '../rows/hit-points';
import { type Followed, inPursuit } from './followed';

interface FactorChipsProps {
  followed: Followed;
  role: Role;
}

function setModifiers({ followed, role }: FactorChipsProps, modifiers: Team['modifiers']) {
  return { type: 'set-chase-modifiers', ...inPursuit(followed), role, modifiers } as const;
}

function ModifierDialog({ onClose, ...team }: FactorChipsProps & { onClose(): void }): ReactElement {
  const [value, setValue] = useState('+1');
  const [label, setLabel] = useState('');
  const added = { label: label.trim() || 'Referee', value: typedNumber(value) };
  const add = () => attempt(setModifiers(team, [...team.followed.pursuit[team.role].modifiers, added]));
  return (
    <FormDialog label={`A modifier for the ${team.role}`} submitLabel="Add" onSubmit={add} onClose={onClose}>
      <div className="row fields">
        <FormField label="Modifier" width={76} hasFocusAtFirst value={value} onChange={setValue} />
        <FormField label="Because" placeholder="Caltrops, a head start, a spell" value={label} onChange={setLabel} />
      </div>
    </FormDialog>
  );
}

/** Each proposed modifier as a toggle, and then the referee's own. */
function FactorChips(team: FactorChipsProps): ReactElement | null {
  const { followed, role } = team;
  const [isAdding, setIsAdding] = useState(false);
  const { modifiers } = followed.pursuit[role];
  const factors = shownFactors(followed, role);
  const toggles = (factors ?? []).map((factor) => {
    const action: UiAction = {
      id: `factor-${role}-${factor.id}`,
      label: `${factor.label}: switch ${factor.isOn ? 'off' : 'on'}`,
      does: { type: 'switch-chase-factor', ...inPursuit(followed), role, factorId: factor.id, isOn: !factor.isOn },
    };
    return { ...factor, action };
  });
  const add: UiAction = { id: `modifier-${role}`, label: 'Add a modifier…', does: () => setIsAdding(true) };
  useActions(`Modifiers of the ${role}`, factors ? [...toggles.map(({ action }) => action), add] : []);
  if (!factors) return null;

  return (
    <div className="factors">
      {toggles.map(({ id, label, value, explanation, isOn, action }) => (
        <button
          key={id}
          type="button"
          className="button"
          aria-pressed={isOn}
          title={explanation}
          onClick={() => perform(action)}
        >
          {label} <strong>{signed(value)}</strong>
        </button>
      ))}
      {keyed(modifiers).map(([index, { label, value }]) => (
        <button
          key={index}
          type="button"
          className="button"
          aria-pressed
          title="Take it away"
          onClick={() => run(setModifiers(team, modifiers.toSpliced(index, 1)))}
        >
          <span className="clipped">{label}</span> <strong>{signed(value)}</strong> <X size={12} aria-hidden />
        </button>
      ))}
      <button type="button" className="button adds" aria-label="Add a modifier" onClick={() => perform(add)}>
        <Plus size={13} aria-hidden /> Modifier
      </button>
      {isAdding && <ModifierDialog {...team} onClose={() => setIsAdding(false)} />}
    </div>
  );
}

interface Props {
  followed: Followed;
  role: Role;
}

function leaveAction({ fightId }: Followed, { id, name }: Combatant): UiAction {
  const does = { type: 'leave-behind', fightId, combatantId: id } as const;
  return { id: `leave-${id}`, label: `Leave ${name} behind`, icon: UserMinus, does };
}

function rejoinAction({ fightId }: Followed, { id, name }: Combatant): UiAction {
  const does = { type: 'rejoin-chase', fightId, combatantId: id } as const;
  return { id: `rejoin-${id}`, label: `Bring ${name} back`, icon: Undo2, does };
}

function RunnerRow({
  followed,
  runner,
  movement,
  rate,
  isSlowest,
  notes,
}: ShownRunner & { followed: Followed }): ReactElement {
  return (
    <tr data-is-slowest={isSlowest}>
      <th scope="row">
        <span className="clipped" title={notes}>
          {runner.name} <small>{notes}</small>
        </span>
      </th>
      <td className="runner-pace">
        <Explained label={`${runner.name}: MV`} parts={movement.parts}>
          <small>MV</small> {rate}
        </Explained>
      </td>
      <td>
        <HitPoints fightId={followed.fightId} combatant={runner} />
      </td>
      <td className="runner-action">
        <ActionButton look="icon" action={leaveAction(followed, runner)} />
      </td>
    </tr>
  );
}

/** One side of the pursuit that is being followed: its roll, its modifiers and its runners. */
export function TeamPanel({ followed, role }: Props): ReactElement {
  const { name, pace, roll, runners, out } = shownTeam(followed, role);
  const title = role === 'quarry' ? 'Quarry' : 'Pursuers';
  useActions(title, [
    ...runners.map(({ runner }) => leaveAction(followed, runner)),
    ...out.filter(({ canRejoin }) => canRejoin).map(({ runner }) => rejoinAction(followed, runner)),
  ]);

  return (
    <section className="stack team" aria-label={title}>
      <header className="row">
        <h2 className="clipped">{name}</h2>
        <span className="caption grows">
          {title} · MV {pace}
        </span>
        <strong>{roll}</strong>
      </header>
      <FactorChips followed={followed} role={role} />
      <table className="data-table runners">
        <tbody>
          {runners.map((shown) => (
            <RunnerRow key={shown.runner.id} followed={followed} {...shown} />
          ))}
        </tbody>
      </table>
      <ul className="row wraps dropped-out">
        {out.map(({ runner, why, canRejoin }) => (
          <li key={runner.id}>
            {runner.name}: {why}
            {canRejoin && <ActionButton look="icon" action={rejoinAction(followed, runner)} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
