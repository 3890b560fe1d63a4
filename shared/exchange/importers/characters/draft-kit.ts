/** Puts what a sheet lists on the character: worn, wielded or carried. */
import { capitalised } from '../../../base/text/wording';
import { carriedWeapon, characterSchema } from '../../../model/party/character';
import { SHIELD_PROFICIENCIES, THROWN_WEAPONS } from '../../../model/party/equipment';
import {
  type Coin,
  emptyPack,
  type Item,
  itemSchema,
  MOST_ITEMS,
  purseSchema,
  readItem,
} from '../../../model/party/inventory';
import { linkItem, spellNamed } from '../../../model/party/link-names';
import { asPrepared } from '../../../model/party/preparing';
import type { SpellEntry } from '../../../model/powers/power';
import type { Rules } from '../../../rules/combat/rule-set';
import { ownSpellList } from '../../../rules/party/class-abilities';
import { quoted } from '../reading';
import type { Drafting } from './drafting';
import { gearPounds } from './gear';
import { type Piece, readPiece, thingsIn } from './kit-words';
import type { Phrase } from './sheet';

type Spells = Readonly<Record<string, SpellEntry>>;
export interface Listed {
  words: string;
  phrase: Phrase;
}

const { shape } = characterSchema;

function carry(drafting: Drafting, { words, phrase }: Listed, item: Item): boolean {
  const fits = itemSchema.safeParse(item).success && drafting.character.items.length < MOST_ITEMS;
  if (fits) drafting.character.items.push({ ...item, name: capitalised(item.name) });
  else drafting.setAside(phrase, 'Item', words, 'The inventory cannot hold it.');
  return fits;
}

function pocket(drafting: Drafting, { words, phrase }: Listed, coin: Coin, count: number): void {
  const before = drafting.character.purse ?? emptyPack().purse;
  const { data } = purseSchema.safeParse({ ...before, [coin]: before[coin] + count });
  if (data) drafting.character.purse = data;
  else drafting.setAside(phrase, 'Item', words, 'The purse cannot hold it.');
}

/** False if it cannot be worn or wielded beside what already is. */
function equip({ character }: Drafting, { thing, plus, count, isSilver, isSpecialist, name }: Piece): boolean {
  if (!thing || !shape.protectionPlus.safeParse(plus).success) return false;
  if (thing.kind === 'weapon') {
    const isThrown = THROWN_WEAPONS.includes(thing.id);
    const weapon = {
      ...carriedWeapon(thing.id),
      plus,
      isSpecialist,
      name,
      ...(isSilver && { material: 'silver' as const }),
    };
    const added = isThrown
      ? [{ ...weapon, ammunition: count }]
      : Array.from({ length: Math.min(count ?? 1, 13) }, () => ({ ...weapon }));
    const weapons = [...character.weapons, ...added].map((each, index) => ({ ...each, id: `carried-${index}` }));
    if (added.length === 0 || !shape.weapons.safeParse(weapons).success) return false;
    character.weapons = weapons;
    return true;
  }
  if ((count ?? 1) !== 1) return false;
  if (thing.kind === 'armour' && character.armour.armourId === 'none') character.armour = { armourId: thing.id, plus };
  else if (thing.kind === 'shield' && character.shield.shieldId === 'none')
    character.shield = { shieldId: thing.id, plus };
  else if (thing.kind === 'protection' && character.protectionPlus === 0 && plus !== 0) character.protectionPlus = plus;
  else return false;
  return true;
}

/** False if there is nothing to shoot them, or they are more than plain shots. */
function load({ character }: Drafting, { thing, count, plus, isSilver }: Piece): boolean {
  const weapon = thing?.kind === 'shots' && character.weapons.find(({ weaponId }) => thing.weapons.includes(weaponId));
  if (!weapon || plus !== 0 || isSilver || (weapon.ammunition ?? 0) + (count ?? 0) > 9999) return false;
  if (count !== null) weapon.ammunition = (weapon.ammunition ?? 0) + count;
  return true;
}

const TIMES = /^(\d{1,2}) ?[x×]? | ?(?:\((?:[x×] ?)?(\d{1,2})\)|[x×] ?(\d{1,2}))$/i;

