/** Any JSON but a pack: Foundry's roll tables and actors, and lists of creatures. */
import { refuse } from '../../../base/refusal';
import type { ImportNote } from '../../../play/importing/import-note';
import { type Json, JsonObject, readJson } from '../foundry/json-with-lines';
import { actorProblem, isActor, wordedActor } from '../foundry/ose-actor';
import { readRollTables, resultsOf } from '../foundry/roll-tables';
import { type Format, joinedReadings, quoted } from '../reading';
import { type FoundRecord, readRecords } from './read-records';
import { isCreatureRecord, wordedRecord } from './record-fields';

/** JSON copied from a chat or a forum comes in a code fence. The lines keep their numbers. */
function withoutFence(text: string): string {
  const fenced = text.trimEnd();
  const isFenced = /^```(?!statblock)/.test(fenced.trimStart()) && fenced.endsWith('\n```');
  return isFenced ? fenced.slice(0, -3).replace(/```.*/, '') : text;
}

/** A pasted row may begin with a bracket too, as "[2d6] wolves" and "{wolves}" do. */
function isJson(text: string, extension: string): boolean {
  const opening = text.trimStart().slice(0, 1000);
  if (extension === 'json') return /^(?:[[{]|\/[/*])/.test(opening);
  return /^[[\s]*\{\s*(?:["}]|$)|^\[[[\s]*(?:"[^"\n]*"\s*[,\]]|[\d\s,.[\]-]*\]\s*$)/.test(opening);
}

/** A compendium's .db is only ever added to, so the last line with an id replaces or deletes those above it. */
function latestOf(documents: Json[]): Json[] {
  const byId = new Map<Json, Json>();
  for (const each of documents) byId.set((each instanceof JsonObject && each.text('_id')) || each, each);
  return [...byId.values()].filter((each) => !(each instanceof JsonObject && each.has('$$deleted')));
}

export interface Gathered {
  records: FoundRecord[];
  notes: ImportNote[];
}

const WRAPPER = /^(?:monsters?|creatures?|bestiary|data|npcs?|results?|\d+)$/i;

/** Every creature at any depth. `key` is what its parent calls it. */
export function gatherCreatures(json: Json, into: Gathered, key: string | null = null): void {
  const leaveOut = (record: JsonObject, name: string, reason: string): void =>
    void into.notes.push({ kind: 'flagged', line: record.line, text: `${quoted(name)} was left out. ${reason}` });
  if (json instanceof JsonObject && isActor(json)) {
    const problem = actorProblem(json);
    if (problem) leaveOut(json, json.text('name'), problem);
    else into.records.push({ ...wordedActor(json), line: json.line, title: null });
    return;
  }
  const isCreature = json instanceof JsonObject && isCreatureRecord(json);
  if (isCreature) {
    const title = key === null || WRAPPER.test(key) ? null : key.replaceAll('_', ' ');
    into.records.push({ ...wordedRecord(json), line: json.line, title });
  }
  // Within a creature, only a list or a map of its kinds holds others.
  const children: [string | null, Json][] = Array.isArray(json)
    ? json.map((each) => [null, each])
    : [...(json instanceof JsonObject ? json : [])].filter(
        ([name]) => !isCreature || /^(?:variants|kinds|types|leaders?)$/i.test(name),
      );
  const barren = children.filter(([name, child]) => {
    const count = into.records.length + into.notes.length;
    gatherCreatures(child, into, name);
    return into.records.length + into.notes.length === count;
  });
  if (isCreature || !children.some(([, child]) => child instanceof JsonObject && isCreatureRecord(child))) return;
  for (const [name, child] of barren) {
    if (
      child instanceof JsonObject &&
      !resultsOf(child) &&
      !/^(?:meta(?:data)?|info|source|licen[cs]e)$/i.test(name ?? '')
    )
      leaveOut(child, child.text('name') || name || 'A record', 'It has too few figures to make a creature.');
  }
}

export const jsonFormat: Format = {
  name: 'JSON',
  read(source) {
    const text = withoutFence(source.text);
    if (!isJson(text, source.extension)) return null;
    const parsed = readJson(text);
    const json = source.extension === 'db' && Array.isArray(parsed) ? latestOf(parsed) : parsed;
    const found: Gathered = { records: [], notes: [] };
    gatherCreatures(json, found);
    const creatures = readRecords(source, found.records, found.notes);
    const hasCreatures = found.records.length + found.notes.length > 0;
    const isListOfCreatures =
      found.records.length > 0 && json instanceof JsonObject && !json.has('formula') && json.has('results');
    const tables = isListOfCreatures ? null : readRollTables(json, source.name, hasCreatures);
    if (tables) {
      const format = found.records.length > 0 ? 'Foundry VTT roll tables and actors' : 'Foundry VTT roll tables';
      return { ...joinedReadings(tables, creatures), format };
    }
    if (hasCreatures) return { ...creatures, format: 'creatures in JSON' };
    return refuse(
      'It is JSON, but not a Foundry roll table, which has a name and a list of "results", ' +
        'nor creatures, which have keys such as "ac" and "hd".',
    );
  },
};
