/** Dropping packs and treasure to run faster. */
import { refuse } from '../../base/refusal';
import { tenths } from '../../base/text/wording';
import type { Combatant } from '../../model/combat/fight';
import { type Burden, tidyPounds } from '../../model/party/inventory';
import { carriedPounds, sparePounds, withWeightlessKit } from '../../model/party/kit';
import { whoIs } from '../combat/combatants/combatants';
import { changeCharacter, characterOf } from '../combat/combatants/sheets';
import type { FightView } from '../combat/rule-set';
import { burdenText, shedLoad } from '../party/shed-load';
import { type ChaseContext, movementOf } from './runners';

export interface Lightening {
  pounds: number;
  movement: number;
}

export function carriedPoundsOf({ rules }: Pick<FightView, 'rules'>, { sheet }: Combatant): number {
  return sheet.kind === 'character' ? carriedPounds(sheet.character, rules.set.movement.weights) : 0;
}

/** What can be dropped: all that is carried but arms and armour. */
export function loadPoundsOf({ sheet }: Combatant): number {
  return sheet.kind === 'character' ? sparePounds(sheet.character) : 0;
}

/** The least to drop for each higher MV, slowest first. Only the rule set knows its limits, so they are searched for. */
export function lightenings({ rules, fight }: FightView, runner: Combatant): Lightening[] {
  const { sheet } = runner;
  if (sheet.kind === 'creature') return [];
  const carried = carriedPounds(sheet.character, rules.set.movement.weights);
  function movementWith(unlistedPounds: number): number {
    const lighter = { ...runner };
    changeCharacter(lighter, (character) => withWeightlessKit({ ...character, unlistedPounds, items: [], pack: null }));
    const combatants = fight.combatants.map((each) => (each.id === runner.id ? lighter : each));
    return movementOf({ rules, fight: { ...fight, combatants } }, lighter).value;
  }
  const steps: Lightening[] = [];
  let load = carried;
  const least = tidyPounds(carried - loadPoundsOf(runner));
  while (movementWith(load) < movementWith(least)) {
    const movement = movementWith(load);
    let [faster, slower] = [0, Math.ceil(load)];
    while (slower - faster > 1) {
      const middle = Math.floor((faster + slower) / 2);
      if (movementWith(middle) > movement) faster = middle;
      else slower = middle;
    }
    load = Math.max(faster, least);
    steps.push({ pounds: tidyPounds(carried - load), movement: movementWith(load) });
  }
  return steps;
}

/** Returns what now lies on the ground. */
export function dropLoad(context: ChaseContext, runner: Combatant, pounds: number): Burden {
  const character = characterOf(runner) ?? refuse(`${runner.name} has nothing to drop.`);
  const carried = carriedPoundsOf(context, runner);
  if (pounds > carried) refuse(`${runner.name} carries only ${tenths(carried)} lb.`);
  const spare = loadPoundsOf(runner);
  if (pounds > spare) refuse(`${runner.name} can drop only ${tenths(spare)} lb. The rest is arms and armour.`);
  const before = movementOf(context, runner).value;
  const { kept, dropped: goods } = shedLoad(character, pounds);
  changeCharacter(runner, () => kept);
  const after = movementOf(context, runner).value;
  const dropped = `dropped ${tenths(carried - carriedPoundsOf(context, runner))} lb`;
  const pace = after === before ? `still MV ${after}` : `MV ${before} to ${after}`;
  context.log?.push({ type: 'acted', actor: whoIs(runner), text: `${dropped} (${pace})` });
  const left = tenths(carriedPoundsOf(context, runner));
  context.notes.push(
    `${runner.name} ${dropped} in a chase, and now carries ${left} lb. Dropped: ${burdenText(goods)}.`,
  );
  return goods;
}

/** The least that each has to drop for them all to reach the best pace that they can. */
export function proposedDrops(carriers: readonly { movement: number; steps: readonly Lightening[] }[]): number[] {
  const bestPace = Math.min(...carriers.map(({ movement, steps }) => steps.at(-1)?.movement ?? movement));
  return carriers.map(({ movement, steps }) =>
    movement < bestPace ? (steps.find((each) => each.movement >= bestPace)?.pounds ?? 0) : 0,
  );
}
