/** A character in the words of the preview. */
import { signed } from '../../../base/text/wording';
import type { RulesChoice } from '../../../model/combat/fight';
import { strengthText } from '../../../model/party/abilities';
import type { Character } from '../../../model/party/character';
import { coinTexts, itemText } from '../../../model/party/inventory';
import { choiceToRules } from '../../../rule-sets/registry';
import { shownDefence } from '../../../rules/combat/combatants/shown-defence';
import { numbersAtRest } from '../../../rules/combat/opening/at-rest';
import { kitName } from '../../../rules/combat/speech';
import { describeCharacter } from '../../../rules/party/careers';

const withPlus = (name: string, plus: number): string => (plus === 0 ? name : `${name} ${signed(plus)}`);

export function characterText(character: Character, choice: RulesChoice): { figures: string; details: string[] } {
  const rules = choiceToRules(choice);
  const { speech } = rules.set;
  const { role, hitPoints, maxHitPoints, experience, abilities, armour, shield, weapons, items, spells } = character;
  const { dexterity, constitution, intelligence, wisdom, charisma } = abilities;
  const figures = [
    describeCharacter(character, rules),
    role === 'retainer' && 'retainer',
    `hp ${hitPoints === maxHitPoints ? '' : `${hitPoints}/`}${maxHitPoints}`,
    `${rules.set.defence.name} ${shownDefence(rules, numbersAtRest(character, rules).defence).value}`,
    experience > 0 && `${experience.toLocaleString('en')} XP`,
  ];
  const kit = [
    armour.armourId !== 'none' && withPlus(kitName(speech, armour.armourId), armour.plus),
    shield.shieldId !== 'none' && withPlus(kitName(speech, shield.shieldId), shield.plus),
    ...weapons.map(
      ({ weaponId, name, plus, ammunition }) =>
        withPlus(name ?? kitName(speech, weaponId), plus) + (ammunition === null ? '' : ` (${ammunition})`),
    ),
    ...items.map(itemText),
    ...(character.purse ? coinTexts(character.purse) : []),
  ];
  const scores = `STR ${strengthText(abilities)}, INT ${intelligence}, WIS ${wisdom}, DEX ${dexterity}, CON ${constitution}, CHA ${charisma}`;
  return {
    figures: figures.filter(Boolean).join(' · '),
    details: [
      role === 'animal' ? '' : scores,
      kit.filter(Boolean).join(', '),
      spells.length > 0 ? `Spells: ${spells.map(({ name }) => name).join(', ')}` : '',
      character.notes && `Notes: ${character.notes.replaceAll('\n', '; ')}`,
    ].filter(Boolean),
  };
}
