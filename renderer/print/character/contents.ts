/** What goes in the lists of a character's sheet. */

import { tenths } from '@shared/base/text/wording';
import type { Character } from '@shared/model/party/character';
import { SHIELD_PROFICIENCY_NAMES } from '@shared/model/party/equipment';
import { itemPounds, itemText, packPounds } from '@shared/model/party/inventory';
import { unlistedKit } from '@shared/model/party/kit';
import { CLASSES } from '@shared/model/party/lineage';
import type { Attack } from '@shared/rules/combat/combatants/derived-numbers';
import type { Rules } from '@shared/rules/combat/rule-set';
import type { Entry, Level } from './levels';

const ATTACKS_ALWAYS_SHOWN = 8;

export function classesText({ classes }: Character): string {
  return classes.map(({ classId, level }) => `${CLASSES[classId].name} ${level}`).join(' / ') || 'None';
}

export function equipmentOf(character: Character, rules: Rules): Entry[] {
  const { items, pack, unlistedPounds } = character;
  const weighing = (name: string, pounds: number): Entry => ({ name, figure: pounds > 0 ? tenths(pounds) : '' });
  return [
    ...[...unlistedKit(character, rules.set.movement.weights), ...items].map((item) =>
      weighing(itemText(item), itemPounds([item])),
    ),
    ...(pack ? [weighing('The party’s pack', packPounds(pack))] : []),
    ...(unlistedPounds > 0 ? [weighing('Other gear', unlistedPounds)] : []),
  ];
}

export function proficienciesOf({ shieldProficiencies, proficiencies }: Character): Entry[] {
  return [...shieldProficiencies.map((id) => SHIELD_PROFICIENCY_NAMES[id]), ...proficiencies].map((name) => ({ name }));
}

export function spellsOf({ spells }: Character): Entry[] {
  return spells.map(({ name, castingTime, isSpent }) => ({
    name,
    figure: String(castingTime),
    box: isSpent ? 'crossed' : 'empty',
  }));
}

/** Every weapon keeps a row, however full the page is. */
export function attacksShown(attacks: readonly Attack[], { hasEveryAttack }: Level): readonly Attack[] {
  if (hasEveryAttack || attacks.length <= ATTACKS_ALWAYS_SHOWN) return attacks;
  return attacks.filter((attack) => attack === attacks.find(({ carriedId }) => carriedId === attack.carriedId));
}
