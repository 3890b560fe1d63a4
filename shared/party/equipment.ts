/** What a character can carry, by name only. Each rule set has its own figures for these ids. */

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
