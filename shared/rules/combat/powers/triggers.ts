/** Powers that go off by themselves: on a hit, as a round opens, and as it closes. */
import { sumOf } from '../../../base/dice/roll';
import type { Combatant, Condition, Member } from '../../../model/combat/fight';
import { CONDITIONS } from '../../../model/powers/condition-kinds';
import type { Deed, Power, PowerOn } from '../../../model/powers/power';
import {
  isInFight,
  isStanding,
  isStandingMember,
  rollerOf,
  standingFoes,
  yardsBetween,
} from '../combatants/combatants';
import { creatureOf } from '../combatants/sheets';
import { addCondition, conditionOf, dropConditions, losesTurns } from '../effects/conditions';
import { mend, slay, wound } from '../effects/harm';
import type { FightContext, Hit } from '../rule-set';
import { doDeed } from './do-deed';
import { rangeYardsOf, type Use } from './reach';
import { hitDiceOf, holds, mayRise, traitsOf } from './traits';

export function powersOn<On extends Power['on']>(row: Combatant, on: On): PowerOn<On>[] {
  return creatureOf(row)?.powers?.filter((power): power is PowerOn<On> => power.on === on) ?? [];
}

/** A creature's own powers work at the level of its Hit Dice. */
export function powerAsUse(row: Combatant, power: Deed & { name: string }): Use {
  return { name: power.name, deed: power, level: Math.ceil(hitDiceOf(row).count) };
}

function comesUp(
  { dice }: FightContext,
  row: Combatant,
  power: { id: string; name: string; chancePercent?: number | undefined },
): boolean {
  const { id, name, chancePercent } = power;
  if (!chancePercent) return true;
  const request = {
    kind: `chance-${id}`,
    purpose: name,
    roller: rollerOf(row),
    dice: 'd100',
    note: `${chancePercent} or less`,
  };
  return dice.roll(request).total <= chancePercent;
}

export interface Landed {
  hit: Hit;
  member: Member;
}

function carries(context: FightContext, { strike, natural, margin }: PowerOn<'hit'>, hit: Hit): boolean {
  if (strike && strike !== hit.blow.strike.name) return false;
  if (!natural && !margin) return true;
  const needed = sumOf(context.rules.set.attack.needed(context, hit.blow));
  return hit.natural !== null && (hit.natural >= (natural ?? Infinity) || hit.natural >= needed + (margin ?? Infinity));
}

/** After the damage of one turn's blows. Whoever has the rider's condition already is not asked to save again. */
export function applyRiders(context: FightContext, landed: readonly Landed[]): void {
  for (const actor of new Set(landed.map(({ hit }) => hit.blow.actor))) {
    for (const power of powersOn(actor, 'hit')) {
      const counts = new Map<Member, number>();
      for (const { hit, member } of landed) {
        if (hit.blow.actor !== actor || !carries(context, power, hit)) continue;
        const count = (counts.get(member) ?? 0) + 1;
        counts.set(member, count);
        if (count % (power.hits ?? 1) !== 0 || !isStandingMember(member)) continue;
        if (!addsNothing(context, power, member) && comesUp(context, actor, power))
          doDeed(context, actor, powerAsUse(actor, power), [member]);
      }
    }
  }
}

function addsNothing({ fight }: FightContext, { effects }: Deed, member: Member): boolean {
  const { conditions = [] } = fight.combatants.find(({ members }) => members.includes(member)) ?? {};
  return (
    effects.length > 0 &&
    effects.every(
      (effect) =>
        effect.kind === 'condition' &&
        !effect.saps &&
        conditions.some(({ name }) => name === (effect.name ?? CONDITIONS[effect.condition].name)),
    )
  );
}

function regenerate(context: FightContext, row: Combatant): void {
  for (const { name, hitPoints, when } of traitsOf(row, 'regeneration')) {
    if (row.presence !== 'fighting' || !holds(context, row, when)) continue;
    for (const member of row.members)
      if (isStandingMember(member) || (member.state !== 'dead' && mayRise(row, member)))
        mend(context, row, member, hitPoints, name);
  }
}

/** Regeneration, and then gazes and auras, once for each row that has them. */
export function openRoundOfPowers(context: FightContext): void {
  const { fight } = context;
  for (const row of fight.combatants) regenerate(context, row);
  for (const row of fight.combatants.filter((each) => creatureOf(each)?.powers)) {
    for (const power of powersOn(row, 'round')) {
      if (!isStanding(row) || losesTurns(row)) continue;
      const use = powerAsUse(row, power);
      const within = standingFoes(fight, row).filter((foe) => yardsBetween(row, foe) <= rangeYardsOf(use));
      const members = within.flatMap((foe) =>
        foe.members.filter((each) => isStandingMember(each) && !addsNothing(context, power, each)),
      );
      if (members.length > 0 && comesUp(context, row, power)) doDeed(context, row, use, members);
    }
  }
}

/** What follows when a condition has run its course. Says whether anything did. */
export function runOut(
  context: FightContext,
  row: Combatant,
  { name, endsIn }: Pick<Condition, 'name' | 'endsIn'>,
): boolean {
  const living = row.members.filter(({ state }) => state !== 'dead');
  if (!endsIn || living.length === 0) return false;
  if (endsIn === 'death') for (const member of living) slay(context, row, member, name);
  else {
    addCondition(row, conditionOf(endsIn));
    context.log?.push({ type: 'happened', text: `${row.name}: ${CONDITIONS[endsIn].name} (${name})` });
  }
  return true;
}

/** Holds end when their source falls, and what still holds deals its harm. */
export function closeRoundOfPowers(context: FightContext, row: Combatant): void {
  const { fight, dice, log } = context;
  for (const condition of row.conditions) {
    const { name, eachRound, sourceId } = condition;
    const source = sourceId ? fight.combatants.find(({ id }) => id === sourceId) : undefined;
    if (condition.endsOn?.includes('source-falls') && !(source && isInFight(source))) {
      dropConditions(row, (each) => each === condition);
      log?.push({ type: 'happened', text: `${name} ended for ${row.name}` });
      continue;
    }
    if (!eachRound) continue;
    const request = {
      kind: `damage-${row.id}`,
      purpose: `Damage to ${row.name}`,
      roller: rollerOf(source ?? row),
      dice: eachRound.dice,
      note: name,
    };
    for (const [member, roll] of dice.rollEach(
      row.members.filter(({ state }) => state !== 'dead'),
      () => request,
    )) {
      const harm = { facts: eachRound.type ? [eachRound.type] : [], dice: eachRound.dice };
      wound(context, {
        actor: source ?? null,
        target: row,
        member,
        roll,
        modifiers: [{ label: name, value: Math.max(0, roll.total) }],
        source: name,
        harm,
      });
    }
  }
}
