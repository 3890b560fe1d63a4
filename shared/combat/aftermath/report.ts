import { capitalised, counted, listed } from '../../text/wording';
import { isStandingMember, totalHitPoints } from '../combatants/combatants';
import { type Combatant, PARTY_SIDE, type Sheet } from '../fight';
import type { FightEvent } from '../fight-event';
import type { FightRecord } from '../fight-record';
import { experienceEarned } from '../spoils';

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
  /** Each side's hit points at the start and after each round. */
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
  const total = (some: typeof wounds): number => some.reduce((sum, { damage }) => sum + damage, 0);
  return {
    name: kin.length > 1 && sheet.kind === 'creature' ? capitalised(sheet.creature.plural) : first.name,
    sheet,
    isParty: first.sideId === PARTY_SIDE,
    count: members.length,
    presence: kin.find((each) => each.members.some(isStandingMember))?.presence ?? 'fighting',
    isDead: members.every(({ state: fate }) => fate === 'dead'),
    hitPointsAtStart: members.reduce((sum, { startHitPoints }) => sum + startHitPoints, 0),
    hitPointsAtEnd: kin.reduce((sum, each) => sum + totalHitPoints(each), 0),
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

function turningPointsOf({ log, state }: FightRecord): TurningPoint[] {
  const isParty = (id: string): boolean =>
    state.combatants.some((each) => each.id === id && each.sideId === PARTY_SIDE);
  const wounds = log.filter((event) => event.type === 'wounded').filter(({ damage }) => damage > 0);
  const heaviest = wounds.toSorted((a, b) => b.damage - a.damage)[0];

  return eventsByRound(log).flatMap((events, round) => {
    const points: TurningPoint[] = [];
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
    }
    const foes = events.flatMap((event) =>
      event.type === 'fell' && !isParty(event.target.id) ? event.target.name : [],
    );
    if (foes.length > 0) {
      const text = `${foes.length > 3 ? counted(foes.length, 'foe') : listed(foes)} fell.`;
      points.push({ round, text, weight: 2 - 1 / foes.length });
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
      hitPoints: record.hitPointsByRound.map((totals) => totals[id] ?? 0),
    })),
    turningPoints: turningPointsOf(record),
    experience: record.spoils?.experience ?? experienceEarned(record.state),
  };
}
