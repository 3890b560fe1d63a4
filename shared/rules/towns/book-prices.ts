/** What the books ask, in gold pieces. Weights are in pounds. */
import { idsOf } from '../../base/fields';
import { WAGON_KINDS, type Wagon } from '../../model/party/company';
import { KIT_POUNDS, type KitId, WEAPON_NAMES, type WeaponId, type Weights } from '../../model/party/equipment';
import { ANIMALS, type AnimalId } from '../../model/party/lineage';
import type { WareFields } from '../../model/towns/market';
import type { RuleSet } from '../combat/rule-set';
import { hasKit, kitName } from '../combat/speech';

export const SHELVES = ['Here alone', 'Food', 'Lights', 'Gear', 'Weapons', 'Armour', 'Animals and wagons'] as const;

export interface Ware extends WareFields {
  id: string;
  shelf: (typeof SHELVES)[number];
  kitId?: KitId;
  /** The weapons that it is ammunition for. */
  shotBy?: readonly WeaponId[];
  animalId?: AnimalId;
  wagonKind?: Wagon['kind'];
}

const BOOKS = ['basic', 'first-edition', 'second-edition'] as const;

/** In the order of `BOOKS`. */
type Prices = [number, number, number];
type Line = [name: string, poundsEach: number, gold: number | Prices, more?: Partial<Ware>];

const BOWS: WeaponId[] = ['light-bow', 'regular-bow', 'longbow', 'composite-bow'];
const CROSSBOWS: WeaponId[] = ['hand-crossbow', 'crossbow', 'heavy-crossbow'];

/** Ruling: no book prices fodder or water, and a week of 2e's fresh food is seven days of common meals. */
const FOOD: Record<string, Line> = {
  rations: ['Rations', 1, [5, 14, 2.1], { lot: 7, supply: 'rations' }],
  'iron-rations': ['Iron rations', 1, [15, 42, 10], { lot: 7, supply: 'rations' }],
  fodder: ['Fodder', 10, 0.1, { supply: 'fodder' }],
  water: ['Water', 8, 0, { supply: 'water' }],
};

const LIGHTS: Record<string, Line> = {
  torch: ['Torch', 1, [1, 0.06, 0.06], { lot: 6 }],
  candle: ['Candle', 0, 0.01],
  lantern: ['Lantern', 2, [10, 7, 7]],
  oil: ['Flask of oil', 1, [2, 0.1, 0.06]],
  tinderbox: ['Tinderbox', 0, [3, 1, 3]],
};

/** One price is B/X's, or else the only one known. */
const GEAR: Record<string, Line> = {
  backpack: ['Backpack', 2, [5, 2, 2]],
  crowbar: ['Crowbar', 5, [10, 2, 10]],
  'grappling-hook': ['Grappling hook', 4, [25, 1, 25]],
  'holy-symbol': ['Holy symbol', 0, 25],
  'holy-water': ['Holy water', 0.5, 25],
  spike: ['Iron spike', 0.5, 1, { lot: 12 }],
  mallet: ['Mallet', 2, [2, 0.5, 2]],
  mirror: ['Mirror', 0.5, [5, 20, 10]],
  pole: ['Pole, 10 ft', 8, [1, 0.2, 1]],
  rope: ['Rope, 50 ft', 5, 1],
  'small-sack': ['Sack', 0.5, [1, 0.09, 0.05]],
  'large-sack': ['Large sack', 0.5, [2, 0.15, 0.2]],
  saddle: ['Saddle', 30, [25, 10, 10]],
  'saddle-bags': ['Saddle bags', 8, [5, 5, 4]],
  tent: ['Tent', 20, [10, 10, 5]],
  'thieves-tools': ['Thieves’ tools', 1, [25, 30, 25]],
  waterskin: ['Waterskin', 1, [1, 1, 0.8]],
};

const SHOTS: Record<string, Line> = {
  arrows: ['Arrow', 0, [5, 3.4, 0.5], { lot: 20, shotBy: BOWS }],
  bolts: ['Crossbow bolt', 0, [10, 5, 10], { lot: 30, shotBy: CROSSBOWS }],
};

