/** What a choice will roll, worked out before any die by the functions that will roll it. */

import { type Modifier, sumOf } from '../../../base/dice/roll';
import type { Choice, Combatant } from '../../../model/combat/fight';
import { combatantById } from '../combatants/combatants';
import { copyFight } from '../copy-fight';
import type { Blow, FightView } from '../rule-set';
import { actionById } from '../turns/rounds';
import { oddsOfAim } from './aim';

export interface PreviewLine {
  blow: Blow;
  needed: Modifier[];
  /** How many blows are sure to go this way, or else the chance that each finds this target. */
  falls: { count: number } | { chance: number };
}

export interface Preview {
  blows: number;
  lines: PreviewLine[];
}

/** Blows that share a target and a number needed make one line. */
function linesOf(view: FightView, blows: readonly Blow[], chance?: number): PreviewLine[] {
  const lines = new Map<string, Omit<PreviewLine, 'falls'> & { count: number }>();
  for (const blow of blows) {
    const needed = view.rules.set.attack.needed(view, blow);
    const key = `${blow.target.id}/${sumOf(needed)}`;
    lines.set(key, { blow, needed, count: (lines.get(key)?.count ?? 0) + 1 });
  }
  return [...lines.values()].map(({ count, ...line }) => ({
    ...line,
    falls: chance === undefined ? { count } : { chance },
  }));
}

export function previewOf(view: FightView, actor: Combatant, choice: Choice): Preview {
  const action = actionById(view.rules, choice.actionId);
  const meant = action.blows?.(view, actor, choice) ?? [];
  const [first] = meant;
  if (!first || action.targets !== 'foes') return { blows: meant.length, lines: linesOf(view, meant) };

  // Closing with a foe begins a melee, in which a blow may find another.
  const closed = { rules: view.rules, fight: copyFight(view.fight) };
  const striker = combatantById(closed.fight, actor.id);
  if (!first.attack.rangeYards && striker.positionYards !== first.target.positionYards) {
    striker.positionYards = first.target.positionYards;
    // Where the way is narrow, it comes in behind those who are there.
    if (view.fight.inside) striker.hasMoved = true;
  }
  const odds = oddsOfAim(closed, striker, choice);
  const lines = odds
    ? [...odds].flatMap(([{ id }, chance]) =>
        linesOf(closed, action.blows?.(closed, striker, { ...choice, targetIds: [id] }) ?? [], chance),
      )
    : linesOf(closed, action.blows?.(closed, striker, choice) ?? []);
  return { blows: meant.length, lines };
}
