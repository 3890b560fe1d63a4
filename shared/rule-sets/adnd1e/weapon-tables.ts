/** Weapons against types of armour, and against named creatures. */

import { idsOf } from '../../base/fields';
import { capitalised } from '../../base/text/wording';
import type { Creature } from '../../model/bestiary/creature';
import { ARMOUR_NAMES, type ArmourId, WEAPON_NAMES, type WeaponId } from '../../model/party/equipment';
import type { Attack, Strike } from '../../rules/combat/combatants/derived-numbers';
import { type RuleTable, wholeColumn } from '../../rules/combat/house-rules/rule-table';
import { advancedWeaponId } from '../common/advanced-tables';
import { weaponsNamed, wholeWords } from '../common/weapon-words';

export type ArmourType = Creature['armourType'];

export const ARMOUR_TYPE_NAMES: Record<ArmourType, string> = {
  A: 'A: plate',
  B: 'B: splint, banded',
  C: 'C: mail',
  D: 'D: scale',
  E: 'E: ring, studded',
  F: 'F: leather, padded',
  G: 'G: none',
};
export const ARMOUR_LETTERS = idsOf(ARMOUR_TYPE_NAMES);

export const ARMOUR_TYPES: RuleTable<ArmourId, { letter: ArmourType }> = {
  id: 'armour-types',
  title: 'Armour types',
  note: 'A shield never changes the letter. A monster’s is in the bestiary.',
  columns: { letter: { label: 'Type', kind: 'choice', options: ARMOUR_TYPE_NAMES } },
  rows: {
    none: { letter: 'G' },
    'padded-jack': { letter: 'F' },
    leather: { letter: 'F' },
    'studded-leather': { letter: 'E' },
    'ring-mail': { letter: 'E' },
    brigandine: { letter: 'D' },
    'scale-mail': { letter: 'D' },
    'chain-mail': { letter: 'C' },
    'splint-mail': { letter: 'B' },
    'banded-mail': { letter: 'B' },
    'plated-mail': { letter: 'A' },
    'field-plate': { letter: 'A' },
    'full-plate': { letter: 'A' },
  },
  rowLabel: (id) => ARMOUR_NAMES[id],
};

interface WeaponRow extends Record<ArmourType, number> {
  name: string;
  /** A missile has none. */
  lengthInches?: number;
}

type ByLetter = [number, number, number, number, number, number, number];

function weapon(name: string, [A, B, C, D, E, F, G]: ByLetter, lengthInches?: number): WeaponRow {
  return { name, A, B, C, D, E, F, G, ...(lengthInches ? { lengthInches } : {}) };
}

const WEAPON_ROWS = {
  bardiche: weapon('Bardiche', [-1, 0, 0, 1, 1, 2, 3], 60),
  'bastard-sword': weapon('Bastard sword', [0, 1, 1, 1, 1, 1, 0], 54),
  'battle-axe': weapon('Battle axe', [-2, -1, -1, 0, 0, 1, 2], 48),
  'broad-sword': weapon('Broad sword', [-2, -1, 0, 0, 1, 1, 2], 42),
  club: weapon('Club', [-4, -3, -2, -1, -1, 0, 1], 36),
  'composite-bow': weapon('Composite bow', [-1, 0, 0, 1, 2, 2, 3]),
  crossbow: weapon('Crossbow', [-1, 0, 0, 1, 2, 3, 3]),
  dagger: weapon('Dagger', [-3, -2, -2, 0, 0, 1, 3], 15),
  'dagger-thrown': weapon('Dagger, thrown', [-4, -3, -2, -1, -1, 0, 1]),
  dart: weapon('Dart', [-4, -3, -2, -1, 0, 1, 1]),
  flail: weapon('Flail', [2, 1, 2, 1, 1, 1, -1], 48),
  halberd: weapon('Halberd', [1, 1, 2, 2, 2, 1, 0], 60),
  'hand-axe': weapon('Hand axe', [-2, -2, -1, 0, 0, 1, 1], 18),
  'hand-axe-thrown': weapon('Hand axe, thrown', [-3, -2, -1, -1, 0, 0, 1]),
  'heavy-crossbow': weapon('Heavy crossbow', [0, 1, 2, 3, 3, 4, 4]),
  'horse-flail': weapon('Horseman’s flail', [0, 0, 0, 0, 1, 1, 0], 24),
  'horse-mace': weapon('Horseman’s mace', [1, 0, 0, 0, 0, 0, 0], 18),
  javelin: weapon('Javelin', [-4, -3, -2, -1, 0, 1, 1]),
  lance: weapon('Lance', [3, 2, 2, 2, 1, 1, 0], 168),
  'light-lance': weapon('Light lance', [-2, -1, 0, 0, 0, 0, 0], 120),
  'long-sword': weapon('Long sword', [-1, 0, 0, 0, 0, 0, 2], 42),
  longbow: weapon('Longbow', [0, 0, 1, 2, 3, 3, 3]),
  mace: weapon('Mace', [1, 0, 0, 0, 0, 0, -1], 30),
  'medium-lance': weapon('Medium lance', [1, 1, 1, 1, 0, 0, 0], 144),
  'morning-star': weapon('Morning star', [1, 1, 1, 1, 1, 1, 2], 48),
  pick: weapon('Pick', [2, 1, 1, 0, -1, -1, -2], 48),
  pike: weapon('Pike', [0, 0, 0, 0, 0, 0, -2], 216),
  scimitar: weapon('Scimitar', [-2, -2, -1, 0, 0, 1, 3], 36),
  'light-bow': weapon('Light bow', [-4, -1, 0, 0, 1, 2, 2]),
  'short-sword': weapon('Short sword', [-2, -1, 0, 0, 0, 1, 2], 24),
  sling: weapon('Sling', [-2, -1, 0, 0, 0, 2, 3]),
  'sling-stone': weapon('Sling stone', [-4, -2, -1, 0, 0, 2, 3]),
  spear: weapon('Spear', [-1, -1, -1, 0, 0, 0, 0], 108),
  'spear-thrown': weapon('Spear, thrown', [-3, -2, -2, -1, 0, 0, 0]),
  staff: weapon('Staff', [-5, -3, -1, 0, 0, 1, 1], 84),
  'two-handed-sword': weapon('Two-handed sword', [2, 2, 2, 3, 3, 3, 0], 72),
  unarmed: weapon('Unarmed', [-5, -3, -1, 0, 0, 2, 4], 24),
  warhammer: weapon('Warhammer', [1, 0, 1, 0, 0, 0, 0], 18),
  natural: weapon('Natural weapons', [0, 0, 0, 0, 0, 0, 0], 24),
};
export type WeaponRowId = keyof typeof WEAPON_ROWS;

