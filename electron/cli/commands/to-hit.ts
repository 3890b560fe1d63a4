import { sumOf } from '@shared/base/dice/roll';
import { idsOf } from '@shared/base/fields';
import { refuse } from '@shared/base/refusal';
import { listed, percent, signed } from '@shared/base/text/wording';
import { readHitDice } from '@shared/model/bestiary/creature';
import type { Sheet } from '@shared/model/combat/fight';
import { type Character, carriedWeapon, normalHuman } from '@shared/model/party/character';
import { ARMOUR_NAMES, SHIELD_NAMES, SHIELD_PROFICIENCY_NAMES, WEAPON_NAMES } from '@shared/model/party/equipment';
import { withWeightlessKit } from '@shared/model/party/kit';
import { CLASSES, classIdNamed, isRaceClass } from '@shared/model/party/lineage';
import { choiceToRules, DEFAULT_RULE_SET_ID, ruleSetById } from '@shared/rule-sets/registry';
import { matchup, optionsForBareDefence, plainMonster, withDefence } from '@shared/rules/combat/attacks/comparison';
import type { CliCommand } from '../cli-command';
import { wholeNumberFrom } from '../options';

interface Options {
  rules?: string;
  attacker: string;
  dex?: number;
  weapon?: string;
  specialist?: boolean;
  range?: number;
  ac?: number;
  target?: string;
  targetDex?: number;
  armour?: string;
  shield?: string;
}

function oneOf<Id extends string>(names: Record<Id, unknown>, text: string, kind: string): Id {
  const ids = idsOf(names);
  return (
    ids.find((id) => id === text.toLowerCase()) ?? refuse(`There is no ${kind} "${text}". Choose ${listed(ids, 'or')}.`)
  );
}

/** "fighter:5" with these things, or "hd:3+1", which can have none of them. */
function sheetOf(text: string, dexterity: number | undefined, gear: Partial<Character>): Sheet {
  const [, kind = '', level = ''] =
    /^([^:]+):(.+)$/.exec(text) ?? refuse(`Write "${text}" as CLASS:LEVEL, like fighter:5, or as hd:3+1.`);
  if (kind.toLowerCase() === 'hd') {
    if (dexterity !== undefined || Object.keys(gear).length > 0)
      refuse(`A monster (${text}) has no Dexterity, weapon, armour or shield.`);
    return plainMonster(readHitDice(level) ?? refuse(`Write the hit dice "${level}" like 3, 3+1, 1-1 or 1/2.`));
  }
  const classId = classIdNamed(kind) ?? oneOf(CLASSES, kind, 'class');
  if (!/^\d+$/.test(level) || Number(level) > 36) refuse(`A level is a whole number from 0 to 36, not "${level}".`);
  const human = normalHuman(classId, CLASSES[classId].name, 1);
  const character: Character = {
    ...human,
    ...gear,
    race: isRaceClass(classId) ? classId : human.race,
    classes: Number(level) > 0 ? [{ classId, level: Number(level) }] : [],
    abilities: { ...human.abilities, dexterity: dexterity ?? human.abilities.dexterity },
    shieldProficiencies: idsOf(SHIELD_PROFICIENCY_NAMES),
  };
  // No Strength is given, so load is left out.
  return { kind: 'character', character: withWeightlessKit(character) };
}

function attackerOf({ attacker, dex, weapon, specialist = false }: Options): Sheet {
  if (specialist && !weapon) refuse('--specialist needs a --weapon.');
  const carried = weapon && { ...carriedWeapon(oneOf(WEAPON_NAMES, weapon, 'weapon')), isSpecialist: specialist };
  return sheetOf(attacker, dex, carried ? { weapons: [carried] } : {});
}

function targetOf({ target, targetDex, armour, shield, ac }: Options, ruleSetId: string): Sheet {
  if (ac !== undefined) {
    const isDescribed = [target, targetDex, armour, shield].some((option) => option !== undefined);
    return isDescribed ? refuse('Give --ac, or describe a --target, but not both.') : withDefence(ruleSetId, ac);
  }
  if (target === undefined) refuse('Give the target, with --ac N or --target CLASS:LEVEL.');
  return sheetOf(target, targetDex, {
    ...(armour ? { armour: { armourId: oneOf(ARMOUR_NAMES, armour, 'armour'), plus: 0 } } : {}),
    ...(shield ? { shield: { shieldId: oneOf(SHIELD_NAMES, shield, 'shield'), plus: 0 } } : {}),
  });
}

export const toHitCommand: CliCommand<[], Options> = {
  name: 'to-hit',
  description: 'work out the number needed on a d20',
  declare: (command) =>
    command
      .option('--rules <ID>', `the combat rules (default ${DEFAULT_RULE_SET_ID})`)
      .requiredOption('--attacker <WHO>', 'CLASS:LEVEL, or hd:HD for a monster')
      .option('--dex <N>', "the attacker's Dexterity", wholeNumberFrom(1, 25))
      .option('--weapon <ID>', "the attacker's weapon")
      .option('--specialist', 'the attacker specialises in that weapon')
      .option('--range <METRES>', 'the distance of a shot or throw', wholeNumberFrom(0, 9999))
      .option('--ac <N>', "the target's armour class, or its Defence Class", wholeNumberFrom(-30, 30))
      .option('--target <WHO>', 'in place of --ac: CLASS:LEVEL, or hd:HD')
      .option('--target-dex <N>', "the target's Dexterity", wholeNumberFrom(1, 25))
      .option('--armour <ID>', "the target's armour")
      .option('--shield <ID>', "the target's shield"),

  run(_args, options) {
    const set = ruleSetById(options.rules ?? DEFAULT_RULE_SET_ID);
    const rules = choiceToRules({ ruleSetId: set.id }, options.ac === undefined ? {} : optionsForBareDefence(set));
    const matched = matchup(rules, attackerOf(options), targetOf(options, set.id), options.range ?? null);
    const { needed: modifiers, chance, meanDamageARound, fallbacks } = matched;
    const needed = sumOf(modifiers);
    const lines = modifiers.map(
      ({ label, value }, index) => `${(index === 0 ? String(value) : signed(value)).padStart(5)}  ${label}`,
    );
    return {
      text: [`Needs ${needed} on a d20 (${percent(chance)}).`, ...lines, ...fallbacks].join('\n'),
      json: { needed, chance, modifiers, meanDamageARound, fallbacks },
    };
  },
};
