/** What the words for a piece of equipment stand for. */
import { idsOf } from '../../../base/fields';
import { TalliedText } from '../../../base/text/tallied-text';
import {
  ARMOUR_NAMES,
  type ArmourId,
  SHIELD_NAMES,
  type ShieldId,
  WEAPON_NAMES,
  type WeaponId,
} from '../../../model/party/equipment';
import { COINS, type Coin, readItem } from '../../../model/party/inventory';
import { gearPounds } from './gear';

type Thing =
  | { kind: 'armour'; id: ArmourId }
  | { kind: 'shield'; id: ShieldId }
  | { kind: 'weapon'; id: WeaponId }
  | { kind: 'shots'; weapons: WeaponId[] }
  | { kind: 'coins'; coin: Coin }
  | { kind: 'protection' };

const ARMOUR_WORDS: Partial<Record<ArmourId, string>> = {
  none: 'no armour|unarmoured',
  'padded-jack': 'padded|gambeson',
  leather: 'leather jerkin',
  'studded-leather': 'studded',
  'ring-mail': 'ring armour',
  'chain-mail': 'chain|mail|hauberk|mail shirt|chain shirt',
  'scale-mail': 'scale',
  'splint-mail': 'splint|splinted|splinted mail',
  'banded-mail': 'banded',
  'plated-mail': 'plate|plate mail',
  'full-plate': 'full plate mail|suit armour',
};
const SHIELD_WORDS: Partial<Record<ShieldId, string>> = {
  none: 'no shield',
  parma: 'small shield',
  heater: 'shield',
  scutum: 'tower shield|body shield',
};
const WEAPON_WORDS: Partial<Record<WeaponId, string>> = {
  dagger: 'knife|knive|dirk',
  'long-sword': 'sword|normal sword',
  'two-handed-sword': 'great sword|2h sword|2 handed sword|two hander',
  'hand-axe': 'hatchet|throwing axe',
  'battle-axe': 'axe|great axe',
  warhammer: 'hammer',
  club: 'cudgel',
  staff: 'quarterstaff',
  pollaxe: 'poleaxe',
  halberd: 'polearm',
  'regular-bow': 'bow|short bow',
  crossbow: 'light crossbow|xbow',
};
const SHOTS: [string, WeaponId[]][] = [
  ['arrow', ['light-bow', 'regular-bow', 'longbow', 'composite-bow']],
  ['bolt|quarrel|crossbow bolt', ['hand-crossbow', 'crossbow', 'heavy-crossbow']],
  ['stone|bullet|sling stone|sling bullet', ['sling']],
];

function keyOf(words: string): string {
  return words
    .toLowerCase()
    .replace('armor', 'armour')
    .replace(/s\b|[^\p{L}\d]/gu, '');
}

const named = (words: string, thing: Thing): [string, Thing][] => words.split('|').map((each) => [keyOf(each), thing]);

const THINGS = new Map<string, Thing>([
  ...idsOf(ARMOUR_NAMES).flatMap((id) =>
    named(`${ARMOUR_NAMES[id]}|${ARMOUR_WORDS[id] ?? id}`, { kind: 'armour', id }),
  ),
  ...idsOf(SHIELD_NAMES).flatMap((id) => named(`${id} shield|${id}|${SHIELD_WORDS[id] ?? id}`, { kind: 'shield', id })),
  ...idsOf(WEAPON_NAMES).flatMap((id) =>
    named(`${WEAPON_NAMES[id]}|${WEAPON_WORDS[id] ?? id}`, { kind: 'weapon', id }),
  ),
  ...SHOTS.flatMap(([words, weapons]) => named(words, { kind: 'shots', weapons })),
  ...idsOf(COINS).flatMap((coin) =>
    named(`${COINS[coin].short}|${coin}|${coin} piece|${coin} coin`, { kind: 'coins', coin }),
  ),
  ...named('ring of protection|cloak of protection|protection ring|ring', { kind: 'protection' }),
]);

const QUALITIES =
  /^(?:(?:suit of|old|fine|rusty|magic(?:al)?|silver(?:ed)?|steel|iron|wooden|bronze|elven|dwarven|large|medium|round|throwing) )+/i;

