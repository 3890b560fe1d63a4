import { idsOf } from '@shared/base/fields';
import { typedNumber } from '@shared/base/text/typed-number';
import { type CarriedWeapon, type Character, carriedWeapon } from '@shared/model/party/character';
import { ARMOUR_NAMES, SHIELD_NAMES, SHIELD_PROFICIENCY_NAMES, WEAPON_NAMES } from '@shared/model/party/equipment';
import { MATERIALS } from '@shared/model/powers/vocabulary';
import { kitOptions, type Speech, speechOf } from '@shared/views/speech';
import { ArrowUp, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../components/action-button';
import { Captioned, Checkbox, idsToOptions, namesToOptions, Select } from '../../components/choice-controls';
import { CaptionedNumber, InlineField, NumberField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { useCampaign } from '../../store/campaign-store';
import { editCharacter } from './edit-character';

const MATERIAL_OPTIONS = idsToOptions(['plain', ...idsOf(MATERIALS)] as const);

function weaponOptions(speech: Speech, held?: CarriedWeapon['weaponId']) {
  return kitOptions(speech, WEAPON_NAMES, held).sort((a, b) => a.label.localeCompare(b.label));
}

export function ArmourFields({ character }: { character: Character }): ReactElement {
  const speech = speechOf(useCampaign());
  const { armour, shield, shieldProficiencies } = character;
  const canHoldShield = character.role !== 'animal' || shield.shieldId !== 'none';
  return (
    <div className="row fields armour-fields">
      <Captioned caption="Armour and plus">
        <span className="row">
          <Select
            label="Armour"
            value={armour.armourId}
            options={kitOptions(speech, ARMOUR_NAMES, armour.armourId)}
            onChange={(armourId) => editCharacter(character, { armour: { ...armour, armourId } })}
          />
          <NumberField
            label="Armour plus"
            value={armour.plus}
            onCommit={(plus) => editCharacter(character, { armour: { ...armour, plus } })}
          />
        </span>
      </Captioned>
      {canHoldShield && (
        <Captioned caption="Shield and plus">
          <span className="row">
            <Select
              label="Shield"
              value={shield.shieldId}
              options={kitOptions(speech, SHIELD_NAMES, shield.shieldId)}
              onChange={(shieldId) => editCharacter(character, { shield: { ...shield, shieldId } })}
            />
            <NumberField
              label="Shield plus"
              value={shield.plus}
              onCommit={(plus) => editCharacter(character, { shield: { ...shield, plus } })}
            />
          </span>
        </Captioned>
      )}
      <CaptionedNumber
        caption="Ring"
        label="Ring or cloak of protection"
        value={character.protectionPlus}
        onCommit={(protectionPlus) => editCharacter(character, { protectionPlus })}
      />
      {canHoldShield && speech.has.includes('shield-proficiencies') && (
        <Captioned caption="Proficient with">
          <span className="row proficiency-boxes">
            {namesToOptions(SHIELD_PROFICIENCY_NAMES).map(({ id, label }) => (
              <Checkbox
                key={id}
                label={label}
                isChecked={shieldProficiencies.includes(id)}
                onChange={(isChecked) => {
                  const others = shieldProficiencies.filter((each) => each !== id);
                  editCharacter(character, { shieldProficiencies: isChecked ? [...others, id] : others });
                }}
              />
            ))}
          </span>
        </Captioned>
      )}
    </div>
  );
}

function WeaponRow({
  character,
  index,
  weapon,
}: {
  character: Character;
  index: number;
  weapon: CarriedWeapon;
}): ReactElement {
  const speech = speechOf(useCampaign());
  const { weapons } = character;
  const title = `Weapon ${index + 1}`;
  const others = weapons.toSpliced(index, 1);
  const replace = (changed: CarriedWeapon): string | null =>
    editCharacter(character, { weapons: weapons.with(index, changed) });
  const change = (changes: Partial<CarriedWeapon>): string | null => replace({ ...weapon, ...changes });
  return (
    <li className="weapon-row">
      <Select
        label={title}
        value={weapon.weaponId}
        options={weaponOptions(speech, weapon.weaponId)}
        onChange={(weaponId) => change({ weaponId })}
      />
      <NumberField label={`${title}: plus`} value={weapon.plus} onCommit={(plus) => change({ plus })} />
      <Select
        className={weapon.material ? '' : 'muted'}
        label={`${title}: material`}
        value={weapon.material ?? 'plain'}
        options={MATERIAL_OPTIONS}
        onChange={(material) => {
          const { material: _old, ...plain } = weapon;
          return replace(material === 'plain' ? plain : { ...plain, material });
        }}
      />
      {speech.has.includes('specialists') && (
        <Checkbox
          label="Specialist"
          isChecked={weapon.isSpecialist}
          onChange={(isSpecialist) => change({ isSpecialist })}
        />
      )}
      <InlineField
        label={`${title}: own name`}
        placeholder="Own name"
        value={weapon.name ?? ''}
        onCommit={(name) => change({ name: name.trim() || null })}
      />
      <InlineField
        label={`${title}: own damage`}
        placeholder="Own dice"
        value={weapon.damage ?? ''}
        onCommit={(dice) => change({ damage: dice.trim() || null })}
      />
      <InlineField
        label={`${title}: ammunition`}
        placeholder="Shots"
        value={String(weapon.ammunition ?? '')}
        onCommit={(text) => change({ ammunition: text.trim() === '' ? null : typedNumber(text) })}
      />
      {index === 0 ? (
        <span />
      ) : (
        <IconButton
          label={`${title}: carry in hand`}
          icon={ArrowUp}
          does={() => editCharacter(character, { weapons: [weapon, ...others] })}
        />
      )}
      <IconButton label={`${title}: remove`} icon={X} does={() => editCharacter(character, { weapons: others })} />
    </li>
  );
}

export function WeaponFields({ character }: { character: Character }): ReactElement {
  const speech = speechOf(useCampaign());
  return (
    <Captioned caption="Weapons and plus (the first is in hand)">
      <ul data-has-specialists={speech.has.includes('specialists')}>
        {keyed(character.weapons).map(([index, weapon]) => (
          <WeaponRow key={index} character={character} index={index} weapon={weapon} />
        ))}
        <li className="weapon-row">
          <Select
            className="adds"
            label="Add a weapon"
            placeholder="Add a weapon"
            value={null}
            options={weaponOptions(speech)}
            onChange={(weaponId) =>
              editCharacter(character, { weapons: [...character.weapons, carriedWeapon(weaponId)] })
            }
          />
        </li>
      </ul>
    </Captioned>
  );
}
