import { counted, listed } from '../../../base/text/wording';
import type { Combatant, Member } from '../../../model/combat/fight';
import { CONDITIONS } from '../../../model/powers/condition-kinds';
import { turningLevelOf } from '../../party/class-abilities';
import { rollerOf, rowsHolding, standingFoes, standingMembers, yardsBetween } from '../combatants/combatants';
import { characterOf, countUse, creatureOf } from '../combatants/sheets';
import { hasCondition } from '../effects/conditions';
import { afflict } from '../effects/effects';
import { slay } from '../effects/harm';
import { bellyBetween } from '../powers/holds';
import { hitDiceOf, tagsOf } from '../powers/traits';
import type { Action, FightContext, FightView, Rules, TurningResult } from '../rule-set';
import { lengthText } from '../speech';

const TURNING_YARDS = 33;
const TRIES = 'turning';

function turningLevel(rules: Rules, row: Combatant): number {
  const character = characterOf(row);
  return character ? turningLevelOf(character, rules) : 0;
}

interface Facing {
  row: Combatant;
  result: TurningResult;
}

/** The undead foes that are not running already, the weakest first. */
function undeadFacing({ fight, rules }: FightView, cleric: Combatant): Facing[] {
  const { turning } = rules.set.magic;
  return standingFoes(fight, cleric)
    .filter((row) => !bellyBetween(fight, cleric, row))
    .flatMap((row) => {
      const creature = creatureOf(row);
      const rank = creature && turning.rankOf(creature);
      if (hasCondition(row, 'turned') || (rank === null && !tagsOf(row).includes('undead'))) return [];
      return {
        row,
        rank: rank ?? Infinity,
        result: rank === null ? null : turning.result(turningLevel(rules, cleric) || 1, rank),
      };
    })
    .sort((a, b) => a.rank - b.rank || hitDiceOf(a.row).count - hitDiceOf(b.row).count);
}

/** Those in range, or for a try that the referee allows from farther off, all of them. */
function withinReach(view: FightView, cleric: Combatant): Facing[] {
  const all = undeadFacing(view, cleric);
  const near = all.filter(({ row }) => yardsBetween(cleric, row) <= TURNING_YARDS);
  return near.length > 0 ? near : all;
}

function resultText(result: TurningResult): string {
  if (result === null) return 'too strong';
  return typeof result === 'number' ? `${result} or more` : result === 'T' ? 'turned' : 'destroyed';
}

/** One roll is set against each kind. Returns those on whom it works. */
function rollToTurn({ rules, dice, log }: FightContext, cleric: Combatant, facing: Facing[]): Facing[] {
  const needing = facing.flatMap(({ row, result }) => (typeof result === 'number' ? { row, needed: result } : []));
  const note = `needs ${listed([...new Set(needing.map(({ needed }) => String(needed)))], 'or')}`;
  const request = {
    kind: TRIES,
    purpose: 'Turn undead',
    roller: rollerOf(cleric),
    dice: rules.set.magic.turning.dice,
    note,
  };
  const roll = needing.length > 0 ? dice.roll(request) : null;
  const overcome = facing.filter(
    ({ result }) => result !== null && (typeof result !== 'number' || (roll?.total ?? 0) >= result),
  );
  const isPassed = overcome.length > 0;
  log?.push({
    type: 'checked',
    text: `${cleric.name} ${isPassed ? 'turned' : 'failed to turn'} the undead`,
    rolls: roll ? [{ roll, isPassed }] : [],
    workings: needing.map(({ row, needed }) => ({ label: row.name, parts: [{ label: 'Needed', value: needed }] })),
  });
  return overcome;
}

function driveOff(context: FightContext, cleric: Combatant, overcome: Facing[]): void {
  const { counts, starred, fiends, fleeRounds } = context.rules.set.magic.turning;
  const roll = (kind: string, purpose: string, dice: string): number => {
    const rolled = context.dice.roll({ kind, purpose, roller: rollerOf(cleric), dice });
    context.log?.push({
      type: 'checked',
      text: `${purpose}: ${kind === 'duration' ? '' : 'up to '}${rolled.total}`,
      rolls: [{ roll: rolled, isPassed: true }],
      workings: [],
    });
    return rolled.total;
  };
  const star = overcome[0]?.result === 'D*' ? starred : undefined;
  const areFiends = overcome.every(({ row }) => !tagsOf(row).includes('undead'));
  const dice = (areFiends && fiends) || (star && 'destroys' in star ? star.destroys : '2d6');
  let left = roll('turned', `${counts === 'creatures' ? 'Undead' : counts} turned`, dice);
  const [turned, spared]: [Member[], Member[]] = [[], []];
  let isFirst = true;
  for (const { row, result } of overcome) {
    for (const member of standingMembers(row)) {
      left -= counts === 'creatures' ? 1 : Math.max(1, Math.floor(hitDiceOf(row).count));
      if (left < 0 && !isFirst) spared.push(member);
      else if (result === 'D' || result === 'D*') slay(context, row, member, 'Turning');
      else turned.push(member);
      isFirst = false;
    }
  }
  if (star && 'alsoTurns' in star && spared.length > 0)
    turned.push(...spared.slice(0, roll('turned-besides', 'Undead turned besides', star.alsoTurns)));
  if (turned.length === 0) return;
  const rounds = fleeRounds ? roll('duration', 'Rounds of flight', fleeRounds) : null;
  const duration = rounds === null ? null : { rounds, told: counted(rounds, 'round') };
  for (const { combatant, members } of rowsHolding(context.fight, turned))
    afflict(context, { kind: 'turned', name: CONDITIONS.turned.name }, duration, combatant, members);
}

export const turnUndeadAction: Action = {
  id: 'turn-undead',
  purpose: 'turn',
  label: 'Turn undead',
  key: '+',
  explanation: 'The weakest of the undead flee, or are destroyed.',
  targets: null,
  isOccasional: true,
  isFor: (view, actor) => turningLevel(view.rules, actor) > 0 && undeadFacing(view, actor).length > 0,
  needs(view, actor) {
    const { dice, counts } = view.rules.set.magic.turning;
    const needs = new Set(withinReach(view, actor).map(({ row, result }) => `${row.name}: ${resultText(result)}.`));
    return `On ${dice}. ${[...needs].join(' ')} It takes 2d6 ${counts}, the weakest first.`;
  },
  obstacle(view, actor) {
    if (turningLevel(view.rules, actor) === 0) return 'cannot turn undead';
    if (actor.uses?.[TRIES])
      return view.rules.set.magic.turning.isOnceAFight ? 'has tried in this fight' : 'has failed in this fight';
    const near = withinReach(view, actor);
    if (near.length === 0) return 'there are no undead to turn';
    if (near.every(({ row }) => yardsBetween(actor, row) > TURNING_YARDS))
      return `out of range (reaches ${lengthText(view.fight.inside ? 'feet' : view.rules.set.speech.lengths.range, TURNING_YARDS)})`;
    return near.some(({ result }) => result !== null) ? null : 'they are too strong';
  },
  perform(context, actor) {
    const overcome = rollToTurn(context, actor, withinReach(context, actor));
    if (overcome.length === 0 || context.rules.set.magic.turning.isOnceAFight)
      countUse(actor, TRIES, context.fight.round);
    if (overcome.length > 0) driveOff(context, actor, overcome);
  },
};
