import { decodeHTMLStrict } from 'entities';
import { withScanMended } from '../../../base/dice/printed-dice';
import { rangeOfDate } from '../grids/date-damage';
import { quoted } from '../reading';
import { type Field, isProse } from './labels';
import type { Fields, Remark } from './stat-block';

const FIGURES: readonly Field[] = [
  'armourClass',
  'hitDice',
  'hitPoints',
  'attacks',
  'damage',
  'thac0',
  'movement',
  'flying',
  'swimming',
  'ascendingArmour',
  'morale',
  'experience',
  'appearing',
];
const SPANS: readonly Field[] = ['hitDice', 'attacks', 'damage', 'morale', 'appearing'];
/** A spreadsheet may write 7 as "7.0" or "7,00". */
const WHOLE_WITH_POINT = /(?<=^-?\d+)[.,]00?$/;
const LONGEST_FIGURE = 300;
const LONGEST_PROSE = 15_000;

function plainMarks(text: string): string {
  // Lists that were scraped from the web keep their "&times;".
  return decodeHTMLStrict(text)
    .replace(/\s+/g, ' ')
    .replace(/[‐-―−]/g, '-')
    .replace(/[’‘`´′]/g, "'")
    .replace(/[”“″]|''/g, '"')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace('⁄', '/')
    .replace(/^minus (?=\d)/i, '-')
    .replace(/^'(?=[\d-])/, '');
}

/** A spreadsheet takes "2-8" and "1/2" for dates. Damage such as "1-6/1" only looks like one. */
function withDateUndone(field: Field, text: string): string {
  const isDateLike =
    /^\d+[-. ]+\p{L}{3}|^\p{L}{3,}[-. ]+\d|\d{4}|\.$/u.test(text) ||
    (field !== 'damage' && /^\d+\/\d+\/\d\d$/.test(text));
  const range =
    isDateLike && SPANS.includes(field) && !(field === 'attacks' && text.includes(' ')) ? rangeOfDate(text) : null;
  if (!range) return text;
  if (field === 'hitDice' && range.min === 1 && range.max > 1 && range.max <= 8) return `1/${range.max}`;
  return field === 'attacks' && range.min === 2 && range.max === 3 ? '3/2' : `${range.min}-${range.max}`;
}

/** One spelling for dashes, feet and inches, with the errors of scans and spreadsheets mended, and no value of unbounded length. */
export function tidyFields(printed: Fields, remark: Remark): Fields {
  const fields: Fields = {};
  for (const [field, value] of Object.entries(printed) as [Field, string][]) {
    const longest = isProse(field) ? LONGEST_PROSE : LONGEST_FIGURE;
    if (value.length > longest) remark('skipped', `${quoted(value)} was cut short at ${longest} characters.`);
    const text = (isProse(field) ? value.slice(0, longest) : plainMarks(value.slice(0, longest))).trim();
    fields[field] = FIGURES.includes(field)
      ? withScanMended(withDateUndone(field, text.replace(WHOLE_WITH_POINT, '')))
      : text;
    if (fields[field] !== text) remark('repaired', `${quoted(text)} was read as ${quoted(fields[field])}.`);
  }
  return fields;
}
