import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { readStrength, strengthText } from '@shared/model/party/abilities';
import type { Character } from '@shared/model/party/character';
import { ANIMALS, RACES } from '@shared/model/party/lineage';
import { shownCareer } from '@shared/views/party/character';
import { shownLineage } from '@shared/views/party/lineage';
import { loadText } from '@shared/views/party/shown-load';
import { speechOf } from '@shared/views/speech';
import { ChevronsUp, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';
import { Captioned, CaptionedSelect, namesToOptions, type Option, Select } from '../../components/choice-controls';
import { CaptionedNumber, CaptionedText, NumberField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { useCampaign } from '../../store/campaign-store';
import { editCharacter } from './edit-character';

export function LoadField({ character }: { character: Character }): ReactElement {
  const campaign = useCampaign();
  return (
    <Captioned caption="Unlisted load, lb">
      <span className="row">
        <NumberField
          label="Load in pounds"
          value={character.unlistedPounds}
          takesChanges
          onCommit={(unlistedPounds) => editCharacter(character, { unlistedPounds })}
        />
        <small data-testid="load">in all {loadText(campaign, character)}</small>
      </span>
    </Captioned>
  );
}

function careerActions(campaign: Campaign, character: Character): UiAction[] {
  const { isActive, earned } = shownCareer(campaign, character);
  if (!isActive) {
    const does = { type: 'bring-back', characterId: character.id } as const;
    return [{ id: 'bring-back', label: 'Bring back', icon: Undo2, keys: ['b'], does }];
  }
  return earned.map(({ classId, label }, index) => ({
    id: `level-up-${classId}`,
    label,
    icon: ChevronsUp,
    keys: index === 0 ? ['l'] : [],
    does: { type: 'level-up', characterId: character.id, classId },
  }));
}

function standingText({ isDead, isRetired }: Character): string {
  if (!isDead && !isRetired) return 'Enough experience for a new level.';
  return `${isDead ? 'Dead' : 'Retired'}, and so out of the pace, the food and the fights.`;
}

/** Shown only while there is a level to gain, or someone to bring back. */
export function CareerStrip({ character }: { character: Character }): ReactElement | null {
  const actions = careerActions(useCampaign(), character);
  useActions('Party', actions);
  if (actions.length === 0) return null;
  return (
    <div className="row wraps career-strip">
      <span className="grows">{standingText(character)}</span>
      <ActionButtons actions={actions} look="primary" />
    </div>
  );
}

function NextLevel({ character }: { character: Character }): ReactElement | null {
  const { next } = shownCareer(useCampaign(), character);
  if (!next) return null;
  return <small title={`For ${next.name}`}>next at {next.experience.toLocaleString('en')}</small>;
}

export function LineageFields({ character }: { character: Character }): ReactElement {
  const { rows, toAdd, withAdded, notes } = shownLineage(useCampaign(), character);
  const isAnimal = character.role === 'animal';
  const bodies: Option<Character['race']>[] = isAnimal ? namesToOptions(ANIMALS) : namesToOptions(RACES);
  return (
    <div className="row fields">
      <CaptionedSelect
        label={isAnimal ? 'Kind' : 'Race'}
        value={character.race}
        options={bodies}
        onChange={(race) => editCharacter(character, { race })}
      />
      {keyed(rows).map(([index, row]) => (
        <Captioned key={index} caption="Class and level">
          <span className="row">
            <Select
              label={`Class ${index + 1}`}
              value={row.id}
              options={row.options}
              onChange={(id) => editCharacter(character, row.withClass(id))}
            />
            <NumberField
              label={`Level ${index + 1}`}
              value={row.level}
              onCommit={(level) => editCharacter(character, row.withLevel(level))}
            />
          </span>
        </Captioned>
      ))}
      {!isAnimal && toAdd.length > 0 && (
        <Select
          className="adds"
          label="Add a class"
          placeholder="Add a class"
          value={null}
          options={toAdd}
          onChange={(id) => editCharacter(character, withAdded(id))}
        />
      )}
      {!isAnimal && (
        <Captioned caption="Experience">
          <span className="row">
            <NumberField
              className="is-long"
              label="Experience"
              value={character.experience}
              takesChanges
              onCommit={(experience) => editCharacter(character, { experience })}
            />
            <NextLevel character={character} />
          </span>
        </Captioned>
      )}
      {!isAnimal && notes.length > 0 && <small className="career-notes">{notes.join(' ')}</small>}
    </div>
  );
}

const PLAIN_ABILITIES = ['dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'] as const;

export function AbilityFields({ character }: { character: Character }): ReactElement {
  const { abilities } = character;
  const hasExceptional = speechOf(useCampaign()).has.includes('exceptional-strength');
  function changeStrength(text: string): string | null {
    const strength = readStrength(text);
    if (!hasExceptional && strength?.exceptionalStrength !== null) return 'Write Strength as a whole number, like 17.';
    return strength
      ? editCharacter(character, { abilities: { ...abilities, ...strength } })
      : 'Write Strength like 17 or 18/76.';
  }
  return (
    <div className="row fields ability-fields">
      <CaptionedText
        caption="Str"
        className="is-number"
        label="Strength"
        value={hasExceptional ? strengthText(abilities) : String(abilities.strength)}
        onCommit={changeStrength}
      />
      {PLAIN_ABILITIES.map((ability) => (
        <CaptionedNumber
          key={ability}
          caption={ability.slice(0, 3)}
          label={capitalised(ability)}
          value={abilities[ability]}
          onCommit={(score) => editCharacter(character, { abilities: { ...abilities, [ability]: score } })}
        />
      ))}
      <CaptionedNumber
        caption="Max hp"
        label="Most hit points"
        value={character.maxHitPoints}
        onCommit={(maxHitPoints) => editCharacter(character, { maxHitPoints })}
      />
      <CaptionedNumber
        label="Fatigue"
        value={character.fatigue}
        takesChanges
        onCommit={(fatigue) => editCharacter(character, { fatigue })}
      />
      <LoadField character={character} />
    </div>
  );
}
