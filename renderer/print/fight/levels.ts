export interface Level {
  /** A small fight is drawn larger, for easier pencil work. */
  zoom: number;
  /** The most boxes that one creature gets. With more hit points, each box stands for several. 0 leaves a blank. */
  mostBoxes: number;
  nameLetters: number;
  attacks: number;
  specialLetters: number;
  /** The party's spells and items say what they do. */
  hasEffects: boolean;
  mostSpells: number;
  mostCasters: number;
  mostKinds: number;
  mostMembers: number;
  mostFriends: number;
}

const FULL: Level = {
  zoom: 1.35,
  mostBoxes: 100,
  nameLetters: 200,
  attacks: 3,
  specialLetters: 1200,
  hasEffects: true,
  mostSpells: 60,
  mostCasters: 60,
  mostKinds: 8,
  mostMembers: 500,
  mostFriends: 60,
};

/** Each step gives up a little more than the last. */
const STEPS: Partial<Level>[] = [
  {},
  { zoom: 1.15 },
  { zoom: 1 },
  { mostBoxes: 40 },
  { attacks: 2, nameLetters: 60 },
  { hasEffects: false, specialLetters: 400 },
  { mostBoxes: 20, specialLetters: 200 },
  { attacks: 1, nameLetters: 32, mostSpells: 12, mostCasters: 6 },
  { mostBoxes: 10, specialLetters: 110 },
  { mostBoxes: 0, nameLetters: 22 },
  { mostMembers: 30, specialLetters: 0, mostCasters: 0 },
  { mostMembers: 10 },
  { mostFriends: 20 },
  { mostFriends: 12, mostKinds: 6, mostMembers: 5 },
];

export const LEVELS = STEPS.map((_, index): Level => Object.assign({}, FULL, ...STEPS.slice(0, index + 1)));

const BOX_SIZES = [1, 2, 5, 10, 20, 50, 100, 500, 1000];

export function hitPointsABox(maxHitPoints: number, { mostBoxes }: Level): number {
  return BOX_SIZES.find((size) => maxHitPoints / size <= Math.max(10, mostBoxes)) ?? maxHitPoints;
}
