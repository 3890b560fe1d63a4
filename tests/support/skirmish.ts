import { sumOf } from '@shared/base/dice/roll';
import type { Choice, Combatant } from '@shared/model/combat/fight';
import { CONDITIONS, type ConditionId } from '@shared/model/powers/condition-kinds';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import { applyEffect } from '@shared/rules/combat/effects/effects';
import type { FightContext, FightView } from '@shared/rules/combat/rule-set';
import { advance, beginRound, obstacleTo } from '@shared/rules/combat/turns/rounds';
import { eventsOf, type FightSetting, type PlainFight, plainFight, rulesOf } from './plain-fight';
import type { Script } from './scripted-dice';
import { type CharacterDetails, character } from './sheets';

/** A fighter 1 with a long sword and 30 hit points: THAC0 20 and DC 10, who needs 11 to hit an orc. */
export function fighter(details: CharacterDetails = {}) {
  return character({ levels: { fighter: 1 }, weapons: ['long-sword'], hitPoints: 30, ...details });
}

/** The first key that fits is used, so the script's own keys have to come first as well as win. */
export function withUsual(script: Script, usual: Script): Script {
  return { ...script, ...usual, ...script };
}

export interface Skirmish extends FightSetting {
  /** Who acts on 1, 4 and 7. Anyone else acts on 10. */
  order?: string[];
  options?: Record<string, boolean>;
}

/** A fight in its first round, without weapon speed, in which every attack misses unless the script says otherwise. */
export function skirmish({ order = ['ada'], options, script = {}, ...setting }: Skirmish = {}): PlainFight {
  const counts = Object.fromEntries(order.map((id, index) => [`${id}/Initiative`, 1 + 3 * index]));
  const context = plainFight({
    party: [fighter()],
    rules: rulesOf('defence-class', { 'weapon-speed': false, ...options }),
    script: withUsual(script, { ...counts, Initiative: 10, Attack: 1 }),
    ...setting,
  });
  beginRound(context);
  return context;
}

export function rowOf({ fight }: Pick<FightView, 'fight'>, id: string): Combatant {
  return combatantById(fight, id);
}

export function conditionsOf(view: Pick<FightView, 'fight'>, id: string): string[] {
  return rowOf(view, id).conditions.map(({ kind }) => kind);
}

/** The number needed on each line of the log in which this combatant attacked. */
export function neededBy(played: Parameters<typeof eventsOf>[0], id: string): number[] {
  return eventsOf(played, 'attacked').flatMap(({ actor, needed }) => (actor.id === id ? sumOf(needed) : []));
}

/** The numbers that the last save, morale check or opposed roll was made against. */
export function lastCheck(played: Parameters<typeof eventsOf>[0]): number[] {
  return (eventsOf(played, 'checked').at(-1)?.workings ?? []).map(({ parts }) => sumOf(parts));
}

/** What stands in the way of an action, which is aimed at the orc unless the choice says otherwise. */
export function obstacle(view: FightView, id: string, actionId: string, choice: Partial<Choice> = {}): string | null {
  return obstacleTo(view, rowOf(view, id), { actionId, targetIds: ['orc'], ...choice });
}

export function afflict(context: FightContext, combatantId: string, kind: ConditionId, rounds: string | null = null) {
  applyEffect(context, { targets: [{ combatantId }], condition: { kind, name: CONDITIONS[kind].name, rounds } });
  advance(context);
}

/** Damage that ignores armour, to the first so many of a row. */
export function hurt(context: FightContext, combatantId: string, damage: number, count?: number): void {
  applyEffect(context, { targets: [{ combatantId, count }], damage: String(damage) });
  advance(context);
}
