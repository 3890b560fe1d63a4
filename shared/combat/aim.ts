/** Who a combatant's blows are meant for, and whom they find. */

import type { Size } from '../bestiary/creature';
import { REFEREE } from '../dice/dice';
import { type Modifier, nonZero } from '../dice/modifier';
import { DICE_LIMITS, dieOf } from '../dice/parse-dice';
import { bodyOf } from '../party/character';
import { actingMembers, combatantById, isInMelee, isStanding, standingMembers, yardsBetween } from './combatants';
import type { Choice, Combatant } from './fight';
import { conditionEffects, situationToHit } from './house-rules/common-tables';
import { attackOf } from './numbers';
import type { Attack, Blow, FightContext, FightView, RangeYards, RuleOption, Situation } from './rule-set';

export const RANDOM_MELEE: RuleOption = {
  id: 'random-melee',
  label: 'Blows fall at random',
  explanation: 'In a melee nobody picks a target: each attack finds one of the foes there by the dice.',
  isOnByDefault: false,
};

export type RangeBand = 'pointBlank' | 'short' | 'medium' | 'long';

export const RANGE_BAND_NAMES: Record<RangeBand, string> = {
  pointBlank: 'Point blank',
  short: 'Short range',
  medium: 'Medium range',
  long: 'Long range',
};

/** A shot that the referee allows past long range counts as long. */
export function rangeBand(range: RangeYards, yards: number): RangeBand {
  if (range.pointBlank !== null && yards <= range.pointBlank) return 'pointBlank';
  if (yards <= range.short) return 'short';
  return yards <= range.medium ? 'medium' : 'long';
}

export function situationsFor({ rules }: FightView, attack: Attack): Situation[] {
  return rules.set.situations.filter(({ against }) => against !== (attack.rangeYards ? 'melee' : 'missile'));
}

/** In a group, one that the referee has switched on puts aside whatever the fight suggests. */
function situationsHolding(
  view: FightView,
  actor: Combatant,
  target: Combatant,
  attack: Attack,
  switched: Choice['situations'],
): string[] {
  const possible = situationsFor(view, attack);
  const isDisplaced = ({ group }: Situation): boolean =>
    possible.some((other) => group && other.group === group && switched?.[other.id]);
  return possible
    .filter((each) => switched?.[each.id] ?? (each.holds(view.fight, actor, target) && !isDisplaced(each)))
    .map(({ id }) => id);
}

const LARGE_SIZES: readonly Size[] = ['L', 'H', 'G'];

/** One member's strikes at one target. */
export function blowsAt(
  view: FightView,
  actor: Combatant,
  target: Combatant,
  attack: Attack,
  choice: Partial<Choice> = {},
): Blow[] {
  const situations = situationsHolding(view, actor, target, attack, choice.situations);
  const isLarge = LARGE_SIZES.includes(sizeOf(target));
  const toHit = nonZero('Referee', choice.bonus ?? 0);
  const distanceYards = yardsBetween(actor, target);
  return attack.strikes.map((strike) => ({
    actor,
    target,
    attack,
    strike: isLarge && strike.largeDamage ? { ...strike, damage: strike.largeDamage } : strike,
    distanceYards,
    situations,
    toHit,
    doubledBy: null,
  }));
}

export function targetsOf({ fight }: FightView, choice: Choice): Combatant[] {
  return choice.targetIds.map((id) => combatantById(fight, id));
}

/** Every strike of every member, with the targets shared out evenly. A routine stays on one target. */
export function blowsOf(view: FightView, actor: Combatant, choice: Choice): Blow[] {
  const attack = attackOf(actor, view.rules, choice.attackId);
  const targets = targetsOf(view, choice);
  return actingMembers(actor).flatMap((_, index) => {
    const target = targets[index % targets.length];
    return target ? blowsAt(view, actor, target, attack, choice) : [];
  });
}

export function sizeOf({ sheet }: Combatant): Size {
  return sheet.kind === 'creature' ? sheet.creature.size : bodyOf(sheet.character).size;
}

/** In sixths of a man-sized target. */
export const SIZE_WEIGHTS: Record<Size, number> = { T: 2, S: 3, M: 6, L: 12, H: 24, G: 36 };

