/** What the characters in a pursuit carry, and what dropping some of it would do. */

import { tenths } from '../../base/text/wording';
import { ROLES } from '../../model/chase/chase';
import {
  carriedPoundsOf,
  lightenings,
  loadPoundsOf,
  movementOf,
  proposedDrops,
  runnersOf,
} from '../../rules/chase/runners';
import { characterOf } from '../../rules/combat/combatants/sheets';
import { rateText } from '../../rules/combat/speech';
import { burdenText, shedLoad } from '../../rules/goods/shed-load';
import type { PursuitView } from './pursuit-view';

/** Whoever has no entry in `poundsById` drops what is proposed. */
export function shownLoads(view: PursuitView, poundsById: Record<string, number>) {
  const carriers = ROLES.flatMap((role) => runnersOf(view, view.pursuit[role])).flatMap((runner) => {
    const character = characterOf(runner);
    if (!character) return [];
    return { runner, character, movement: movementOf(view, runner).value, steps: lightenings(view, runner) };
  });
  const proposed = proposedDrops(carriers);
  const rows = carriers.map(({ runner, character, movement, steps }, index) => {
    const drops = poundsById[runner.id] ?? proposed[index] ?? 0;
    const advice = steps.map(
      (step) => `${tenths(step.pounds)} lb for MV ${rateText(view.rules.set.speech, step.movement)}`,
    );
    return {
      id: runner.id,
      name: runner.name,
      pounds: carriedPoundsOf(view, runner),
      sparePounds: loadPoundsOf(runner),
      drops,
      movement,
      movementAfter: steps.findLast(({ pounds }) => pounds <= drops)?.movement ?? movement,
      advice: advice.join(', ') || 'Dropping would not help',
      losses: drops > 0 ? burdenText(shedLoad(character, drops).dropped) : '',
    };
  });
  return {
    rows,
    pace: Math.min(...rows.map(({ movement }) => movement)),
    paceAfter: Math.min(...rows.map(({ movementAfter }) => movementAfter)),
  };
}
