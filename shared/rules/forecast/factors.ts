/** What decides a fight, found by playing it again with one thing taken away. */

import { idsOf } from '../../base/fields';
import type { Creature } from '../../model/bestiary/creature';
import { type Combatant, PARTY_SIDE } from '../../model/combat/fight';
import { isStanding } from '../combat/combatants/combatants';
import { characterOf, readySpells } from '../combat/combatants/sheets';
import type { CareerRules } from '../party/careers';
import { turningLevelOf } from '../party/class-abilities';

import { chanceOf } from './estimates';
import type { Tally } from './tally';
import { creaturesIn, type Trial } from './trial';

export type Factor =
  | { kind: 'spells' | 'surprise' }
  | { kind: 'power'; creature: string; power: string }
  | { kind: 'creatures'; creature: string };

export interface Comparison {
  factor: Factor;
  /** The same fight without it. */
  trial: Trial;
}

/** Each costs hundreds of fights. */
const MOST_COMPARISONS = 10;

const isFoe = ({ sideId }: Combatant): boolean => sideId !== PARTY_SIDE;

export function withoutSpells(trial: Trial): Trial {
  const combatants = trial.start.combatants.map((row) =>
    isFoe(row) || !row.spell ? row : { ...row, spell: null, declared: null },
  );
  return { ...trial, start: { ...trial.start, combatants }, isWithoutSpells: true };
}

/** Someone in the party has a spell that the app can play, or might turn these foes. */
export function hasSpells(trial: Trial, rules: CareerRules): boolean {
  const meetsUndead = creaturesIn(trial).some(({ tags }) => tags?.includes('undead'));
  const mayTurn = (row: Combatant): boolean => {
    const character = characterOf(row);
    return character !== null && turningLevelOf(character, rules) > 0;
  };
  return trial.start.combatants.some(
    (row) =>
      !isFoe(row) &&
      isStanding(row) &&
      (readySpells(row).some(({ spellId }) => spellId) || (meetsUndead && mayTurn(row))),
  );
}

/** With every foe of this kind changed, or for null left out. */
function replacing(trial: Trial, { id }: Creature, creature: Creature | null): Trial {
  const combatants = trial.start.combatants.flatMap((row): Combatant | [] => {
    if (!isFoe(row) || row.sheet.kind !== 'creature' || row.sheet.creature.id !== id) return row;
    return creature ? { ...row, sheet: { ...row.sheet, creature } } : [];
  });
  const mobs = trial.mobs.flatMap((mob) => (mob.creature.id !== id ? mob : creature ? { ...mob, creature } : []));
  return { ...trial, start: { ...trial.start, combatants }, mobs };
}

/** Besides the party's spells: surprise, each kind of foe where there are several, and each of their powers. */
export function comparisonsOf(trial: Trial): Comparison[] {
  const { start } = trial;
  const foes = creaturesIn({ ...trial, start: { ...start, combatants: start.combatants.filter(isFoe) } });
  const comparisons: Comparison[] = [];
  if (start.round === 0 && start.sides.some(({ isSurprised }) => isSurprised)) {
    const sides = start.sides.map((side) => ({ ...side, isSurprised: false }));
    comparisons.push({ factor: { kind: 'surprise' }, trial: { ...trial, start: { ...start, sides } } });
  }
  for (const creature of foes.toSorted((a, b) => b.hitDice.count - a.hitDice.count)) {
    const { plural, powers = [] } = creature;
    // In mid-fight, others have turns and holds that name their rows.
    if (foes.length > 1 && start.round === 0)
      comparisons.push({ factor: { kind: 'creatures', creature: plural }, trial: replacing(trial, creature, null) });
    for (const power of powers)
      comparisons.push({
        factor: { kind: 'power', creature: plural, power: power.name },
        trial: replacing(trial, creature, { ...creature, powers: powers.filter((each) => each !== power) }),
      });
  }
  return comparisons.slice(0, MOST_COMPARISONS);
}

const MEASURES = { win: 'wins', anyDeath: 'anyDeaths', anyStone: 'anyStones', anyDrain: 'anyDrains' } as const;
export type Measure = keyof typeof MEASURES;

export interface Decider {
  factor: Factor;
  /** The figure that it moves most. */
  measure: Measure;
  with: number;
  without: number;
}

const LEAST_SHIFT = 0.1;
const shiftOf = (decider: Decider): number => Math.abs(decider.with - decider.without);

/** The one or two that move a figure most, by ten points or more, and by more than both margins of error together. */
export function decidersOf(whole: Tally, compared: readonly { factor: Factor; tally: Tally }[]): Decider[] {
  const byShift = (a: Decider, b: Decider): number => shiftOf(b) - shiftOf(a);
  const deciders = compared.flatMap(({ factor, tally }) =>
    idsOf(MEASURES)
      .flatMap((measure): Decider | [] => {
        const kept = chanceOf(whole[MEASURES[measure]], whole.fights);
        const gone = chanceOf(tally[MEASURES[measure]], tally.fights);
        const decider = { factor, measure, with: kept.value, without: gone.value };
        return shiftOf(decider) >= Math.max(LEAST_SHIFT, kept.margin + gone.margin) ? decider : [];
      })
      .sort(byShift)
      .slice(0, 1),
  );
  return deciders.sort(byShift).slice(0, 2);
}
