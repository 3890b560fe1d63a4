/** A record of JSON or YAML, worded as a book would print it. No figure is read here. */
import { capitalised, listed } from '../../../base/text/wording';
import { type Field, fieldCalled } from '../creatures/labels';
import type { Fields } from '../creatures/stat-block';
import { type Json, JsonObject } from '../foundry/json-with-lines';
import { htmlToText } from '../html-text';
import { quoted } from '../reading';
import { type Attack, attacksText } from './attack-lists';

/** What programs call each field, where no book does. */
const KEYS: Partial<Record<Field, string>> = {
  name: 'title',
  armourClass: 'acdescending acdesc descendingarmorclass descendingarmourclass armorclassdescending',
  ascendingArmour: 'acascending acasc ascendingarmorclass ascendingarmourclass armorclassascending',
  hitPoints: 'averagehp avghp hpavg hpaverage maxhp averagehitpoints',
  attacks: 'noattacks numattacks attackcount attacksperround weapons',
  movement: 'mov movementspeed',
  morale: 'moral',
  experience: 'xpaward',
  appearing: 'nbr noapp numberapp numenc',
  treasure: 'loot',
  special: 'traits features specials specialability specialrules spells actions reactions legendaryactions',
  specialDefences: 'immunities resistances damageimmunities damageresistances conditionimmunities defenses defences',
  weaknesses: 'weaknesses vulnerabilities damagevulnerabilities',
  description: 'text flavor flavour flavortext lore biography',
};

const bare = (key: string): string => key.toLowerCase().replace(/[^a-z0-9]/g, '');

const FIELD_BY_KEY = new Map(
  Object.entries(KEYS).flatMap(([field, keys]) => keys.split(' ').map((key) => [key, field as Field] as const)),
);

