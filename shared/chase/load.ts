/** Dropping packs and treasure to run faster. */
import { refuse } from '../campaign/refusal';
import { whoIs } from '../combat/combatants';
import type { Combatant } from '../combat/fight';
import type { FightView } from '../combat/rule-set';
import { changeCharacter } from '../combat/sheets';
import { tenths } from '../text/wording';
import { type ChaseContext, movementOf } from './runners';

export interface Lightening {
  pounds: number;
  movement: number;
}

export function loadPoundsOf({ sheet }: Combatant): number {
  return sheet.kind === 'character' ? sheet.character.loadPounds : 0;
}

/** The least to drop for each higher MV, slowest first. Only the rule set knows its limits, so they are searched for. */
export function lightenings({ rules }: FightView, { sheet }: Combatant): Lightening[] {
  if (sheet.kind === 'creature') return [];
  const { character } = sheet;
  const movementWith = (loadPounds: number): number =>
    rules.set.deriveNumbers({ kind: 'character', character: { ...character, loadPounds } }, rules).movement.value;
  const steps: Lightening[] = [];
  let load = character.loadPounds;
  while (movementWith(load) < movementWith(0)) {
    const movement = movementWith(load);
    let [faster, slower] = [0, Math.ceil(load)];
    while (slower - faster > 1) {
      const middle = Math.floor((faster + slower) / 2);
      if (movementWith(middle) > movement) faster = middle;
      else slower = middle;
    }
    load = faster;
    steps.push({ pounds: character.loadPounds - load, movement: movementWith(load) });
  }
  return steps;
}

export function dropLoad(context: ChaseContext, runner: Combatant, pounds: number): void {
  const carried = loadPoundsOf(runner);
  if (pounds > carried) refuse(`${runner.name} carries only ${tenths(carried)} lb.`);
  const before = movementOf(context, runner).value;
  // Rounding keeps a fraction of a pound from being left just over a limit.
  changeCharacter(runner, () => ({ loadPounds: Math.round((carried - pounds) * 1000) / 1000 }));
  const after = movementOf(context, runner).value;
  const dropped = `dropped ${tenths(pounds)} lb`;
  const pace = after === before ? `still MV ${after}` : `MV ${before} to ${after}`;
  context.log?.push({ type: 'acted', actor: whoIs(runner), text: `${dropped} (${pace})` });
  context.notes.push(`${runner.name} ${dropped} in a chase, and now carries ${tenths(loadPoundsOf(runner))} lb.`);
}
