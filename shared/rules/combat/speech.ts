/** How a rule set speaks: the kit that it has, its names for it, and its units. Nothing saved depends on any of it. */

import { refuse } from '../../base/refusal';
import { typedNumber } from '../../base/text/typed-number';
import { tenths } from '../../base/text/wording';
import { strengthText } from '../../model/party/abilities';
import type { Character } from '../../model/party/character';
import { ARMOUR_NAMES, type KitId, SHIELD_NAMES, WEAPON_NAMES } from '../../model/party/equipment';
import type { Figure } from '../figure';

export type Unit = 'feet' | 'yards';

/** The units of a spell or power. Missiles and the field of a fight are in yards, as every book has them outdoors. */
type Lengths = Record<'range' | 'area', Unit>;

export interface Speech {
  /** Where its name for a piece of kit is not the usual one. */
  names: Partial<Record<KitId, string>>;
  /** The kit that it lacks, with what each counts as. Null has no kin, and keeps figures of its own. */
  lacks: Partial<Record<KitId, KitId | null>>;
  /** The parts of a character or creature that only some games read. */
  has: Feature[];
  lengths: Lengths;
  /** Movement is 120' (40'), and not 12. */
  movesInFeet: boolean;
  /** The descending armour class of the unarmoured. */
  unarmoured: 9 | 10;
}

export type Feature = 'specialists' | 'exceptional-strength' | 'shield-proficiencies' | 'casting-time' | 'armour-types';

const USUAL_NAMES = { ...ARMOUR_NAMES, ...SHIELD_NAMES, ...WEAPON_NAMES };
export type AnyKitId = keyof typeof USUAL_NAMES;

export const isKitId = (id: string): id is KitId => id !== 'none' && id !== 'unarmed' && Object.hasOwn(USUAL_NAMES, id);

export function kitName({ names }: Speech, id: AnyKitId): string {
  return (isKitId(id) && names[id]) || USUAL_NAMES[id];
}

export function hasKit({ lacks }: Speech, id: string): boolean {
  return !Object.hasOwn(lacks, id);
}

/** "Parma (as shield)" for what the rule set lacks. */
export function kitLabel(speech: Speech, id: AnyKitId): string {
  const kin = isKitId(id) ? speech.lacks[id] : undefined;
  if (kin === undefined) return kitName(speech, id);
  return `${kitName(speech, id)} (${kin ? `as ${kitName(speech, kin).toLowerCase()}` : 'not in this game'})`;
}

/** What a character has that the rule set lacks, and what is played in its place. */
export function kitFallbacks(speech: Speech, { armour, shield, weapons, abilities }: Character): string[] {
  const ids = [...new Set([armour.armourId, shield.shieldId, ...weapons.map(({ weaponId }) => weaponId)])];
  const strength = strengthText(abilities);
  return [
    ...ids.filter(isKitId).map((id) => {
      const kin = speech.lacks[id];
      return kin && `${kitName(speech, id)} counts as ${kitName(speech, kin).toLowerCase()}.`;
    }),
    !speech.has.includes('specialists') &&
      weapons.some(({ isSpecialist }) => isSpecialist) &&
      'Weapon specialisation has no effect.',
    !speech.has.includes('exceptional-strength') && strength.includes('/') && `Strength ${strength} counts as 18.`,
  ].filter((line) => typeof line === 'string');
}

/** Lengths are kept in whole yards and printed in fives of feet, so a 20' radius is kept as 7 and read back as 20. */
export function lengthIn(unit: Unit, yards: number): number {
  return unit === 'yards' ? yards : Math.round((yards * 3) / 5) * 5;
}

export function yardsOf(unit: Unit, length: number): number {
  return unit === 'yards' ? length : Math.round(length / 3);
}

/** "80 yards" or "240'" */
export function lengthText(unit: Unit, yards: number): string {
  return unit === 'feet' ? `${lengthIn(unit, yards)}'` : `${yards} ${yards === 1 ? 'yard' : 'yards'}`;
}

const FEET_A_POINT = 10;

/** "12" or "120'" */
export function rateText({ movesInFeet }: Speech, movement: number): string {
  return movesInFeet ? `${tenths(movement * FEET_A_POINT)}'` : String(movement);
}

const roundSuffix = (feet: number): string => `' (${Math.round(feet / 3)}')`;

/** "12", or "120' (40')" with the feet of a round after those of a turn. */
export function movementText({ movesInFeet }: Speech, movement: number): string {
  const feet = movement * FEET_A_POINT;
  return movesInFeet ? `${feet}${roundSuffix(feet)}` : String(movement);
}

/** The working is in feet too, so that it still sums to what is shown. */
export function shownMovement({ movesInFeet }: Speech, figure: Figure): Figure {
  if (!movesInFeet) return figure;
  const value = figure.value * FEET_A_POINT;
  const parts = figure.parts.map((part) => ({ ...part, value: part.value * FEET_A_POINT }));
  return { ...figure, value, parts, suffix: roundSuffix(value) };
}

/** Reads back what `movementText` writes, with or without its marks. */
export function typedMovement({ movesInFeet }: Speech, text: string): number {
  if (!movesInFeet) return typedNumber(text);
  const feet = Number(/^(\d{1,3})\s*(?:['’′]|ft\.?|feet)?\s*(?:\(.*\))?$/i.exec(text.trim())?.[1]);
  return feet % FEET_A_POINT === 0 ? feet / FEET_A_POINT : refuse("Give feet a turn in tens, like 120', up to 990'.");
}
