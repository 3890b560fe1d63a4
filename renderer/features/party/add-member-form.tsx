import type { Character } from '@shared/party/character';
import { everyone } from '@shared/party/roster';
import { Plus } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useActions } from '../../actions/registry';
import { namesToOptions, Select } from '../../components/choice-controls';
import { typedNumber } from '../../components/inline-field';
import { Problem } from '../../components/problem';
import { attempt, useCampaignStore } from '../../store/campaign-store';
import { show } from '../../store/view-store';

export const ROLE_OPTIONS = namesToOptions({ character: 'Character', retainer: 'Retainer', animal: 'Animal' });

export function AddMemberForm({ isFirst }: { isFirst: boolean }): ReactElement {
  const [name, setName] = useState('');
  const [hitPoints, setHitPoints] = useState('');
  const [role, setRole] = useState<Character['role']>('character');
  const [problem, setProblem] = useState<string | null>(null);
  const nameField = useRef<HTMLInputElement>(null);
  const hitPointsField = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (isFirst) nameField.current?.focus();
  }, [isFirst]);
  useActions('Party', [
    { id: 'add-member', label: 'Add someone', keys: ['n'], does: () => nameField.current?.focus() },
  ]);

  function add(): void {
    if (name.trim() && !hitPoints.trim() && document.activeElement === nameField.current) {
      hitPointsField.current?.focus();
      return;
    }
    const refusal = attempt({ type: 'add-character', name: name.trim(), hitPoints: typedNumber(hitPoints), role });
    setProblem(refusal && name.trim() && !refusal.includes('name') ? `Hit points: ${refusal}` : refusal);
    const campaign = useCampaignStore.getState().open?.session.campaign;
    if (refusal || !campaign) return;
    show({ characterId: everyone(campaign).at(-1)?.id ?? null });
    setName('');
    setHitPoints('');
    nameField.current?.focus();
  }

  return (
    <form
      className="stack"
      aria-label="Add someone"
      onSubmit={(event) => {
        event.preventDefault();
        add();
      }}
    >
      <div className="row">
        <input
          ref={nameField}
          className="grows"
          aria-label="New name"
          placeholder="Name"
          data-is-edited={name !== ''}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <input
          ref={hitPointsField}
          aria-label="New hit points"
          placeholder="Hit points"
          size={7}
          data-is-edited={hitPoints !== ''}
          value={hitPoints}
          onChange={(event) => setHitPoints(event.target.value)}
        />
        <Select label="New role" value={role} options={ROLE_OPTIONS} onChange={(chosen) => setRole(chosen)} />
        <button type="submit" className="button">
          <Plus size={16} aria-hidden /> Add
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
