/** Effects that undo something: a cure, a dispelling, a raising from the dead. */
import { diceRange } from '../../../base/dice/expression';
import { parseDice } from '../../../base/dice/parse-dice';
import { nonZero } from '../../../base/dice/roll';
import { counted } from '../../../base/text/wording';
import type { Combatant, Condition, Member } from '../../../model/combat/fight';
import { CONDITIONS } from '../../../model/powers/condition-kinds';
import type { EffectOf } from '../../../model/powers/effect';
import { atLevel, SECONDS_IN } from '../../../model/powers/scaled';
import { rowOf, rowsHolding, whoIs } from '../combatants/combatants';
import { changeCharacter } from '../combatants/sheets';
import { afflict } from '../effects/effects';
import { setHitPoints } from '../effects/harm';
import { rollSaves } from '../effects/saves';
import { endConditions } from './breaking-spells';
import type { Working } from './working';

const isAmong = (kinds: readonly string[]) => (condition: Condition) => kinds.includes(condition.kind);

/** Returns those who had something to be cured of. */
export function cure(
  { context, use, roll }: Working,
  { conditions, saveBonus }: Pick<EffectOf<'cure'>, 'conditions' | 'saveBonus'>,
  members: Member[],
): Member[] {
  const { fight, rules } = context;
  const ailing = members.filter((member) => rowOf(fight, member).conditions.some(isAmong(conditions)));
  const bonuses = saveBonus && ailing.length > 0 && nonZero(use.name, roll(saveBonus, 'bonus', 'Bonus').total);
  const cured = bonuses
    ? [...rollSaves(context, rowsHolding(fight, ailing), rules.set.magic.saves.spell, { bonuses })]
    : ailing;
  for (const { combatant, members: own } of rowsHolding(fight, cured))
    endConditions(context, combatant, own, combatant.conditions.filter(isAmong(conditions)), use.name);
  return ailing;
}

/** Against the work of a caster who is so many levels higher. */
function unravels({ context, use, roll }: Working, name: string, higher: number): boolean {
  const isBasic = context.rules.set.magic.edition === 'basic';
  if (isBasic && higher <= 0) return true;
  const step = isBasic ? 5 : 1;
  const least = isBasic ? 1 : 11;
  const rolled = roll(isBasic ? 'd100' : 'd20', 'dispel', `Dispelling ${name}`);
  const isPassed = rolled.total >= least + step * higher;
  const parts = [{ label: 'Against an equal', value: least }, ...nonZero('Difference in levels', step * higher)];
  context.log?.push({
    type: 'checked',
    text: `${use.name} ${isPassed ? 'overcame' : 'failed against'} ${name}`,
    rolls: [{ roll: rolled, isPassed }],
    workings: [{ label: 'Needed', parts }],
  });
  return isPassed;
}

/** One roll settles a spell for all who are under it. */
export function dispel(working: Working, members: Member[]): void {
  const { context, use } = working;
  const results = new Map<string, boolean>();
  for (const { combatant, members: own } of rowsHolding(context.fight, members)) {
    const ended = combatant.conditions.filter(({ name, spellLevel }) => {
      if (spellLevel === undefined) return false;
      const key = `${spellLevel} ${name}`;
      if (!results.has(key)) results.set(key, unravels(working, name, spellLevel - use.level));
      return results.get(key);
    });
    endConditions(context, combatant, own, ended, use.name);
  }
  if (results.size === 0) context.log?.push({ type: 'happened', text: `${use.name} found no spell to end` });
}

/** Whoever has no recorded `death` fell in this fight. */
function pastRaising({ context, use }: Working, effect: EffectOf<'raise'>, { death }: Member): string | null {
  const rounds = death ? context.fight.round - death.round : 0;
  const { poisonedWithinRounds, withinDays } = effect;
  if (poisonedWithinRounds && !death?.isPoison) return 'not killed by poison';
  if (poisonedWithinRounds && rounds > poisonedWithinRounds)
    return `dead for more than ${counted(poisonedWithinRounds, 'round')}`;
  if (!withinDays) return null;
  const days = Math.max(1, diceRange(parseDice(atLevel(withinDays, use.level))).max);
  const isTooLate = rounds * context.rules.set.roundSeconds > days * SECONDS_IN.days;
  return isTooLate ? `dead for more than ${counted(days, 'day')}` : null;
}

/** They come back with one hit point, and free of whatever was killing them. */
export function raise(
  working: Working,
  effect: EffectOf<'raise'>,
  row: Combatant,
  member: Member,
  weakness: { rounds: number; told: string } | undefined,
): void {
  const { context, use } = working;
  const { name } = whoIs(row, member);
  const reason = pastRaising(working, effect, member);
  const text = reason ? `${use.name} did nothing to ${name} (${reason})` : `${use.name} brought ${name} back to life`;
  context.log?.push({ type: 'happened', text });
  if (reason) return;
  setHitPoints(context, row, member, 1, 'untold');
  member.state = 'up';
  delete member.death;
  delete member.unmending;
  changeCharacter(row, () => ({ isDead: false }));
  const deadly = row.conditions.filter(({ endsIn, eachRound }) => endsIn ?? eachRound);
  const raised = endConditions(context, row, [member], deadly, use.name);
  if (weakness) afflict(context, { kind: 'too-weak', name: CONDITIONS['too-weak'].name }, weakness, raised, [member]);
}
