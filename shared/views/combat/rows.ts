/** The tracker's table, and the battle line above it. */

import { hitDiceText } from '../../model/bestiary/creature';
import type { Combatant, Fight, Member } from '../../model/combat/fight';
import { describeCharacter } from '../../model/party/character';
import { kindOf } from '../../model/powers/condition-kinds';
import {
  currentStep,
  isStanding,
  isStandingMember,
  isSurprisedNow,
  standingMembers,
  whoIs,
} from '../../rules/combat/combatants/combatants';
import type { Attack } from '../../rules/combat/combatants/derived-numbers';
import { attackOf, numbersOf } from '../../rules/combat/combatants/numbers';
import { ammunitionFor, creatureOf, readySpells } from '../../rules/combat/combatants/sheets';
import { casesOf, figureText, shownDefence } from '../../rules/combat/combatants/shown-defence';
import type { FightView } from '../../rules/combat/rule-set';
import { nextTurn } from '../../rules/combat/turns/turn-order';

const FATES = { up: 'falling', dying: 'dying', stable: 'unconscious', dead: 'dead' };

/** For a row with nobody left standing. */
export function fateOf({ members }: Combatant): string {
  return FATES[members[0]?.state ?? 'dead'];
}

/** "Br" for Brenna, and "G×5" for five goblins. */
export function tokenText(combatant: Combatant): string {
  const { name, members } = combatant;
  return members.length > 1 ? `${name.charAt(0)}×${standingMembers(combatant).length}` : [...name].slice(0, 2).join('');
}

export function weaponOption(combatant: Combatant, attack: Attack): { id: string; label: string } {
  const left = ammunitionFor(combatant, attack);
  return { id: attack.id, label: left === null ? attack.name : `${attack.name} (${left})` };
}

/** What the referee has to remember about the row right now. */
function statusOf(fight: Fight, combatant: Combatant): string[] {
  const { presence, conditions, reloading, attackId } = combatant;
  if (standingMembers(combatant).length === 0) return [fateOf(combatant)];
  if (presence !== 'fighting') return [presence];
  const roundsLeft = (lastRound: number): number => lastRound - fight.round + (currentStep(fight) ? 1 : 0);
  return [
    ...conditions.map((condition) => {
      const { name, lastRound } = condition;
      return lastRound === null || kindOf(condition).isStance ? name : `${name} (${roundsLeft(lastRound)})`;
    }),
    ...(isSurprisedNow(fight, combatant) && !fight.outcome ? ['surprised'] : []),
    ...(reloading[attackId] ? ['unloaded'] : []),
  ];
}

function describe(combatant: Combatant): string {
  const { sheet, members, isLeader } = combatant;
  const what =
    sheet.kind === 'character' ? describeCharacter(sheet.character) : `HD ${hitDiceText(sheet.creature.hitDice)}`;
  return [members.length > 1 && `${standingMembers(combatant).length} of ${members.length}`, isLeader && 'leader', what]
    .filter(Boolean)
    .join(' · ');
}

export function shownRow(view: FightView, combatant: Combatant) {
  const { fight, rules } = view;
  const { sheet } = combatant;
  const { thac0, defence, others, movement } = numbersOf(sheet, rules);
  const figures = [thac0, shownDefence(rules, defence, rules.set.defence.now(view, combatant)), ...others, movement];
  const step = nextTurn(fight, combatant)?.step;
  return {
    step,
    isNow: step === currentStep(fight),
    isDown: standingMembers(combatant).length === 0,
    status: statusOf(fight, combatant).join(', '),
    description: describe(combatant),
    special: creatureOf(combatant)?.special ?? '',
    figures: figures.map((figure) => ({ ...figure, text: figureText(figure), cases: casesOf(figure) })),
  };
}

export function shownHand({ rules }: FightView, combatant: Combatant) {
  return {
    attackId: attackOf(combatant, rules).id,
    weapons: numbersOf(combatant.sheet, rules).attacks.map((attack) => weaponOption(combatant, attack)),
    spells: readySpells(combatant),
  };
}

/** The headings over the figures of `shownRow`. */
export function figureColumns({ fight, rules }: FightView): { label: string; isByType: boolean }[] {
  const first = fight.combatants[0];
  const others = first ? numbersOf(first.sheet, rules).others.map(({ label }) => label) : [];
  const isTyped = Boolean(rules.set.harm.soaksByType?.(rules));
  return [rules.set.attack.name ?? 'THAC0', rules.set.defence.name, ...others, 'MV'].map((label) => ({
    label,
    isByType: isTyped && others.includes(label),
  }));
}

/** Those who stand together, from left to right, with the yards from the group before. */
export function battleGroups(fight: Fight) {
  const standing = fight.combatants.filter(isStanding);
  const positions = [...new Set(standing.map(({ positionYards }) => positionYards))].sort((a, b) => a - b);
  return positions.map((position, index) => {
    const here = standing.filter(({ positionYards }) => positionYards === position);
    const gap = position - (positions[index - 1] ?? position);
    return { position, here, gap, isMelee: new Set(here.map(({ sideId }) => sideId)).size > 1 };
  });
}

export function shownMember(combatant: Combatant, member: Member): { name: string; state: 'whole' | 'hurt' | 'down' } {
  const health = member.hitPoints < member.maxHitPoints ? 'hurt' : 'whole';
  return { name: whoIs(combatant, member).name, state: isStandingMember(member) ? health : 'down' };
}
