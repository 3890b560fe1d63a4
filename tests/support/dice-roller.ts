/**
 * How Obsidian's Dice Roller plugin treats a note, written from a reading of its source. It throws wherever the plugin
 * would fail, and in place of rolling it lists every outcome.
 */

/** Sums of products. There is no sign before the first, and `x`, `×` and a real minus are unknown. */
const ATOM = String.raw`(?:\d+d\d+%|\d*d(?:\d+|%)(?:k[hl]\d+)?|\d+)`;
const FORMULA = new RegExp(`^${ATOM}(?:[-+*]${ATOM})*$`);

function combined(left: number[], right: number[], by: (a: number, b: number) => number): number[] {
  return [...new Set(left.flatMap((a) => right.map((b) => by(a, b))))];
}

function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, face) => face + 1);
}

function atomTotals(atom: string): number[] {
  const [, count, sides, isDigits, kept] = /^(\d*)d(\d+|%)(%)?(?:k[hl](\d+))?$/.exec(atom) ?? [];
  if (sides === undefined) return [Number(atom)];
  if (isDigits)
    return [...sides]
      .map((digit) => facesOf(Number(digit)))
      .reduce((a, b) => combined(a, b, (tens, unit) => tens * 10 + unit));
  const dice = Number(kept ?? (count || 1));
  return facesOf(dice * (sides === '%' ? 100 : Number(sides))).slice(dice - 1);
}

/** Every total that a formula can give, in order. */
export function totalsOf(formula: string): number[] {
  if (!FORMULA.test(formula)) throw new Error(`Dice Roller cannot read ${formula}`);
  let totals = [0];
  for (const [, sign, term = ''] of formula.matchAll(/([-+]?)([^-+]+)/g)) {
    const product = term
      .split('*')
      .map(atomTotals)
      .reduce((a, b) => combined(a, b, (x, y) => x * y));
    totals = combined(totals, product, (a, b) => (sign === '-' ? a - b : a + b));
  }
  return totals.sort((a, b) => a - b);
}

/** It splits at every bar that has no backslash, and drops the empty cells. */
function cellsOf(line: string): string[] {
  return line
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim())
    .filter(Boolean);
}

export class RolledNote {
  /** A block id is letters, digits and hyphens, on a line of its own, with a blank line between it and its table. */
  readonly blocks = new Map<string, string[][]>();

  constructor(
    private readonly name: string,
    text: string,
  ) {
    for (const [, table = '', id = ''] of text.matchAll(/(?<=\n\n)((?:\|.*\n)+)\n\^([a-z\d-]+)\n(?=\n|$)/g)) {
      if (this.blocks.has(id)) throw new Error(`Two blocks are called ${id}`);
      this.blocks.set(id, table.trimEnd().split('\n').map(cellsOf));
    }
  }

  /** The second cell for each total of the header's dice. The first row that holds a total wins. */
  lookup(blockId: string): [total: number, cell: string | undefined][] {
    const [[corner = ''] = [], , ...rows] = this.blocks.get(blockId) ?? [];
    if (!corner.includes('dice:')) throw new Error(`${blockId} is no lookup table`);
    // A range is one or two runs of digits, whatever lies before or between them.
    const ranges = rows.map(([roll = '']) => roll.match(/\d+/g)?.map(Number) ?? []);
    return totalsOf(corner.split(':').at(-1)?.replaceAll('`', '').trim() ?? '').map((total) => {
      const at = ranges.findIndex(([min = Number.NaN, max = min]) => total >= min && total <= max);
      return [total, rows[at]?.[1]];
    });
  }

  /** What each piece of `dice:` code in a cell rolls: a block of this note, or the totals of its dice. */
  rollsIn(cell: string): (string | number[])[] {
    return [...cell.matchAll(/`dice:(.*?)`/g)].map(([, code = '']) => {
      const [, note, id = ''] = /^\[\[(.+?)#?\^(.+?)\]\]$/.exec(code.trim()) ?? [];
      if (note === undefined) return totalsOf(code.trim());
      if (decodeURIComponent(note.replace(/[[\]()]/g, '')) !== this.name || !this.blocks.has(id))
        throw new Error(`${code} leads nowhere`);
      return id;
    });
  }

  /** Everything that a roll on the block can say, with the rolls within it made. */
  outcomes(blockId: string): string[] {
    const expand = (cell: string): string[] => {
      const code = /`dice:.*?`/.exec(cell)?.[0];
      const [roll] = this.rollsIn(code ?? '');
      if (!code || !roll) return [cell];
      const results = typeof roll === 'string' ? this.outcomes(roll) : roll.map(String);
      return results.flatMap((result) => expand(cell.replace(code, () => result)));
    };
    return [...new Set(this.lookup(blockId).flatMap(([, cell]) => expand(cell ?? 'no row')))];
  }
}
