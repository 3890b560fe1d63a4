import type { Campaign } from '@shared/campaign/campaign';
import { coinsIn, coinTexts, likelyTreasure, TREASURE_ROLES } from '@shared/combat/aftermath/treasure';
import type { FightRecord } from '@shared/combat/fight-record';
import { experienceEarned, shareExperience } from '@shared/combat/spoils';
import { roster } from '@shared/party/roster';
import { roleTable } from '@shared/tables/roles';
import { listed } from '@shared/text/wording';
import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { Checkbox, Select } from '../../../components/choice-controls';
import { FormField } from '../../../components/form-field';
import { typedNumber } from '../../../components/inline-field';
import { Problem } from '../../../components/problem';
import { attempt } from '../../../store/campaign-store';

/** The four built-in kinds, and any other table that the referee has put in their group. */
function treasureTables(campaign: Campaign): { id: string; label: string }[] {
  const kinds = TREASURE_ROLES.flatMap((role) => roleTable(campaign, role) ?? []);
  const others = Object.values(campaign.tables).filter(({ group }) => group === 'Treasure');
  return [...new Set([...kinds, ...others])].map(({ id, name }) => ({ id, label: name }));
}

export function SpoilsForm({ campaign, record }: { campaign: Campaign; record: FightRecord }): ReactElement {
  const fought = roster(campaign).filter(
    ({ id, role }) => role !== 'animal' && record.state.combatants.some((each) => each.id === id),
  );
  const [experience, setExperience] = useState(String(experienceEarned(record.state)));
  const [typedLoot, setTypedLoot] = useState<{ text: string; over: string | undefined } | null>(null);
  // A new roll for treasure takes the place of what was typed.
  const loot = typedLoot && typedLoot.over === record.treasure ? typedLoot.text : (record.treasure ?? '');
  const [tableId, setTableId] = useState(roleTable(campaign, likelyTreasure(campaign, record))?.id ?? null);
  const [takesCoins, setTakesCoins] = useState(true);
  const coins = listed(coinTexts(coinsIn(loot)));
  const [minutes, setMinutes] = useState('10');
  const [characterIds, setCharacterIds] = useState(fought.filter(({ isDead }) => !isDead).map(({ id }) => id));
  const [problem, setProblem] = useState<string | null>(null);
  const shares = shareExperience(
    typedNumber(experience) || 0,
    fought.filter(({ id }) => characterIds.includes(id)),
  );

  function share(): void {
    const numbers = { experience: typedNumber(experience), minutes: typedNumber(minutes) };
    setProblem(
      attempt({
        type: 'share-spoils',
        fightId: record.id,
        characterIds,
        loot,
        takesCoins: takesCoins && coins !== '',
        ...numbers,
      }),
    );
  }
  const action: UiAction = { id: 'share-spoils', label: 'Share out', keys: ['s'], does: share };
  const rollTreasure: UiAction = {
    id: 'roll-treasure',
    label: 'Roll for treasure',
    icon: Dices,
    keys: ['t'],
    blockedBy: tableId ? null : 'Choose a treasure table.',
    does: { type: 'roll-treasure', fightId: record.id, tableId: tableId ?? '' },
  };
  useActions('Spoils', [action, rollTreasure]);

  return (
    <form
      className="stack"
      aria-label="Spoils"
      onSubmit={(event) => {
        event.preventDefault();
        share();
      }}
    >
      <div className="row fields">
        <FormField label="Experience" width={90} value={experience} onChange={setExperience} />
        <FormField
          label="Loot"
          placeholder="What they found"
          value={loot}
          onChange={(text) => setTypedLoot({ text, over: record.treasure })}
        />
        <Select
          label="Treasure table"
          placeholder="Treasure"
          value={tableId}
          options={treasureTables(campaign)}
          onChange={setTableId}
        />
        <ActionButton look="icon" action={rollTreasure} />
        <FormField label="Minutes taken" width={100} value={minutes} onChange={setMinutes} />
        <button type="submit" className="button">
          {action.label} <kbd aria-hidden>S</kbd>
        </button>
      </div>
      {loot.length > 50 && <small>{loot}</small>}
      <div className="row fields">
        {fought.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={`${name} ${shares.find(({ character }) => character.id === id)?.experience ?? ''}`}
            isChecked={characterIds.includes(id)}
            onChange={(isChecked) =>
              setCharacterIds(isChecked ? [...characterIds, id] : characterIds.filter((each) => each !== id))
            }
          />
        ))}
        {coins && <Checkbox label={`Put ${coins} in the purse`} isChecked={takesCoins} onChange={setTakesCoins} />}
        <Problem text={problem} />
      </div>
    </form>
  );
}
