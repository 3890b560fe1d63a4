/** A rule set's figures for play by the turn, as tables that the referee can edit. */

import { idsOf } from '../../../base/fields';
import { remembered } from '../../../base/remembered';
import { RACES } from '../../../model/party/lineage';
import { type Attempt, LIGHT_NAMES, type Underground } from '../../../model/sites/underground';
import type { Rules } from '../rule-set';
import { type Column, diceColumn, type RuleTable, rowsOf, wholeColumn } from './rule-table';

function table<RowId extends string, Row extends object>(
  id: string,
  title: string,
  columns: Record<string, Column>,
  rows: Record<RowId, Row>,
  labels: Record<NoInfer<RowId>, string>,
): RuleTable<RowId, Row> {
  return { id: `underground-${id}`, title: `Underground: ${title}`, columns, rows, rowLabel: (rowId) => labels[rowId] };
}

const PEOPLES = idsOf(RACES).filter((race) => race !== 'human');

function attemptRow({ byRace, ...attempt }: Attempt): Omit<Attempt, 'byRace'> & Attempt['byRace'] {
  return { ...attempt, ...byRace };
}

function rowAttempt({ chance, sides, minutes, tries, ...byRace }: ReturnType<typeof attemptRow>): Attempt {
  return { chance, sides, minutes, tries, byRace };
}

const tablesFor = remembered((book: Underground) => {
  const bands = book.door.byStrength;
  const bandLabel = (index: number): string => {
    const [from, to] = [(bands[index - 1]?.[0] ?? 0) + 1, bands[index]?.[0]];
    return `Strength ${from}${to === Infinity ? ' or more' : to === from ? '' : `–${to}`}`;
  };
  const attempts = [book.listen, book.secretDoors, book.findTraps];
  const gifted = PEOPLES.filter((race) => attempts.some(({ byRace }) => race in byRace));
  return {
    turns: table(
      'turns',
      'turns',
      { value: wholeColumn('Figure', 0, 144) },
      {
        check: { value: book.wandering.everyTurns },
        rest: { value: book.rest.everyTurns },
        penalty: { value: book.rest.penalty },
        winded: { value: book.rest.turnsAfterFight },
        fight: { value: book.fightTurns },
        feet: { value: book.move.feetPerPoint },
        known: { value: book.move.knownTimes },
        abreast: { value: book.abreast },
      },
      {
        check: 'Turns to a wandering check (0 for none)',
        rest: 'Rest one turn in (0 for never)',
        penalty: 'Off attacks and damage without it',
        winded: 'Turns of rest after a fight',
        fight: 'Turns that a fight takes at least',
        feet: 'Feet a turn for each point of MV',
        known: 'Times as far on known ground',
        abreast: 'Fighting abreast in 10 feet',
      },
    ),
    odds: table(
      'odds',
      'chances',
      {
        chance: wholeColumn('Chance', 0, 100),
        sides: wholeColumn('In', 2, 100),
        ...Object.fromEntries(gifted.map((race) => [race, wholeColumn(RACES[race].name, 0, 100)])),
        minutes: wholeColumn('Minutes', 0, 600),
        tries: wholeColumn('Tries', 0, 20),
      },
      {
        wandering: { chance: book.wandering.chance, sides: book.wandering.sides },
        listen: attemptRow(book.listen),
        secret: attemptRow(book.secretDoors),
        traps: attemptRow(book.findTraps),
        spring: book.springTrap,
      },
      {
        wandering: 'Wanderers',
        listen: 'Listen',
        secret: 'Find a secret door',
        traps: 'Find a trap',
        spring: 'A trap springs',
      },
    ),
    lights: table(
      'lights',
      'lights',
      { feet: wholeColumn('Feet', 1, 999), turns: wholeColumn('Turns', 1, 999) },
      book.lights,
      LIGHT_NAMES,
    ),
    distance: table<string, { dice: string }>(
      'distance',
      'distance of a meeting',
      { dice: diceColumn('Feet') },
      {
        ...(book.distance.usual !== null && { usual: { dice: book.distance.usual } }),
        one: { dice: book.distance.oneSurprised },
        both: { dice: book.distance.bothSurprised },
      },
      { usual: 'Nobody surprised', one: 'One side surprised', both: 'Both surprised' },
    ),
    doors: table(
      'doors',
      'stuck doors',
      { chance: wholeColumn(`In ${book.door.sides}`, 0, book.door.sides) },
      Object.fromEntries(bands.map(([, chance], index) => [`band-${index}`, { chance }])),
      Object.fromEntries(bands.map((_, index) => [`band-${index}`, bandLabel(index)])),
    ),
  };
});

export function undergroundTables(book: Underground): RuleTable[] {
  return Object.values(tablesFor(book));
}

/** The rule set's figures under the house rules. */
export const undergroundOf = remembered((rules: Rules): Underground => {
  const book = rules.set.underground;
  if (!rules.edits) return book;
  const tables = tablesFor(book);
  const turns = rowsOf(rules, tables.turns);
  const odds = rowsOf(rules, tables.odds);
  const distance = rowsOf(rules, tables.distance);
  const doors = rowsOf(rules, tables.doors);
  return {
    wandering: { ...odds.wandering, everyTurns: turns.check.value },
    distance: {
      usual: distance.usual?.dice ?? null,
      oneSurprised: distance.one?.dice ?? book.distance.oneSurprised,
      bothSurprised: distance.both?.dice ?? book.distance.bothSurprised,
    },
    move: { feetPerPoint: turns.feet.value, knownTimes: turns.known.value },
    rest: { everyTurns: turns.rest.value, penalty: turns.penalty.value, turnsAfterFight: turns.winded.value },
    fightTurns: turns.fight.value,
    lights: rowsOf(rules, tables.lights),
    door: {
      ...book.door,
      byStrength: book.door.byStrength.map(([upTo, chance], index) => [upTo, doors[`band-${index}`]?.chance ?? chance]),
    },
    listen: rowAttempt({ ...attemptRow(book.listen), ...odds.listen }),
    secretDoors: rowAttempt({ ...attemptRow(book.secretDoors), ...odds.secret }),
    findTraps: rowAttempt({ ...attemptRow(book.findTraps), ...odds.traps }),
    springTrap: odds.spring,
    infravision: book.infravision,
    abreast: turns.abreast.value,
  };
});
