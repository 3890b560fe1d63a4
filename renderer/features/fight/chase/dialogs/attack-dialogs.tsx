import { sumOf } from '@shared/base/dice/roll';
import { typedNumber } from '@shared/base/text/typed-number';
import { percent } from '@shared/base/text/wording';
import type { Role } from '@shared/model/chase/chase';
import {
  type AimChanges,
  armedSides,
  type Need,
  type ShownAim,
  shownOverbearing,
  shownVolley,
} from '@shared/views/chase/attacks';
import { type ReactElement, useState } from 'react';
import {
  Captioned,
  CaptionedSelect,
  Checkbox,
  recordsToOptions,
  Segmented,
  Select,
} from '../../../../components/choice-controls';
import { FormDialog } from '../../../../components/desk-dialog';
import { Explained } from '../../../../components/working';
import { attempt } from '../../../../store/campaign-store';
import { type DialogProps, focusSubmit } from '../followed';

function Needed({ needs }: { needs: readonly Need[] }): ReactElement {
  return (
    <span className="row wraps">
      {needs.map(({ parts, chance }) => (
        <span key={sumOf(parts)}>
          <strong>
            <Explained label="Needed" parts={parts} />
          </strong>{' '}
          <small>{percent(chance)}</small>
        </span>
      ))}
    </span>
  );
}

export function OverbearDialog({ followed, onClose }: DialogProps): ReactElement {
  const { fightId } = followed;
  const [actorId, setActorId] = useState<string>();
  const [targetId, setTargetId] = useState<string>();
  const [isOverruled, setIsOverruled] = useState(false);
  const { pursuers, quarry, actor, target, needs, obstacle } = shownOverbearing(followed, actorId, targetId);
  function overbear(): string | null {
    if (!actor || !target) return 'Nobody is left on one side.';
    return attempt({ type: 'overbear-in-chase', fightId, combatantId: actor.id, targetId: target.id, isOverruled });
  }

  return (
    <FormDialog label="Overbear" submitLabel="Overbear" onSubmit={overbear} onClose={onClose}>
      <div className="row fields" ref={focusSubmit}>
        <CaptionedSelect
          caption="Who"
          label="Who overbears"
          value={actor?.id ?? null}
          options={recordsToOptions(pursuers)}
          onChange={setActorId}
        />
        <CaptionedSelect
          caption="Whom"
          label="Target"
          value={target?.id ?? null}
          options={recordsToOptions(quarry)}
          onChange={setTargetId}
        />
        <Captioned caption="Needs">
          <span className="beside-fields">
            <Needed needs={needs} />
          </span>
        </Captioned>
      </div>
      <small>The defender strikes first. On a hit it saves against paralysation, or is down and cannot run on.</small>
      {actor && obstacle && (
        <Checkbox
          label={`Allow it, though ${actor.name} ${obstacle}`}
          isChecked={isOverruled}
          onChange={setIsOverruled}
        />
      )}
    </FormDialog>
  );
}

/** In place of a target's id. No id has capitals. */
const SPREAD = 'ALL';

interface Props {
  aim: ShownAim;
  onChange(changes: AimChanges): void;
}

function ShooterRow({ aim, onChange }: Props): ReactElement {
  const { name, shot, rivals, needs } = aim;
  const targets = [...(aim.canSpread ? [{ id: SPREAD, label: 'Shared out evenly' }] : []), ...rivals];
  return (
    <tr>
      <th scope="row">
        <Checkbox label={name} isChecked={aim.isShooting} onChange={(isShooting) => onChange({ isShooting })} />
      </th>
      <td>
        <Select
          label={`${name}: weapon`}
          value={shot.attackId}
          options={aim.weapons}
          onChange={(attackId) => onChange({ attackId })}
        />
      </td>
      <td>
        <Select
          label={`${name}: target`}
          value={shot.targetIds.length > 1 ? SPREAD : (shot.targetIds[0] ?? null)}
          options={targets}
          onChange={(id) => onChange({ targetIds: id === SPREAD ? rivals.map((rival) => rival.id) : [id] })}
        />
      </td>
      <td>{needs ? <Needed needs={needs} /> : 'reloads'}</td>
      <td>
        <small className={aim.isForbidden ? 'problem-text' : undefined}>{aim.note}</small>
      </td>
    </tr>
  );
}

export function ShootDialog({ followed, onClose }: DialogProps): ReactElement {
  const sides = armedSides(followed);
  const [role, setRole] = useState<Role>(sides[0]?.id ?? 'pursuers');
  const [changes, setChanges] = useState<Record<string, AimChanges>>({});
  const [situations, setSituations] = useState<Record<string, boolean>>({});
  const [typedBonus, setTypedBonus] = useState('');
  const bonus = typedNumber(typedBonus.trim() || '0');
  const volley = shownVolley(followed, role, changes, { situations, bonus: bonus || 0 });
  function shoot(): string | null {
    // Ticking someone whom the rules forbid is how the referee overrules them.
    const shots = volley.aims
      .filter(({ isShooting }) => isShooting)
      .map(({ shot }) => ({ ...shot, bonus, isOverruled: true }));
    return attempt({ type: 'shoot-in-chase', fightId: followed.fightId, shots });
  }

  return (
    <FormDialog label="Shoot on the run" className="is-wide" submitLabel="Shoot" onSubmit={shoot} onClose={onClose}>
      {sides.length > 1 && <Segmented<Role> label="Who shoots" value={role} options={sides} onChange={setRole} />}
      <table className="data-table chase-form" ref={focusSubmit}>
        <thead>
          <tr>
            <th>Who</th>
            <th>With</th>
            <th>At</th>
            <th colSpan={2}>Needs</th>
          </tr>
        </thead>
        <tbody>
          {volley.aims.map((aim) => {
            const id = aim.shot.shooterId;
            return (
              <ShooterRow
                key={id}
                aim={aim}
                onChange={(change) => setChanges({ ...changes, [id]: { ...changes[id], ...change } })}
              />
            );
          })}
        </tbody>
      </table>
      <div className="row wraps shot-situations">
        {volley.situations.map(({ id, label, isOn }) => (
          <Checkbox
            key={id}
            label={label}
            isChecked={isOn}
            onChange={() => setSituations({ ...situations, [id]: !isOn })}
          />
        ))}
        <label className="row">
          Modifier{' '}
          <input
            className="chase-number"
            placeholder="0"
            value={typedBonus}
            onChange={(event) => setTypedBonus(event.target.value)}
          />
        </label>
      </div>
    </FormDialog>
  );
}
