import { type Modifier, nonZero } from '../../../base/dice/roll';
import type { Choice, Combatant, Sheet } from '../../../model/combat/fight';
import { unlistedKit } from '../../../model/party/kit';
import { blowsAt, harmlessBlows } from '../attacks/aim';
import { findHits, strike } from '../attacks/blows';
import { actingMembers, isInFight } from '../combatants/combatants';
import { splitOff } from '../combatants/mobs';
import { asFought, numbersOf } from '../combatants/numbers';
import { addCondition, conditionOf, hasCondition } from '../effects/conditions';
import { memberToStrike } from '../effects/harm';
import { savesAgainstParalysation } from '../effects/saves';
import { canStrikeFreely, meleeAttackOf } from '../morale/flight';
import type { Action, Blow, FightContext, FightView, Rules } from '../rule-set';
import { reachObstacle, targetObstacle } from './attack';
import { closeIn } from './move';

/** What the rule set adds to a blow with empty hands, where a specialist's or a magic bonus does not count. */
function bareHandedToHit(sheet: Sheet, rules: Rules): Modifier[] {
  if (sheet.kind === 'creature' || asFought(sheet) !== sheet) return [];
  // The weapons are put away, and still weigh.
  const items = [...sheet.character.items, ...unlistedKit(sheet.character)];
  const { attacks } = numbersOf({ ...sheet, character: { ...sheet.character, weapons: [], items } }, rules);
  return attacks[0]?.strikes[0]?.toHit ?? [];
}

export function grappleBlows(name: string, view: FightView, actor: Combatant, choice: Choice): Blow[] {
  return harmlessBlows(view, actor, choice, name, bareHandedToHit(actor.sheet, view.rules));
}

/** The one who was struck, on a row of its own if it stood in a mob. */
export function singleOut({ fight }: FightContext, target: Combatant, choice: Choice): Combatant {
  const member = memberToStrike(target, choice.memberNumber);
  return member ? splitOff(fight, target, [member]) : target;
}

export function knockDown(context: FightContext, victim: Combatant): void {
  addCondition(victim, conditionOf('prone'));
  context.log?.push({ type: 'happened', text: `${victim.name} was knocked down` });
}

const overbearBlows: NonNullable<Action['blows']> = (view, actor, choice) =>
  grappleBlows('Overbear', view, actor, choice).map((blow) => ({
    ...blow,
    toHit: [...blow.toHit, ...nonZero('Extra attackers', actingMembers(actor).length - 1)],
  }));

export const overbearAction: Action = {
  id: 'overbear',
  label: 'Overbear',
  key: 'o',
  explanation:
    'The defender gets a free attack. One roll, +1 for each extra attacker; on a hit, save against paralysation or be down.',
  targets: 'foe',
  blows: overbearBlows,
  obstacle(view, actor, choice) {
    if (hasCondition(actor, 'prone')) return 'has to get up first';
    return targetObstacle(view, choice) ?? reachObstacle(view, actor, choice);
  },
  perform(context, actor, choice) {
    const target = closeIn(context, actor, choice);
    if (!target) return;
    const answer = canStrikeFreely(target) && meleeAttackOf(target, context.rules);
    if (answer) strike(context, blowsAt(context, target, actor, answer));
    if (!isInFight(actor) || findHits(context, overbearBlows(context, actor, choice), choice).length === 0) return;
    const member = memberToStrike(target, choice.memberNumber);
    if (member && !savesAgainstParalysation(context, target, member))
      knockDown(context, singleOut(context, target, choice));
  },
};
