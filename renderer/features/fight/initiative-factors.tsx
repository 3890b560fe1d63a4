import { isInFight } from '@shared/combat/combatants';
import { factorValue } from '@shared/combat/house-rules/common-tables';
import { hasFactor } from '@shared/combat/initiative-factors';
import { signed } from '@shared/text/wording';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../../components/action-button';
import { Select } from '../../components/choice-controls';
import type { Tracked } from './tracked';

/** Toggles for one side or one row at a time, whichever rolls for initiative. */
export function InitiativeFactors({ tracked: { fightId, fight, rules } }: { tracked: Tracked }): ReactElement | null {
  const [ownerId, setOwnerId] = useState<string | null>(null);
  const { factors = [], isBySide } = rules.set.schedule;
  const able = fight.combatants.filter(isInFight);
  const owners = [
    ...fight.sides.map(({ id, name }) => ({
      id: `side/${id}`,
      label: name,
      rows: able.filter(({ sideId }) => sideId === id),
    })),
    ...(isBySide?.(rules) ? [] : able.map((row) => ({ id: row.id, label: row.name, rows: [row] }))),
  ].filter(({ rows }) => rows.length > 0);
  const owner = owners.find(({ id }) => id === ownerId) ?? owners[0];
  if (factors.length === 0 || !owner) return null;
  return (
    <fieldset className="row wraps chips" aria-label="Initiative modifiers">
      <span className="caption">Initiative of</span>
      <Select
        className="factor-owner"
        label="Whose initiative"
        value={owner.id}
        options={owners}
        onChange={setOwnerId}
      />
      {factors.map((factor) => {
        const isOn = owner.rows.every((row) => hasFactor(fight, row, factor));
        const effect = factor.effect ?? (factor.value === undefined ? '' : signed(factorValue(rules, factor)));
        const combatantIds = owner.rows.map(({ id }) => id);
        return (
          <ActionButton
            key={factor.id}
            isPressed={isOn}
            action={{
              id: factor.id,
              label: `${factor.label} ${effect}`.trim(),
              does: { type: 'switch-factor', fightId, combatantIds, factorId: factor.id, isOn: !isOn },
            }}
          />
        );
      })}
    </fieldset>
  );
}
