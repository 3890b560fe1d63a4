/** What a character wears and fights with, and what it all weighs. */
import type { Character } from './character';
import {
  ARMOUR_NAMES,
  KIT_POUNDS,
  type KitId,
  SHIELD_NAMES,
  THROWN_WEAPONS,
  WEAPON_NAMES,
  type Weights,
} from './equipment';
import { type Item, itemPounds, type Pack, packPounds, pursePounds, tidyPounds } from './inventory';
import { ANIMALS, isAnimalId } from './lineage';

export type Equipped = Pick<Character, 'role' | 'race' | 'armour' | 'shield' | 'weapons' | 'items'>;
type Piece = Item & { kitId: KitId };

/** Ruling: barding weighs half as much again as a man's armour, and a dog's coat a quarter as much. */
function armourScale({ race }: Equipped): number {
  if (!isAnimalId(race)) return 1;
  return ANIMALS[race].limitsPounds[0] < 100 ? 0.25 : 1.5;
}

/** At the book's weights, with weapons of one kind counted together. An animal's weapons are its teeth and hooves. */
function kitOf(character: Equipped, weights: Weights = 'advanced'): Piece[] {
  const { armour, shield, weapons, role } = character;
  // What animals can carry is AD&D's under all rules.
  const book = role === 'animal' ? 'advanced' : weights;
  const kit: Piece[] = [];
  function add(kitId: KitId, name: string, count = 1, scale = 1): void {
    const same = kit.find((piece) => piece.kitId === kitId);
    if (same) same.count += count;
    else kit.push({ name, count, poundsEach: KIT_POUNDS[kitId][book] * scale, kitId });
  }
  if (armour.armourId !== 'none') add(armour.armourId, ARMOUR_NAMES[armour.armourId], 1, armourScale(character));
  if (shield.shieldId !== 'none') add(shield.shieldId, SHIELD_NAMES[shield.shieldId]);
  for (const { weaponId, ammunition } of role === 'animal' ? [] : weapons) {
    if (weaponId === 'unarmed') continue;
    add(weaponId, WEAPON_NAMES[weaponId], THROWN_WEAPONS.includes(weaponId) ? (ammunition ?? 1) : 1);
  }
  return kit;
}

/** The kit that no line of the inventory stands for. A line that does gives the weight in the book's place. */
export function unlistedKit(character: Equipped, weights: Weights = 'advanced'): Piece[] {
  return kitOf(character, weights).flatMap((piece) => {
    const listed = character.items.reduce((sum, { kitId, count }) => sum + (kitId === piece.kitId ? count : 0), 0);
    return piece.count > listed ? { ...piece, count: piece.count - listed } : [];
  });
}

/** How many on each line of the inventory are worn or wielded. The rest are spares. */
export function countsInUse(character: Character): number[] {
  const kit = kitOf(character);
  return character.items.map(({ kitId, count }) => {
    const piece = kit.find((each) => each.kitId === kitId);
    const inUse = Math.min(count, piece?.count ?? 0);
    if (piece) piece.count -= inUse;
    return inUse;
  });
}

/** In other hands, a sword must not pass for the one in use there, which is weighed already. */
export function asSpares(goods: Pack): Pack {
  return { ...goods, items: goods.items.map(({ kitId: _kitId, ...item }) => item) };
}

/** All that is carried but arms and armour. */
export function sparePounds(character: Character): number {
  const inUse = countsInUse(character);
  const spares = character.items.map((item, index) => ({ ...item, count: item.count - (inUse[index] ?? 0) }));
  return tidyPounds(
    character.unlistedPounds + itemPounds(spares) + pursePounds(character) + packPounds(character.pack),
  );
}

export function carriedPounds(character: Character, weights: Weights = 'advanced'): number {
  const { unlistedPounds, items, pack } = character;
  return tidyPounds(
    unlistedPounds +
      itemPounds([...unlistedKit(character, weights), ...items]) +
      pursePounds(character) +
      packPounds(pack),
  );
}

/** For asking the rules about arms and armour apart from their weight. */
export function withWeightlessKit(character: Character): Character {
  const weightless = unlistedKit(character).map((piece) => ({ ...piece, poundsEach: 0 }));
  return { ...character, items: [...character.items, ...weightless] };
}

