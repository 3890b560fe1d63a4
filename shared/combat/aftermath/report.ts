import { capitalised, counted, listed } from '../../text/wording';
import { isStandingMember, totalHitPoints } from '../combatants/combatants';
import { type Combatant, PARTY_SIDE, type Sheet } from '../fight';
import type { FightEvent } from '../fight-event';
import type { FightRecord } from '../fight-record';
import { experienceEarned } from './spoils';

/** A character, or all of one kind of creature however it was split. */
export interface ReportRow {
  name: string;
  sheet: Sheet;
  isParty: boolean;
  count: number;
  /** What became of those who did not fall. */
  presence: Combatant['presence'];
  isDead: boolean;
  hitPointsAtStart: number;
  hitPointsAtEnd: number;
  blows: number;
  hits: number;
  dealt: number;
  taken: number;
  fallen: number;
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

function rowOf({ log, state }: FightRecord, first: Combatant): ReportRow {
  const { kinId, sheet } = first;
  const kin = state.combatants.filter((each) => each.kinId === kinId);
  const members = kin.flatMap((each) => each.members);
  const blows = log.flatMap((event) => (event.type === 'attacked' && event.actor.kinId === kinId ? event.blows : []));
  const wounds = log.filter((event) => event.type === 'wounded');
  const total = (some: typeof wounds): number => sum(some.map(({ damage }) => damage));
  return {
    name: kin.length > 1 && sheet.kind === 'creature' ? capitalised(sheet.creature.plural) : first.name,
    sheet,
    isParty: first.sideId === PARTY_SIDE,
    count: members.length,
    presence: kin.find((each) => each.members.some(isStandingMember))?.presence ?? 'fighting',
    isDead: members.every(({ state: fate }) => fate === 'dead'),
    hitPointsAtStart: sum(members.map(({ startHitPoints }) => startHitPoints)),
    hitPointsAtEnd: sum(kin.map(totalHitPoints)),
    blows: blows.length,
    hits: blows.filter(({ isHit }) => isHit).length,
    dealt: total(wounds.filter(({ actor }) => actor?.kinId === kinId)),
    taken: total(wounds.filter(({ target }) => target.kinId === kinId)),
    fallen: members.filter((member) => !isStandingMember(member)).length,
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

/** As in the totals, hit points below zero count for nothing. */
function changeBy(event: FightEvent, kinIds: ReadonlySet<string>): number {
  if ((event.type !== 'wounded' && event.type !== 'healed') || !kinIds.has(event.target.kinId)) return 0;
  const before = event.hitPointsLeft + (event.type === 'wounded' ? event.damage : -event.amount);
  return Math.max(0, event.hitPointsLeft) - Math.max(0, before);
}

function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}

/**
 * The saved totals jump when someone joins or leaves, and the log has no figure for hit points that were typed in.
 * So a round in which rows may have come or gone follows the log, and takes of its jump only what is still missing.
 */
function hitPointLine({ log, state, hitPointsByRound }: FightRecord, sideId: string): number[] {
  const rows = state.combatants.filter((each) => each.sideId === sideId);
  const kinIds = new Set(rows.map(({ kinId }) => kinId));
  const start = sum(rows.flatMap(({ members }) => members.map(({ startHitPoints }) => Math.max(0, startHitPoints))));
  const totals = hitPointsByRound.map((bySide) => bySide[sideId] ?? 0);
  const byRound = eventsByRound(log);
  const rounds = totals.map((total, round) => {
    const events = byRound[round] ?? [];
    const logged = sum(events.map((event) => changeBy(event, kinIds)));
    const saved = total - (totals[round - 1] ?? start);
    const keptItsRows = round > 0 && !events.some(({ type }) => type === 'happened' || type === 'fight-ended');
    const change = keptItsRows ? saved : logged;
    return { change, jump: saved - change, hasRuling: events.some(({ type }) => type === 'ruled') };
  });

  let missing = sum(rows.map(totalHitPoints)) - start - sum(rounds.map(({ change }) => change));
  for (const round of rounds.toSorted((a, b) => Number(b.hasRuling) - Number(a.hasRuling))) {
    const typed = Math.min(Math.max(missing, Math.min(0, round.jump)), Math.max(0, round.jump));
    round.change += typed;
    missing -= typed;
  }
  let hitPoints = start;
  return rounds.map(({ change }, round) => {
    hitPoints += change + (round === rounds.length - 1 ? missing : 0);
    return Math.max(0, hitPoints);
  });
}

function turningPointsOf({ log, state }: FightRecord): TurningPoint[] {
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
        points.push({ round, text: `${event.target.name} fell.`, weight: 4 });
      }
      if (event === falls.at(-1)) {
        const who = falls.length > 3 ? counted(falls.length, 'foe') : listed(falls.map(({ target }) => target.name));
        points.push({ round, text: `${who} fell.`, weight: 2 - 1 / falls.length });
      }
    }
    return points;
  });
}

export function reportOf(record: FightRecord): FightReport {
  const { combatants, sides } = record.state;
  const firstOfKin = combatants.filter(
    (row, index) => combatants.findIndex(({ kinId }) => kinId === row.kinId) === index,
  );
  return {
    rows: firstOfKin.map((combatant) => rowOf(record, combatant)),
    sides: sides.map(({ id, name }) => ({
      id,
      name,
      hitPoints: hitPointLine(record, id),
    })),
    turningPoints: turningPointsOf(record),
    experience: record.spoils?.experience ?? experienceEarned(record.state),
  };
}
