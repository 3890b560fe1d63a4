import { sumOf } from '../../base/dice/roll';
import { idsOf } from '../../base/fields';
import { capitalised, signed, tenths } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { strengthText } from '../../model/party/abilities';
import { type Character, normalHuman } from '../../model/party/character';
import { SHIELD_PROFICIENCY_NAMES } from '../../model/party/equipment';
import { COINS, chargesText, itemPounds, packPounds, pursePounds, valuedText } from '../../model/party/inventory';
import { carriedPounds } from '../../model/party/kit';
import { ABILITY_NAMES } from '../../model/powers/vocabulary';
import { campaignRules } from '../../rule-sets/registry';
import { describeDamage, describeRange, describeRate } from '../../rules/combat/attacks/describe-attack';
import type { Attack } from '../../rules/combat/combatants/derived-numbers';
import { shownDefence } from '../../rules/combat/combatants/shown-defence';
import { numbersAtRest, slungShieldText } from '../../rules/combat/opening/at-rest';
import { characterToCombatant, musterToFight } from '../../rules/combat/opening/muster';
import { spellAsUse, stockLibrary } from '../../rules/combat/powers/usables';
import type { Rules } from '../../rules/combat/rule-set';
import { shownMovement } from '../../rules/combat/speech';
import { nextLevels } from '../../rules/party/advancement';
import { careersOf } from '../../rules/party/careers';
import { isCaster, skillsOf } from '../../rules/party/class-abilities';
import { chanceText } from '../party/checks';
import { labelledFigure } from '../party/figures';
import { encumbranceInFights, loadName } from '../party/shown-load';
import { kitName, spokenKit } from '../speech';
import { keyToFigures } from './key-to-figures';
import { effectText, itemsOnPaper, type PaperMagic } from './paper-magic';

/** The blank sheet takes its labels from this one's figures, and has its empty lists. */
const NOBODY = normalHuman('nobody', 'Nobody', 1);

function classesText(character: Character, rules: Rules): string {
  return (
    careersOf(character, rules)
      .map(({ name, level }) => `${name} ${level}`)
      .join(' / ') || 'None'
  );
}

function equipmentOf(character: Character, rules: Rules, magic: PaperMagic[]) {
  const { items, pack, unlistedPounds } = character;
  const coinPounds = pursePounds(character);
  const weighing = (name: string, pounds: number) => ({ name, figure: pounds > 0 ? tenths(pounds) : '' });
  return [
    ...[...spokenKit(rules.set.speech, character, rules.set.movement.weights), ...items].map((item) => ({
      ...weighing(
        chargesText(item) ? `${valuedText(item)} (${chargesText(item)})` : valuedText(item),
        itemPounds([item]),
      ),
      note: magic.find(({ name }) => name === item.name)?.text ?? '',
    })),
    ...(coinPounds > 0 ? [weighing('Coins', coinPounds)] : []),
    ...(pack ? [weighing('The party’s pack', packPounds(pack))] : []),
    ...(unlistedPounds > 0 ? [weighing('Other gear', unlistedPounds)] : []),
  ];
}

function paperAttack({ weapons }: Character, attack: Attack, rules: Rules) {
  const { name, carriedId, traits, strikes, rangeYards } = attack;
  const shots = String((rangeYards && weapons.find(({ id }) => id === carriedId)?.ammunition) ?? '');
  const toHit = signed(sumOf(strikes[0]?.toHit ?? []));
  const cells = [toHit, describeDamage(attack, rules), describeRate(attack), describeRange(attack), shots];
  return {
    name,
    carriedId,
    isSpecialist: traits.includes('specialist') && rules.set.speech.has.includes('specialists'),
    cells,
  };
}

/** Each spell and item says what it does in this character's hands, the first time that it is listed. */
function magicOf(campaign: Campaign, rules: Rules, character: Character) {
  const row = characterToCombatant(rules, { ...character, pack: null });
  const view = { rules, fight: musterToFight({ rules: { ruleSetId: rules.set.id }, combatants: [row], foesName: '' }) };
  stockLibrary(view.fight, campaign);
  const spells = character.spells.map((spell, index) => {
    const isFirst = character.spells.findIndex(({ name }) => name === spell.name) === index;
    return {
      name: spell.name,
      figure: rules.set.speech.has.includes('casting-time') ? String(spell.castingTime) : '',
      box: spell.isSpent ? ('crossed' as const) : ('empty' as const),
      note: isFirst ? effectText(view, spellAsUse(view, row, { ...spell, preparedId: spell.id })) : '',
    };
  });
  return { spells, items: itemsOnPaper(view, row) };
}

export function paperCharacter(campaign: Campaign, ruleSetId: string, character = NOBODY) {
  const rules = campaignRules(campaign, ruleSetId);
  const numbers = numbersAtRest(character, rules);
  const { thac0, defence, others, movement, morale, saves, attacks, fallbacks = [] } = numbers;
  const { abilities, fatigue } = character;
  const {
    speech,
    movement: { weights },
  } = rules.set;
  const magic = magicOf(campaign, rules, character);
  return {
    filled: character,
    rulesName: rules.set.name,
    classes: classesText(character, rules),
    nextLevelAt: nextLevels(character, rules)[0]?.experience,
    isCaster: isCaster(character, rules),
    abilities: ABILITY_NAMES.map((id) => ({
      label: capitalised(id),
      text:
        id === 'strength' && speech.has.includes('exceptional-strength')
          ? strengthText(abilities)
          : String(abilities[id]),
    })),
    defence: labelledFigure(shownDefence(rules, defence)),
    figures: [thac0, ...others, shownMovement(speech, movement), ...(morale ? [morale] : [])].map(labelledFigure),
    saves: saves.map(labelledFigure),
    skills: skillsOf(character, rules).map(({ name, dice, chance }) => ({
      label: name,
      text: chanceText(dice, chance),
    })),
    attacks: attacks.map((attack) => paperAttack(character, attack, rules)),
    equipment: equipmentOf(character, rules, magic.items),
    coins: idsOf(COINS).map((coin): [string, string] => [
      COINS[coin].short,
      character.purse?.[coin] ? character.purse[coin].toLocaleString('en') : '',
    ]),
    spells: magic.spells,
    hasCastingTimes: speech.has.includes('casting-time'),
    armour: kitName(speech, character.armour.armourId),
    shield: kitName(speech, character.shield.shieldId),
    proficiencies: [
      ...(speech.has.includes('shield-proficiencies') ? character.shieldProficiencies : []).map(
        (id) => SHIELD_PROFICIENCY_NAMES[id],
      ),
      ...character.proficiencies,
    ].map((name) => ({ name })),
    carried: `${tenths(carriedPounds(character, weights))} lb`,
    load: loadName(character, encumbranceInFights(rules), speech),
    remarks: [
      ...keyToFigures(rules, [numbers]),
      ...slungShieldText(character, rules),
      ...(character.conditions?.length ? [`Now: ${character.conditions.map(({ name }) => name).join(', ')}.`] : []),
      ...(fatigue ? [`Fatigue takes a further ${fatigue} off every attack roll.`] : []),
      ...(fallbacks.length > 0 ? [`Under ${rules.set.name}:`, ...fallbacks] : []),
    ],
  };
}

export type PaperCharacter = ReturnType<typeof paperCharacter>;
