import { nameSchema } from '@shared/base/fields';
import { typedNumber } from '@shared/base/text/typed-number';
import type { Character } from '@shared/model/party/character';
import { ARMOUR_NAMES } from '@shared/model/party/equipment';
import { shownParty } from '@shared/views/party/roster';
import { kitOptions, speechOf } from '@shared/views/speech';
import { Plus } from 'lucide-react';
import { type ClipboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { useActions } from '../../actions/registry';
import { namesToOptions, Select } from '../../components/choice-controls';
import { Form, Problem, sendOnEnter } from '../../components/form';
import { DraftInput } from '../../components/inline-field';
import { attempt, useCampaign, useCampaignStore } from '../../store/campaign-store';
import { show } from '../../store/view-store';
import { offerText } from '../import-export/import-actions';

export const ROLE_OPTIONS = namesToOptions({ character: 'Character', retainer: 'Retainer', animal: 'Animal' });

/** The name field has the focus on an empty screen, and more than a name may be pasted there. */
function importIfSheet(event: ClipboardEvent): void {
  const text = event.clipboardData.getData('text/plain');
  if (!/[\n\t]|[,(:].*\d/.test(text.trim())) return;
  event.preventDefault();
  offerText(text);
}

export function AddMemberForm({ isFirst }: { isFirst: boolean }): ReactElement {
  const [name, setName] = useState('');
  const [hitPoints, setHitPoints] = useState('');
  const [role, setRole] = useState<Character['role']>('character');
  const [armourId, setArmourId] = useState<Character['armour']['armourId']>('none');
  const [problem, setProblem] = useState<string | null>(null);
  const armours = kitOptions(speechOf(useCampaign()), ARMOUR_NAMES, armourId).map(({ id, label }) => ({
    id,
    label: id === 'none' ? 'No armour' : label,
  }));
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
    const refusal = attempt({
      type: 'add-character',
      name: name.trim(),
      hitPoints: typedNumber(hitPoints),
      role,
      armourId,
    });
    setProblem(refusal && nameSchema.safeParse(name.trim()).success ? `Hit points: ${refusal}` : refusal);
    const campaign = useCampaignStore.getState().open?.session.campaign;
    if (refusal || !campaign) return;
    show({ characterId: shownParty(campaign).newestId });
    setName('');
    setHitPoints('');
    setArmourId('none');
    nameField.current?.focus();
  }

  return (
    <Form className="stack" aria-label="Add someone" onKeyDown={sendOnEnter} onPaste={importIfSheet} onSend={add}>
      <div className="row">
        <DraftInput
          ref={nameField}
          className="grows"
          label="New name"
          placeholder="Name"
          value={name}
          onChange={setName}
        />
        <DraftInput
          ref={hitPointsField}
          label="New hit points"
          placeholder="Hit points"
          size={7}
          value={hitPoints}
          onChange={setHitPoints}
        />
      </div>
      <div className="row">
        <Select
          className="grows"
          label="New armour"
          value={armourId}
          options={armours}
          onChange={(chosen) => setArmourId(chosen)}
        />
        <Select label="New role" value={role} options={ROLE_OPTIONS} onChange={(chosen) => setRole(chosen)} />
        <button type="submit" className="button">
          <Plus size={16} aria-hidden /> Add
        </button>
      </div>
      <Problem text={problem} />
    </Form>
  );
}
