/** The tracker's table, and the battle line above it. */

import { counted } from '../../base/text/wording';
import { hitDiceText } from '../../model/bestiary/creature';
import type { Combatant, Fight, Member } from '../../model/combat/fight';
import { kindOf } from '../../model/powers/condition-kinds';
import { SECONDS_IN } from '../../model/powers/scaled';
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
import { hasRising, mayRise } from '../../rules/combat/powers/traits';
import type { FightView } from '../../rules/combat/rule-set';
import { shownMovement } from '../../rules/combat/speech';
import { nextTurn } from '../../rules/combat/turns/turn-order';
import { linkWords } from '../../rules/notes/link-text';
import { describeCharacter } from '../../rules/party/careers';
import { conditionSentence, creatureSentences } from '../powers/sentences';
import { voiceOf } from '../speech';

const FATES = { up: 'falling', dying: 'dying', stable: 'unconscious', dead: 'dead' };

/** For a row with nobody left standing. */
export function fateOf(row: Combatant): string {
  return hasRising(row) ? 'down, mending' : FATES[row.members[0]?.state ?? 'dead'];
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

/** Rounds for as long as a fight might last, and then the largest unit of which there are two. */
export function timeLeft(rounds: number, roundSeconds: number): string {
  const seconds = rounds * roundSeconds;
  const unit = (['days', 'hours', 'turns'] as const).find((each) => seconds >= 2 * SECONDS_IN[each]);
  if (unit) return counted(Math.round(seconds / SECONDS_IN[unit]), unit.slice(0, -1));
  return rounds > 30 ? counted(Math.round(seconds / 60), 'minute') : counted(rounds, 'round');
}

export interface Status {
  text: string;
  /** What it does. */
  effect?: string;
  /** It takes the row out of the fight, or will. */
  isGrave?: boolean;
}

/** What the referee has to remember about the row right now. */
export function statusOf({ fight, rules }: FightView, combatant: Combatant): Status[] {
  const { presence, conditions, reloading, attackId } = combatant;
  if (standingMembers(combatant).length === 0) return [{ text: fateOf(combatant), isGrave: hasRising(combatant) }];
  if (presence !== 'fighting') return [{ text: presence }];
  const roundsLeft = (lastRound: number): number => lastRound - fight.round + (currentStep(fight) ? 1 : 0);
  return [
    ...conditions.map((condition) => {
      const { name, lastRound } = condition;
      const { isStance, losesTurns, flees } = kindOf(condition);
      return {
        text:
          lastRound === null || isStance
            ? name
            : `${name} (${timeLeft(roundsLeft(lastRound), rules.set.roundSeconds)})`,
        effect: conditionSentence(condition, voiceOf(rules)),
        isGrave: Boolean(losesTurns || flees || condition.endsIn || condition.eachRound),
      };
    }),
    ...(isSurprisedNow(fight, combatant) && !fight.outcome ? [{ text: 'surprised' }] : []),
    ...(reloading[attackId] ? [{ text: 'unloaded' }] : []),
  ];
}

function describe({ rules }: FightView, combatant: Combatant): string {
  const { sheet, members, isLeader } = combatant;
  const what =
    sheet.kind === 'character'
      ? describeCharacter(sheet.character, rules)
      : `HD ${hitDiceText(sheet.creature.hitDice)}`;
  return [members.length > 1 && `${standingMembers(combatant).length} of ${members.length}`, isLeader && 'leader', what]
    .filter(Boolean)
    .join(' · ');
}

export function shownRow(view: FightView, combatant: Combatant) {
  const { fight, rules } = view;
  const { sheet } = combatant;
  const creature = creatureOf(combatant);
  const { thac0, defence, others, movement } = numbersOf(sheet, rules);
  const figures = [
    thac0,
    shownDefence(rules, defence, rules.set.defence.now(view, combatant)),
    ...others,
    shownMovement(rules.set.speech, movement),
  ];
  const step = nextTurn(fight, combatant)?.step;
  return {
    step,
    isNow: step === currentStep(fight),
    isDown: standingMembers(combatant).length === 0 && !hasRising(combatant),
    statuses: statusOf(view, combatant),
    description: describe(view, combatant),
    special: creature
      ? [...creatureSentences(creature, fight.library?.creatures, voiceOf(rules)), linkWords(creature.special)]
          .join('\n')
          .trim()
      : '',
    figures: figures.map((figure) => ({ ...figure, text: figureText(figure), cases: casesOf(figure) })),
  };
}

export function shownHand(view: FightView, combatant: Combatant) {
  const { rules } = view;
  return {
    attackId: attackOf(combatant, rules).id,
    weapons: numbersOf(combatant.sheet, rules).attacks.map((attack) => weaponOption(combatant, attack)),
    spells: readySpells(combatant, view),
  };
}

/** The headings over the figures of `shownRow`. */
export function figureColumns({ fight, rules }: FightView) {
  const first = fight.combatants[0];
  const others = first ? numbersOf(first.sheet, rules).others.map(({ label }) => label) : [];
  const isTyped = Boolean(rules.set.harm.soaksByType?.(rules));
  return [rules.set.attack.name ?? 'THAC0', rules.set.defence.name, ...others, 'MV'].map((label) => ({
    label,
    isByType: isTyped && others.includes(label),
    isInFeet: label === 'MV' && rules.set.speech.movesInFeet,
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

export function shownMember(
  combatant: Combatant,
  member: Member,
): { name: string; state: 'whole' | 'hurt' | 'down' | 'mending' } {
  const fallen = member.state !== 'dead' && mayRise(combatant, member) ? 'mending' : 'down';
  const health = member.hitPoints < member.maxHitPoints ? 'hurt' : 'whole';
  return { name: whoIs(combatant, member).name, state: isStandingMember(member) ? health : fallen };
}
