import type { Bands } from '../party/abilities';
import type { Character } from '../party/character';

export const LIGHT_NAMES = {
  torch: 'Torch',
  lantern: 'Lantern',
  bullseye: 'Bullseye lantern',
  candle: 'Candle',
} as const;
export type Flame = keyof typeof LIGHT_NAMES;

/** It happens on `chance` or less, on a die of so many `sides`. */
export interface Odds {
  chance: number;
  sides: number;
}

/** Something that anyone can try. */
export interface Attempt extends Odds {
  /** In place of `chance`. */
  byRace: Partial<Record<Character['race'], number>>;
  minutes: number;
  /** For each character in each place; 0 for as many as they like. */
  tries: number;
}

/** A rule set's figures for play by the turn. Read them through `undergroundOf`, which applies the house rules. */
export interface Underground {
  wandering: Odds & { everyTurns: number };
  /** Dice, in feet, by how many sides are surprised. Null is as far as the light reaches. */
  distance: { usual: string | null; oneSurprised: string; bothSurprised: string };
  /** Feet a turn for each point of MV, and how many times that on known ground. */
  move: { feetPerPoint: number; knownTimes: number };
  /** One turn in `everyTurns` is a rest (0 for none), or `penalty` comes off attacks and damage. */
  rest: { everyTurns: number; penalty: number; turnsAfterFight: number };
  /** The least that a fight takes, however few its rounds. */
  fightTurns: number;
  /** A lantern's turns are those of one flask. */
  lights: Record<Flame, { feet: number; turns: number }>;
  /** Forcing a stuck door. A failure forfeits surprise. */
  door: { sides: number; byStrength: Bands<number>; minutes: number };
  listen: Attempt;
  secretDoors: Attempt;
  findTraps: Attempt;
  /** That a trap goes off for someone who does what would spring it. */
  springTrap: Odds;
  /** The races that see in the dark. */
  infravision: readonly Character['race'][];
  /** How many can fight side by side in 10 feet. */
  abreast: number;
}