export interface Share {
  target: Combatant;
  weight: number;
}

/** Everyone whom a missile shot at this target could strike, by size and number. */
export function sharesOfMelee({ fight, rules }: FightView, actor: Combatant, target: Combatant): Share[] {
  if (!isInMelee(fight, target)) return [{ target, weight: 1 }];
  const weights = rules.set.sizeWeights ?? SIZE_WEIGHTS;
  return fight.combatants
    .filter((each) => each !== actor && isStanding(each) && yardsBetween(each, target) === 0)
    .map((each) => ({ target: each, weight: weights[sizeOf(each)] * standingMembers(each).length }));
}

/** A vast melee is scaled down to the largest die, leaving everyone some chance. */
function fittedToADie(shares: Share[]): Share[] {
  const total = shares.reduce((sum, { weight }) => sum + weight, 0);
  if (total <= DICE_LIMITS.sides) return shares;
  const scale = (DICE_LIMITS.sides - shares.length) / total;
  return shares.map(({ target, weight }) => ({ target, weight: Math.ceil(weight * scale) }));
}

function drawTargets({ dice }: FightContext, purpose: string, draws: Share[][]): Combatant[] {
  const rolled = dice.rollEach(draws, (shares) => {
    let total = 0;
    const ranges = shares.map(({ target, weight }) => {
      total += weight;
      return `${target.name} to ${total}`;
    });
    return { purpose, roller: REFEREE, dice: shares.length > 1 ? dieOf(total) : '1', note: ranges.join(', ') };
  });
  return rolled.flatMap(([shares, roll]) => {
    let left = roll.total;
    const drawn = shares.find(({ weight }) => {
      left -= weight;
      return left <= 0;
    });
    return drawn?.target ?? [];
  });
}

/** The blows as they really fall: on random targets if that was chosen, and on anyone in a melee that is shot into. */
export function aimBlows(context: FightContext, actor: Combatant, choice: Choice): Blow[] {
  const attack = attackOf(actor, context.rules, choice.attackId);
  const chosen = targetsOf(context, choice);
  const members = actingMembers(actor);
  const evenOdds = chosen.map((target) => ({ target, weight: 1 }));
  let targets = choice.isRandom
    ? drawTargets(
        context,
        `Target of ${actor.name}`,
        members.map(() => evenOdds),
      )
    : members.flatMap((_, index) => chosen[index % chosen.length] ?? []);
  // A result that was called out has already settled who was hit.
  if (attack.rangeYards && !choice.called && targets.some((target) => isInMelee(context.fight, target))) {
    targets = drawTargets(
      context,
      'Shot into a melee',
      targets.map((target) => fittedToADie(sharesOfMelee(context, actor, target))),
    );
  }
  if (!attack.rangeYards && !choice.called && context.rules.options[RANDOM_MELEE.id]) {
    const foesBeside = (target: Combatant): Share[] =>
      sharesOfMelee(context, actor, target)
        .filter((share) => share.target.sideId !== actor.sideId)
        .map((share) => ({ ...share, weight: standingMembers(share.target).length }));
    targets = drawTargets(context, 'Blow in a melee', targets.map(foesBeside).map(fittedToADie));
  }
  return targets.flatMap((target) => blowsAt(context, actor, target, attack, choice));
}

/** The bonuses to a roll that come from the moment and not from the weapon: situations, conditions, the manoeuvre. */
export function circumstances({ rules }: FightView, { actor, target, attack, situations, toHit }: Blow): Modifier[] {
  const against = attack.rangeYards ? 'missileAgainst' : 'meleeAgainst';
  return [
    ...rules.set.situations.flatMap((each) =>
      situations.includes(each.id) ? { label: each.label, value: situationToHit(rules, each) } : [],
    ),
    ...actor.conditions.flatMap((condition) => nonZero(condition.name, conditionEffects(rules, condition).attacks)),
    ...target.conditions.flatMap((condition) =>
      nonZero(`Target: ${condition.name}`, conditionEffects(rules, condition)[against]),
    ),
    ...nonZero('Fatigue', actor.sheet.kind === 'character' ? -actor.sheet.character.fatigue : 0),
    ...toHit,
  ];
}
