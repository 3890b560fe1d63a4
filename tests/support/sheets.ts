import { idsOf } from '@shared/base/fields';
import { capitalised } from '@shared/base/text/wording';
import type { Creature } from '@shared/model/bestiary/creature';
import type { Sheet } from '@shared/model/combat/fight';
import {
  type Abilities,
  type CarriedWeapon,
  type Character,
  carriedWeapon,
  normalHuman,
} from '@shared/model/party/character';
import type { ArmourId, ShieldId, WeaponId } from '@shared/model/party/equipment';
import { withWeightlessKit } from '@shared/model/party/kit';
import type { ClassId } from '@shared/model/party/lineage';
import { plainMonster } from '@shared/rules/combat/attacks/comparison';

export interface CharacterDetails extends Omit<Partial<Character>, 'abilities' | 'weapons' | 'classes'> {
  levels?: Partial<Record<ClassId, number>>;
  abilities?: Partial<Abilities>;
  armourId?: ArmourId;
  shieldId?: ShieldId;
  weapons?: (WeaponId | (Partial<CarriedWeapon> & { weaponId: WeaponId }))[];
}

/**
 * Ada, a normal human with 10 hit points who can use any shield, except as the details say.
 * Her arms and armour weigh nothing unless the details give `items`, so that a test of a blow is not one of load.
 */
export function character(details: CharacterDetails = {}): Character {
  const { id = 'ada', levels = {}, abilities, armourId = 'none', shieldId = 'none', weapons = [], ...rest } = details;
  const human = normalHuman(id, capitalised(id), rest.hitPoints ?? 10);
  const ada: Character = {
    ...human,
    classes: idsOf(levels as Record<ClassId, number>).map((classId) => ({ classId, level: levels[classId] ?? 1 })),
    abilities: { ...human.abilities, ...abilities },
    armour: { armourId, plus: 0 },
    shield: { shieldId, plus: 0 },
    shieldProficiencies: ['buckler', 'shield', 'heavy-shield'],
    weapons: weapons.map((weapon, index) => ({
      ...(typeof weapon === 'string' ? carriedWeapon(weapon) : { ...carriedWeapon(weapon.weaponId), ...weapon }),
      id: `weapon-${index + 1}`,
    })),
    ...rest,
    spells: (rest.spells ?? []).map((spell, index) => ({ ...spell, id: `spell-${index + 1}` })),
  };
  return rest.items ? ada : withWeightlessKit(ada);
}

/** An orc: 1 hit die, AC 10, MV 12 and one untyped blow for 1d6, except as the changes say. */
export function creature(changes: Partial<Creature> = {}): Creature {
  const id = changes.id ?? 'orc';
  const sheet = plainMonster({ count: 1, bonus: 0 }, { id, name: id, plural: `${id}s`, ...changes });
  if (sheet.kind !== 'creature') throw new Error('A plain monster is a creature.');
  return sheet.creature;
}

export function sheetOf(who: Character | Creature): Sheet {
  return 'hitDice' in who ? { kind: 'creature', creature: who } : { kind: 'character', character: who };
}
