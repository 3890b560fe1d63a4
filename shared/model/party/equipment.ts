/** What a character can carry, by name and weight. Each rule set has its own other figures for these ids. */

import type { DamageType } from '../powers/vocabulary';

export const WEAPON_NAMES = {
  dagger: 'Dagger',
  'short-sword': 'Short sword',
  scimitar: 'Scimitar',
  'broad-sword': 'Broad sword',
  'long-sword': 'Long sword',
  'bastard-sword': 'Bastard sword',
  'two-handed-sword': 'Two-handed sword',
  'hand-axe': 'Hand axe',
  'battle-axe': 'Battle axe',
  warhammer: 'Warhammer',
  'battle-hammer': 'Battle hammer',
  flail: 'Flail',
  mace: 'Mace',
  'morning-star': 'Morning star',
  club: 'Club',
  staff: 'Staff',
  pollaxe: 'Pollaxe',
  halberd: 'Halberd',
  pike: 'Pike',
  spear: 'Spear',
  lance: 'Lance',
  'light-bow': 'Light bow',
  'regular-bow': 'Regular bow',
  longbow: 'Longbow',
  'composite-bow': 'Composite bow',
  'hand-crossbow': 'Hand crossbow',
  crossbow: 'Crossbow',
  'heavy-crossbow': 'Heavy crossbow',
  sling: 'Sling',
  javelin: 'Javelin',
  dart: 'Dart',
  unarmed: 'Unarmed',
} as const;
export type WeaponId = keyof typeof WEAPON_NAMES;

export const POLEARMS: readonly WeaponId[] = ['spear', 'pike', 'halberd', 'pollaxe', 'lance'];

const BLUNT: readonly WeaponId[] = [
  'warhammer',
  'battle-hammer',
  'flail',
  'mace',
  'morning-star',
  'club',
  'staff',
  'sling',
  'unarmed',
];
const EDGED: readonly WeaponId[] = [
  'scimitar',
  'broad-sword',
  'long-sword',
  'bastard-sword',
  'two-handed-sword',
  'hand-axe',
  'battle-axe',
  'pollaxe',
  'halberd',
];

/** For the rule sets that give a weapon no type of their own. */
export function usualDamageType(weaponId: WeaponId): DamageType {
  if (BLUNT.includes(weaponId)) return 'bludgeon';
  return EDGED.includes(weaponId) ? 'slash' : 'pierce';
}

export const ARMOUR_NAMES = {
  none: 'None',
  'padded-jack': 'Padded jack',
  leather: 'Leather',
  'studded-leather': 'Studded leather',
  'ring-mail': 'Ring mail',
  brigandine: 'Brigandine',
  'chain-mail': 'Chain mail',
  'scale-mail': 'Scale mail',
  'splint-mail': 'Splint mail',
  'banded-mail': 'Banded mail',
  'plated-mail': 'Plated mail',
  'field-plate': 'Field plate',
  'full-plate': 'Full plate',
} as const;
export type ArmourId = keyof typeof ARMOUR_NAMES;

export const SHIELD_NAMES = {
  none: 'None',
  buckler: 'Buckler',
  parma: 'Parma',
  heater: 'Heater',
  kite: 'Kite',
  scutum: 'Scutum',
} as const;
export type ShieldId = keyof typeof SHIELD_NAMES;

export const SHIELD_PROFICIENCY_NAMES = {
  buckler: 'Buckler',
  shield: 'Shield',
  'heavy-shield': 'Heavy shield',
} as const;
export type ShieldProficiency = keyof typeof SHIELD_PROFICIENCY_NAMES;

/** What it takes to make the most of each shield. */
export const SHIELD_PROFICIENCIES: Record<ShieldId, ShieldProficiency[]> = {
  none: [],
  buckler: ['buckler'],
  parma: ['shield'],
  heater: ['shield'],
  kite: ['shield'],
  scutum: ['heavy-shield'],
};

export type KitId = Exclude<ArmourId | ShieldId | WeaponId, 'none' | 'unarmed'>;

/** AD&D 2e's weights go with its limits by Strength, and B/X's with speed by load alone. */
export type Weights = 'advanced' | 'basic';

/** What a book lacks weighs as its nearest kin there. */
export const KIT_POUNDS: Record<KitId, Record<Weights, number>> = {
  'padded-jack': { advanced: 10, basic: 20 },
  leather: { advanced: 15, basic: 20 },
  'studded-leather': { advanced: 25, basic: 20 },
  'ring-mail': { advanced: 30, basic: 20 },
  brigandine: { advanced: 35, basic: 40 },
  'chain-mail': { advanced: 40, basic: 40 },
  'scale-mail': { advanced: 40, basic: 40 },
  'splint-mail': { advanced: 40, basic: 40 },
  'banded-mail': { advanced: 35, basic: 40 },
  'plated-mail': { advanced: 50, basic: 50 },
  'field-plate': { advanced: 60, basic: 50 },
  'full-plate': { advanced: 70, basic: 50 },
  buckler: { advanced: 3, basic: 10 },
  parma: { advanced: 5, basic: 10 },
  heater: { advanced: 10, basic: 10 },
  kite: { advanced: 10, basic: 10 },
  scutum: { advanced: 15, basic: 10 },
  dagger: { advanced: 1, basic: 1 },
  'short-sword': { advanced: 3, basic: 3 },
  scimitar: { advanced: 4, basic: 6 },
  'broad-sword': { advanced: 4, basic: 6 },
  'long-sword': { advanced: 4, basic: 6 },
  'bastard-sword': { advanced: 10, basic: 6 },
  'two-handed-sword': { advanced: 15, basic: 15 },
  'hand-axe': { advanced: 5, basic: 3 },
  'battle-axe': { advanced: 7, basic: 5 },
  warhammer: { advanced: 6, basic: 3 },
  'battle-hammer': { advanced: 15, basic: 5 },
  flail: { advanced: 15, basic: 3 },
  mace: { advanced: 10, basic: 3 },
  'morning-star': { advanced: 12, basic: 3 },
  club: { advanced: 3, basic: 5 },
  staff: { advanced: 4, basic: 4 },
  pollaxe: { advanced: 12, basic: 15 },
  halberd: { advanced: 15, basic: 15 },
  pike: { advanced: 12, basic: 15 },
  spear: { advanced: 5, basic: 3 },
  lance: { advanced: 10, basic: 12 },
  'light-bow': { advanced: 2, basic: 3 },
  'regular-bow': { advanced: 2, basic: 3 },
  longbow: { advanced: 3, basic: 3 },
  'composite-bow': { advanced: 3, basic: 3 },
  'hand-crossbow': { advanced: 3, basic: 5 },
  crossbow: { advanced: 7, basic: 5 },
  'heavy-crossbow': { advanced: 14, basic: 5 },
  sling: { advanced: 0, basic: 2 },
  javelin: { advanced: 2, basic: 2 },
  dart: { advanced: 0.5, basic: 1 },
};

/** Each throw that is left of these is a whole weapon to carry. */
export const THROWN_WEAPONS: readonly WeaponId[] = [
  'dagger',
  'hand-axe',
  'warhammer',
  'club',
  'spear',
  'javelin',
  'dart',
];