export const AGAINST_ARMOUR: RuleTable<WeaponRowId, WeaponRow> = {
  id: 'against-armour',
  title: 'Weapons against armour',
  note: 'Added to the roll. Length is in inches, and the longest weapon lands first in a charge.',
  columns: {
    lengthInches: wholeColumn('Length', 1, 600),
    ...Object.fromEntries(ARMOUR_LETTERS.map((letter) => [letter, wholeColumn(letter)])),
  },
  rows: WEAPON_ROWS,
  rowLabel: (id) => WEAPON_ROWS[id].name,
};

export const AGAINST_CREATURES: RuleTable<string, { weapon: WeaponRowId; creature: string; toHit: number }> = {
  id: 'against-creatures',
  title: 'Weapons against creatures',
  note: 'These replace the armour type’s modifier. Give a name or a plural: “dragons” also covers a red dragon.',
  columns: {
    weapon: {
      label: 'Weapon',
      kind: 'choice',
      options: Object.fromEntries(idsOf(WEAPON_ROWS).map((id) => [id, WEAPON_ROWS[id].name])),
    },
    creature: { label: 'Creature', kind: 'text' },
    toHit: wholeColumn('To hit'),
  },
  rows: {},
  rowLabel: () => 'Modifier',
  blankRow: { weapon: 'long-sword', creature: '', toHit: 1 },
};

// Which row of the weapon table a blow is read on.

/** Rows that only 1e has, which a weapon reaches by its own name. */
const VARIANTS: [words: RegExp, rowId: WeaponRowId][] = [
  [wholeWords('horseman.*flail'), 'horse-flail'],
  [wholeWords('horseman.*mace'), 'horse-mace'],
  [wholeWords('light\\b.*\\blance'), 'light-lance'],
  [wholeWords('medium\\b.*\\blance'), 'medium-lance'],
  [wholeWords('sling.*stone'), 'sling-stone'],
  [wholeWords('bardiche'), 'bardiche'],
  [wholeWords('pick(?:axe)?'), 'pick'],
];

const PARTS_OF_THE_BODY =
  /bite|jaw|claw|talon|paw|horn|antler|tusk|beak|hoo[fv]|kick|trample|sting|tail|wing|fist|grip|grasp|touch|coil|tentacle|mandible|pincer|breath|\b(ram|arm|blow)\b/i;

const THROWN: Partial<Record<WeaponRowId, WeaponRowId>> = {
  dagger: 'dagger-thrown',
  'hand-axe': 'hand-axe-thrown',
  spear: 'spear-thrown',
};

function rowIdOf({ name, weaponId = weaponsNamed(name)[0] }: Strike): WeaponRowId {
  const variant = VARIANTS.find(([words]) => words.test(name))?.[1];
  if (variant || !weaponId) return variant ?? 'natural';
  const id = advancedWeaponId(weaponId);
  return id === 'hand-crossbow' ? 'crossbow' : id;
}

// A forecast asks about the same few strikes many thousands of times.
const byName = new Map<string, Map<WeaponId | undefined, WeaponRowId>>();

function heldRowId(strike: Strike): WeaponRowId {
  const { name, weaponId } = strike;
  const known = byName.get(name)?.get(weaponId);
  if (known) return known;
  const rowId = rowIdOf(strike);
  byName.set(name, new Map(byName.get(name)).set(weaponId, rowId));
  return rowId;
}

export function weaponRowId({ rangeYards }: Attack, strike: Strike): WeaponRowId {
  const rowId = heldRowId(strike);
  return (rangeYards && THROWN[rowId]) || rowId;
}

function fallbackFor(strike: Strike): string[] {
  const { name, weaponId } = strike;
  const rowId = heldRowId(strike);
  const standIn = AGAINST_ARMOUR.rowLabel(rowId).toLowerCase();
  if (weaponId)
    return weaponId === 'hand-crossbow' ? [`${WEAPON_NAMES[weaponId]} counts as ${standIn} against armour.`] : [];
  const isPlain = rowId === 'natural' ? PARTS_OF_THE_BODY.test(name) : name.toLowerCase().includes(standIn);
  return isPlain ? [] : [`${capitalised(name)} counts as ${standIn} against armour.`];
}

export function weaponRowFallbacks(attacks: readonly Attack[]): string[] {
  return [...new Set(attacks.flatMap(({ strikes }) => strikes.flatMap(fallbackFor)))];
}