const fieldOf = (key: string): Field | undefined =>
  fieldCalled(key) ?? FIELD_BY_KEY.get(bare(key)) ?? fieldCalled(key.replace(/\(.*/, ''));

/** Takes the first of a value's parts that has one of these names. */
type Take = (names: string, field?: Field) => string;

const within = (open: string, text: string, close = ''): string => (text === '' ? '' : open + text + close);

const signed = (text: string): string => text.replace(/^\+?0$/, '').replace(/^\d/, '+$&');

function span(take: Take): string {
  return take('min') + within('-', take('max'));
}

/** How a field that is given in parts is printed. Parts that are not taken follow, with their names. */
const SHAPES: Partial<Record<Field, (take: Take) => string>> = {
  armourClass: (take) => take('descending desc dac ac value base') + within(' [', take('ascending asc aac'), ']'),
  hitDice(take) {
    const dice = take('count number num dice hd value base') + within('d', take('die sides dietype').replace(/^d/, ''));
    const bonus = signed(take('modifier mod bonus plus'));
    const stars = take('asterisks stars special specials specialabilities');
    return dice + bonus + (/^\d\d?$/.test(stars) ? '*'.repeat(Number(stars)) : stars);
  },
  experience: (take) => take('base value') + within(' + ', take('perhp perhitpoint'), '/hp'),
  hitPoints: (take) => take('average avg max value'),
  thac0: (take) => take('value thac0 base') + within(' [', take('bonus attackbonus ab').replace(/^\d/, '+$&'), ']'),
  movement(take) {
    const mode = take('type mode name');
    if (mode)
      return `${mode} ${take('rate speed value distance')}`.replace(/^(?:walk|land|ground|base|normal)\w* /i, '');
    const [base, round] = [
      take('base walk walking land ground normal value turn exploration'),
      take('encounter round combat'),
    ];
    return round ? `${base.replace(/\d$/, "$&'")} (${round.replace(/\d$/, "$&'")})` : base;
  },
  saves: (take) =>
    [
      within('D', take('d death deathpoison poison')),
      within('W', take('w wand wands')),
      within('P', take('p paralysis paralysispetrify petrify')),
      within('B', take('b breath')),
      within('S', take('s spell spells')),
      within('(', take('as saveas'), ')'),
    ].join(' '),
  appearing: (take) =>
    span(take) + take('d dungeon wandering value') + within(' (', take('w wilderness wild wilds lair'), ')'),
  damage(take) {
    const dice = take('dice roll value count number num') + within('d', take('sides die').replace(/^d/, ''));
    return span(take) + dice + signed(take('bonus modifier mod plus'));
  },
};

/** How the books print two figures for one field. */
const PAIRS: Partial<Record<Field, (first: string, second: string) => string | false>> = {
  armourClass: (first, second) => Number(first) + Number(second) === 19 && `${first} [${second}]`,
  movement: (first, second) => Number(first) === Number(second) * 3 && `${first}' (${second}')`,
  appearing: (first, second) => (/d/.test(first + second) ? `${first} (${second})` : `${first}-${second}`),
};

function takeFrom(parts: Map<string, Json>): Take {
  return (names, field) => {
    const keys = names.split(' ').map((name) => [...parts.keys()].find((key) => bare(key) === name));
    const key = keys.find((each) => each !== undefined) ?? '';
    const text = wordsOf(parts.get(key) ?? null, field);
    parts.delete(key);
    return text;
  };
}

function wordsOf(value: Json, field?: Field): string {
  if (Array.isArray(value)) {
    const texts = value.map((each) => wordsOf(each, field)).filter(Boolean);
    const [first = '', second = ''] = texts;
    return (
      (field && texts.length === 2 && PAIRS[field]?.(first, second)) || texts.join(field === 'damage' ? '/' : ', ')
    );
  }
  if (value instanceof JsonObject) {
    const parts = new Map(value);
    const take = takeFrom(parts);
    const lead = (field && SHAPES[field]?.(take).replace(/ +/g, ' ').trim()) || take('value text');
    const rest = [...parts].map(([key, part]) => within(`${key} `, part === 0 ? '' : wordsOf(part)));
    return [lead, ...rest].filter(Boolean).join(', ');
  }
  const text = value === null || value === false ? '' : String(value).trim();
  return /<\/?[a-z]+[ />]|&#?\w+;/i.test(text) ? htmlToText(text) : text;
}

const DESCRIPTION = 'desc description text effect effects entries';

/** A line for each of a list of traits, however it names them. */
function proseOf(value: Json): string {
  if (Array.isArray(value))
    return value
      .map((each) => (Array.isArray(each) ? each.map((part) => wordsOf(part)).join(': ') : proseOf(each)))
      .filter(Boolean)
      .join('\n');
  if (!(value instanceof JsonObject)) return wordsOf(value);
  const parts = new Map(value);
  const take = takeFrom(parts);
  const named = [take('name title'), take(DESCRIPTION)].filter(Boolean).join(': ');
  return [named, ...[...parts].map(([key, part]) => within(`${key}: `, wordsOf(part)))].filter(Boolean).join('\n');
}

function attackOf(entry: Json, key = ''): Attack {
  if (Array.isArray(entry) && entry.length === 2 && key === '')
    return attackOf(entry[1] ?? '', wordsOf(entry[0] ?? ''));
  if (!(entry instanceof JsonObject)) return { name: key, count: '', damage: wordsOf(entry), group: null };
  const parts = new Map(entry);
  const take = takeFrom(parts);
  const name = take('name attack weapon type') || key;
  const count = take('count number num times quantity qty amount attacks');
  const [only] = parts;
  if (!name && !count && only && parts.size === 1 && fieldOf(only[0]) !== 'damage') return attackOf(only[1], only[0]);
  const damage = [take('damage dmg dice damagedice roll', 'damage'), take(`special ${DESCRIPTION}`)]
    .filter(Boolean)
    .join(' + ');
  return { name: name || 'attack', count, damage, group: null, bonus: signed(take('damagebonus bonus modifier mod')) };
}

function attacksOf(value: Json, doubt: (text: string) => void): string {
  if (value instanceof JsonObject) {
    const isOne = [...value.keys()].some((key) => /^(?:name|damage|dmg|count|number)$/i.test(key));
    return attacksText(isOne ? [attackOf(value)] : [...value].map(([key, each]) => attackOf(each, key)), doubt);
  }
  if (!Array.isArray(value)) return wordsOf(value);
  // A list of lists is a list of routines, unless each is a name and its words.
  if (value.every((each) => Array.isArray(each) && each.every((part) => part instanceof JsonObject)))
    return attacksText(
      value.flatMap((routine, index) => [routine].flat().map((each) => ({ ...attackOf(each), group: String(index) }))),
      doubt,
    );
  const attacks = value.map((each) =>
    typeof each === 'object' ? attackOf(each) : { name: wordsOf(each), count: '', damage: '', group: null },
  );
  return attacksText(attacks, doubt);
}

const PROSE: readonly Field[] = ['description', 'special', 'specialAttacks', 'specialDefences', 'weaknesses'];
const VITALS: readonly Field[] = ['armourClass', 'ascendingArmour', 'hitDice', 'hitPoints'];
const FIGURES: readonly Field[] = [...VITALS, 'attacks', 'damage', 'thac0', 'movement', 'morale', 'experience'];
const GROUP =
  /^(?:stats?|statistics|statblock|figures|data|profile|attributes|combat|combatstats|defen[cs]es?|offen[cs]e|details|properties|fields)$/;

/** A record may gather its figures under headings of its own, such as "combat". */
function entriesOf(record: JsonObject, isGroup: (key: string, value: JsonObject) => boolean): [string, Json][] {
  return [...record].flatMap(([key, value]): [string, Json][] =>
    value instanceof JsonObject && isGroup(key, value) ? entriesOf(value, isGroup) : [[key, value]],
  );
}

export function isCreatureRecord(record: JsonObject): boolean {
  const entries = entriesOf(record, (key) => GROUP.test(bare(key)));
  const given = entries.flatMap(([key, value]) => (value === null || value === '' ? [] : (fieldOf(key) ?? [])));
  const figures = FIGURES.filter((field) => given.includes(field));
  return figures.length >= 2 && figures.some((field) => VITALS.includes(field));
}

export interface WordedRecord {
  fields: Fields;
  sourceText: string;
  /** Whole sentences. */
  doubts: string[];
}

export function wordedRecord(record: JsonObject): WordedRecord {
  const fields: Fields = {};
  const doubts: string[] = [];
  const doubt = (text: string): void => void doubts.push(text);
  const entries = entriesOf(
    record,
    (key, value) => GROUP.test(bare(key)) || !(fieldOf(key) || isCreatureRecord(value)),
  );
  const unused: string[] = [];
  const lines: string[] = [];
  for (const [key, value] of entries) {
    // The old-school layouts of Fantasy Statblocks keep the five saves where the ability scores would go.
    const isSaves = key === 'stats' && Array.isArray(value) && value.length === 5;
    const field = isSaves ? 'saves' : fieldOf(key);
    const isProse = field !== undefined && PROSE.includes(field);
    const text = isSaves
      ? value.map((save, index) => 'DWPBS'[index] + wordsOf(save)).join(' ')
      : field === 'attacks'
        ? attacksOf(value, doubt)
        : isProse
          ? proseOf(value)
          : wordsOf(value, field);
    if (text === '') continue;
    lines.push(`${key}: ${text}`);
    if (field === 'hitDice' && Array.isArray(value) && value.length > 1)
      doubt(`Its Hit Dice are a list, ${quoted(text)}, which may be dice and a bonus or several sizes.`);
    const earlier = field && fields[field];
    if (!field) {
      if (
        /^(?:hd|hitdic?e|ac|armou?r|attacks?|damage|move(?:ment)?)(?:mod|bonus|plus|\d)|.(?:speed|damage)$/.test(
          bare(key),
        ) &&
        !/^(?:attackbonus|attackmod|rolldamage)/.test(bare(key)) &&
        /[1-9]/.test(text)
      )
        unused.push(quoted(`${key}: ${text}`));
    } else if (!earlier || bare(key) === 'name') fields[field] = text;
    else if (isProse) fields[field] = `${earlier}\n${text}`;
    else if (FIGURES.includes(field) && earlier !== text) unused.push(quoted(`${key}: ${text}`));
  }
  const actions = entries.find(([key]) => bare(key) === 'actions')?.[1];
  if (actions && !fields.attacks && !fields.damage) fields.attacks = attacksOf(actions, doubt);
  if (unused.length > 0) doubt(`${capitalised(listed(unused))} may change its figures, and went unused.`);
  if (entries.some(([key]) => /^(?:cr|challengerating)$/.test(bare(key))) && !fields.thac0 && !fields.morale)
    doubt('It has a challenge rating, so its figures may be for a later edition. They were not converted.');
  return { fields, sourceText: lines.join('\n'), doubts };
}
