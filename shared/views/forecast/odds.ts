/** What the fights played so far come to. */
import { capitalised, counted, listed, percent } from '../../base/text/wording';
import { USUAL_YARDS } from '../../play/forecast/set-up';
import { ruleSetById } from '../../rule-sets/registry';
import { isStanding } from '../../rules/combat/combatants/combatants';
import { characterOf, creatureOf, readySpells } from '../../rules/combat/combatants/sheets';
import { STALEMATE_ROUNDS } from '../../rules/combat/turns/tactics';
import { chanceOf, DEADLY, estimatesOf, isDeadly } from '../../rules/forecast/estimates';
import { hitPointsOf, peopleOf, type Tally } from '../../rules/forecast/tally';
import type { Trial } from '../../rules/forecast/trial';

export const TACTICS =
  'Everyone does what the tracker would propose. Those with a bow in hand shoot while they have a clear shot, or ' +
  'even into a melee if you gave it to them. The rest close with the nearest foe, and strike the most wounded. ' +
  'Morale is checked as each round ends, and the broken flee. ' +
  'The party never runs, heals or binds wounds, and those who are down when it loses are counted as dead.';

export const STALEMATE = `In a stalemate nobody has been hurt for ${STALEMATE_ROUNDS} rounds, as when armour soaks every blow or neither side can reach the other.`;

/** The spells and powers that the forecast does not play, a line for each who has any. */
export function ignoredPowers({ start, mobs }: Trial): { name: string; powers: string }[] {
  const rows = start.combatants.filter(isStanding);
  const creatures = [...rows.flatMap((row) => creatureOf(row) ?? []), ...mobs.map(({ creature }) => creature)];
  const specials = new Map(creatures.map(({ plural, special }) => [capitalised(plural), special]));
  return [
    ...rows.map((row) => ({ name: row.name, powers: listed([...new Set(readySpells(row).map(({ name }) => name))]) })),
    ...[...specials].map(([name, powers]) => ({ name, powers })),
  ].filter(({ powers }) => powers !== '');
}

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
