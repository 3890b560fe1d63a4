/** The powers that bear on the turn in hand, and what is left of a row's. */

import { capitalised, listed } from '../../base/text/wording';
import type { Combatant, Fight } from '../../model/combat/fight';
import type { Power } from '../../model/powers/power';
import type { Trait } from '../../model/powers/trait';
import { HARM_FACTS } from '../../model/powers/vocabulary';
import { isInFight } from '../../rules/combat/combatants/combatants';
import { characterOf, creatureOf, usesLeft } from '../../rules/combat/combatants/sheets';
import { hasCondition, losesTurns } from '../../rules/combat/effects/conditions';
import { harmOfBlow, proofAgainst } from '../../rules/combat/powers/defences';
import { gazersFacing } from '../../rules/combat/powers/presence';
import { hasRising, traitsOf } from '../../rules/combat/powers/traits';
import type { Blow, FightView } from '../../rules/combat/rule-set';
import { conditionSentence, powerSentence, traitSentence } from '../powers/sentences';
import { voiceOf } from '../speech';

const GUARDS: Trait['kind'][] = ['defence', 'immunity', 'regeneration', 'magic-resistance', 'unseen', 'ward'];

function isGuard(trait: Trait): boolean {
  return GUARDS.includes(trait.kind) || (trait.kind === 'modifier' && trait.to === 'attacks-on');
}

function isDefence(power: Power): boolean {
  return power.on === 'always' ? power.traits.some(isGuard) : power.on === 'struck' || power.on === 'felled';
}

function sentenceOf({ fight, rules }: FightView, row: Combatant, power: Power): string {
  const left = power.on === 'action' ? usesLeft(row, power) : null;
  const sentence = powerSentence(power, fight.library?.creatures, voiceOf(rules));
  return left === null ? sentence : `${sentence} ${left || 'None'} left.`;
}

function conditionsOf({ rules }: FightView, { conditions }: Combatant): string[] {
  return conditions.flatMap((each) =>
    conditionSentence(each) ? `${each.name}: ${lowered(conditionSentence(each, voiceOf(rules)))}` : [],
  );
}

const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** What the row does and withstands, and then what its targets withstand. Its spells, and the power `inHand`, are told elsewhere. */
export function powersInPlay(view: FightView, actor: Combatant, targets: Combatant[], inHand?: string) {
  const sentences = (row: Combatant, isShown: (power: Power) => boolean): string[] =>
    (creatureOf(row)?.powers ?? []).filter(isShown).map((power) => sentenceOf(view, row, power));
  const own = [
    ...sentences(actor, (power) => power.on !== 'cast' && power.name !== inHand && !isDefence(power)),
    ...sentences(actor, isDefence),
    ...conditionsOf(view, actor),
  ];
  const guards = targets
    .filter((row) => row !== actor)
    .map((row) => ({
      row,
      text: [
        ...(creatureOf(row)?.tags?.includes('undead') ? ['Undead.'] : []),
        ...sentences(row, isDefence),
        ...conditionsOf(view, row),
      ].join(' '),
    }));
  // Parts of one mob would say the same thing twice.
  const distinct = guards.filter(
    ({ row, text }, index) =>
      !guards.slice(0, index).some((other) => other.row.kinId === row.kinId && other.text === text),
  );
  return [{ row: actor, text: own.join(' ') }, ...distinct]
    .filter(({ text }) => text)
    .map(({ row, text }) => ({ id: row.id, name: row.name, isActor: row === actor, text }));
}

/** Null if it can harm its target. */
export function whyHarmless(view: FightView, blow: Blow): string | null {
  const proof = proofAgainst(blow.target, harmOfBlow(view, blow));
  return proof ? `${blow.strike.name} cannot harm ${blow.target.name}: ${lowered(traitSentence(proof))}` : null;
}

/** Those who are down but will get up, and what would stop them. */
export function shownMending(fight: Fight) {
  return fight.combatants
    .filter((row) => !fight.outcome && hasRising(row))
    .map((row) => {
      const banes = traitsOf(row, 'regeneration').flatMap(({ except = [] }) => except.map((fact) => HARM_FACTS[fact]));
      const rises = Math.min(...row.members.map(({ risesIn = Infinity }) => risesIn));
      return {
        id: row.id,
        text: `${row.name}: down, and mending${rises < Infinity ? `, to rise in round ${rises}` : ''}.`,
        remedy: banes.length > 0 ? `${capitalised(listed(banes, 'or'))} will finish it.` : '',
      };
    });
}

/** The spells and counted powers that have been used, and so can be given back. */
export function spentPowers(row: Combatant): { id: string; name: string }[] {
  return [
    ...(creatureOf(row)?.powers ?? []).filter(({ id }) => row.uses?.[id]?.count),
    ...(characterOf(row)?.spells ?? []).filter(({ isSpent }) => isSpent),
  ];
}

/** Null unless somebody faces a gaze. */
export function shownGaze(fight: Fight) {
  const facing = fight.combatants.filter(
    (row) => isInFight(row) && !losesTurns(row) && gazersFacing(fight, row).length > 0,
  );
  if (facing.length === 0) return null;
  return {
    cost: conditionSentence({ kind: 'averting' }),
    rows: facing.map((row) => ({ id: row.id, name: row.name, isAverting: hasCondition(row, 'averting') })),
  };
}

/** Empty unless summoned creatures are on their way. */
export function arrivalsText({ arrivals = [] }: Fight): string {
  const each = arrivals.map(({ creature, count, round }) => `${creature.name} ×${count} in round ${round}`);
  return each.length > 0 ? `On their way: ${listed(each)}.` : '';
}
