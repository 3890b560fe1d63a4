/** One attacker against one target, outside any fight, worked out exactly. */

import { diceOdds } from '../../../base/dice/odds';
import { parseDice } from '../../../base/dice/parse-dice';
import { type Modifier, sumOf } from '../../../base/dice/roll';
import { refuse } from '../../../base/refusal';
import type { Creature } from '../../../model/bestiary/creature';
import { FOE_SIDE, type Sheet } from '../../../model/combat/fight';
import type { HitDice } from '../../../model/powers/vocabulary';
import { numbersOf } from '../combatants/numbers';
import { musterToFight, sheetToCombatant } from '../opening/muster';
import type { Blow, FightView, RuleSet, Rules } from '../rule-set';
import { blowsAt } from './aim';
import { chanceToHit, hittingRolls } from './blows';

export function plainMonster(hitDice: HitDice, changes: Partial<Creature> = {}): Sheet {
  const creature: Creature = {
    id: 'monster',
    name: 'monster',
    plural: 'monsters',
    description: '',
    armourClass: 10,
    armourBase: 10,
    armourType: 'G',
    hitDice,
    movement: { walk: 12 },
    routines: [{ name: 'Blow', strikes: [{ name: 'blow', count: 1, damage: '1d6', type: null }], rangeYards: null }],
    special: '',
    size: 'M',
    intelligence: 'average',
    morale: 12,
    experience: 0,
    numberAppearing: '1',
    frequency: 'common',
    activity: 'any',
    terrainIds: [],
    overrides: {},
    ...changes,
  };
  return { kind: 'creature', creature };
}

/** A target of which nothing is known but its armour class, or Defence Class. */
export function withDefence(ruleSetId: string, defence: number): Sheet {
  return plainMonster({ count: 1, bonus: 0 }, { armourClass: defence, overrides: { [ruleSetId]: { defence } } });
}

/** The options to switch off against such a target. */
export function optionsForBareDefence({ options }: RuleSet): Record<string, boolean> {
  return Object.fromEntries(options.flatMap(({ id, needsArmourWorn }) => (needsArmourWorn ? [[id, false]] : [])));
}

/** A null `rangeYards` means melee. */
export function trialBlow(
  rules: Rules,
  attacker: Sheet,
  defender: Sheet,
  rangeYards: number | null,
): { view: FightView; blow: Blow } {
  const { attacks } = numbersOf(attacker, rules);
  const [first] = attacks;
  if (rangeYards === null && first?.rangeYards) refuse(`${first.name} is a missile weapon, so it needs a range.`);
  const attack = rangeYards === null ? first : attacks.find((each) => each.rangeYards);
  if (!attack) refuse('A range needs a weapon that is shot or thrown.');
  const distanceYards = rangeYards ?? 0;
  const reach = attack.rangeYards?.long ?? 0;
  if (distanceYards > reach) refuse(`${attack.name} reaches ${reach}, so ${distanceYards} is out of range.`);

  const actor = sheetToCombatant(rules, 'attacker', 'Attacker', attacker, []);
  const target = {
    ...sheetToCombatant(rules, 'target', 'Target', defender, []),
    sideId: FOE_SIDE,
    positionYards: distanceYards,
  };
  const fight = musterToFight({
    rules: { ruleSetId: rules.set.id },
    combatants: [actor, target],
    foesName: 'The target',
  });
  const [blow] = blowsAt({ rules, fight }, actor, target, attack);
  if (!blow) refuse('The attacker has no attack.');
  return {
    view: { rules, fight },
    blow,
  };
}

export interface Matchup {
  /** Of the first strike. */
  needed: Modifier[];
  chance: number;
  attackName: string;
  attacksARound: number;
  meanDamageARound: number;
  fallbacks: string[];
}

/** Misses count as nothing, and each roll of the damage dice goes through the rule set's own soak and minimum. */
function meanDamage(view: FightView, blow: Blow): number {
  const { set } = view.rules;
  const { damage: dice } = blow.strike;
  let mean = 0;
  for (const [natural, chanceOfNatural] of hittingRolls(view, blow, sumOf(set.attack.needed(view, blow)))) {
    mean += chanceOfNatural * (set.damage.meanExtra?.(view, blow) ?? 0);
    for (const [total, chance] of diceOdds(parseDice(dice))) {
      mean += chanceOfNatural * chance * sumOf(set.damage.ofHit(view, blow, { dice, total, isTyped: false }, natural));
    }
  }
  return mean;
}

/** A null `rangeYards` means melee. */
export function matchup(rules: Rules, attacker: Sheet, defender: Sheet, rangeYards: number | null): Matchup {
  const { view, blow } = trialBlow(rules, attacker, defender, rangeYards);
  const { actor, target, attack } = blow;
  const attacksARound = attack.attacksInTwoRounds / 2 / (1 + attack.reloadActions);
  const perAttack = blowsAt(view, actor, target, attack).reduce((sum, each) => sum + meanDamage(view, each), 0);
  return {
    needed: rules.set.attack.needed(view, blow),
    chance: chanceToHit(view, blow),
    attackName: attack.name,
    attacksARound,
    meanDamageARound: perAttack * attacksARound,
    fallbacks: [...new Set([attacker, defender].flatMap((sheet) => numbersOf(sheet, rules).fallbacks ?? []))],
  };
}
