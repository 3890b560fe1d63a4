import type { Roller } from '../../base/dice/dice';
import { refuse } from '../../base/refusal';
import { listed, tenths } from '../../base/text/wording';
import { type Chase, type Pursuit, ROLES, type Role, type Team } from '../../model/chase/chase';
import type { Stage } from '../../model/chase/track';
import type { Combatant } from '../../model/combat/fight';
import { type Burden, emptyPack, tidyPounds } from '../../model/party/inventory';
import { carriedPounds, sparePounds, withWeightlessKit } from '../../model/party/kit';
import { isStanding, sideOf, standingMembers, whoIs } from '../combat/combatants/combatants';
import { numbersOf } from '../combat/combatants/numbers';
import { changeCharacter, characterOf, isOnRoster } from '../combat/combatants/sheets';
import { isHelpless } from '../combat/effects/conditions';
import type { FightContext, FightView } from '../combat/rule-set';
import { rateText } from '../combat/speech';
import type { Figure } from '../figure';
import { burdenText, shedLoad } from '../goods/shed-load';
import { withRiders } from '../travel/conveyance';

// Who is running, and how fast.

/** Enough to work out a number without rolling. */
export interface ChaseState extends FightView {
  chase: Chase;
}

export interface ChaseContext extends FightContext, ChaseState {
  /** Lines for the journal: what the chase has cost the party. */
  notes: string[];
}

export function opposite(role: Role): Role {
  return role === 'quarry' ? 'pursuers' : 'quarry';
}

export function roleOf({ chase }: ChaseState, { sideId }: Combatant): Role {
  return sideId === chase.quarrySideId ? 'quarry' : 'pursuers';
}

export function teamOf(runners: readonly Combatant[]): Team {
  return { runnerIds: runners.map(({ id }) => id), switches: {}, modifiers: [], stumbles: [] };
}

export function newPursuit(number: number, stage: Stage, pursuers: Team, quarry: Team): Pursuit {
  return { number, stage, pursuers, quarry, isCornered: false, news: '' };
}

/** Those of a team who are still on their feet and in the chase. */
export function runnersOf({ fight }: FightView, { runnerIds }: Team): Combatant[] {
  return fight.combatants.filter((each) => runnerIds.includes(each.id) && isStanding(each));
}

export function headCount(runners: readonly Combatant[]): number {
  return runners.reduce((sum, runner) => sum + standingMembers(runner).length, 0);
}

export function pursuitByNumber({ chase }: ChaseState, number: number): Pursuit {
  return chase.pursuits.find((pursuit) => pursuit.number === number) ?? refuse('That pursuit is over.');
}

export function findPursuitOf({ chase }: ChaseState, { id }: Combatant): Pursuit | undefined {
  return chase.pursuits.find((pursuit) => ROLES.some((role) => pursuit[role].runnerIds.includes(id)));
}

export function pursuitOf(state: ChaseState, runner: Combatant): Pursuit {
  const pursuit = isStanding(runner) ? findPursuitOf(state, runner) : undefined;
  return pursuit ?? refuse(`${runner.name} is out of the chase.`);
}

/** A wound typed in by hand can empty a team before the next command tidies up. */
export function isContested(view: FightView, pursuit: Pursuit): boolean {
  return ROLES.every((role) => runnersOf(view, pursuit[role]).length > 0);
}

/** A rider goes at the MV of a mount that is still running, and the mount bears the rider. In a site nobody rides. */
export function movementOf({ rules, fight }: FightView, { sheet }: Combatant): Figure {
  if (sheet.kind === 'creature' || fight.inside) return numbersOf(sheet, rules).movement;
  const { character } = sheet;
  const running = fight.combatants.filter(isStanding).flatMap((each) => characterOf(each) ?? []);
  const mount = running.find(({ id, role }) => role === 'animal' && id === character.conveyanceId);
  const { altered } = fight.combatants.find(({ id }) => id === mount?.id)?.sheet ?? sheet;
  return numbersOf(
    {
      kind: 'character',
      character: withRiders(mount ?? character, running, rules.set.movement.weights),
      ...(altered && { altered }),
    },
    rules,
  ).movement;
}

/** A group runs at its slowest member's MV, and not at all until it leaves the helpless behind. */
export function paceOf(view: FightView, team: Team): number {
  const speeds = runnersOf(view, team).map((runner) => (isHelpless(runner) ? 0 : movementOf(view, runner).value));
  return speeds.length > 0 ? Math.min(...speeds) : 0;
}

/** The side's name, until the chase has split and that would no longer tell its teams apart. */
export function teamName(state: ChaseState, team: Team): string {
  const runners = runnersOf(state, team);
  if (state.chase.pursuits.length === 1) {
    return listed([...new Set(runners.map((runner) => sideOf(state.fight, runner).name))]);
  }
  const names = runners.map(({ name }) => name);
  return listed(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names);
}

export function teamRoller(state: ChaseState, pursuit: Pursuit, role: Role): Roller {
  const isPlayer = runnersOf(state, pursuit[role]).some(isOnRoster);
  return { id: `${role}-${pursuit.number}`, name: teamName(state, pursuit[role]), isPlayer };
}

// Dropping packs and treasure to run faster.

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
    const bare = { unlistedPounds, ...emptyPack(), pack: null };
    changeCharacter(lighter, (character) => withWeightlessKit({ ...character, ...bare }));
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
  const rate = (): string => rateText(context.rules.set.speech, movementOf(context, runner).value);
  const before = rate();
  const { kept, dropped: goods } = shedLoad(character, pounds);
  changeCharacter(runner, () => kept);
  const after = rate();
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
