/** Types in a grid: one to a row with a column for each coin, or a row for each line. */
import { isNil } from '../creatures/stat-block';
import { readDelimited } from '../grids/delimited';
import type { GridRow } from '../grids/grid';
import { findMarkdownGrids } from '../grids/markdown';
import { type FoundType, isTreasure, kindSaid } from './found-type';

const CORNER = /^(?:treasure ?)?type$/i;
const HAS_CORNER = /^[\s|"*]*(?:treasure ?)?type[ "*]*[|,;\t]/im;
const MULTIPLE = /\(?(?:in |[x×] ?)?(1,?0{2,4}|hundreds|thousands)(?:['’]?s)?\)?(?: of)?/i;
const AMOUNT = String.raw`\d*d\d+(?:[+-]\d+)?|\d+(?:[–-]\d+)?`;

function timesIn(heading: string): string {
  const said = MULTIPLE.exec(heading)?.[1]?.toLowerCase();
  return said ? ` × ${{ hundreds: '100', thousands: '1,000' }[said] ?? said}` : '';
}

const nounIn = (heading: string): string => heading.replace(MULTIPLE, '').trim().toLowerCase();
const nounsIn = (heading: string): string[] => nounIn(heading).split(/ and | ?[&/] ?/);

/** "25% 1d6" under "1,000s of copper", or "1-6: 25%". Under "Gems and jewellery" there is one for each, or one for both. */
function cellLines(cell: string, heading: string): string[] {
  const pieces = /^\d+ ?%/.test(cell) ? cell.split(/[\s,;/]+(?=\d+ ?%)/) : cell.split(/(?<=%\)?)[\s,;/]+/);
  const nouns = nounsIn(heading);
  return Array.from({ length: Math.max(pieces.length, nouns.length) }, (_, index) => {
    const [piece = '', noun = ''] = [pieces[index] ?? pieces.at(-1), nouns[index] ?? nouns.at(-1)];
    const chance = /\(?(\d+) ?%\)?/.exec(piece);
    const rest = piece.replace(chance?.[0] ?? '', '').replace(/^[\s:,]+|[\s:,]+$/g, '');
    const counted = new RegExp(String.raw`^(?:any )?(${AMOUNT})( ?[x×] ?[\d,]+)?(?=$| \+ | plus |,)`, 'i');
    const words = rest.replace(counted, (_, amount, times = '') => `${amount}${times}${timesIn(heading)} ${noun}`);
    return chance ? `${chance[1]}%: ${words}` : words;
  });
}

function typesIn(rows: readonly GridRow[], title: string): FoundType[] {
  const start = rows.findIndex(({ cells }) => CORNER.test(cells[0] ?? ''));
  const headings = rows[start]?.cells.slice(1) ?? [];
  const isWide = headings.filter((heading) => isTreasure(`1 ${nounsIn(heading)[0]}`)).length > 1;
  const types: FoundType[] = [];
  let kind = kindSaid(title);
  for (const {
    line,
    cells: [first = '', ...cells],
  } of start < 0 ? [] : rows.slice(start + 1)) {
    if (CORNER.test(first)) continue;
    if (cells.every((cell) => cell === '')) {
      kind = kindSaid(first) ?? kind;
      continue;
    }
    const name = /^(?:[A-Z]{1,2}|[IVX]+|\d+)$/.test(first) ? `Type ${first}` : first;
    if (name && name !== types.at(-1)?.name) types.push({ name, line, kind, notes: [], entries: [] });
    const texts = isWide
      ? cells.flatMap((cell, at) =>
          isNil(cell.replace(/^[–—]$/, '')) || /average|mean/i.test(headings[at] ?? '')
            ? []
            : cellLines(cell, headings[at] ?? ''),
        )
      : [
          cells
            .map((cell, at) =>
              /chance|%/i.test(headings[at] ?? '') && /^\d+%?$/.test(cell) ? `${Number.parseInt(cell, 10)}%:` : cell,
            )
            .join(' ')
            .trim(),
        ];
    types.at(-1)?.entries.push(...texts.map((text) => ({ line, text })));
  }
  const entries = types.flatMap((type) => type.entries);
  const isSure =
    entries.some(({ text }) => text.includes('%')) &&
    entries.filter(({ text }) => isTreasure(text)).length * 2 > entries.length;
  return isSure ? types : [];
}

/** Blanks the lines that it takes. */
export function typesInGrids(lines: string[]): FoundType[] {
  const text = lines.join('\n');
  if (!HAS_CORNER.test(text)) return [];
  const grids = findMarkdownGrids(text);
  const sheets =
    grids.length > 0 ? grids : [{ heading: null, rows: readDelimited(text) ?? [], lastLine: lines.length }];
  return sheets.flatMap(({ heading, rows, lastLine }) => {
    const types = typesIn(rows, heading ?? '');
    if (types.length > 0) lines.fill('', (rows[0]?.line ?? 1) - 1, lastLine);
    return types;
  });
}
