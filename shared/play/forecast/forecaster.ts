import { automaticDice, type Dice } from '../../base/dice/dice';
import { seedToState, stateToGenerator } from '../../base/dice/generator';
import type { Fight } from '../../model/combat/fight';
import { choiceToRules } from '../../rule-sets/registry';
import { copyFight } from '../../rules/combat/copy-fight';
import type { Rules } from '../../rules/combat/rule-set';
import { playOut, STALEMATE_ROUNDS } from '../../rules/combat/turns/tactics';
import { countFight, emptyTally, hitPointsOf, levelsOf, peopleOf, type Tally } from '../../rules/forecast/tally';
import { mobsFor, musterFoes, type Trial } from '../../rules/forecast/trial';

export class Forecaster {
  readonly tally: Tally;
  private readonly trial: Trial;
  private readonly rules: Rules;
  private readonly dice: Dice;

  /** Its dice are its own, so that the campaign's are neither used up nor given away. */
  constructor(trial: Trial, seed = 1) {
    // Words that have crossed to a worker are compared letter by letter. Parsed afresh, they are interned.
    const { start, mobs }: Trial = JSON.parse(JSON.stringify({ start: trial.start, mobs: trial.mobs }));
    this.trial = { ...trial, start, mobs };
    this.tally = emptyTally(trial.start);
    this.rules = choiceToRules(trial.start.rules);
    this.dice = automaticDice(stateToGenerator(seedToState(seed)));
  }

  /** Plays one more fight, counts it and returns it. Null when the row brought nobody to fight. */
  playOne(): Fight | null {
    const { trial, rules, dice } = this;
    const mobs = mobsFor(trial, dice);
    if (trial.row && mobs.length === 0) return null;
    const fight = copyFight(trial.start);
    fight.combatants.push(...musterFoes(rules, dice, mobs, trial.distanceYards));
    const people = peopleOf(fight);
    const hitPointsAtStart = hitPointsOf(people);
    const levelsAtStart = levelsOf(people, rules);
    const roundsBefore = fight.round - (fight.steps[0]?.kind === 'round-start' ? 0 : 1);
    playOut({ rules, fight, dice, log: null, isWithoutSpells: Boolean(trial.isWithoutSpells) });
    const drained = levelsAtStart - levelsOf(people, rules);
    countFight(this.tally, { fight, people, rounds: fight.round - roundsBefore, hitPointsAtStart, drained });
    return fight;
  }
}

export function forecast(trial: Trial, fights = FIGHTS_A_FORECAST, seed = 1): Tally {
  const forecaster = new Forecaster(trial, seed);
  for (let played = 0; played < fights; played++) forecaster.playOne();
  return forecaster.tally;
}

export const FIGHTS_A_FORECAST = 10_000;

export interface ForecastJob {
  trials: Trial[];
  fightsEach: number;
  /** It stops sooner, when the fights of a trial have taken so many rounds in all. */
  mostRounds?: number;
  /** Each stops at its own number of fights, if that is fewer. */
  comparisons?: { trial: Trial; mostFights: number }[];
}

export interface ForecastProgress {
  /** Beside their trials, and then their comparisons. */
  tallies: Tally[];
  /** From 0 to 1. */
  done: number;
}

const roundsIn = ({ rounds, stalemates }: Tally): number => rounds.sum + stalemates * STALEMATE_ROUNDS;

/** Plays a fight of each trial at every step, so that all their odds firm up together. */
export function* forecastsOf(
  { trials, fightsEach, mostRounds = Infinity, comparisons = [] }: ForecastJob,
  seed = 1,
): Generator<ForecastProgress> {
  const forecasters = trials.map((trial) => new Forecaster(trial, seed));
  const comparers = comparisons.map(({ trial }) => new Forecaster(trial, seed));
  const tallies = [...forecasters, ...comparers].map(({ tally }) => tally);
  for (let played = 1, done = 0; done < 1; played++) {
    for (const forecaster of forecasters) forecaster.playOne();
    done = Math.min(1, Math.max(played / fightsEach, ...forecasters.map(({ tally }) => roundsIn(tally) / mostRounds)));
    for (const [index, comparer] of comparers.entries()) {
      const most = comparisons[index]?.mostFights ?? 0;
      // Spread over the first half, so that they do not hold up the main figures.
      if (comparer.tally.fights < Math.min(most, 2 * most * done)) comparer.playOne();
    }
    yield { tallies, done };
  }
}
