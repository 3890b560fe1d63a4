/** Spells, breath, poison and falls, in general form: dice on several targets, a save, and a condition. */

import { z } from 'zod';
import { REFEREE } from '../../../base/dice/dice';
import { nonZero, type Roll } from '../../../base/dice/roll';
import { diceSchema, idSchema, nameSchema, wholeNumber } from '../../../base/fields';
import { refuse } from '../../../base/refusal';
import { capitalised, counted } from '../../../base/text/wording';
import type { Combatant, Condition, Member } from '../../../model/combat/fight';
import { kindOf } from '../../../model/powers/condition-kinds';
import { damageTypeSchema, harmTypeSchema } from '../../../model/powers/vocabulary';
import { combatantById, isStandingMember, rollerOf, sideOf } from '../combatants/combatants';
import { splitOff } from '../combatants/mobs';
import type { FightContext } from '../rule-set';
import { addCondition } from './conditions';
import { atLeast, heal, memberToStrike, setSpellAside, wound } from './harm';
import { rollSaves, type Victim } from './saves';

const effectTargetSchema = z.strictObject({
  combatantId: idSchema,
  /** Which of a mob: this one, or the first so many. With neither, all of it. */
  memberNumber: z.number().int().optional(),
  count: wholeNumber(1, 9999).optional(),
});

export const effectSchema = z.strictObject({
  name: z.string().max(200).optional(),
  /** Who is credited with the damage, and rolls it. */
  actorId: idSchema.optional(),
  targets: z.array(effectTargetSchema).min(1, 'Choose at least one target.'),
  /** Rolled once, for all the targets. */
  damage: diceSchema.optional(),
  /** With it, defences and regeneration apply to the damage. */
  harmType: harmTypeSchema.optional(),
  healing: diceSchema.optional(),
  /** Armour soaks it, as a blow of this type. Spells, fire, poison and falls leave this out. */
  soak: z.union([damageTypeSchema, z.literal('plain')]).optional(),
  /** A save always escapes the condition. */
  save: z.strictObject({ saveId: idSchema, bonus: wholeNumber(-99, 99), damage: z.enum(['half', 'none']) }).optional(),
  condition: z.strictObject({ kind: idSchema, name: nameSchema, rounds: diceSchema.nullable() }).optional(),
  /** A death by magic shakes the victim's side. */
  isMagic: z.boolean().optional(),
});
export type Effect = z.infer<typeof effectSchema>;

function victimOf({ fight }: FightContext, effect: Effect, target: Effect['targets'][number]): Victim {
  const combatant = combatantById(fight, target.combatantId);
  const living = combatant.members.filter(({ state }) => state !== 'dead');
  const named = living.filter(({ number }) => number === target.memberNumber);
  const mostWounded = target.count === 1 && !effect.condition ? memberToStrike(combatant) : null;
  const some = mostWounded ? [mostWounded] : living.slice(0, target.count);
  const members = target.memberNumber === undefined ? some : named;
  return members.length > 0 ? { combatant, members } : refuse(`That target among ${combatant.name} is dead.`);
}

/** Nobody is struck twice for being named twice, and those of one row are affected together. */
function victimsOf(context: FightContext, effect: Effect): Victim[] {
  const byRow = new Map<Combatant, Member[]>();
  for (const { combatant, members } of effect.targets.map((target) => victimOf(context, effect, target))) {
    byRow.set(combatant, [...new Set([...(byRow.get(combatant) ?? []), ...members])]);
  }
  return [...byRow].map(([combatant, members]) => ({ combatant, members }));
}

export function isThrown({ dice }: Roll): boolean {
  return /d/i.test(dice);
}

function harmVictim(
  context: FightContext,
  effect: Effect,
  roll: Roll,
  { combatant: target, members }: Victim,
  saved: Set<Member>,
): void {
  const actor = effect.actorId ? combatantById(context.fight, effect.actorId) : null;
  const soak = effect.soak
    ? context.rules.set.harm.soak(context, target, effect.soak === 'plain' ? null : effect.soak)
    : [];
  const dealt = { label: effect.name || 'Damage', value: roll.total };
  const { harmType, isMagic } = effect;
  const harm = harmType && { facts: isMagic ? ([harmType, 'magic'] as const) : [harmType], dice: roll.dice };
  for (const member of members) {
    if (saved.has(member) && effect.save?.damage === 'none') continue;
    const halved = nonZero('Saved for half', saved.has(member) ? -Math.ceil(roll.total / 2) : 0);
    const modifiers = atLeast(0, [dealt, ...halved, ...soak]);
    wound(context, { actor, target, member, roll: isThrown(roll) ? roll : null, modifiers, source: effect.name, harm });
    if (effect.isMagic && member.hitPoints <= 0) sideOf(context.fight, target).hasLostToMagic = true;
  }
}

/** The round in which it is applied is the first of its rounds. Between rounds, that is the next. */
export function afflict(
  context: FightContext,
  condition: Omit<Condition, 'lastRound'>,
  duration: { rounds: number; told: string } | null,
  combatant: Combatant,
  members: Member[],
  source = '',
): void {
  if (members.length === 0) return;
  const { fight, log } = context;
  const { kind, name } = condition;
  const firstRound = fight.steps[0]?.kind === 'round-start' ? fight.round + 1 : fight.round;
  const row = splitOff(fight, combatant, members);
  if (kindOf({ kind }).losesTurns) setSpellAside(context, row, name.toLowerCase());
  addCondition(row, { ...condition, lastRound: duration && firstRound + duration.rounds - 1 });
  const lasting = duration ? ` for ${duration.told}` : '';
  const cause = source && source !== name ? ` (${source})` : '';
  log?.push({ type: 'happened', text: `${row.name}: ${name}${lasting}${cause}` });
}

export function applyEffect(context: FightContext, effect: Effect): void {
  const { name, damage, healing, save, condition } = effect;
  if (!damage && !healing && !save && !condition) refuse('Give it damage, healing, a save or a condition.');
  const victims = victimsOf(context, effect);
  const roller = effect.actorId ? rollerOf(combatantById(context.fight, effect.actorId)) : REFEREE;
  const wanted = Object.entries({ damage, healing, rounds: condition?.rounds });
  const requests = wanted.map(([kind, dice]) =>
    dice ? { kind, purpose: capitalised(kind), dice, roller, note: name } : null,
  );
  const rolled = new Map(
    context.dice.rollEach(
      requests.filter((each) => each !== null),
      (request) => request,
    ),
  );
  const [damageRoll, healingRoll, roundsRoll] = requests.map((request) => request && rolled.get(request));
  const saved = save
    ? rollSaves(context, victims, save.saveId, { against: name, bonuses: nonZero('Referee', save.bonus) })
    : new Set<Member>();

  for (const victim of victims) {
    const { combatant, members } = victim;
    if (damageRoll) harmVictim(context, effect, damageRoll, victim, saved);
    if (healingRoll) {
      const told = { ...(isThrown(healingRoll) && { roll: healingRoll }), ...(name && { source: name }) };
      for (const member of members) heal(context, combatant, member, healingRoll.total, told);
    }
    if (!condition) continue;
    const caught = members.filter((member) => isStandingMember(member) && !saved.has(member));
    const rounds = roundsRoll && Math.max(1, roundsRoll.total);
    const duration = rounds ? { rounds, told: counted(rounds, 'round') } : null;
    afflict(context, { kind: condition.kind, name: condition.name }, duration, combatant, caught, name);
  }
}
