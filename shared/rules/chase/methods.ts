/** The three ways of settling a pursuit: the track, and the two from the books. */

import { type Modifier, negated, nonZero, type Roll, sumOf } from '../../base/dice/roll';
import { minus, signed } from '../../base/text/wording';
import { type ChaseOptions, type Pursuit, ROLES, type Role } from '../../model/chase/chase';
import { CHASE_DIE, CHASE_DIE_SIDES, isEndOfTrack, STAGE_NAMES, stageAfter } from '../../model/chase/track';
import { rateText } from '../combat/speech';
import { EVASION, evasionPercent } from './evasion';
import { factorsOf, modifiersOf, SURPRISE_FACTOR_ID } from './factors';
import { type ChaseOdds, trackOdds } from './odds';
import { type ChaseContext, type ChaseState, headCount, paceOf, runnersOf, teamName, teamRoller } from './runners';
import { chanceToLast, checkStamina } from './stamina';

interface Method {
  name: string;
  explanation: string;
  odds(state: ChaseState, pursuit: Pursuit): ChaseOdds;
  runRound(context: ChaseContext, pursuits: readonly Pursuit[]): void;
}

export const ROLL_NAMES: Record<Role, string> = { pursuers: 'Chase', quarry: 'Escape' };

function edgeOf(state: ChaseState, pursuit: Pursuit): number {
  return sumOf(modifiersOf(state, pursuit, 'pursuers')) - sumOf(modifiersOf(state, pursuit, 'quarry'));
}

function withoutStumbles(pursuit: Pursuit): Pursuit {
  const { pursuers, quarry } = pursuit;
  return { ...pursuit, pursuers: { ...pursuers, stumbles: [] }, quarry: { ...quarry, stumbles: [] } };
}

/** Rolls Chase against Escape for every pursuit at once. `move` applies the totals and says what came of them. */
function contest(
  context: ChaseContext,
  pursuits: readonly Pursuit[],
  move: (pursuit: Pursuit, chaseTotal: number, escapeTotal: number) => string,
): void {
  const entrants = pursuits.flatMap((pursuit) =>
    ROLES.map((role) => ({ pursuit, role, modifiers: modifiersOf(context, pursuit, role) })),
  );
  const rolled = context.dice.rollEach(entrants, ({ pursuit, role, modifiers }) => ({
    kind: role,
    purpose: `${ROLL_NAMES[role]} roll`,
    roller: teamRoller(context, pursuit, role),
    dice: CHASE_DIE,
    note: sumOf(modifiers) === 0 ? undefined : `the app adds ${signed(sumOf(modifiers))}`,
  }));
  for (const pursuit of pursuits) {
    const results = rolled
      .filter(([entrant]) => entrant.pursuit === pursuit)
      .map(([{ role, modifiers }, roll]) => ({ role, roll, parts: [dieLine(roll), ...modifiers] }));
    const [chaseTotal = 0, escapeTotal = 0] = results.map(({ parts }) => sumOf(parts));
    const verdict = move(pursuit, chaseTotal, escapeTotal);
    pursuit.news = `Chase ${minus(chaseTotal)}, Escape ${minus(escapeTotal)}: ${verdict}`;
    const whose = context.chase.pursuits.length > 1 ? `After ${teamName(context, pursuit.quarry)}. ` : '';
    const best = Math.max(chaseTotal, escapeTotal);
    context.log?.push({
      type: 'checked',
      text: `${whose}${pursuit.news}`,
      rolls: results.map(({ roll, parts }) => ({
        roll,
        isPassed: chaseTotal !== escapeTotal && sumOf(parts) === best,
      })),
      workings: results.map(({ role, parts }) => ({ label: ROLL_NAMES[role], parts })),
    });
  }
}

function dieLine({ dice, total }: Roll): Modifier {
  return { label: dice, value: total };
}

/** The book methods settle a pursuit outright. */
function decide(pursuit: Pursuit, isCaught: boolean): string {
  pursuit.stage = isCaught ? 'close-contact' : 'outrun';
  pursuit.isCornered = isCaught;
  return isCaught ? 'caught' : 'away';
}

const track: Method = {
  name: 'Chase track',
  explanation: 'Opposed d10s move the quarry along six stages.',
  odds(state, pursuit) {
    const [firstEdge, laterEdge] = [edgeOf(state, pursuit), edgeOf(state, withoutStumbles(pursuit))];
    return trackOdds(pursuit.stage, (ahead) => ({
      edge: ahead === 1 ? firstEdge : laterEdge,
      pursuersLast: chanceToLast(state, pursuit.pursuers, state.chase.roundsRun + ahead),
      quarryLasts: chanceToLast(state, pursuit.quarry, state.chase.roundsRun + ahead),
    }));
  },
  runRound(context, pursuits) {
    contest(context, pursuits, (pursuit, chaseTotal, escapeTotal) => {
      const from = pursuit.stage;
      pursuit.stage = stageAfter(from, chaseTotal, escapeTotal);
      if (pursuit.stage === from) return `still at ${STAGE_NAMES[from]}`;
      return `the gap ${chaseTotal > escapeTotal ? 'closed' : 'opened'} to ${STAGE_NAMES[pursuit.stage]}`;
    });
    const undecided = pursuits.filter(({ stage }) => !isEndOfTrack(stage));
    checkStamina(context, undecided);
  },
};

function paceLead(state: ChaseState, { pursuers, quarry }: Pursuit): number {
  return paceOf(state, pursuers) - paceOf(state, quarry);
}

