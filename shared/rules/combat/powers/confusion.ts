/** What the confused do with a round. A row rolls as one, since a condition holds for all of it. */
import type { Combatant, Condition } from '../../../model/combat/fight';
import { freeMoveYards, moveTo } from '../actions/move';
import { blowsOf } from '../attacks/aim';
import { strike } from '../attacks/blows';
import { isStanding, rollerOf, standingCount, standingMembers, yardsBetween } from '../combatants/combatants';
import { numbersOf } from '../combatants/numbers';
import { addCondition, conditionOf, losesTurns } from '../effects/conditions';
import { rollSaves } from '../effects/saves';
import type { FightContext } from '../rule-set';
import { exceeds } from './reach';
import { hitDiceOf } from './traits';

const TABLE = [
  { upTo: 5, does: 'fights', text: 'attacks the other side' },
  { upTo: 8, does: 'idles', text: 'does nothing' },
  { upTo: Infinity, does: 'turns', text: 'turns on its own side' },
] as const;

function keepsItsHead(context: FightContext, row: Combatant, { name, resistedAbove }: Condition): boolean {
  if (!resistedAbove || !exceeds(hitDiceOf(row), resistedAbove)) return false;
  const victims = [{ combatant: row, members: standingMembers(row).slice(0, 1) }];
  const terms = { against: `being ${name.toLowerCase()}`, occasion: { threat: 'spell' } } as const;
  return rollSaves(context, victims, context.rules.set.magic.saves.spell, terms).size > 0;
}

/** A mob with nobody nearer falls on itself. */
function strikeFriend(context: FightContext, row: Combatant): void {
  const [friend] = context.fight.combatants
    .filter((each) => each.sideId === row.sideId && isStanding(each) && (each !== row || standingCount(row) > 1))
    .toSorted((a, b) => yardsBetween(row, a) - yardsBetween(row, b));
  const blades = numbersOf(row.sheet, context.rules).attacks.filter(({ rangeYards }) => !rangeYards);
  const blade = blades.find(({ id }) => id === row.attackId) ?? blades[0];
  if (!friend || !blade) return;
  moveTo(context, row, friend, freeMoveYards(context, row));
  if (yardsBetween(row, friend) === 0)
    strike(context, blowsOf(context, row, { targetIds: [friend.id], attackId: blade.id }));
}

/** As the round opens. Those who are not to attack the other side have no turn in it. */
export function playConfusion(context: FightContext): void {
  const { fight, dice, log } = context;
  for (const row of fight.combatants) {
    const confusion = row.conditions.find(({ kind }) => kind === 'confused');
    if (!confusion || !isStanding(row) || losesTurns(row) || keepsItsHead(context, row, confusion)) continue;
    const roll = dice.roll({ kind: `confusion-${row.id}`, purpose: 'Confusion', roller: rollerOf(row), dice: '2d6' });
    const { does, text } = TABLE.find(({ upTo }) => roll.total <= upTo) ?? TABLE[2];
    const rolls = [{ roll, isPassed: does === 'fights' }];
    log?.push({ type: 'checked', text: `${row.name}, confused: ${text}`, rolls, workings: [] });
    if (does === 'turns') strikeFriend(context, row);
    if (does !== 'fights') addCondition(row, conditionOf('bewildered', fight.round));
  }
}