export interface Piece {
  thing: Thing | undefined;
  /** Ordinary gear, which needs no rules. */
  isGear: boolean;
  /** Null when none was written. */
  count: number | null;
  plus: number;
  isSilver: boolean;
  isSpecialist: boolean;
  /** Its own name, as in `sword +1 "Widow"`. */
  name: string | null;
  dice: string | undefined;
  /** What stood in brackets, or had a figure, and was not understood. */
  unread: string[];
}

export function readPiece(written: string): Piece {
  const text = new TalliedText(written.replace(/^(?:an?|the) /i, ''));
  const dice = text.takeOne(/\b(\d?d\d+(?:[+-]\d+)?)/);
  const plus = Number(text.takeOne(/(?:^|[\p{L} (])([+−-]\d+)\b(?!-)/u)?.replace('−', '-') ?? 0);
  const count = text.takeOne(
    /^(\d[\d,]*)(?![\d,]| ?(?:h\b|-?handed|['’]|ft|foot|feet))|\((\d+)\)|[ (][x×] ?(\d+)\b|^\D+ (\d[\d,]*)$/i,
  );
  text.pass(/\b2[ -]?h(?:anded)?\b/i);
  const [, name = null] = /["“]([^"”]{1,200})["”]/.exec(written) ?? [];
  const specialist = /\(?\bspeciali[sz](?:t|ed)\b\)?/i;
  const plain = text.text.replace(specialist, '').replace(/["“][^"”]*["”]/, '');
  const asides = [...plain.matchAll(/\(([^)\d]+)\)/g)].flatMap(([, aside = '']) =>
    /^silver(?:ed)?$/i.test(aside) ? [] : aside,
  );
  const words = plain
    .replace(/\([^)]*\)|\b\d?d\d+(?:[+-]\d+)?|(?<=\p{L} ?)[+−-]\d+\b.*|^[+−-]\d+ /gu, '')
    .replace(/^\d[\d,]*(?![\d,]| ?(?:h\b|-?handed)) ?(?:[x×] )?| [x×]? ?\d[\d,]*$/gi, '')
    .trim();
  const bare = words.replace(QUALITIES, '');
  const thing = [words, bare, bare.replace(/ armou?r$/i, '')].map((each) => THINGS.get(keyOf(each))).find(Boolean);
  return {
    thing: thing?.kind === 'protection' && plus === 0 && !/protection/i.test(words) ? undefined : thing,
    isGear: plus === 0 && gearPounds(readItem(text.text).name) !== undefined,
    count: count === undefined ? null : Number(count.replaceAll(',', '')),
    plus,
    isSilver: /\bsilver/i.test(plain),
    isSpecialist: specialist.test(written),
    name,
    dice,
    unread: [...text.unread, ...asides],
  };
}

export function isKit(words: string): boolean {
  const { thing, isGear } = readPiece(words);
  return isGear || thing !== undefined;
}

const MOST_WORDS_RUN_TOGETHER = 12;

const COUNT_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];
const COUNT_WORD = new RegExp(`^(${COUNT_WORDS.join('|')}) (?!hande[dr])`, 'i');
const ATTACK = /(?:^att(?:acks?)? |(?<= or ))(?:1 ?[x×] ?)?/gi;

/** "Plate and shield", "bow (20 arrows)" and "chain shield mace" are several things. "Flint and steel" is one. */
export function thingsIn(written: string): string[] {
  const words = written
    .replace(ATTACK, '')
    .replace(COUNT_WORD, (_, count: string) => `${COUNT_WORDS.indexOf(count.toLowerCase()) + 1} `);
  const joined = words
    .split(/ (?:and|or|&|\+|with|w\/) (?:an? )?| ?\((?=\d+ \p{L}+\)$)|\/(?=\p{L})/u)
    .map((each) => each.replace(/^([^(]*)\)$/, '$1'));
  if (joined.length > 1 && joined.every(isKit)) return joined;
  const all = words.split(' ');
  if (isKit(words)) return [words];
  if (all.length > MOST_WORDS_RUN_TOGETHER) return [written];
  const things: string[] = [];
  while (all.length > 0) {
    const length = [3, 2, 1].find((each) => readPiece(all.slice(0, each).join(' ')).thing);
    if (!length) return [written];
    things.push(all.splice(0, length).join(' '));
  }
  // Two words are as likely to be one thing, such as a sword ring.
  return things.length > 2 || /shield$/i.test(words) ? things : [words];
}
