/** Which row of the weapon table a blow is read on. */

import type { Attack, Strike } from '../../combat/rule-set';
import { WEAPON_NAMES, type WeaponId } from '../../party/equipment';
import { capitalised } from '../../text/wording';
import { advancedWeaponId } from '../common/advanced-tables';
import { AGAINST_ARMOUR, type WeaponRowId } from './weapon-tables';

type Naming = [words: RegExp, rowId: WeaponRowId];

/** Rows that a character's weapon reaches only by its own name. */
const VARIANTS: Naming[] = [
  [/horseman.*flail/i, 'horse-flail'],
  [/horseman.*mace/i, 'horse-mace'],
  [/light.*lance/i, 'light-lance'],
  [/medium.*lance/i, 'medium-lance'],
  [/sling.*stone/i, 'sling-stone'],
  [/bardiche/i, 'bardiche'],
  [/\bpick(axe)?\b/i, 'pick'],
];

/** A bestiary entry only names its weapons. The first that fits is used. */
const NAMES: Naming[] = [
  ...VARIANTS,
  [/heavy crossbow|arbalest/i, 'heavy-crossbow'],
  [/crossbow|latchbow/i, 'crossbow'],
  [/(composite|horn) (long ?)?bow/i, 'composite-bow'],
  [/long ?bow/i, 'longbow'],
  [/\b(short ?)?bow\b/i, 'light-bow'],
  [/\bsling/i, 'sling'],
  [/javelin/i, 'javelin'],
  [/\bdarts?\b/i, 'dart'],
  [/(two.handed|great) ?sword/i, 'two-handed-sword'],
  [/bastard/i, 'bastard-sword'],
  [/broad ?sword/i, 'broad-sword'],
  [/short ?sword/i, 'short-sword'],
  [/sword/i, 'long-sword'],
  [/scimitar|sabre|cutlass/i, 'scimitar'],
  [/dagger|knife/i, 'dagger'],
  [/hand ?axe|hatchet/i, 'hand-axe'],
  [/halberd|glaive|pole ?(arm|axe)|pollaxe|\bbill\b/i, 'halberd'],
  [/axe\b/i, 'battle-axe'],
  [/\blance\b/i, 'lance'],
  [/\bpike\b/i, 'pike'],
  [/spear|trident|pitchfork|harpoon/i, 'spear'],
  [/morning ?star/i, 'morning-star'],
  [/hammer/i, 'warhammer'],
  [/\bmace\b/i, 'mace'],
  [/\bflail\b/i, 'flail'],
  [/club|cudgel/i, 'club'],
  [/staff|\bcrook\b/i, 'staff'],
];

const PARTS_OF_THE_BODY =
  /bite|jaw|claw|talon|paw|horn|antler|tusk|beak|hoo[fv]|kick|trample|sting|tail|wing|fist|grip|grasp|touch|coil|tentacle|mandible|pincer|breath|\b(ram|arm|blow)\b/i;

const THROWN: Partial<Record<WeaponRowId, WeaponRowId>> = {
  dagger: 'dagger-thrown',
  'hand-axe': 'hand-axe-thrown',
  spear: 'spear-thrown',
};

function named(namings: readonly Naming[], name: string): WeaponRowId | undefined {
  return namings.find(([words]) => words.test(name))?.[1];
}

function carried(weaponId: WeaponId): WeaponRowId {
  const id = advancedWeaponId(weaponId);
  return id === 'hand-crossbow' ? 'crossbow' : id;
}

// A forecast asks about the same few strikes many thousands of times.
const byName = new Map<string, Map<WeaponId | undefined, WeaponRowId>>();

function heldRowId({ name, weaponId }: Strike): WeaponRowId {
  const known = byName.get(name)?.get(weaponId);
  if (known) return known;
  const rowId = weaponId ? (named(VARIANTS, name) ?? carried(weaponId)) : (named(NAMES, name) ?? 'natural');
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
