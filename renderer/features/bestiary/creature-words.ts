import type { Creature, Frequency } from '@shared/model/bestiary/creature';
import type { DamageType, Size } from '@shared/model/powers/vocabulary';

export const SIZE_NAMES: Record<Size, string> = {
  T: 'Tiny',
  S: 'Small',
  M: 'Man-sized',
  L: 'Large',
  H: 'Huge',
  G: 'Gargantuan',
};

export const FREQUENCY_NAMES: Record<Frequency, string> = {
  common: 'Common',
  uncommon: 'Uncommon',
  rare: 'Rare',
  'very-rare': 'Very rare',
};

export const ACTIVITY_NAMES: Record<Creature['activity'], string> = {
  day: 'By day',
  night: 'By night',
  any: 'Day and night',
};

export const INTELLIGENCE_NAMES: Record<Creature['intelligence'], string> = {
  mindless: 'Mindless',
  animal: 'Animal',
  low: 'Low',
  average: 'Average',
  high: 'High',
};

export const ARMOUR_TYPE_NAMES: Record<Creature['armourType'], string> = {
  A: 'A, like plate',
  B: 'B, like splint',
  C: 'C, like mail',
  D: 'D, like scale',
  E: 'E, like studded',
  F: 'F, like leather',
  G: 'G, bare skin',
};

export const ARMOUR_BASE_NAMES = { 10: 'AC 10, as in AD&D', 9: 'AC 9, as in Basic' };

export const DAMAGE_TYPE_NAMES: Record<DamageType | 'none', string> = {
  slash: 'slashing',
  pierce: 'piercing',
  bludgeon: 'bludgeoning',
  none: 'of no type',
};
