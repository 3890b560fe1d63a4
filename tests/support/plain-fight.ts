import { sumOf } from '@shared/base/dice/roll';
import type { Creature } from '@shared/model/bestiary/creature';
import type { Choice, Combatant, Fight } from '@shared/model/combat/fight';
import type { FightEvent } from '@shared/model/combat/fight-log';
import type { Character } from '@shared/model/party/character';
import { choiceToRules } from '@shared/rule-sets/registry';
import { experienceEarned } from '@shared/rules/combat/aftermath/spoils';
import { trialBlow } from '@shared/rules/combat/attacks/comparison';
import { combatantById, currentStep } from '@shared/rules/combat/combatants/combatants';
import type { Numbers } from '@shared/rules/combat/combatants/derived-numbers';
import { numbersOf } from '@shared/rules/combat/combatants/numbers';
import { characterToCombatant, mobToCombatant, musterToFight } from '@shared/rules/combat/opening/muster';
import type { FightContext, FightView, Rules } from '@shared/rules/combat/rule-set';
import { takeTurn } from '@shared/rules/combat/turns/rounds';
import { playNext } from '@shared/rules/combat/turns/tactics';
import { type Script, scriptedDice, seededDice } from './scripted-dice';
import { character, creature, sheetOf } from './sheets';

/** As house rules hold them. */
function asOptions(options: Record<string, boolean>) {
  return { options: Object.fromEntries(Object.entries(options).map(([id, value]) => [id, { value }])) };
}

export function rulesOf(
  ruleSetId = 'defence-class',
  options: Record<string, boolean> = {},
  edits?: Rules['edits'],
): Rules {
  return choiceToRules({ ruleSetId, edits }, options);
}

export function earnedIn(fight: Fight): number {
  return experienceEarned(fight, choiceToRules(fight.rules));
}

export function numbersFor(who: Character | Creature, rules = rulesOf()): Numbers {
  return numbersOf(sheetOf(who), rules);
}

interface BlowSetting {
  rules?: Rules;
  /** For a shot or a throw. */
  yards?: number;
}

export function neededToHit(
  attacker: Character | Creature,
  target: Character | Creature,
  at: BlowSetting = {},
): number {
  const { rules = rulesOf(), yards = null } = at;
  const { view, blow } = trialBlow(rules, sheetOf(attacker), sheetOf(target), yards);
  return sumOf(rules.set.attack.needed(view, blow));
}

/** The damage of a hit whose dice come to `total`. */
export function damageDone(
  attacker: Character | Creature,
  target: Character | Creature,
  total: number,
  at: BlowSetting & { natural?: number } = {},
): number {
  const { rules = rulesOf(), yards = null, natural = 15 } = at;
  const { view, blow } = trialBlow(rules, sheetOf(attacker), sheetOf(target), yards);
  return sumOf(rules.set.damage.ofHit(view, blow, { dice: blow.strike.damage, total, isTyped: false }, natural));
}

export interface Foes {
  creature?: Creature;
  /** One for each member of the mob. */
  hitPoints?: number[];
  yards?: number;
}

export interface FightSetting {
  rules?: Rules;
  party?: Character[];
  /** Each row takes its creature's id. */
  foes?: Foes[];
  surprised?: ('party' | 'foes')[];
  script?: Script;
}

export interface PlainFight extends FightContext {
  dice: ReturnType<typeof scriptedDice>;
  log: FightEvent[];
}

function foesToCombatant(rules: Rules, { creature: kind = creature(), hitPoints = [10], yards = 0 }: Foes): Combatant {
  const mob = { id: kind.id, creature: kind, count: hitPoints.length, positionYards: yards };
  const combatant = mobToCombatant(rules, seededDice(), mob);
  for (const [index, member] of combatant.members.entries()) {
    member.hitPoints = member.maxHitPoints = member.startHitPoints = hitPoints[index] ?? 1;
  }
  return combatant;
}

/** A fight on plain objects, before its first round: by default Ada against one orc, with the whole party at 0 yards. */
export function plainFight(setting: FightSetting = {}): PlainFight {
  const { rules = rulesOf(), party = [character()], foes = [{}], surprised = [], script } = setting;
  const fight = musterToFight({
    rules: { ruleSetId: rules.set.id, edits: { ...rules.edits, ...asOptions(rules.options) } },
    combatants: [
      ...party.map((member) => ({ ...characterToCombatant(rules, member), positionYards: 0 })),
      ...foes.map((each) => foesToCombatant(rules, each)),
    ],
    foesName: 'The foes',
    party: { isSurprised: surprised.includes('party') },
    foes: { isSurprised: surprised.includes('foes') },
  });
  return { rules, fight, dice: scriptedDice(script), log: [] };
}

export function act(context: FightContext, actorId: string, actionId: string, choice: Partial<Choice> = {}): void {
  takeTurn(context, actorId, { actionId, targetIds: [], ...choice });
}

export function attack(context: FightContext, actorId: string, ...targetIds: string[]): void {
  act(context, actorId, 'attack', { targetIds });
}

/** Plays one round, or what is left of it, as proposed. */
export function playRound(context: FightContext): void {
  do playNext(context);
  while (currentStep(context.fight));
}

/** The ids of those whose turn it is. */
export function waitingIds({ fight }: Pick<FightView, 'fight'>): string[] {
  return currentStep(fight)?.turns.map(({ combatantId }) => combatantId) ?? [];
}

export function hitPointsOf({ fight }: Pick<FightView, 'fight'>, id: string): number[] {
  return combatantById(fight, id).members.map(({ hitPoints }) => hitPoints);
}

export function eventsOf<Type extends FightEvent['type']>(
  { log }: { log: readonly FightEvent[] },
  type: Type,
): Extract<FightEvent, { type: Type }>[] {
  return log.filter((event): event is Extract<FightEvent, { type: Type }> => event.type === type);
}

/** Who has attacked, in order. */
export function attackerIds(played: { log: readonly FightEvent[] }): string[] {
  return eventsOf(played, 'attacked').map(({ actor }) => actor.id);
}
