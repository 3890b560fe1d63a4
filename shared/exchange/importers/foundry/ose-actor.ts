/** A monster of Foundry's Old-School Essentials system, worded as OSE prints one. */
import type { Fields } from '../creatures/stat-block';
import { type Attack, attacksText } from '../records/attack-lists';
import type { WordedRecord } from '../records/record-fields';
import { type Json, JsonObject } from './json-with-lines';
import { htmlToNotes } from './wording';

/** Up to v9 it was called `data`. */
function systemOf(document: JsonObject): JsonObject | undefined {
  return document.object('system') ?? document.object('data');
}

/** Of any game system. */
export function isActor(document: JsonObject): boolean {
  return document.has('type') && systemOf(document) !== undefined && (document.has('items') || isOseActor(document));
}

function isOseActor(document: JsonObject): boolean {
  const system = systemOf(document);
  return system?.object('hp')?.has('hd') === true && (system.has('ac') || system.has('aac'));
}

/** Why it cannot come in as a creature, or null. */
export function actorProblem(actor: JsonObject): string | null {
  if (!isOseActor(actor)) return 'It is a Foundry actor, but not of the Old-School Essentials system.';
  return actor.text('type') === 'character' ? 'It is a character, and only monsters are read.' : null;
}

/** The text at a dotted path of the system's data, or at the `value` there. */
function textAt(document: JsonObject, path: string): string {
  let found: Json | undefined = systemOf(document);
  for (const key of path.split('.')) found = found instanceof JsonObject ? found.get(key) : undefined;
  if (found instanceof JsonObject) found = found.get('value');
  return typeof found === 'string' || typeof found === 'number' ? String(found).trim() : '';
}

/** A new sheet has noughts where nothing has been typed. */
const filled = (text: string): string => (text === '0' ? '' : text);

const wordsIn = (html: string): string => htmlToNotes(html, { tableNames: new Map(), tell() {} });

function attackOf(weapon: JsonObject): Attack {
  const pattern = textAt(weapon, 'pattern');
  return {
    name: weapon.text('name').toLowerCase(),
    count: filled(textAt(weapon, 'counter.max')) || (/^\d/.test(weapon.text('name')) ? '' : '1'),
    damage: filled(textAt(weapon, 'damage')).replace(/^-$/, ''),
    // "white" was the default before "transparent".
    group: ['', 'transparent', 'white'].includes(pattern) ? null : pattern,
  };
}

function powerOf(item: JsonObject): string[] {
  const [name, words, save] = [item.text('name'), wordsIn(textAt(item, 'description')), textAt(item, 'save')];
  const text = words.replace(/\s*\n\s*/g, ' ') || (save && `save versus ${save}`);
  if (text) return [`${name}: ${text}`];
  return item.text('type') === 'ability' ? [name] : [];
}

function movementOf(actor: JsonObject): string {
  const base = textAt(actor, 'movement.base');
  const details = textAt(actor, 'movement.value') || textAt(actor, 'details.movement');
  if (base === '' || Number.parseInt(details, 10) === Number(base)) return details;
  const rate = `${base}' (${Math.round(Number(base) / 3)}')`;
  return [rate, filled(details)].filter(Boolean).join(/\d/.test(details) ? ' / ' : ' ');
}

/** A world uses one of the two armour classes, and may leave the other at nought. */
function armourOf(actor: JsonObject, doubts: string[]): string {
  const [descending, ascending] = [textAt(actor, 'ac'), filled(textAt(actor, 'aac'))];
  const isAscending = ascending !== '' && filled(descending) === '';
  const armourClass = isAscending ? 19 - Number(ascending) : Number(descending);
  if (!ascending && !filled(descending)) doubts.push('Its armour class is 0, as on a sheet that was never filled in.');
  return `${armourClass} [${ascending || 19 - armourClass}]`;
}

export function wordedActor(actor: JsonObject): WordedRecord {
  const doubts: string[] = [];
  const at = (path: string): string => filled(textAt(actor, path));
  const listed = [actor.get('items') ?? []].flat();
  const items = listed.filter((item) => item instanceof JsonObject);
  if (items.length < listed.length)
    doubts.push('The file has only the ids of its attacks. In Foundry, right-click the actor and choose Export Data.');
  const ofType = (...types: string[]): JsonObject[] => items.filter((item) => types.includes(item.text('type')));
  const spells = ofType('spell').map((spell) => spell.text('name'));
  const saves = ['death', 'wand', 'paralysis', 'breath', 'spell'].map((save) => at(`saves.${save}`));
  const [inDungeon, inWilds] = [at('details.appearing.d'), at('details.appearing.w')];
  const attacks = ofType('weapon').map(attackOf);
  const worded: Fields = {
    name: actor.text('name'),
    armourClass: armourOf(actor, doubts),
    hitDice:
      at('hp.hd')
        .replace(/^(\d+)d8\b/i, '$1')
        .replace(/ ?([+-]) ?/, '$1') + '*'.repeat(Math.max(0, Math.min(20, Number(at('details.specialAbilities'))))),
    // A new sheet has 20, whatever its Hit Dice.
    hitPoints: at('hp.max') === '20' ? '' : at('hp.max'),
    attacks: attacksText(attacks, (text) => doubts.push(text)) || at('attacks'),
    thac0: at('thac0'),
    movement: movementOf(actor),
    saves: saves.every(Boolean) ? saves.map((save, index) => 'DWPBS'[index] + save).join(' ') : '',
    morale: at('details.morale'),
    alignment: at('details.alignment'),
    experience: at('details.xp'),
    appearing: inDungeon || inWilds ? `${inDungeon || 0} (${inWilds || 0})` : '',
    treasure: at('details.treasure.type') || wordsIn(at('details.treasure.table')),
    special: [
      ...ofType('weapon', 'ability').flatMap(powerOf),
      ...(spells.length > 0 ? [`Spells: ${spells.join(', ')}.`] : []),
    ].join('\n'),
    description: wordsIn(at('details.biography')),
  };
  const given = Object.entries(worded).filter(([, text]) => text !== '');
  const label = (field: string): string => field.replace(/[A-Z]/g, ' $&').toLowerCase();
  return {
    fields: Object.fromEntries(given),
    sourceText: given.map(([field, text]) => `${label(field)}: ${text}`).join('\n'),
    doubts,
  };
}
