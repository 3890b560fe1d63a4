/** Where a pursuit stands between rolls: its odds, its news and what can be done. */

import { capitalised, counted, percent } from '../../base/text/wording';
import { ROLES } from '../../model/chase/chase';
import { missilesOf } from '../../rules/chase/attacks';
import { baitFor } from '../../rules/chase/bait';
import { evasionChance, METHODS, oddsOf } from '../../rules/chase/methods';
import { OBSTACLES } from '../../rules/chase/obstacles';
import { openPursuits, runningOnObstacle } from '../../rules/chase/round';
import { headCount, isContested, loadPoundsOf, runnersOf } from '../../rules/chase/runners';
import type { PursuitView } from './pursuit-view';

function whatIsCounted({ rules, chase: { options, roundsRun } }: PursuitView): string {
  if (options.method !== 'track') return METHODS[options.method].explanation;
  const leftOut = `Shots${rules.set.morale.chaseRoundsPerCheck ? ', morale' : ''} and obstacles to come are left out.`;
  if (!options.checksStamina) return `Exact, with no stamina. ${leftOut}`;
  const fresh = options.freshRounds - roundsRun;
  const stamina = fresh > 0 ? `stamina after ${counted(fresh, 'more round')}` : 'stamina each round';
  return `Exact, with ${stamina}. ${leftOut}`;
}

/** Null when nobody is left on one side. */
export function shownOdds(view: PursuitView) {
  const { pursuit, chase } = view;
  if (!isContested(view, pursuit)) return null;
  const { caught, escaped, meanRounds } = oddsOf(view, pursuit);
  return {
    caught,
    meanRounds,
    isRunningOn: pursuit.stage === 'close-contact' && !pursuit.isCornered,
    escapes: percent(escaped, 1),
    evasion: chase.options.method === 'evasion' && !pursuit.isCornered ? evasionChance(view, pursuit) : null,
    caveat: whatIsCounted(view),
  };
}

export function shownRound(view: PursuitView) {
  const { pursuit } = view;
  const runners = ROLES.flatMap((role) => runnersOf(view, pursuit[role]));
  const isCaught = pursuit.stage === 'close-contact';
  const obstacle = isCaught ? runningOnObstacle(view, pursuit) : null;
  return {
    isOpen: openPursuits(view).length > 0,
    isCaught,
    bait: baitFor(view),
    news: obstacle
      ? `Caught. ${obstacle}.`
      : capitalised(pursuit.news) || 'Run, or click another stage’s name to start there.',
    blockedBy: {
      shoot: runners.some((runner) => missilesOf(view, runner).length > 0) ? null : 'Nobody here has a missile weapon.',
      obstacle: null,
      drop: runners.some(loadPoundsOf) ? null : 'Nobody here carries a load. Loads are entered on the Party screen.',
      split: headCount(runners) < 3 ? 'There is only one on each side.' : null,
      runOn: obstacle && `${obstacle}.`,
    },
  };
}

export function shownMethods({ chase, fight }: PursuitView) {
  const methods = (Object.keys(METHODS) as (keyof typeof METHODS)[]).map((id) => ({ id, label: METHODS[id].name }));
  const { name, explanation } = METHODS[chase.options.method];
  // In a site it is B/X's rule as well.
  return {
    name: fight.inside && chase.options.method === 'faster-wins' ? 'The faster wins' : name,
    explanation,
    methods,
  };
}

/** What a d6 could put in the way, and of whom. */
export function shownObstacles(view: PursuitView) {
  const { chase, pursuit } = view;
  const everyone = ROLES.flatMap((role) => runnersOf(view, pursuit[role]));
  const groups = [
    { id: 'everyone', label: 'Everyone', runnerIds: undefined },
    ...ROLES.map((role) => ({ id: `all/${role}`, label: `The ${role}`, runnerIds: pursuit[role].runnerIds })),
    ...everyone.map(({ id, name }) => ({ id: `one/${id}`, label: name, runnerIds: [id] })),
  ];
  return { obstacles: OBSTACLES[chase.land.kind], groups };
}
