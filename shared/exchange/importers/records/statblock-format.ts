/** YAML: the fences and front matter of Obsidian's Fantasy Statblocks, or a whole file of it. */
import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { orRefusal, refuse } from '../../../base/refusal';
import { type Json, JsonObject } from '../foundry/json-with-lines';
import { linesOf } from '../grids/grid';
import { checkLimit, IMPORT_LIMITS } from '../limits';
import { type Format, joinedReadings, readAs, type Source } from '../reading';
import { type Gathered, gatherCreatures } from './json-format';
import { type FoundRecord, readRecords } from './read-records';

/** Links and bold, but not the asterisks of Hit Dice. */
function withoutMarkup(text: string): string {
  return text
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, '$1')
    .replace(/\[([^[\]]*\p{L}[^[\]]*)\]\([^()\s]*[./#][^()\s]*\)/gu, '$1')
    .replace(/(?<![\w*])(\*{1,3})(?=\p{L})([^*\n]+)\1/gu, '$2');
}

/** `firstLine` is the number of the YAML's own first line. */
function readYaml(yaml: string, firstLine: number): Json {
  const lineCounter = new LineCounter();
  // Every value stays text, so that "+1" keeps its sign.
  const document = parseDocument(yaml, { schema: 'failsafe', lineCounter, uniqueKeys: false, prettyErrors: false });
  const lineAt = (offset = 0): number => firstLine + lineCounter.linePos(offset).line - 1;
  const [error] = document.errors;
  if (error) refuse(`Its YAML has a mistake on line ${lineAt(error.pos[0])}: ${error.message}.`);
  let valueCount = 0;
  function jsonOf(node: unknown, depth: number): Json {
    // Aliases can repeat a value without end.
    checkLimit(depth, IMPORT_LIMITS.nesting, 'levels of nesting');
    checkLimit(++valueCount, yaml.length * 10 + 10, 'values');
    if (isAlias(node)) return jsonOf(node.resolve(document), depth + 1);
    if (isSeq(node)) return node.items.map((item) => jsonOf(item, depth + 1));
    if (isScalar(node))
      return /^(?:~|null|false)$/.test(String(node.value)) ? null : withoutMarkup(String(node.value ?? ''));
    if (!isMap(node)) return null;
    const record = new JsonObject(lineAt(node.range?.[0]));
    for (const pair of node.items) {
      const [key, value] = [String(pair.key), jsonOf(pair.value, depth + 1)];
      if (key === '<<' && value instanceof JsonObject)
        for (const [name, each] of value) record.set(name, record.get(name) ?? each);
      else record.set(key, value);
    }
    return record;
  }
  return jsonOf(document.contents, 0);
}

/** Lines `start` to `end`, counted from 0, of which `yaml` is the inside. */
interface Passage {
  start: number;
  end: number;
  yaml: string;
  isFence: boolean;
}

/** One may be inside a callout, with ">" before each line. */
const FENCE = /^([>\s]{0,20})(```+|~~~+) ?statblock\s*$/;

function passagesIn(lines: readonly string[], { extension }: Source): Passage[] {
  if (/^ya?ml$/.test(extension)) return [{ start: -1, end: lines.length, yaml: lines.join('\n'), isFence: false }];
  const passages: Passage[] = [];
  const close = lines[0] === '---' ? lines.indexOf('---', 1) : -1;
  if (close > 0) passages.push({ start: 0, end: close, yaml: lines.slice(1, close).join('\n'), isFence: false });
  for (let start = close + 1; start < lines.length; start++) {
    const [, margin = '', marks] = FENCE.exec(lines[start] ?? '') ?? [];
    if (!marks) continue;
    let end = start + 1;
    while (end < lines.length && !lines[end]?.slice(margin.length).trimStart().startsWith(marks)) end++;
    const inside = lines.slice(start + 1, end).map((line) => line.slice(margin.includes('>') ? margin.length : 0));
    passages.push({ start, end, yaml: inside.join('\n'), isFence: true });
    start = end;
  }
  return passages;
}

/** False for front matter that is only about the note. */
function readPassage({ start, yaml, isFence }: Passage, title: string | null, into: Gathered): boolean {
  const count = into.records.length + into.notes.length;
  const json = orRefusal(() => ({ read: readYaml(yaml, start + 2) }));
  if (typeof json !== 'string') gatherCreatures(json.read, into, title);
  if (into.records.length + into.notes.length > count) return true;
  const isMeant = isFence || start < 0 || (typeof json === 'string' && /^(?:statblock|hit_dice|hd):/im.test(yaml));
  if (!isMeant) return false;
  const record = typeof json !== 'string' && json.read instanceof JsonObject ? json.read : null;
  const other = record?.text('monster') || record?.text('creature') || record?.text('extends');
  // A note often shows the creature of its own front matter in this way.
  if (other && record?.size === 1 && into.records.some(({ fields, title }) => (fields.name ?? title) === other))
    return true;
  const lack = other
    ? `It takes its figures from “${other}” in the plugin’s bestiary.`
    : 'It has too few figures to make a creature.';
  const text = `A statblock was left out. ${typeof json === 'string' ? json : lack}`;
  into.notes.push({ kind: 'flagged', line: Math.max(1, start + 1), text });
  return true;
}

/** The prose of a note about one creature is its description, and may tell of its powers. */
function describeBy(lines: readonly string[], record: FoundRecord): void {
  const prose = withoutMarkup(
    lines
      .join('\n')
      .replace(/^---\n.*?\n---|```.*?```|<%.*?%>/gs, '')
      .replace(/^(?:#.*|-{3,}|!\[.*)$/gm, ''),
  )
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  if (prose === '') return;
  record.fields.description = [record.fields.description, prose].filter(Boolean).join('\n');
  record.sourceText += `\n${prose}`;
}

/** `formats` read the rest of the note. */
export function statblockFormat(formats: readonly Format[]): Format {
  return {
    name: 'Obsidian statblocks',
    read(source) {
      const lines = linesOf(source.text);
      const rest = [...lines];
      const found: Gathered = { records: [], notes: [] };
      for (const passage of passagesIn(lines, source)) {
        const { start, end, isFence } = passage;
        const heading = lines.slice(Math.max(0, start - 3), Math.max(0, start)).findLast((line) => /^#+ /.test(line));
        const title = heading?.replace(/^#+ /, '') ?? (isFence || source.extension === '' ? null : source.name);
        if (readPassage(passage, title, found)) rest.fill('', Math.max(0, start), end + 1);
      }
      if (found.records.length + found.notes.length === 0) return null;
      const beside = orRefusal(() => readAs(formats, { ...source, text: rest.join('\n') }));
      const [only, second] = found.records;
      if (only && !second && beside === null && found.notes.length === 0) describeBy(rest, only);
      const creatures = readRecords(source, found.records, found.notes);
      if (typeof beside === 'string')
        creatures.notes.push({ kind: 'skipped', line: null, text: `The rest of the note was left out. ${beside}` });
      return beside === null || typeof beside === 'string' ? creatures : joinedReadings(creatures, beside);
    },
  };
}
