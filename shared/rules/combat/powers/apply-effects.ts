/** What each kind of effect does to those whom a power has taken. */

import { nonZero, type Roll } from '../../../base/dice/roll';
import { counted } from '../../../base/text/wording';
import type { Combatant, Condition, Member } from '../../../model/combat/fight';
import { PARTY_SIDE } from '../../../model/combat/fight';
import { CONDITIONS, kindOf } from '../../../model/powers/condition-kinds';
import type { EffectOf, PowerEffect } from '../../../model/powers/effect';
import { atLevel, type Duration, roundsIn } from '../../../model/powers/scaled';
import type { HarmFact } from '../../../model/powers/vocabulary';
import { drained } from '../../party/advancement';
import { totalLevels } from '../../party/careers';
import { rollerOf, rowOf, rowsHolding, sideOf, whoIs } from '../combatants/combatants';
import { splitOff } from '../combatants/mobs';
import { abilityScoreOf, changeCharacter } from '../combatants/sheets';
import { afflict, isThrown } from '../effects/effects';
import { heal, setHitPoints, settleMember, slay, wound } from '../effects/harm';
import type { Harmful } from './defences';
import { asSource } from './holds';
import { cure, dispel, raise } from './lifting';
import type { Use } from './reach';
import { summon } from './summons';
import { tagsOf, traitsOf } from './traits';
import type { Working } from './working';

export function harmOfEffect(
  { isMagic, level, ignoresDefences }: Use,
  { type, dice, darts }: EffectOf<'harm'>,
): Harmful {
  const facts: (HarmFact | false | undefined)[] = [type, isMagic && 'magic', darts !== undefined && 'dart'];
  return {
    facts: facts.filter((fact) => fact !== undefined && fact !== false),
    ...(dice && { dice: atLevel(dice, level) }),
    ignoresDefences,
  };
}

function harm(working: Working, effect: EffectOf<'harm'>, members: Member[], saved: Set<Member>): void {
  const { context, user, use, roll } = working;
  const land = (member: Member, rolled: Roll): void => {
    const target = rowOf(context.fight, member);
    const isHalved = saved.has(member) && !effect.onSave;
    const halved = nonZero('Saved for half', isHalved ? -Math.ceil(rolled.total / 2) : 0);
    const modifiers = [{ label: use.name, value: Math.max(0, rolled.total) }, ...halved];
    const told = { roll: isThrown(rolled) ? rolled : null, source: use.name, harm: harmOfEffect(use, effect) };
    wound(context, { actor: user, target, member, modifiers, ...told });
    if (use.isMagic && member.hitPoints <= 0) sideOf(context.fight, target).hasLostToMagic = true;
  };
  const dice = effect.dice ?? String(Math.max(0, ...(user?.members.map(({ hitPoints }) => hitPoints) ?? [])));
  if (!effect.darts) {
    const rolled = roll(dice, 'damage', 'Damage');
    for (const member of members) land(member, rolled);
    return;
  }
  // Each row that was chosen gets a dart in turn, and none is wasted on the fallen.
  const rows = rowsHolding(context.fight, members);
  const darts = Array.from({ length: Math.min(99, roll(effect.darts, 'darts', 'Darts').total) }, (_, index) => index);
  const request = { kind: 'damage', purpose: 'Damage', dice: atLevel(dice, use.level), note: use.name };
  for (const [index, rolled] of context.dice.rollEach(darts, () => ({
    ...request,
    roller: rollerOf(user ?? rowOf(context.fight, members[0])),
  }))) {
    const standing = rows.flatMap((row) => row.members.find(({ hitPoints }) => hitPoints > 0) ?? []);
    const member = standing[index % standing.length];
    if (member) land(member, rolled);
  }
}

/** Rolled once for all, as rounds of this fight and as it is told. */
export function rollDuration({ context, roll }: Working, { amount, unit }: Duration): { rounds: number; told: string } {
  const count = Math.max(1, roll(amount, 'duration', `How many ${unit}`).total);
  const rounds = roundsIn(count, unit, context.rules.set.roundSeconds);
  return { rounds, told: counted(count, unit.slice(0, -1)) };
}

type Length = ReturnType<typeof rollDuration> | null;

/** The strong break out sooner. One who is to lose a single round and has had this one loses the next. */
function lengthFor(row: Combatant, { condition, breaksOut = [] }: EffectOf<'condition'>, length: Length): Length {
  if (length?.rounds === 1 && row.hasActed && kindOf({ kind: condition }).losesTurns) return { ...length, rounds: 2 };
  const strength = tagsOf(row).includes('giant') ? Infinity : abilityScoreOf(row, 'strength').value;
  const rounds = Math.min(...breaksOut.filter((each) => strength >= each.strength).map((each) => each.rounds));
  return rounds < (length?.rounds ?? Infinity) ? { rounds, told: counted(rounds, 'round') } : length;
}

