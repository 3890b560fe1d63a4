import type { Campaign } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import { shownCharacter } from '@shared/views/party/character';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionMenu } from '../../components/action-button';
import { Captioned, Checkbox, Select } from '../../components/choice-controls';
import { AttackTable, DerivedFigures } from '../../components/figures';
import { CaptionedText, InlineField } from '../../components/inline-field';
import { LiveNote } from '../../components/live-note';
import { ROLE_OPTIONS } from './add-member-form';
import { CheckButtons } from './check-buttons';
import { ConditionFields } from './condition-fields';
import { editCharacter } from './edit-character';
import { ArmourFields, WeaponFields } from './equipment-fields';
import { AbilityFields, CareerStrip, LineageFields } from './identity-fields';
import { SpellList } from './spell-list';
import { TermsFields } from './terms-fields';

function partingActions(character: Character, isActive: boolean): UiAction[] {
  const { id: characterId, name } = character;
  const remove: UiAction = { id: 'remove', label: `Remove ${name}`, does: { type: 'remove-character', characterId } };
  if (!isActive) return [remove];
  return [
    character.role === 'retainer'
      ? { id: 'dismiss', label: `Pay off ${name}`, does: { type: 'dismiss-retainer', characterId } }
      : { id: 'retire', label: `Retire ${name}`, does: { type: 'retire-character', characterId } },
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
      {!character.isDead && <CheckButtons key={`checks-${character.id}`} campaign={campaign} character={character} />}
      <ConditionFields character={character} minute={campaign.minute} />
      {isActive && character.role === 'retainer' && <TermsFields campaign={campaign} retainer={character} />}
      <LineageFields character={character} />
      <AbilityFields character={character} />
      <ArmourFields character={character} />
      <WeaponFields character={character} />
      <AttackTable attacks={attacks} />
      {!isAnimal && <SpellList key={character.id} campaign={campaign} character={character} />}
      <CaptionedText
        label="Other proficiencies"
        placeholder="Tracking, swimming"
        value={character.proficiencies.join(', ')}
        onCommit={(text) => {
          const proficiencies = text.split(',').map((each) => each.trim());
          return editCharacter(character, { proficiencies: proficiencies.filter(Boolean) });
        }}
      />
      <Captioned caption="Referee’s notes">
        <LiveNote label="Notes" value={character.notes} onCommit={(notes) => editCharacter(character, { notes })} />
      </Captioned>
    </>
  );
}
