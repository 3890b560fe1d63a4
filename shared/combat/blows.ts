import { sumOf } from '../dice/modifier';
import { actingMembers, combatantById, rollerOf, whoIs, yardsBetween } from './combatants';
import type { Choice, Combatant } from './fight';
import type { FightEvent } from './fight-event';
import { memberToStrike, wound } from './harm';
import { attackOf } from './numbers';
import type { Blow, FightContext, FightView, RangeYards, Rules } from './rule-set';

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

export function chanceToHit(rules: Rules, needed: number): number {
  let faces = 0;
  for (let natural = 1; natural <= 20; natural++) if (rules.set.isHit(natural, needed)) faces++;
  return faces / 20;
}

/** Every strike of every member. Members share the targets out evenly, and a routine stays on one target. */
export function blowsOf({ fight, rules }: FightView, actor: Combatant, choice: Choice): Blow[] {
  const attack = attackOf(actor, rules, choice.attackId);
  const targets = choice.targetIds.map((id) => combatantById(fight, id));
  return actingMembers(actor).flatMap((_, index) => {
    const target = targets[index % targets.length];
    if (!target) return [];
    const distanceYards = yardsBetween(actor, target);
    return attack.strikes.map((strike) => ({ actor, target, attack, strike, distanceYards }));
  });
}

export interface Hit {
  blow: Blow;
  natural: number;
}

/** Rolls all the blows together, and logs those that share a target and a number needed as one line. */
export function rollToHit(context: FightContext, blows: Blow[]): Hit[] {
  const { rules, dice, log } = context;
  const aimed = blows.map((blow) => {
    const modifiers = rules.set.needed(context, blow);
    return { blow, modifiers, needed: sumOf(modifiers) };
  });
  const rolled = dice.rollEach(aimed, ({ blow, needed }) => ({
    purpose: `Attack on ${blow.target.name}`,
    roller: rollerOf(blow.actor),
    dice: 'd20',
    note: `needs ${needed}`,
  }));

  const hits: Hit[] = [];
  const lines = new Map<string, Extract<FightEvent, { type: 'attacked' }>>();
  for (const [{ blow, modifiers, needed }, roll] of rolled) {
    const isHit = rules.set.isHit(roll.total, needed);
    if (isHit) hits.push({ blow, natural: roll.total });
    if (!log) continue;
    const key = `${blow.target.id}/${needed}`;
    const line = lines.get(key) ?? {
      type: 'attacked',
      actor: whoIs(blow.actor),
      target: whoIs(blow.target),
      weapon: blow.attack.name,
      needed: modifiers,
      blows: [],
    };
    line.blows.push({ roll, isHit });
    lines.set(key, line);
  }
  log?.push(...lines.values());
  return hits;
}

/** A hit on a row that earlier hits have already felled is wasted. */
export function rollDamage(context: FightContext, hits: Hit[], memberNumber?: number): void {
  const rolled = context.dice.rollEach(hits, ({ blow }) => ({
    purpose: `Damage to ${blow.target.name}`,
    roller: rollerOf(blow.actor),
    dice: blow.strike.damage,
    note: blow.strike.name,
  }));
  for (const [{ blow, natural }, roll] of rolled) {
    const member = memberToStrike(blow.target, memberNumber);
    if (!member) continue;
    const modifiers = context.rules.set.damage(context, blow, roll, natural);
    wound(context, { actor: blow.actor, target: blow.target, member, roll, modifiers });
  }
}
