import { type Character, type PreparedSpell, withSpellsRestored } from '@shared/model/party/character';
import { BedDouble, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton, IconButton } from '../../components/action-button';
import { Captioned, Checkbox } from '../../components/choice-controls';
import { InlineField, NumberField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { editCharacter } from './edit-character';

export function SpellList({ character }: { character: Character }): ReactElement {
  const { spells } = character;
  const change = (changed: PreparedSpell[]): string | null => editCharacter(character, { spells: changed });
  return (
    <Captioned caption="Prepared spells and casting times (tick when cast)">
      <ul className="spell-list">
        {keyed(spells).map(([index, spell]) => {
          const edit = (changes: Partial<PreparedSpell>): string | null =>
            change(spells.with(index, { ...spell, ...changes }));
          return (
            <li key={index} className="row" data-is-spent={spell.isSpent}>
              <Checkbox
                label={`${spell.name} is cast`}
                hidesLabel
                isChecked={spell.isSpent}
                onChange={(isSpent) => edit({ isSpent })}
              />
              <InlineField
                className="grows"
                label={`Spell ${index + 1}`}
                value={spell.name}
                onCommit={(name) => edit({ name: name.trim() })}
              />
              <NumberField
                label={`${spell.name}: casting time`}
                value={spell.castingTime}
                onCommit={(castingTime) => edit({ castingTime })}
              />
              <IconButton label={`${spell.name}: remove`} icon={X} does={() => change(spells.toSpliced(index, 1))} />
            </li>
          );
        })}
        <li className="row">
          <InlineField
            className="grows"
            label="Add a spell"
            placeholder="Add a spell"
            value=""
            onCommit={(name) => change([...spells, { id: 'new', name: name.trim(), castingTime: 1, isSpent: false }])}
          />
          {spells.some(({ isSpent }) => isSpent) && (
            <ActionButton
              action={{ label: 'Rest', icon: BedDouble, does: () => change(withSpellsRestored(character).spells) }}
            />
          )}
        </li>
      </ul>
    </Captioned>
  );
}
