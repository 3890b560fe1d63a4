import { type DiceGroup, diceRange, diceText } from '../../base/dice/expression';
import { dieOf, parseDice } from '../../base/dice/parse-dice';
import { type Modifier, negated, nonZero, type Roll } from '../../base/dice/roll';
import type { Combatant } from '../../model/combat/fight';
import { CONDITIONS } from '../../model/powers/condition-kinds';
import { RANDOM_MELEE } from '../../rules/combat/attacks/aim';
import { damageRequest, multiplied, plainDamageRolls } from '../../rules/combat/attacks/blows';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import { hasCondition, isHelpless } from '../../rules/combat/effects/conditions';
import { atLeast } from '../../rules/combat/effects/harm';
import { conditionEffects, situationToHit } from '../../rules/combat/house-rules/common-tables';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import type { Blow, DamageRoll, FightContext, FightView, Hit, RuleSet, Rules } from '../../rules/combat/rule-set';
import { BORROWED_ADVANCED_CAREERS } from '../common/advanced-careers';
import { advancedArmourWorth, advancedBonuses, advancedDefence, advancedMovement } from '../common/advanced-numbers';
import { ADVANCED_SPEECH } from '../common/advanced-speech';
import { CHARGE, chargingDefence } from '../common/charge';
import { secondEditionMagic } from '../common/magic';
import { secondEditionMorale } from '../common/second-edition-morale';
import { againstDefence, damageOfAtLeastOne, hitsOnTwentyMissesOnOne } from '../common/striking';
import { SECOND_EDITION_UNDERGROUND } from '../common/underground';
import { ACTIONS } from './actions';
import { harm } from './harm';
import { BORROWED_TABLES, characterNumbers, creatureNumbers, HIT_POINTS, TIMING } from './numbers';
import { KICKER, PENETRATION } from './options';
import { schedule } from './schedule';
import { among, CALLED_SHOTS, CONDITION_EFFECTS, POSITIONS, SITUATIONS, TARGET_STATES } from './situations';
import { summary } from './summary';

const CRITICAL_FROM = 19;

const DEFENCELESS = ['stunned', 'prone', 'asleep', 'held'] as const;

function defenceNow(
  view: FightView,
  target: Combatant,
  situations: readonly string[] = [],
  isMissile = false,
): Modifier[] {
  const condition = DEFENCELESS.find((kind) => hasCondition(target, kind));
  const still = condition ? CONDITIONS[condition].name : situations.includes('motionless') && 'Motionless';
  const position = among(POSITIONS, situations);
  const behind = position !== undefined && position.id !== 'flank' && position.label;
  const noShield = still || (position?.label ?? false);
  const noDexterity = still || behind || (hasCondition(target, 'charging') && 'Charging');
  return [
    ...advancedDefence(view, target, { isMissile, noShield, noDexterity }),
    ...chargingDefence(view.rules, target),
  ];
}

/** Someone who is both stunned and prone is no easier to hit than someone who is either. */
function overlapOfStates(rules: Rules, { target, attack, situations }: Blow): number {
  const state = among(TARGET_STATES, situations);
  let best = state ? Math.max(0, situationToHit(rules, state)) : 0;
  let sum = best;
  for (const condition of target.conditions) {
    const bonus = Math.max(
      0,
      conditionEffects(rules, condition)[attack.rangeYards ? 'missileAgainst' : 'meleeAgainst'],
    );
    best = Math.max(best, bonus);
    sum += bonus;
  }
  return sum - best;
}

/** Nobody can find the flank of something that they cannot see. */
function asSeen(blow: Blow): Blow {
  if (!hasCondition(blow.target, 'invisible')) return blow;
  return { ...blow, situations: blow.situations.filter((id) => !among(POSITIONS, [id])) };
}

function needed(view: FightView, aimed: Blow): Modifier[] {
  const blow = asSeen(aimed);
  return [
    { label: 'THAC0', value: numbersOf(blow.actor.sheet, view.rules).thac0.value },
    ...againstDefence(defenceNow(view, blow.target, blow.situations, blow.attack.rangeYards !== null)),
    ...negated(advancedBonuses(view, blow)),
    ...nonZero('Only the target’s worst state counts', overlapOfStates(view.rules, blow)),
  ];
}

function isHit(natural: number, needs: number, _rules: Rules, { situations }: Blow): boolean {
  if (natural === 20 && among(CALLED_SHOTS, situations)) return natural >= needs;
  return hitsOnTwentyMissesOnOne(natural, needs);
}

/** Nothing is turned aside. What a called shot does besides its damage is the referee's to say. */
function flagCalledShots({ log }: FightContext, hits: Hit[]): Hit[] {
  for (const { blow, natural } of log ? hits : []) {
    const part = among(CALLED_SHOTS, blow.situations)?.label.toLowerCase();
    if (!part) continue;
    const text = `${blow.actor.name} hit ${blow.target.name} in the ${part}`;
    log?.push({
      type: 'happened',
      text: (natural ?? 0) >= CRITICAL_FROM ? `${text}: a critical, on ${natural}` : text,
    });
  }
  return hits;
}

