import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { readStrength, strengthText } from '@shared/model/party/abilities';
import type { Character, ClassLevel } from '@shared/model/party/character';
import { ANIMALS, CLASSES, RACES } from '@shared/model/party/lineage';
import { shownCareer } from '@shared/views/party/character';
import { loadText } from '@shared/views/party/shown-load';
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

const MOST_CLASSES = 3;
const CLASS_OPTIONS = namesToOptions(CLASSES);

export function LineageFields({ character }: { character: Character }): ReactElement {
  const { classes, role } = character;
  const isAnimal = role === 'animal';
  const bodies: Option<Character['race']>[] = isAnimal ? namesToOptions(ANIMALS) : namesToOptions(RACES);
  const replaceClass = (index: number, ...entries: ClassLevel[]): string | null =>
    editCharacter(character, { classes: classes.toSpliced(index, 1, ...entries) });
  return (
    <div className="row fields">
      <CaptionedSelect
        label={isAnimal ? 'Kind' : 'Race'}
        value={character.race}
        options={bodies}
        onChange={(race) => editCharacter(character, { race })}
      />
      {keyed(classes).map(([index, entry]) => (
        <Captioned key={index} caption="Class and level">
          <span className="row">
            <Select
              label={`Class ${index + 1}`}
              value={entry.classId}
              options={[...CLASS_OPTIONS, { id: 'none', label: 'None' }]}
              onChange={(classId) =>
                classId === 'none' ? replaceClass(index) : replaceClass(index, { ...entry, classId })
              }
            />
            <NumberField
              label={`Level ${index + 1}`}
              value={entry.level}
              onCommit={(level) => replaceClass(index, { ...entry, level })}
            />
          </span>
        </Captioned>
      ))}
      {!isAnimal && classes.length < MOST_CLASSES && (
        <Select
          className="adds"
          label="Add a class"
          placeholder="Add a class"
          value={null}
          options={CLASS_OPTIONS.filter(({ id }) => !classes.some(({ classId }) => classId === id))}
          onChange={(classId) => replaceClass(classes.length, { classId, level: classes[0]?.level ?? 1 })}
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
    </div>
  );
}

const PLAIN_ABILITIES = ['dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'] as const;

export function AbilityFields({ character }: { character: Character }): ReactElement {
  const { abilities } = character;
  function changeStrength(text: string): string | null {
    const strength = readStrength(text);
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
        value={strengthText(abilities)}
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