const fasterWins: Method = {
  name: '2e: the faster wins',
  explanation: 'The faster side wins. At equal MV the higher d10 does, and a tie runs another round.',
  odds(state, pursuit) {
    const lead = paceLead(state, pursuit);
    if (lead !== 0) return { caught: Number(lead > 0), escaped: Number(lead < 0), meanRounds: 1 };
    return { caught: 0.5, escaped: 0.5, meanRounds: CHASE_DIE_SIDES / (CHASE_DIE_SIDES - 1) };
  },
  runRound(context, pursuits) {
    const level = pursuits.filter((pursuit) => paceLead(context, pursuit) === 0);
    for (const pursuit of pursuits.filter((each) => !level.includes(each))) {
      const paces = [pursuit.pursuers, pursuit.quarry]
        .map((team) => `MV ${rateText(context.rules.set.speech, paceOf(context, team))}`)
        .join(' after ');
      pursuit.news = `${paces}: ${decide(pursuit, paceLead(context, pursuit) > 0)}`;
      context.log?.push({ type: 'happened', text: pursuit.news });
    }
    contest(context, level, (pursuit, chaseTotal, escapeTotal) =>
      chaseTotal === escapeTotal ? 'neck and neck' : decide(pursuit, chaseTotal > escapeTotal),
    );
  },
};

/** The one side that has surprise, under rules in which that settles it. */
function surpriser(state: ChaseState, pursuit: Pursuit): Role | undefined {
  const [role, other] = ROLES.filter((each) =>
    factorsOf(state, pursuit, each).some(({ id, isOn }) => id === SURPRISE_FACTOR_ID && isOn),
  );
  return other ? undefined : role;
}

/** The chance that a quarry which fails to get away is caught. Otherwise it tries again. */
function catchUpPercent(state: ChaseState, pursuit: Pursuit): number {
  const { evasion } = state.rules.set;
  if (!evasion || surpriser(state, pursuit)) return 100;
  return paceLead(state, pursuit) > 0 ? evasion.catchUpPercent : 0;
}

function afterFailedEvasion(context: ChaseContext, pursuit: Pursuit): string {
  const percent = catchUpPercent(context, pursuit);
  const followed = 'still followed, and may try again the next day';
  if (percent === 0) return followed;
  if (percent === 100) return decide(pursuit, true);
  const { total } = context.dice.roll({
    kind: `catch-up-${pursuit.number}`,
    purpose: 'Catching up',
    roller: teamRoller(context, pursuit, 'pursuers'),
    dice: 'd100',
    note: `${percent} or less`,
  });
  return `${total <= percent ? decide(pursuit, true) : followed} (catching up, ${total} against ${percent}%)`;
}

/** Sums to the percentage chance of getting away. */
export function evasionChance(state: ChaseState, pursuit: Pursuit): Modifier[] {
  const surprising = surpriser(state, pursuit);
  if (surprising) return [{ label: 'Surprise', value: surprising === 'quarry' ? 100 : 0 }];
  const quarry = headCount(runnersOf(state, pursuit.quarry));
  const pursuers = headCount(runnersOf(state, pursuit.pursuers));
  const parts = [
    { label: `${quarry} running from ${pursuers}`, value: evasionPercent(quarry, pursuers) },
    ...modifiersOf(state, pursuit, 'quarry'),
    ...negated(modifiersOf(state, pursuit, 'pursuers')),
  ];
  return [
    ...parts,
    ...nonZero(`At least ${EVASION.least}`, Math.max(0, EVASION.least - sumOf(parts))),
    ...nonZero('At most 100', Math.min(0, 100 - sumOf(parts))),
  ];
}

const evasion: Method = {
  name: 'B/X, Cyclopedia: evasion',
  explanation: 'One percentage roll, by the numbers on each side.',
  odds(state, pursuit) {
    const chance = sumOf(evasionChance(state, pursuit));
    const caught = ((100 - chance) * catchUpPercent(state, pursuit)) / 100;
    const settled = chance + caught;
    return { caught: caught / settled, escaped: chance / settled, meanRounds: 100 / settled };
  },
  runRound(context, pursuits) {
    const attempts = pursuits.map((pursuit) => ({ pursuit, parts: evasionChance(context, pursuit) }));
    const rolled = context.dice.rollEach(attempts, ({ pursuit, parts }) => ({
      kind: 'evasion',
      purpose: 'Evasion',
      roller: teamRoller(context, pursuit, 'quarry'),
      dice: 'd100',
      note: `${sumOf(parts)} or less`,
    }));
    for (const [{ pursuit, parts }, roll] of rolled) {
      const isPassed = roll.total <= sumOf(parts);
      const verdict = isPassed ? decide(pursuit, false) : afterFailedEvasion(context, pursuit);
      pursuit.news = `Evasion ${roll.total} against ${sumOf(parts)}%: ${verdict}`;
      const workings = [{ label: 'Chance', parts }];
      context.log?.push({ type: 'checked', text: pursuit.news, rolls: [{ roll, isPassed }], workings });
    }
  },
};

export const METHODS: Record<ChaseOptions['method'], Method> = { track, 'faster-wins': fasterWins, evasion };

export function oddsOf(state: ChaseState, pursuit: Pursuit): ChaseOdds {
  if (pursuit.isCornered) return { caught: 1, escaped: 0, meanRounds: 0 };
  return METHODS[state.chase.options.method].odds(state, pursuit);
}
