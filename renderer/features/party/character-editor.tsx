import type { Campaign } from '@shared/model/campaign/campaign';
import { type Character, type PreparedSpell, withSpellsRestored } from '@shared/model/party/character';
import { shownCharacter } from '@shared/views/party/character';
import { BedDouble, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, ActionMenu, IconButton } from '../../components/action-button';
import { Captioned, Checkbox, Select } from '../../components/choice-controls';
import { AttackTable, DerivedFigures } from '../../components/figures';
import { CaptionedText, InlineField, NumberField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { ROLE_OPTIONS } from './add-member-form';
import { ConditionFields } from './condition-fields';
import { editCharacter } from './edit-character';
import { ArmourFields, WeaponFields } from './equipment-fields';
import { AbilityFields, CareerStrip, LineageFields } from './identity-fields';

function SpellList({ character }: { character: Character }): ReactElement {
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

function partingActions(character: Character, isActive: boolean): UiAction[] {
  const { id: characterId, name } = character;
  const remove: UiAction = { id: 'remove', label: `Remove ${name}`, does: { type: 'remove-character', characterId } };
  if (!isActive) return [remove];
  return [
    { id: 'retire', label: `Retire ${name}`, does: { type: 'retire-character', characterId } },
    { id: 'mark-dead', label: `Mark ${name} as dead`, does: { type: 'mark-dead', characterId } },
    remove,
  ];
}

export function CharacterEditor({ campaign, character }: { campaign: Campaign; character: Character }): ReactElement {
  const { isActive, figures, attacks, notes, changesFor } = shownCharacter(campaign, character);
  const isAnimal = character.role === 'animal';
  const partings = partingActions(character, isActive);
  useActions('Party', partings);
  return (
    <>
      <header className="row character-head">
        <InlineField
          className="is-title is-quiet grows"
          label="Name"
          value={character.name}
          onCommit={(name) => editCharacter(character, { name: name.trim() })}
        />
        <Checkbox
          label="Joins fights"
          isChecked={character.joinsFights}
          onChange={(joinsFights) => editCharacter(character, { joinsFights })}
        />
        <Select
          label="Role"
          value={character.role}
          options={ROLE_OPTIONS}
          onChange={(role) => editCharacter(character, { role })}
        />
        <ActionMenu label="Retire, mark as dead or remove" actions={partings} />
      </header>
      <CareerStrip character={character} />
      <DerivedFigures {...figures} onOverride={(id, value) => editCharacter(character, changesFor(id, value))} />
      {notes.map((text) => (
        <small key={text}>{text}</small>
      ))}
      <ConditionFields character={character} minute={campaign.minute} />
      <LineageFields character={character} />
      <AbilityFields character={character} />
      <ArmourFields character={character} />
      <WeaponFields character={character} />
      <AttackTable attacks={attacks} />
      {!isAnimal && <SpellList character={character} />}
      <CaptionedText
        label="Other proficiencies"
        placeholder="Tracking, swimming"
        value={character.proficiencies.join(', ')}
        onCommit={(text) => {
          const proficiencies = text.split(',').map((each) => each.trim());
          return editCharacter(character, { proficiencies: proficiencies.filter(Boolean) });
        }}
      />
      <CaptionedText
        caption="Referee’s notes"
        label="Notes"
        isMultiline
        value={character.notes}
        onCommit={(notes) => editCharacter(character, { notes })}
      />
    </>
  );
}