/** Null is not sold. A piece that OSRIC lacks has 2e's price. */
const KIT_GOLD: Partial<Record<KitId, [number | null, number, number]>> = {
  'padded-jack': [null, 4, 4],
  leather: [20, 5, 5],
  'studded-leather': [null, 15, 20],
  'ring-mail': [null, 30, 100],
  brigandine: [null, 120, 120],
  'scale-mail': [null, 45, 120],
  'chain-mail': [40, 75, 75],
  'splint-mail': [null, 80, 80],
  'banded-mail': [null, 90, 200],
  'plated-mail': [60, 400, 600],
  'field-plate': [null, 2000, 2000],
  'full-plate': [null, 4000, 4000],
  buckler: [null, 1, 1],
  parma: [null, 10, 3],
  heater: [10, 12, 7],
  kite: [null, 12, 7],
  scutum: [null, 15, 10],
  dagger: [3, 2, 2],
  'short-sword': [7, 8, 10],
  scimitar: [null, 15, 15],
  'broad-sword': [null, 10, 10],
  'long-sword': [10, 15, 15],
  'bastard-sword': [null, 25, 25],
  'two-handed-sword': [15, 30, 50],
  'hand-axe': [4, 1, 1],
  'battle-axe': [7, 5, 5],
  warhammer: [5, 1, 2],
  'battle-hammer': [null, 7, 10],
  flail: [null, 3, 15],
  mace: [5, 10, 8],
  'morning-star': [null, 5, 10],
  club: [3, 0.02, 0],
  staff: [2, 0, 0],
  pollaxe: [7, 6, 10],
  halberd: [7, 9, 10],
  pike: [7, 6, 5],
  spear: [3, 1, 0.8],
  lance: [5, 6, 10],
  'light-bow': [25, 15, 30],
  'regular-bow': [null, 15, 30],
  longbow: [40, 60, 75],
  'composite-bow': [null, 100, 100],
  'hand-crossbow': [null, 300, 300],
  crossbow: [30, 12, 35],
  'heavy-crossbow': [50, 20, 50],
  sling: [2, 0.5, 0.05],
  javelin: [1, 0.5, 0.5],
  dart: [null, 0.2, 0.5],
};

const ANIMAL_GOLD: Partial<Record<AnimalId, [number | null, number, number]>> = {
  mule: [30, 18, 8],
  pony: [null, 12, 30],
  'draft-horse': [40, 15, 200],
  'riding-horse': [75, 40, 75],
  'light-warhorse': [null, 200, 150],
  'medium-warhorse': [250, 350, 225],
  'heavy-warhorse': [null, 500, 400],
  'war-dog': [20, 20, 20],
};

const WAGON_GOLD: Record<Wagon['kind'], Prices> = { cart: [100, 100, 100], wagon: [200, 250, 200] };

export function bookWares({ prices, speech }: RuleSet, weights: Weights): Ware[] {
  const book = BOOKS.indexOf(prices ?? 'second-edition');
  function ware(id: string, shelf: Ware['shelf'], [name, poundsEach, golds, more]: Line): Ware {
    return { id, shelf, name, poundsEach, lot: 1, gold: Array.isArray(golds) ? (golds[book] ?? 0) : golds, ...more };
  }
  const shelved = (shelf: Ware['shelf'], lines: Record<string, Line>): Ware[] =>
    Object.entries(lines).map(([id, line]) => ware(id, shelf, line));
  const kit = idsOf(KIT_POUNDS).flatMap((kitId) => {
    const gold = KIT_GOLD[kitId]?.[book] ?? null;
    if (gold === null || !hasKit(speech, kitId)) return [];
    const shelf = kitId in WEAPON_NAMES ? 'Weapons' : 'Armour';
    return ware(kitId, shelf, [kitName(speech, kitId), KIT_POUNDS[kitId][weights], gold, { kitId }]);
  });
  const animals = idsOf(ANIMALS).flatMap((animalId) => {
    const gold = ANIMAL_GOLD[animalId]?.[book] ?? null;
    return gold === null ? [] : ware(animalId, 'Animals and wagons', [ANIMALS[animalId].name, 0, gold, { animalId }]);
  });
  const wagons = idsOf(WAGON_KINDS).map((wagonKind) =>
    ware(wagonKind, 'Animals and wagons', [WAGON_KINDS[wagonKind].name, 0, WAGON_GOLD[wagonKind], { wagonKind }]),
  );
  return [
    ...shelved('Food', FOOD),
    ...shelved('Lights', LIGHTS),
    ...shelved('Gear', GEAR),
    ...kit,
    ...shelved('Weapons', SHOTS),
    ...animals,
    ...wagons,
  ];
}
