/** Dropping packs and treasure to run faster. */
import { refuse } from '../campaign/refusal';
import { whoIs } from '../combat/combatants/combatants';
import { changeCharacter } from '../combat/combatants/sheets';
import type { Combatant } from '../combat/fight';
import type { FightView } from '../combat/rule-set';
import { carriedPounds, tidyPounds } from '../party/inventory';
import { shedLoad } from '../party/shed-load';
import { listed, tenths } from '../text/wording';
import { type ChaseContext, movementOf } from './runners';

export interface Lightening {
  pounds: number;
  movement: number;
}

export function loadPoundsOf({ sheet }: Combatant): number {
  return sheet.kind === 'character' ? carriedPounds(sheet.character) : 0;
}

/** The least to drop for each higher MV, slowest first. Only the rule set knows its limits, so they are searched for. */
export function lightenings({ rules, fight }: FightView, runner: Combatant): Lightening[] {
  const { sheet } = runner;
  if (sheet.kind === 'creature') return [];
  const carried = carriedPounds(sheet.character);
  function movementWith(loadPounds: number): number {
    const lighter = { ...runner };
    changeCharacter(lighter, () => ({ loadPounds, items: [], pack: null }));
    const combatants = fight.combatants.map((each) => (each.id === runner.id ? lighter : each));
    return movementOf({ rules, fight: { ...fight, combatants } }, lighter).value;
  }
  const steps: Lightening[] = [];
  let load = carried;
  while (movementWith(load) < movementWith(0)) {
    const movement = movementWith(load);
    let [faster, slower] = [0, Math.ceil(load)];
    while (slower - faster > 1) {
      const middle = Math.floor((faster + slower) / 2);
      if (movementWith(middle) > movement) faster = middle;
      else slower = middle;
    }
    load = faster;
    steps.push({ pounds: tidyPounds(carried - load), movement: movementWith(load) });
  }
  return steps;
}

export function dropLoad(context: ChaseContext, runner: Combatant, pounds: number): void {
  const carried = loadPoundsOf(runner);
  if (pounds > carried) refuse(`${runner.name} carries only ${tenths(carried)} lb.`);
  if (runner.sheet.kind === 'creature') return;
  const before = movementOf(context, runner).value;
  const { kept, dropped: items } = shedLoad(runner.sheet.character, pounds);
  changeCharacter(runner, () => kept);
  const after = movementOf(context, runner).value;
  const dropped = `dropped ${tenths(carried - loadPoundsOf(runner))} lb`;
  const pace = after === before ? `still MV ${after}` : `MV ${before} to ${after}`;
  context.log?.push({ type: 'acted', actor: whoIs(runner), text: `${dropped} (${pace})` });
  const names = items.map(({ name, count }) => (count === 1 ? name : `${name} × ${count}`));
  const lost = names.length > 0 ? ` Lost: ${listed(names)}.` : '';
  const left = tenths(loadPoundsOf(runner));
  context.notes.push(`${runner.name} ${dropped} in a chase, and now carries ${left} lb.${lost}`);
}