/** False if no spell has the name, unless the sheet says that it is one. */
function prepare(drafting: Drafting, { words, phrase }: Listed, spells: Spells, rules: Rules): boolean {
  const { character } = drafting;
  const written = words.replace(/^(?:level \d|\d(?:st|nd|rd|th)(?:[ -]level)?|\d(?=:))[: ]+/i, '');
  const times = TIMES.exec(written);
  const name = written.replace(TIMES, '');
  const entry = spellNamed(name, spells, ownSpellList(character, rules));
  if (!entry && phrase.topic !== 'spells' && phrase.topic !== 'book') return false;
  if (phrase.topic === 'book') {
    if (entry) character.knownSpellIds = [...new Set([...(character.knownSpellIds ?? []), entry.id])];
    else drafting.setAside(phrase, 'Spell', `Knows ${words}`, 'No spell has this name.');
    return true;
  }
  const spell = entry ? asPrepared(entry, rules.set.magic.edition) : { name: capitalised(name), castingTime: 1 };
  const added = Array.from({ length: Number(times?.slice(1).find(Boolean) ?? 1) }, () => spell);
  const all = [...character.spells, ...added].map((each, index) => ({
    isSpent: false,
    ...each,
    id: `prepared-${index}`,
  }));
  if (!shape.spells.safeParse(all).success || !/\p{L}/u.test(name)) {
    drafting.setAside(phrase, 'Spell', words, 'It cannot be prepared.');
    return true;
  }
  character.spells = all;
  if (!entry)
    drafting.doubt(phrase, 'Spell', 'No spell has this name. It is prepared, and its effect is yours to apply.');
  return true;
}

/** Returns the dice that were printed beside weapons, for checking. */
export function draftKit(drafting: Drafting, all: readonly Listed[], spells: Spells, rules: Rules) {
  const printedDice: { phrase: Phrase; dice: string; carriedId: string | undefined }[] = [];
  const things = all.flatMap(({ words, phrase }) => {
    const isSpell = phrase.topic === 'spells' || phrase.topic === 'book';
    const each = isSpell
      ? spellNamed(words, spells) || !words.split(' and ').every((name) => spellNamed(name, spells))
        ? [words]
        : words.split(' and ')
      : thingsIn(words);
    return each.map((part) => ({ words: part, phrase, piece: readPiece(part), isSpell }));
  });
  // Arrows may be listed before their bow.
  things.sort((a, b) => Number(a.piece.thing?.kind === 'shots') - Number(b.piece.thing?.kind === 'shots'));
  for (const listed of things) {
    const { words, phrase, piece, isSpell } = listed;
    const { thing, count, dice, unread } = piece;
    // After "Spells:", a sword is still a sword, but a shield is a spell.
    if (isSpell && (spellNamed(words, spells) || !(thing || piece.isGear)) && prepare(drafting, listed, spells, rules))
      continue;
    if (thing?.kind === 'coins' && count !== null && unread.length === 0) {
      pocket(drafting, listed, thing.coin, count);
    } else if (equip(drafting, piece) || load(drafting, piece)) {
      if (thing?.kind === 'protection') carry(drafting, listed, readItem(words));
      if (dice)
        printedDice.push({
          phrase,
          dice,
          carriedId: thing?.kind === 'weapon' ? drafting.character.weapons.at(-1)?.id : undefined,
        });
      if (unread.length > 0)
        drafting.setAside(phrase, 'Item', words, `Nothing was made of ${quoted(unread.join(', '))}.`);
    } else if (thing || piece.isGear || phrase.topic === 'kit' || !prepare(drafting, listed, spells, rules)) {
      const isSpan = /^\d+ (?:days?|weeks?)\b/i.test(words);
      const read = isSpan ? { name: words, count: 1, poundsEach: 0 } : readItem(words.replace(/^an? /i, ''));
      const isWeighed = /\d ?lbs?\b/i.test(words);
      const item = linkItem(
        { ...read, poundsEach: isWeighed ? read.poundsEach : (gearPounds(read.name) ?? 0) },
        spells,
      );
      if (!carry(drafting, listed, item) || item.holds || piece.isGear || thing?.kind === 'shots') continue;
      const why = thing
        ? 'It cannot be worn or wielded as written, beside the rest.'
        : 'It is no weapon, armour or gear that Hexmarch knows.';
      drafting.doubt(phrase, 'Item', `${why} It is kept in the inventory.`);
    }
  }
  drafting.character.shieldProficiencies = [...SHIELD_PROFICIENCIES[drafting.character.shield.shieldId]];
  return printedDice;
}
