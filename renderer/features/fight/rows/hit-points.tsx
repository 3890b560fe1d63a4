import './hit-points.css';
import type { Combatant, Member } from '@shared/model/combat/fight';
import { shownMember } from '@shared/views/combat/rows';
import { type ReactElement, useState } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { NumberField } from '../../../components/inline-field';
import { HealthMeter } from '../../../components/meter';
import { attempt } from '../../../store/campaign-store';

interface Props {
  fightId: string;
  combatant: Combatant;
}

function HitPointField({
  fightId,
  combatant,
  member,
  onDone,
}: Props & { member: Member; onDone?(): void }): ReactElement {
  function commit(hitPoints: number, hitPointDice?: string): string | null {
    const refusal = attempt({
      type: 'set-hit-points',
      fightId,
      combatantId: combatant.id,
      memberNumber: member.number,
      hitPoints,
      hitPointDice,
    });
    if (!refusal) onDone?.();
    return refusal;
  }
  return (
    <>
      <NumberField
        className={onDone ? '' : 'is-quiet'}
        label={`${shownMember(combatant, member).name}: hit points`}
        value={member.hitPoints}
        takesChanges
        hasFocusAtFirst={onDone !== undefined}
        onCommit={commit}
        onDice={(dice) => commit(member.hitPoints, dice)}
      />
      <small>/ {member.maxHitPoints}</small>
    </>
  );
}

function Pip({ member, ...row }: Props & { member: Member }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const { name, state } = shownMember(row.combatant, member);
  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setIsOpen}>
      <Button
        className="pip"
        data-number={member.number}
        data-state={state}
        aria-label={`${name}: ${member.hitPoints} of ${member.maxHitPoints}`}
      >
        {state === 'down' ? '' : member.hitPoints}
      </Button>
      <Popover className="floats popover">
        <Dialog className="row pip-editor" aria-label={name}>
          <strong className="grows">{name}</strong>
          <HitPointField {...row} member={member} onDone={() => setIsOpen(false)} />
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

/** A bar for one, and for a mob a pip for each member. */
export function HitPoints(row: Props): ReactElement {
  const { members } = row.combatant;
  const [only] = members;
  if (only && members.length === 1) {
    return (
      <span className="row lone-hit-points">
        <HitPointField {...row} member={only} />
        <HealthMeter hitPoints={only.hitPoints} maxHitPoints={only.maxHitPoints} />
      </span>
    );
  }
  return (
    <span className="pips">
      {members.map((member) => (
        <Pip key={member.number} {...row} member={member} />
      ))}
    </span>
  );
}
