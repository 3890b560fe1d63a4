import type { Underground } from '../../model/sites/underground';

export const BX_UNDERGROUND: Underground = {
  wandering: { chance: 1, sides: 6, everyTurns: 2 },
  distance: { usual: '2d6x10', oneSurprised: '2d6x10', bothSurprised: '2d6x10' },
  move: { feetPerPoint: 10, knownTimes: 3 },
  rest: { everyTurns: 6, penalty: 1, turnsAfterFight: 0 },
  fightTurns: 1,
  // The candle is 1e's, for B/X has none.
  lights: {
    torch: { feet: 30, turns: 6 },
    lantern: { feet: 30, turns: 24 },
    bullseye: { feet: 30, turns: 24 },
    candle: { feet: 20, turns: 3 },
  },
  door: {
    sides: 6,
    byStrength: [
      [8, 1],
      [12, 2],
      [15, 3],
      [17, 4],
      [Infinity, 5],
    ],
    minutes: 1,
  },
  listen: { chance: 1, sides: 6, byRace: { dwarf: 2, elf: 2, gnome: 2, halfling: 2 }, minutes: 1, tries: 1 },
  secretDoors: { chance: 1, sides: 6, byRace: { elf: 2 }, minutes: 10, tries: 1 },
  findTraps: { chance: 1, sides: 6, byRace: { dwarf: 2 }, minutes: 10, tries: 1 },
  springTrap: { chance: 2, sides: 6 },
  infravision: ['dwarf', 'elf', 'gnome', 'half-elf'],
  abreast: 3,
};

export const ORIGINAL_UNDERGROUND: Underground = {
  ...BX_UNDERGROUND,
  wandering: { chance: 1, sides: 6, everyTurns: 1 },
  distance: { usual: '2d4x10', oneSurprised: '2d4x10', bothSurprised: '2d4x10' },
};

export const FIRST_EDITION_UNDERGROUND: Underground = {
  ...BX_UNDERGROUND,
  wandering: { chance: 1, sides: 6, everyTurns: 3 },
  distance: { usual: 'd4x10+40', oneSurprised: 'd3x10', bothSurprised: 'd3x10' },
  move: { feetPerPoint: 10, knownTimes: 5 },
  rest: { everyTurns: 6, penalty: 1, turnsAfterFight: 1 },
  fightTurns: 0,
  lights: {
    torch: { feet: 40, turns: 6 },
    lantern: { feet: 30, turns: 24 },
    bullseye: { feet: 80, turns: 24 },
    candle: { feet: 20, turns: 3 },
  },
  door: {
    sides: 6,
    byStrength: [
      [7, 1],
      [15, 2],
      [Infinity, 3],
    ],
    minutes: 1,
  },
  listen: { chance: 10, sides: 100, byRace: { elf: 15, gnome: 15, halfling: 15 }, minutes: 1, tries: 3 },
  findTraps: { chance: 2, sides: 6, byRace: {}, minutes: 10, tries: 1 },
  infravision: [...BX_UNDERGROUND.infravision, 'halfling'],
};

export const SECOND_EDITION_UNDERGROUND: Underground = {
  ...BX_UNDERGROUND,
  wandering: { chance: 1, sides: 10, everyTurns: 6 },
  distance: { usual: null, oneSurprised: '4d6', bothSurprised: '3d6' },
  move: { feetPerPoint: 100, knownTimes: 1 },
  rest: { everyTurns: 0, penalty: 1, turnsAfterFight: 0 },
  fightTurns: 0,
  // A candle of six inches.
  lights: {
    torch: { feet: 15, turns: 3 },
    lantern: { feet: 30, turns: 36 },
    bullseye: { feet: 60, turns: 36 },
    candle: { feet: 5, turns: 6 },
  },
  door: {
    sides: 20,
    byStrength: [
      [2, 1],
      [3, 2],
      [5, 3],
      [7, 4],
      [9, 5],
      [11, 6],
      [13, 7],
      [15, 8],
      [16, 9],
      [17, 10],
      [Infinity, 11],
    ],
    minutes: 1,
  },
  listen: { chance: 15, sides: 100, byRace: { elf: 20, halfling: 20, gnome: 25 }, minutes: 1, tries: 1 },
};
