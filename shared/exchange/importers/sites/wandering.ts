/** A key's table of wandering monsters: where it lies, and how often it is rolled on. */
import { diceRange } from '../../../base/dice/expression';
import { parseDice } from '../../../base/dice/parse-dice';
import { type Level, levelSchema } from '../../../model/sites/site';
import { diceIn } from '../tables/headings';
import { openingAt } from './openings';

export interface Wandering {
  /** The indices of its heading, its first row, and the line after its last. */
  start: number;
  rowsFrom: number;
  end: number;
  heading: string;
  dice: string | null;
  check: Pick<Level, 'odds' | 'everyTurns'>;
}

const HEADING =
  /^[#*_ ]*(?:(?:level|floor) \w+\W{1,3})?(?:wandering (?:monster|encounter|creature|table)|wanderers|random (?:encounter|happening)|encounters\b(?=[*_ ]*(?:$|[(:]|table)))/i;
const ROW = /^[|\s*]*(\d{1,3})(?: ?[-–] ?(\d{1,3}))?(?:[.:)\s|*]|$)/;
const ODDS = /\b(?:1 ?(?:-|–|or) ?)?(\d{1,2})[ -](?:chances? )?(?:in|on)[ -](?:an? )?(?:1?d)?(\d{1,3})\b|\b(\d{1,2})%/i;
const INTERVAL = /\b(?:every|each|per|once an?) (?:(\w+) )?(turn|hour)s?\b/i;
const COUNTS = 'one two three four five six'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth'.split(' ');
const MOST_LEAD_LINES = 6;

function checkIn(lead: string): Wandering['check'] {
  const [, chance, sides = 100, percent] = ODDS.exec(lead) ?? [];
  const [, written = '1', unit] = INTERVAL.exec(lead.toLowerCase().replace('every other', 'every 2')) ?? [];
  const count = Number.parseInt(written, 10) || Math.max(COUNTS.indexOf(written), ORDINALS.indexOf(written)) + 1;
  const odds = levelSchema.shape.odds.safeParse({ chance: Number(chance ?? percent), sides: Number(sides) }).data;
  const everyTurns = unit && levelSchema.shape.everyTurns.safeParse(count * (unit === 'hour' ? 6 : 1)).data;
  return { ...(odds && { odds }), ...(everyTurns && { everyTurns }) };
}

function wanderingAt(lines: readonly string[], start: number): Wandering | null {
  const below = lines.slice(start + 1, start + 2 + MOST_LEAD_LINES);
  const offset = below.findIndex((line) => ROW.test(line) && ODDS.exec(line)?.index !== 0);
  if (offset < 0 || below.slice(0, offset).some((line) => /^#+ /.test(line))) return null;
  const rowsFrom = start + 1 + offset;
  const lead = lines.slice(start, rowsFrom).join(' ');
  const dice = diceIn(lead.replace(ODDS, '').replace(/\s+/g, ' ').slice(-200));
  const most = dice ? diceRange(parseDice(dice)).max : Infinity;
  let [end, last] = [rowsFrom, 0];
  for (let at = rowsFrom; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const [, low, high = low] = ROW.exec(line) ?? [];
    const opening = openingAt(lines, at);
    const isRoom =
      opening && (opening.depth > 0 || opening.isCalledRoom || (!dice && at > end && opening.name && opening.text));
    if (low && !isRoom && last < most && (at === rowsFrom ? Number(low) <= 3 : Number(low) === last + 1))
      last = Number(high);
    else if (line.trim() === '') continue;
    else if (opening || at > end || !(/^\s*[\p{Ll}(]/u.test(line) || /,$|\([^)]*$/.test(lines[at - 1] ?? ''))) break;
    end = at + 1;
  }
  // "No wandering monsters" may stand just above the first room.
  const isDenied = /\b(?:none|no wander|never|do not|don['’]t)\b/i.test(lead) && !dice;
  if (end - rowsFrom < 2 || isDenied) return null;
  return { start, rowsFrom, end, heading: lines[start] ?? '', dice, check: checkIn(lead) };
}

export function wanderingIn(lines: readonly string[]): Wandering[] {
  const found: Wandering[] = [];
  for (let at = 0; at < lines.length; at++) {
    const table = HEADING.test(lines[at] ?? '') && wanderingAt(lines, at);
    if (!table) continue;
    found.push(table);
    at = table.end - 1;
  }
  return found;
}
