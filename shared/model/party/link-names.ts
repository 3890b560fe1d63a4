/** What a typed name stands for. It is asked once, as the name is entered. A doubtful name links nothing. */
import { counted } from '../../base/text/wording';
import { type Edition, formOf, type SpellEntry } from '../powers/power';
import type { Character, PreparedSpell } from './character';
import type { Item } from './inventory';
import { linkSupply } from './supply-names';

type Spells = Readonly<Record<string, SpellEntry>>;
type CastList = Exclude<SpellEntry['list'], 'item'>;

/** Without case, stops, plurals or the words for feet. */
function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('.', '')
    .replace(/[^\p{L}\p{N}+?]+/gu, ' ')
    .replace(/(?<=\d) ?(ft|foot|feet)\b/, '')
    .replace(/(?<=ch)es\b|(?<=\p{L}{2}[^s\s])s\b/gu, '')
    .trim();
}

const OTHER_NAMES: Record<string, string[]> = {
  'cure-light-wounds': ['CLW', 'cure light', 'cure lt wounds'],
  'cure-serious-wounds': ['CSW', 'cure serious'],
  fireball: ['fire ball'],
  'lightning-bolt': ['lightning'],
  silence: ['silence 15 radius'],
  'neutralize-poison': ['neutralise poison'],
  blight: ['curse'],
  'burning-oil': ['oil', 'lamp oil', 'flaming oil'],
  'potion-of-speed': ['potion of haste'],
};

function entriesNamed(key: string, spells: Spells): SpellEntry[] {
  const all = Object.values(spells);
  const named = all.filter(({ name }) => keyOf(name) === key);
  if (named.length > 0) return named;
  const [id] = Object.entries(OTHER_NAMES).find(([, names]) => names.map(keyOf).includes(key)) ?? [];
  return all.filter((entry) => entry.id === id);
}

/** Where both lists have it, the caster's own, and otherwise the first. Two of one name in a list are a doubt. */
export function spellNamed(name: string, spells: Spells, ownList: CastList = 'cleric'): SpellEntry | undefined {
  const named = entriesNamed(keyOf(name), spells).filter(({ list }) => list !== 'item');
  const own = named.filter(({ list }) => list === ownList);
  const [entry, another] = own.length > 0 ? own : named;
  return another ? undefined : entry;
}

export function linkSpell(spell: PreparedSpell, spells: Spells, ownList: CastList): PreparedSpell {
  const entry = spell.spellId ? undefined : spellNamed(spell.name, spells, ownList);
  return entry ? { ...spell, spellId: entry.id } : spell;
}

const CHARGES = /\s*(?:\((\d{1,3})(?: charges?)?\)|,? (?:with )?(\d{1,3}) charges?)$/i;
/** Leaves room in a name for its charges. */
const LONGEST_STEM = 180;
const VESSEL = /^(?:flask|vial|phial)(?: of)? | (?:flask|vial|phial)$/;

/** "Fireball" of "scroll of fireball" or "fireball scroll". */
function contentOf(key: string, holders: string): string | undefined {
  const found = new RegExp(`^(?:${holders})(?: of)? (.+)$|^(.+) (?:${holders})$`).exec(key);
  return found?.[1] ?? found?.[2];
}

/** A wand whose charges are not given has no count kept of them. */
export function heldByName({ name, count }: Pick<Item, 'name' | 'count'>, spells: Spells): Item['holds'] {
  const charged = CHARGES.exec(name);
  const key = keyOf(name.slice(0, charged?.index));
  const potion = contentOf(key, 'potion');
  const plain = potion ? `potion of ${potion}` : key;
  const [entry, another] =
    [plain, plain.replace(VESSEL, '')]
      .map((each) => entriesNamed(each, spells).filter(({ list }) => list === 'item'))
      .find(({ length }) => length > 0) ?? [];
  if (another) return undefined;
  const inWand = contentOf(key, 'wand') ?? /^(?:staff|rod) of (.+)$/.exec(key)?.[1];
  const spell = entry ?? spellNamed(inWand ?? contentOf(key, 'scroll') ?? '', spells);
  if (!spell) return undefined;
  const spellId = spell.id;
  // The 3 of "Holy water (3)" may be vials or pounds, and two wands do not share their charges.
  if (charged) return inWand && count === 1 ? { spellId, charges: Number(charged[1] ?? charged[2]) } : undefined;
  return inWand || spellId === 'torch' ? { spellId, isKept: true } : { spellId };
}

/** The charges leave the name, where they would soon be wrong. */
export function linkItem(item: Item, spells: Spells): Item {
  const holds = item.holds ? undefined : heldByName(item, spells);
  return holds ? { ...item, name: item.name.replace(CHARGES, ''), holds } : linkSupply(item);
}

/** Its charges go back into its name, so that their count is not lost. */
export function unlinkItem({ holds, ...item }: Item): Item {
  if (holds?.charges === undefined) return item;
  return { ...item, name: `${item.name.slice(0, LONGEST_STEM)} (${counted(holds.charges, 'charge')})` };
}

/** Only what is new to the list, so that a link which the referee has taken off stays off. */
export function linkNewItems(items: readonly Item[], old: readonly Item[], spells: Spells): Item[] {
  return items.map((item) => (old.some(({ name }) => name === item.name) ? item : linkItem(item, spells)));
}

/** A spell that is renamed is entered afresh, so that "Sleep" typed over "Fireball" does not explode. */
export function linkNewSpells(
  caster: Character,
  old: readonly PreparedSpell[],
  spells: Spells,
  edition: Edition,
  ownList: CastList,
): PreparedSpell[] {
  return caster.spells.map((spell) => {
    const was = old.find(({ id }) => id === spell.id);
    if (was?.name === spell.name) return spell;
    const { spellId, ...unlinked } = spell;
    const linked = linkSpell(was && was.spellId === spellId ? unlinked : spell, spells, ownList);
    const entry = linked.spellId ? spells[linked.spellId] : undefined;
    return entry ? { ...linked, castingTime: formOf(entry, edition).castingTime } : linked;
  });
}