function giveCondition(working: Working, effect: EffectOf<'condition'>, members: Member[]): void {
  const { context, user, use, roll } = working;
  const {
    kind: _kind,
    condition: kind,
    name = CONDITIONS[kind].name,
    lasts,
    images,
    saps,
    breaksOut: _breaksOut,
    isForFoes: _isForFoes,
    onSave: _onSave,
    ...parts
  } = effect;
  const open = rowsHolding(
    context.fight,
    members.filter(({ hitPoints, state }) => state !== 'dead' && (hitPoints > 0 || state !== 'up')),
  ).filter(
    ({ combatant }) =>
      use.ignoresDefences || !traitsOf(combatant, 'immunity').some(({ conditions }) => conditions?.includes(kind)),
  );
  if (open.length === 0) return;
  const duration = lasts ? rollDuration(working, lasts) : null;
  const condition: Omit<Condition, 'lastRound'> = {
    kind,
    name,
    ...parts,
    ...(user &&
      (kind === 'swallowed' || parts.endsOn?.includes('source-falls') || parts.severedAt) &&
      asSource(context.fight, user)),
    ...(kind === 'seized' && use.strike && { strike: use.strike }),
    ...(use.isMagic && { spellLevel: use.level }),
    ...(images && { images: Math.min(99, roll(images, 'images', 'Images').total) }),
  };
  const sapped = saps ? Math.max(0, roll(saps.dice, 'sapped', 'Points lost').total) : 0;
  for (const { combatant, members: caught } of open) {
    const earlier = traitsOf(combatant, 'ability').find((trait) => trait.name === name)?.value ?? 0;
    const loss = saps && {
      traits: [
        ...(parts.traits ?? []),
        { kind: 'ability' as const, ability: saps.ability, value: Math.max(-25, earlier - sapped) },
      ],
    };
    afflict(context, { ...condition, ...loss }, lengthFor(combatant, effect, duration), combatant, caught, use.name);
  }
}

/** A level takes its share of the hit points with it, and the last takes the life. */
function drain({ context, user, use }: Working, effect: EffectOf<'drain'>, member: Member): void {
  const row = rowOf(context.fight, member);
  const { sheet } = row;
  const had = sheet.kind === 'character' ? totalLevels(sheet.character, context.rules) : sheet.creature.hitDice.count;
  const left =
    sheet.kind === 'character'
      ? drained(sheet.character, context.rules, effect.levels, Boolean(effect.toMidpoint))
      : had > effect.levels;
  if (!left) {
    slay(context, row, member, use.name);
    return;
  }
  const lost = Math.min(member.maxHitPoints - 1, Math.round((member.maxHitPoints * effect.levels) / had));
  context.log?.push({
    type: 'happened',
    text: `${whoIs(row, member).name} was drained of ${counted(effect.levels, 'level')}`,
  });
  wound(context, {
    actor: user,
    target: row,
    member,
    roll: null,
    modifiers: [{ label: use.name, value: lost }],
    source: use.name,
  });
  member.maxHitPoints -= lost;
  if (left !== true) changeCharacter(row, () => ({ ...left, maxHitPoints: member.maxHitPoints }));
  else if (sheet.kind === 'creature' && member.hitPoints > 0) {
    const hitDice = { ...sheet.creature.hitDice, count: Math.max(0.1, had - effect.levels) };
    splitOff(context.fight, row, [member]).sheet = { ...sheet, creature: { ...sheet.creature, hitDice } };
  }
}

export function applyPowerEffect(working: Working, effect: PowerEffect, all: Member[], saved: Set<Member>): void {
  const { context, use, roll } = working;
  if (effect.kind === 'summons') {
    if (working.user) summon(context, working.user, use, effect);
    return;
  }
  const onSave = 'onSave' in effect ? effect.onSave : undefined;
  const befallsSavers = onSave !== undefined || (effect.kind === 'harm' && use.deed.save?.halves);
  const members = all.filter(
    (member) =>
      (saved.has(member) ? befallsSavers : onSave !== 'only') &&
      (member.state === 'dead') === (effect.kind === 'raise'),
  );
  if (members.length === 0) return;
  const each = (apply: (row: Combatant, member: Member) => void): void => {
    for (const member of members) apply(rowOf(context.fight, member), member);
  };
  switch (effect.kind) {
    case 'harm':
      harm(working, effect, members, saved);
      break;
    case 'healing': {
      const cured = cure(working, { conditions: effect.orCures ?? [] }, members);
      if (cured.length === members.length) break;
      const rolled = roll(effect.dice, 'healing', 'Healing');
      const told = { ...(isThrown(rolled) && { roll: rolled }), source: use.name };
      each((row, member) => {
        if (cured.includes(member)) return;
        if (traitsOf(row, 'slow-healing').length === 0) heal(context, row, member, rolled.total, told);
        else
          context.log?.push({
            type: 'happened',
            text: `${use.name} did nothing for ${whoIs(row, member).name}, whom no cure heals`,
          });
      });
      break;
    }
    case 'condition':
      giveCondition(working, effect, members);
      break;
    case 'drain':
      for (const member of members) if (member.hitPoints > 0) drain(working, effect, member);
      break;
    case 'death':
      each((row, member) => {
        if (effect.leavesHitPoints === undefined)
          return slay(context, row, member, use.name, use.deed.save?.threat === 'poison');
        setHitPoints(context, row, member, Math.min(member.hitPoints, effect.leavesHitPoints), 'ruling');
        settleMember(context, row, member);
      });
      break;
    case 'cure':
      cure(working, effect, members);
      break;
    case 'supplies':
      if (context.store && working.user?.sideId === PARTY_SIDE) {
        const text = context.store(effect.supply, roll(effect.days, 'supplies', use.name).total);
        context.log?.push({ type: 'happened', text });
      }
      break;
    case 'dispel':
      dispel(working, members);
      break;
    case 'raise': {
      const weakness = effect.weakFor && rollDuration(working, effect.weakFor);
      each((row, member) => raise(working, effect, row, member, weakness));
      break;
    }
  }
}
