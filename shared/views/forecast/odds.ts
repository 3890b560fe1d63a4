/** What the fights played so far come to. */
import { counted, listed, percent } from '../../base/text/wording';
import { USUAL_YARDS } from '../../play/forecast/set-up';
import { ruleSetById } from '../../rule-sets/registry';
import { characterOf } from '../../rules/combat/combatants/sheets';
import { chanceOf, DEADLY, estimatesOf, isDeadly } from '../../rules/forecast/estimates';
import { hitPointsOf, peopleOf, type Tally } from '../../rules/forecast/tally';
import type { Trial } from '../../rules/forecast/trial';

export function shownTrial(trial: Trial) {
  const unarmed = peopleOf(trial.start).filter(
    (row) => characterOf(row)?.role !== 'animal' && characterOf(row)?.weapons.length === 0,
  );
  return {
    rulesName: ruleSetById(trial.start.rules.ruleSetId).name,
    unarmed: listed(unarmed.map(({ name }) => name)),
    hitPoints: hitPointsOf(peopleOf(trial.start)),
  };
}

export function shownTally(tally: Tally) {
  const { fights, risks, stalemates, byLoss } = tally;
  return {
    ...estimatesOf(tally),
    fights,
    stalemates,
    byLoss,
    hasSurvivors: risks.some(({ falls, deaths }) => falls > deaths),
    risks: risks.map(({ name, deaths, falls }) => ({
      label: name,
      estimate: chanceOf(deaths, fights),
      within: falls / fights,
    })),
  };
}

export type ShownTally = ReturnType<typeof shownTally>;

/** One row of a table. Null until a fight has been played. */
export function shownDanger(tally: Tally) {
  const { anyDeaths, wipes, stalemates, fights } = tally;
  if (fights === 0) return null;
  const { value, margin } = chanceOf(anyDeaths, fights);
  const title = `Someone dies in ${percent(value)} ± ${percent(margin)} of fights. A wipe: ${percent(wipes / fights)}. A stalemate: ${percent(stalemates / fights)}.`;
  return { chance: percent(value), title, isDeadly: isDeadly(tally) };
}

export type ShownDanger = NonNullable<ReturnType<typeof shownDanger>>;

export function dangerSummary(tallies: Iterable<Tally>, fightsEach: number): { count: string; meaning: string } {
  return {
    count: `${counted([...tallies].filter(isDeadly).length, 'row is', 'rows are')} deadly:`,
    meaning: `someone dies in ${percent(DEADLY)} or more of ${fightsEach} fights, from ${USUAL_YARDS} yards, with no spells or powers.`,
  };
}
