export interface Weather {
  name: string;
  /** Added to the points that a mile costs. */
  addedPoints: number;
  multiplier: number;
  /** Mud or snow underfoot, which is all that the classic rules count. */
  isHeavyGoing: boolean;
}

export const WEATHERS = {
  fair: { name: 'Fair', addedPoints: 0, multiplier: 1, isHeavyGoing: false },
  overcast: { name: 'Overcast', addedPoints: 0, multiplier: 1, isHeavyGoing: false },
  'light-rain': { name: 'Light rain', addedPoints: 1, multiplier: 1, isHeavyGoing: false },
  'heavy-fog': { name: 'Heavy fog', addedPoints: 1, multiplier: 1, isHeavyGoing: false },
  'freezing-cold': { name: 'Freezing cold', addedPoints: 1, multiplier: 1, isHeavyGoing: false },
  'scorching-heat': { name: 'Scorching heat', addedPoints: 1, multiplier: 1, isHeavyGoing: false },
  gale: { name: 'Gale', addedPoints: 2, multiplier: 1, isHeavyGoing: false },
  'ice-storm': { name: 'Ice storm', addedPoints: 2, multiplier: 1, isHeavyGoing: true },
  mud: { name: 'Mud', addedPoints: 0, multiplier: 2, isHeavyGoing: true },
  'heavy-rain': { name: 'Heavy rain', addedPoints: 0, multiplier: 2, isHeavyGoing: true },
  snow: { name: 'Snow', addedPoints: 0, multiplier: 2, isHeavyGoing: true },
  'torrential-rain': { name: 'Torrential rain', addedPoints: 0, multiplier: 3, isHeavyGoing: true },
  'dust-storm': { name: 'Dust storm', addedPoints: 0, multiplier: 3, isHeavyGoing: false },
  blizzard: { name: 'Blizzard', addedPoints: 0, multiplier: 4, isHeavyGoing: true },
} as const satisfies Record<string, Weather>;
export type WeatherId = keyof typeof WEATHERS;
