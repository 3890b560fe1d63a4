import type { Trap } from '@shared/model/sites/site';
import { newTrap, TRAP_CHOICES, TRIGGER_NAMES, trapFormSchema, trapSentence } from '@shared/views/sites/traps';
import { speechOf } from '@shared/views/speech';
import { Check, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton } from '../../../components/action-button';
import { namesToOptions, Select } from '../../../components/choice-controls';
import { useCampaign } from '../../../store/campaign-store';
import { PowerForm } from '../../bestiary/power-form';

const NO_NAMES = { strike: [], spellId: [], creatureId: [] };

interface Props {
  traps: readonly Trap[];
  /** Returns why the change was refused, or null. */
  onChange(traps: Trap[]): string | null;
}

/** A room's traps as sentences, each of which opens into the form of a power. */
export function TrapFields({ traps, onChange }: Props): ReactElement {
  const voice = speechOf(useCampaign());
  const [openId, setOpenId] = useState<string | null>(null);
  const replace = (old: Trap, trap: Trap | null): string | null =>
    onChange(traps.flatMap((each) => (each === old ? (trap ?? []) : each)));

  function add(pattern: (typeof TRAP_CHOICES)[number]['id']): string | null {
    const trap = newTrap(pattern, traps);
    setOpenId(trap.id);
    return onChange([...traps, trap]);
  }

  const heading = (trap: Trap) => (shown: Trap) => (
    <header className="row">
      <p className="prose grows" aria-live="polite">
        {trapSentence(shown, voice)}
      </p>
      <Select
        label={`What sets off ${trap.name}`}
        value={trap.trigger ?? 'entry'}
        options={namesToOptions(TRIGGER_NAMES)}
        onChange={(trigger) => replace(trap, { ...trap, trigger })}
      />
      <IconButton label={`Remove ${trap.name}`} icon={Trash2} does={() => replace(trap, null)} />
      <IconButton label="Done" icon={Check} does={() => setOpenId(null)} />
    </header>
  );

  return (
    <section className="stack powers" aria-label="Traps">
      {traps.length > 0 && (
        <ul className="power-list">
          {traps.map((trap) => (
            <li key={trap.id}>
              {trap.id === openId ? (
                <PowerForm
                  schema={trapFormSchema}
                  value={trap}
                  names={NO_NAMES}
                  heading={heading(trap)}
                  firstFocus=""
                  onChange={(changed) =>
                    replace(trap, {
                      ...changed,
                      ...(trap.trigger && { trigger: trap.trigger }),
                      ...(trap.state && { state: trap.state }),
                    })
                  }
                />
              ) : (
                <button type="button" className="prose" title="Edit" onClick={() => setOpenId(trap.id)}>
                  {trapSentence(trap, voice)} {trap.state && <span className="muted">({trap.state})</span>}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      <div className="power-adding">
        <Select
          className="adds"
          label="Add a trap"
          placeholder="Add a trap"
          value={null}
          options={TRAP_CHOICES}
          onChange={add}
        />
      </div>
    </section>
  );
}
