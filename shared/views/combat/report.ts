import { counted, listed } from '../../base/text/wording';
import { type Combatant, type Fight, PARTY_SIDE, type Sheet } from '../../model/combat/fight';
import { eventsIn, type FightEvent, type HitPointEvent, type Who } from '../../model/combat/fight-log';
import type { FightRecord } from '../../model/combat/fight-record';
import { choiceToRules } from '../../rule-sets/registry';
import { experienceEarned } from '../../rules/combat/aftermath/spoils';
import { memberIdOf, totalHitPoints } from '../../rules/combat/combatants/combatants';
import { countFates, type FateCounts, fatesOf, isFallen, type Kin, kinsOf } from '../../rules/combat/combatants/fates';
import { describeEvent } from './describe-event';

/** Hit points below zero count for nothing, so that the start, less `taken`, plus `healed`, is the end. */
export interface ReportFigures {
  hitPointsAtStart: number;
  taken: number;
  healed: number;
  hitPointsAtEnd: number;
  blows: number;
  hits: number;
  dealt: number;
  fallen: number;
}

/** A character, or all of one kind of creature however it was split. */
export interface ReportRow extends ReportFigures {
  name: string;
  sheet: Sheet;
  isParty: boolean;
  count: number;
  fates: FateCounts;
}

export interface TurningPoint {
  round: number;
  text: string;
  /** When there are too many for the page, the lightest go first. */
  weight: number;
}

export interface FightReport {
  rows: ReportRow[];
  /** Each side's hit points at the start and after each round, with latecomers counted from the start. */
  sides: { id: string; name: string; hitPoints: number[] }[];
  turningPoints: TurningPoint[];
  experience: number;
}

interface Change {
  event: HitPointEvent;
  round: number;
  /** Where the member ended up. */
  row: Combatant;
  by: number;
}

interface Fought {
  state: Fight;
  log: FightEvent[];
}

function changesOf({ log, state }: Fought): Change[] {
  const holders = new Map<string, Combatant[]>();
  for (const row of state.combatants) {
    for (const memberId of row.members.map((member) => memberIdOf(row, member)))
      holders.set(memberId, [...(holders.get(memberId) ?? []), row]);
  }
  return eventsByRound(log).flatMap((events, round) =>
    events.flatMap((event) => {
      if (!('memberId' in event)) return [];
      // In an old fight, two sides may each have an Orc 1.
      const found = holders.get(event.memberId) ?? [];
      const row = found.find(({ kinId }) => kinId === event.target.kinId) ?? found[0];
      const by = Math.max(0, event.hitPointsLeft) - Math.max(0, event.hitPointsBefore);
      return row ? { event, round, row, by } : [];
    }),
  );
}

function startOf(rows: readonly Combatant[]): number {
  return sum(rows.flatMap(({ members }) => members.map(({ startHitPoints }) => Math.max(0, startHitPoints))));
}

/** A row that has changed sides takes its deeds with it. */
function kinIdNow({ combatants }: Fight, who: Who): string {
  return (combatants.find(({ id }) => id === who.id) ?? who).kinId;
}

function rowOf({ log, state }: Fought, changes: readonly Change[], { name, first, rows }: Kin): ReportRow {
  const isOwn = (who: Who | null): boolean => who !== null && kinIdNow(state, who) === first.kinId;
  const blows = log.flatMap((event) => (event.type === 'attacked' && isOwn(event.actor) ? event.blows : []));
  const own = changes.filter(({ row }) => rows.includes(row));
  const fates = fatesOf(rows);
  return {
    name,
    sheet: first.sheet,
    isParty: first.sideId === PARTY_SIDE,
    count: fates.length,
    fates: countFates(fates),
    hitPointsAtStart: startOf(rows),
    taken: sum(own.map(({ by }) => Math.max(0, -by))),
    healed: sum(own.map(({ by }) => Math.max(0, by))),
    hitPointsAtEnd: sum(rows.map(totalHitPoints)),
    blows: blows.length,
    hits: blows.filter(({ isHit }) => isHit).length,
    dealt: sum(changes.map(({ event, by }) => (event.type === 'wounded' && isOwn(event.actor) ? -by : 0))),
    fallen: fates.filter(isFallen).length,
  };
}

function eventsByRound(log: readonly FightEvent[]): FightEvent[][] {
  const rounds: FightEvent[][] = [[]];
  for (const event of log) {
    if (event.type === 'round-began') rounds.push([]);
    rounds.at(-1)?.push(event);
  }
  return rounds;
}

function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}

/** What happened before the first round is drawn with it. */
function hitPointLine({ state }: Fought, changes: readonly Change[], sideId: string): number[] {
  const start = startOf(state.combatants.filter((row) => row.sideId === sideId));
  const own = changes.filter(({ row }) => row.sideId === sideId);
  const after = (last: number): number => start + sum(own.map(({ round, by }) => (round <= last ? by : 0)));
  return [start, ...Array.from({ length: Math.max(1, state.round) }, (_, index) => after(index + 1))];
}

function turningPointsOf({ log, state }: Fought): TurningPoint[] {
  const isParty = (id: string): boolean =>
    state.combatants.some((each) => each.id === id && each.sideId === PARTY_SIDE);
  const wounds = log.filter((event) => event.type === 'wounded').filter(({ damage }) => damage > 0);
  const heaviest = wounds.toSorted((a, b) => b.damage - a.damage)[0];

  return eventsByRound(log).flatMap((events, round) => {
    const points: TurningPoint[] = [];
    const falls = events.filter((event) => event.type === 'fell').filter(({ target }) => !isParty(target.id));
    for (const event of events) {
      if (event.type === 'round-began' && event.isSurprise) {
        const surprised = state.sides.filter(({ isSurprised }) => isSurprised).map(({ name }) => name);
        points.push({ round, text: `${listed(surprised)} lost a round to surprise.`, weight: 3 });
      }
      if (event.type === 'wounded' && (event === wounds[0] || event === heaviest)) {
        const title = event === heaviest ? 'The heaviest blow' : 'First blood';
        const blow = event.actor ? `${event.actor.name} dealt ${event.damage} to` : `${event.damage} to`;
        points.push({ round, text: `${title}: ${blow} ${event.target.name}.`, weight: 3 });
      }
      if (event.type === 'happened') points.push({ round, text: `${event.text}.`, weight: 2.5 });
      if (event.type === 'fell' && isParty(event.target.id)) {
        points.push({ round, text: `${describeEvent(event)}.`, weight: 4 });
      }
      if (event === falls.at(-1)) {
        const who = falls.length > 3 ? counted(falls.length, 'foe') : listed(falls.map(({ target }) => target.name));
        points.push({
          round,
          text: `${who} ${falls.every(({ isDead }) => isDead) ? 'died' : 'fell'}.`,
          weight: 2 - 1 / falls.length,
        });
      }
    }
    return points;
  });
}

export function reportOf({ state, log, spoils }: FightRecord): FightReport {
  const fought = { state, log: eventsIn(log) };
  const changes = changesOf(fought);
  return {
    rows: kinsOf(state).map((kin) => rowOf(fought, changes, kin)),
    sides: state.sides.map(({ id, name }) => ({ id, name, hitPoints: hitPointLine(fought, changes, id) })),
    turningPoints: turningPointsOf(fought),
    experience: spoils?.experience ?? experienceEarned(state, choiceToRules(state.rules)),
  };
}