function damage(view: FightView, blow: Blow, roll: Roll): Modifier[] {
  if (!isHelpless(blow.target)) return damageOfAtLeastOne(view, blow, roll);
  const { max } = diceRange(parseDice(roll.dice));
  return atLeast(1, [
    { label: roll.dice, value: roll.total },
    ...nonZero('Helpless, dice at maximum', max - roll.total),
    ...multiplied(blow, max),
    ...blow.strike.toDamage,
  ]);
}

/** How many of a die's top faces penetrate. Dice that are dropped, subtracted or read as digits never do. */
function penetratingFaces({ strike, attack }: Blow, group: DiceGroup): number {
  if (group.sides <= 3 || group.kept < group.count || group.readAsDigits || group.factor < 0) return 0;
  return /crossbow/i.test(strike.weaponId ?? attack.name) ? 2 : 1;
}

/** A die that penetrates with chance p is rolled again p / (1 − p) times on average, each adding its mean less 1. */
function meanExtraDamage({ rules }: FightView, blow: Blow): number {
  if (!rules.options[PENETRATION.id]) return 0;
  return parseDice(blow.strike.damage).groups.reduce((sum, group) => {
    const faces = penetratingFaces(blow, group);
    return sum + (group.count * group.factor * faces * (group.sides - 1)) / (2 * (group.sides - faces));
  }, 0);
}

/** One die that may penetrate, or a handful that cannot. */
interface Throw {
  result: DamageRoll;
  dice: string;
  factor: number;
  penetratesFrom: number;
}

function throwsOf(result: DamageRoll): Throw[] {
  const { blow } = result.hit;
  return parseDice(blow.strike.damage).groups.flatMap((group): Throw[] => {
    const faces = penetratingFaces(blow, group);
    const { count, sides, factor } = group;
    if (faces > 0) return Array(count).fill({ result, dice: dieOf(sides), factor, penetratesFrom: sides - faces + 1 });
    const dice = diceText({ groups: [{ ...group, factor: 1 }], constant: 0 });
    return [{ result, dice, factor, penetratesFrom: Infinity }];
  });
}

/** Each die is asked for by itself, since a typed total would not show which of them penetrate. */
function damageRolls(context: FightContext, hits: Hit[]): DamageRoll[] {
  if (!context.rules.options[PENETRATION.id]) return plainDamageRolls(context, hits);
  const results = hits.map((hit): DamageRoll => {
    const { damage: dice } = hit.blow.strike;
    return { hit, roll: { dice, total: parseDice(dice).constant, isTyped: false }, extra: [] };
  });
  let rolled = context.dice.rollEach(
    results.flatMap(throwsOf),
    ({ result, dice }) => damageRequest(result.hit.blow, dice),
    ({ dice }) => dice,
  );
  for (const [{ result, factor }, { total, isTyped }] of rolled) {
    result.roll.total += total * factor;
    result.roll.isTyped ||= isTyped;
  }
  while (rolled.length > 0) {
    const again = rolled.filter(([each, { total }]) => total >= each.penetratesFrom).map(([each]) => each);
    rolled = context.dice.rollEach(again, ({ result, dice }) => ({
      ...damageRequest(result.hit.blow, dice),
      kind: `penetration-${result.hit.blow.target.id}`,
      purpose: `Penetration of ${result.hit.blow.target.name}`,
    }));
    for (const [{ result, dice, factor }, { total }] of rolled)
      result.extra.push({ label: `Penetration: ${dice} shows ${total}, less 1`, value: (total - 1) * factor });
  }
  return results;
}

export const hackmaster: RuleSet = {
  id: 'hackmaster',
  name: 'HackMaster',
  credit: 'HackMaster’s timing, modifiers and dying, as read in “Analysis Combat”, on the figures of AD&D 2e',
  speech: ADVANCED_SPEECH,
  roundSeconds: 6,
  options: [PENETRATION, KICKER, RANDOM_MELEE],
  tables: [...BORROWED_TABLES, TIMING, CHARGE, HIT_POINTS],
  underground: SECOND_EDITION_UNDERGROUND,
  surprise: { dice: 'd10', atMost: 3 },
  careers: BORROWED_ADVANCED_CAREERS,
  characterNumbers,
  creatureNumbers,
  schedule,
  actions: ACTIONS,
  movement: advancedMovement,
  attack: { situations: SITUATIONS, conditionEffects: CONDITION_EFFECTS, needed, isHit },
  defence: { name: 'AC', armourWorth: advancedArmourWorth, now: defenceNow, turnAside: flagCalledShots },
  damage: { ofHit: damage, rolls: damageRolls, meanExtra: meanExtraDamage },
  harm: { ...harm, extraHitPoints: (rules) => (rules.options[KICKER.id] ? numberIn(rules, HIT_POINTS, 'kicker') : 0) },
  morale: secondEditionMorale,
  magic: secondEditionMagic,
  summary,
};
