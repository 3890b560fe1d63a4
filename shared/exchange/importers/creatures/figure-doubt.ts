import type { Field } from './labels';

/** What a doubt can be about, each with the fields that it is read from. */
export const FIGURES = {
  name: { label: 'Name', fields: ['name'] },
  armourClass: { label: 'Armour class', fields: ['armourClass', 'ascendingArmour'] },
  hitDice: { label: 'Hit Dice', fields: ['hitDice', 'hitPoints', 'thac0', 'attackBonus'] },
  attacks: { label: 'Attacks', fields: ['attacks', 'damage'] },
  movement: { label: 'Movement', fields: ['movement', 'flying', 'swimming'] },
  saves: { label: 'Saves as', fields: ['saves'] },
  morale: { label: 'Morale', fields: ['morale'] },
  experience: { label: 'Experience', fields: ['experience'] },
  appearing: { label: 'Number appearing', fields: ['appearing'] },
} satisfies Record<string, { label: string; fields: Field[] }>;
export type Figure = keyof typeof FIGURES;

export interface FigureDoubt {
  figure: Figure;
  /** The source's own words for it. */
  printed: string;
  /** Whole sentences. */
  why: string;
}
