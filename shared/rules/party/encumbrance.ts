/** The ways of counting what a load does to movement. */

import { type Modifier, nonZero } from '../../base/dice/roll';
import { type Bands, inBand, strengthFigures } from '../../model/party/abilities';
import { bodyOf, type Character } from '../../model/party/character';
import type { Weights } from '../../model/party/equipment';
import { COINS_A_POUND, type Item, itemPounds, packPounds, pursePounds, tidyPounds } from '../../model/party/inventory';
import { carriedPounds, sparePounds } from '../../model/party/kit';
import { type Figure, figureOf, overridden } from '../figure';
import { ANIMAL_LOADS, LOADS, type Load, MOVEMENT_BY_POUNDS, movementByLoad, movementByStrength } from './movement';

export interface Encumbrance {
  movementOf(character: Character): Figure;
  /** The rate for each weight, where Strength has no say. */
  bands: Bands<number> | null;
}

export const ENCUMBRANCES: Record<Weights, Encumbrance> = {
  advanced: { movementOf: movementByStrength, bands: null },
  basic: { movementOf: movementByLoad, bands: MOVEMENT_BY_POUNDS },
};

const MOST_POUNDS = 160;
const SUNDRIES_POUNDS = 8;
const HEAVIEST_SUNDRY_POUNDS = 10;
const MUCH_TREASURE_POUNDS = 40;

const COIN_BANDS: Bands<number> = [
  [40, 12],
  [60, 9],
  [80, 6],
  [MOST_POUNDS, 3],
  [Infinity, 0],
];

function slowedBy(linesOf: (character: Character) => Modifier[]): Encumbrance {
  return {
    bands: COIN_BANDS,
    movementOf(character) {
      if ('limitsPounds' in bodyOf(character)) return movementByStrength(character);
      const parts = [{ label: 'Unburdened', value: 12 }, ...linesOf(character)];
      return overridden(figureOf('movement', 'MV', parts), character.movementOverride);
    },
  };
}

function isTreasure({ isFound, kind }: Item): boolean {
  return isFound === true || kind === 'valuable';
}

/** Ruling: the light lines of someone's own inventory, but for treasure, are the book's sundries, whatever they add up to. */
const BY_COINS = slowedBy((character) => {
  const items = character.items.filter(
    (item) => item.kitId || isTreasure(item) || itemPounds([item]) > HEAVIEST_SUNDRY_POUNDS,
  );
  const unlistedPounds = Math.max(SUNDRIES_POUNDS, character.unlistedPounds);
  const pounds = carriedPounds({ ...character, items, unlistedPounds }, 'basic');
  const coins = Math.ceil(tidyPounds(pounds * COINS_A_POUND));
  return nonZero(`${coins} coins, with 80 for sundries`, inBand(COIN_BANDS, pounds) - 12);
});

const SOFT_ARMOURS = ['padded-jack', 'leather', 'studded-leather', 'ring-mail'];

/** Ruling: treasure is the shared pack, the unlisted load, and one's own coins and valuables. */
const BY_ARMOUR = slowedBy((character) => {
  if (sparePounds(character) > MOST_POUNDS) return [{ label: 'Over 1,600 coins', value: -12 }];
  const { armourId } = character.armour;
  const own = pursePounds(character) + itemPounds(character.items.filter(isTreasure));
  const isLaden = own + packPounds(character.pack) + character.unlistedPounds > MUCH_TREASURE_POUNDS;
  const worn = SOFT_ARMOURS.includes(armourId) ? nonZero('Light armour', -3) : nonZero('Heavy armour', -6);
  return [...(armourId === 'none' ? [] : worn), ...nonZero('Much treasure', isLaden ? -3 : 0)];
});

/** An option of the combat rules, which travel follows too, so that there is one switch for both. */
export const LOAD_BY_ARMOUR = {
  id: 'load-by-armour',
  label: 'Load by armour',
  explanation:
    "120' unarmoured, 90' in leather and 60' in metal, and 30' less with much treasure. Off, every coin is weighed.",
  isOnByDefault: false,
};

export function expertEncumbrance(options: Record<string, unknown>): Encumbrance {
  return options[LOAD_BY_ARMOUR.id] ? BY_ARMOUR : BY_COINS;
}

/** The most that can be carried under this load. An animal has fewer kinds of load, and so keeps the next lighter. */
export function limitPounds(character: Character, load: Exclude<Load, 'overloaded'>, { bands }: Encumbrance): number {
  const body = bodyOf(character);
  const step = LOADS.indexOf(load);
  if ('limitsPounds' in body)
    return body.limitsPounds[ANIMAL_LOADS.findLastIndex((each) => LOADS.indexOf(each) <= step)] ?? 0;
  if (!bands) return strengthFigures(character.abilities).limitsPounds[step] ?? 0;
  return bands.findLast(([, movement], index) => index <= step && movement > 0)?.[0] ?? 0;
}
