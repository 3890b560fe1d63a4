import { counted, listed } from '../../../base/text/wording';
import type { Combatant } from '../../../model/combat/fight';
import { blowsAt } from '../attacks/aim';
import { strike } from '../attacks/blows';
import { isStanding, standingMembers, yardsBetween } from '../combatants/combatants';
import type { Attack } from '../combatants/derived-numbers';
import { inFront } from '../combatants/frontage';
import { attackOf, numbersOf } from '../combatants/numbers';
import { hasCondition, isPinned, losesTurns, removeCondition } from '../effects/conditions';
import { barrierBetween } from '../powers/barriers';
import type { Blow, FightContext, FightView, Rules } from '../rule-set';

/** The melee attack in hand, or else the first that it has. */
export function meleeAttackOf(combatant: Combatant, rules: Rules): Attack | null {
  const inHand = attackOf(combatant, rules);
  return inHand.rangeYards
    ? (numbersOf(combatant.sheet, rules).attacks.find(({ rangeYards }) => !rangeYards) ?? null)
    : inHand;
}

export function canStrikeFreely(combatant: Combatant): boolean {
  return (
    isStanding(combatant) &&
    !losesTurns(combatant) &&
    !hasCondition(combatant, 'prone') &&
    // Someone who was disarmed and has since drawn another weapon is armed.
    !combatant.conditions.some(
      ({ kind, attackId = combatant.attackId }) => kind === 'disarmed' && attackId === combatant.attackId,
    )
  );
}

/** One entry for each standing member, taking from the rows in turn so that any leading part is a fair sample. */
function headsOf(rows: readonly Combatant[], mostOf: (row: Combatant) => number): Combatant[] {
  return rows
    .flatMap((row) =>
      standingMembers(row)
        .slice(0, mostOf(row))
        .map((_, index) => ({ row, index })),
    )
    .sort((a, b) => a.index - b.index)
    .map(({ row }) => row);
}

/** Foes in a melee are taken to be shared evenly, so runners take a free attack, from behind, from their share of them. */
export function freeBlowsAt(view: FightView, runners: readonly Combatant[]): Blow[] {
  const { fight, rules } = view;
  const positions = [...new Set(runners.map(({ positionYards }) => positionYards))];
  const situations = Object.fromEntries(
    rules.set.attack.situations.filter((each) => each.holdsAgainstRunners).map(({ id }) => [id, true]),
  );
  const canStrike = (foe: Combatant): boolean =>
    canStrikeFreely(foe) && !(rules.set.attack.needsSight && hasCondition(foe, 'blinded'));
  return positions.flatMap((position) => {
    const foremost = (rows: Combatant[]): Combatant[] => headsOf(rows, (row) => inFront(view, row, position));
    const leaving = foremost(runners.filter((runner) => runner.positionYards === position));
    const [first] = leaving;
    if (!first) return [];
    const here = fight.combatants.filter((each) => isStanding(each) && yardsBetween(each, first) === 0);
    const foes = foremost(here.filter((each) => each.sideId !== first.sideId && canStrike(each)));
    const friends = foremost(here.filter((each) => each.sideId === first.sideId));
    return foes
      .slice(0, Math.ceil((foes.length * leaving.length) / Math.max(1, friends.length)))
      .flatMap((foe, index) => {
        const attack = meleeAttackOf(foe, rules);
        const target = leaving[index % leaving.length] ?? first;
        return attack && !barrierBetween(fight, foe, target, false)
          ? blowsAt(view, foe, target, attack, { situations })
          : [];
      });
  });
}

export function freeAttacksOn(context: FightContext, runners: readonly Combatant[]): void {
  const blows = freeBlowsAt(context, runners);
  if (blows.length > 0)
    context.log?.push({ type: 'happened', text: `Running drew ${counted(blows.length, 'free attack')}` });
  strike(context, blows);
}

export function flee(context: FightContext, rows: readonly Combatant[], drawsAttacks = true): void {
  for (const { name } of rows.filter(isPinned))
    context.log?.push({ type: 'happened', text: `${name} could not get away` });
  const runners = rows.filter((row) => !isPinned(row));
  if (runners.length === 0) return;
  context.log?.push({ type: 'happened', text: `${listed(runners.map(({ name }) => name))} turned and ran` });
  if (drawsAttacks) freeAttacksOn(context, runners);
  for (const runner of runners) {
    removeCondition(runner, 'broken');
    if (isStanding(runner) && !isPinned(runner) && !losesTurns(runner)) runner.presence = 'fled';
  }
}

export function surrender(context: FightContext, rows: readonly Combatant[]): void {
  context.log?.push({ type: 'happened', text: `${listed(rows.map(({ name }) => name))} surrendered` });
  for (const row of rows) {
    removeCondition(row, 'broken');
    row.presence = 'surrendered';
  }
}

export function rally(context: FightContext, rows: readonly Combatant[]): void {
  context.log?.push({ type: 'ruled', text: `${listed(rows.map(({ name }) => name))} fought on` });
  for (const row of rows) removeCondition(row, 'broken');
}