const BOOK_NAMES: string[] = [ARMOUR_NAMES, SHIELD_NAMES, WEAPON_NAMES].flatMap((names) => Object.values(names));

const OTHER_NAMES: Partial<Record<KitId, string[]>> = {
  'padded-jack': ['padded', 'gambeson'],
  'studded-leather': ['studded'],
  leather: ['leather jerkin'],
  'chain-mail': ['hauberk', 'mail shirt', 'chain shirt', 'coat of mail'],
  'splint-mail': ['splinted mail'],
  'plated-mail': ['plate mail', 'plate'],
  'field-plate': ['plate mail'],
  'full-plate': ['plate mail', 'full plate mail'],
  'two-handed-sword': ['greatsword'],
  'regular-bow': ['short bow'],
  'light-bow': ['short bow'],
  longbow: ['bow'],
  crossbow: ['light crossbow'],
  warhammer: ['hammer'],
  staff: ['quarterstaff'],
  'hand-axe': ['hatchet'],
  dagger: ['knife'],
};

/** Words that may stand before a piece's name and leave it the same piece, unlike the "dinner" of "dinner plate". */
const QUALITIES =
  /^((an?|the|my|his|her|suit of|set of|pair of|\S+['’]s|old|fine|good|rusty|magic(al)?|enchanted|silver(ed)?(?! plate)|steel|iron|wooden|bronze|elven|elvish|dwarven|dwarvish|small|medium|large|round|tower|heavy|throwing|worn|[+−-]\d+) )+/;

function lettersOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}]|s\b/gu, '')
    .replace('armor', 'armour');
}

/** "Scale mail, cut short", "Bow and arrows" and "Long sword +1" name a piece. "Sword oil" and "Spare sword" do not. */
function namesPiece(character: Equipped, { name }: Item, { kitId, name: bookName }: Piece, isExact: boolean): boolean {
  const ownNames = character.weapons.flatMap((weapon) => (weapon.weaponId === kitId && weapon.name) || []);
  const names = [bookName, ...ownNames];
  if (!isExact) {
    const kind = kitId in ARMOUR_NAMES ? 'armour' : kitId in SHIELD_NAMES ? 'shield' : '';
    names.push(...bookName.split(' ').slice(-1), bookName.replace(/ mail$/, ''), ...(OTHER_NAMES[kitId] ?? []));
    if (kind) names.push(kind, ...names.map((each) => `${each} ${kind}`));
    if (kind === 'armour' && character.role === 'animal')
      names.push('barding', ...names.map((each) => `${each} barding`));
  }
  const [head = ''] = name.toLowerCase().split(/,|\(| [+−-] ?\d| (?:and|&|with|(?<!(?:suit|set|pair) )of) /);
  const readings = [name, head, head.replace(QUALITIES, '')].map(lettersOf);
  // A short sword is not the long sword that is in use, though a crossbow may be the heavy one.
  const isAnother = BOOK_NAMES.some((other) => lettersOf(other) === lettersOf(head));
  if (isAnother && !lettersOf(bookName).endsWith(lettersOf(head))) return false;
  return names.some((each) => lettersOf(each) !== '' && readings.includes(lettersOf(each)));
}

/**
 * Ties lines of the inventory to the kit that they name, as they are entered, so that nothing is carried twice.
 * A line that was given no weight takes the book's. One whose piece is no longer in use can name another.
 */
export function withKitLinked<Who extends Equipped>(character: Who, weights: Weights): Who {
  const inUse = kitOf(character);
  let linked = character;
  for (const isExact of [true, false]) {
    for (const [index, item] of linked.items.entries()) {
      if (inUse.some(({ kitId }) => kitId === item.kitId)) continue;
      const piece = unlistedKit(linked, weights).find((each) => namesPiece(character, item, each, isExact));
      if (!piece) continue;
      const line = { ...item, kitId: piece.kitId, poundsEach: item.poundsEach || piece.poundsEach };
      linked = { ...linked, items: linked.items.with(index, line) };
    }
  }
  return linked;
}
