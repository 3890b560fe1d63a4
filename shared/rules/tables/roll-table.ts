import { type Dice, leftToApp, REFEREE, type RollRequest } from '../../base/dice/dice';
import { dieOf } from '../../base/dice/parse-dice';
import type { Roll } from '../../base/dice/roll';
import { minus } from '../../base/text/wording';
import { type Creature, creatureCount } from '../../model/bestiary/creature';
import type { RowPart, SpecialLink, Table, TableRow } from '../../model/tables/table';
import { linesOf } from './treasure/line';
import { rollLines, type Sourced } from './treasure/roll-lines';
import type { Treasury } from './treasure/things';

/** A library, and what the special links lead to where the party is. */
export interface Surroundings extends Treasury {
  specialTables?: Partial<Record<SpecialLink, Table>>;
}

export const DEEPEST_NESTING = 20;
/** Tables that each roll twice on one another would otherwise make a million rolls before they were too deep. */
const MOST_ROLLS = 1000;

export interface Met {
  creature: Creature;
  numberDice: string;
}

/** A result with its nested rolls made, but its creatures not yet counted. */
export type Fragment = string | Met;

export function tableRequest(table: Table): RollRequest {
  return { kind: `table-${table.id}`, purpose: table.name, roller: REFEREE, dice: table.dice };
}

/** More than one where rows overlap, and none in a gap. */
export function rowsAt(table: Table, total: number): TableRow[] {
  return table.rows.filter(({ min, max }) => total >= min && total <= max);
}

/** The table that a part rolls on, if it is a link that leads somewhere. */
export function linkedTable({ tables, specialTables }: Surroundings, part: RowPart): Table | undefined {
  if (part.kind === 'table') return tables[part.tableId];
  return part.kind === 'special' ? specialTables?.[part.link] : undefined;
}

/** The words, with each creature's plural and no numbers. */
function uncountedText(fragments: readonly Fragment[]): string {
  return fragments.map((each) => (typeof each === 'string' ? each : each.creature.plural)).join('');
}

/**
 * A fault in a table is told in the result and never refused. The dice are seeded, so a refused day of travel would
 * be refused again at every try.
 */
export class Expansion {
  constructor(
    private readonly library: Surroundings,
    private readonly dice: Dice,
    private readonly made = { rolls: 0 },
  ) {}

  ofTotal(table: Table, total: number, depth = 0): Fragment[] {
    if (table.treasure) return this.ofType(table, depth);
    const rows = rowsAt(table, total);
    if (rows.length === 0) return [`(“${table.name}” has no row for ${minus(total)})`];
    return rows.flatMap(({ parts }, index) => [...(index > 0 ? ['; '] : []), ...this.ofParts(table, parts, depth)]);
  }

  ofParts(table: Pick<Table, 'name'>, parts: readonly RowPart[], depth = 0): Fragment[] {
    return parts.flatMap((part) => this.ofPart(table, part, depth));
  }

  ofTreasure(lines: readonly Sourced[], depth = 0): string {
    const dice = leftToApp(this.dice);
    const details = new Expansion(this.library, dice, this.made);
    const isSpent = (): boolean => depth >= DEEPEST_NESTING || this.made.rolls > MOST_ROLLS;
    return rollLines(this.library, this.dice, lines, {
      ofTotal(table, total) {
        // Only a type can lead back here without a link, as when it is given the job of gems.
        if (table.treasure) details.made.rolls++;
        return table.treasure && isSpent()
          ? `(“${table.name}” nests too deep)`
          : countedText(dice, details.ofTotal(table, total, depth + 1));
      },
      ofParts: (parts) => countedText(dice, details.ofParts({ name: 'the treasure' }, parts, depth)),
    });
  }

  private ofType(type: Table, depth: number): Fragment[] {
    const lines = linesOf(this.library, type);
    const sound = lines.flatMap((line) => (typeof line === 'string' ? [] : { ...line, source: type.name }));
    const faults = sound.length < lines.length ? [`; (“${type.name}” has a line that cannot be rolled)`] : [];
    return [this.ofTreasure(sound, depth), ...faults];
  }

  private roll(purpose: string, dice: string): number {
    return this.dice.roll({ kind: 'in-row', purpose, roller: REFEREE, dice }).total;
  }

  private ofPart(table: Pick<Table, 'name'>, part: RowPart, depth: number): Fragment[] {
    switch (part.kind) {
      case 'text':
        return [part.text];
      case 'dice':
        return [minus(this.roll(`A number in ${table.name}`, part.dice))];
      case 'creature': {
        const creature = this.library.creatures[part.creatureId];
        return [creature ? { creature, numberDice: part.number ?? creature.numberAppearing } : '(a missing creature)'];
      }
      case 'unlinked':
        return [part.to === 'table' ? `[${part.name}]` : part.name];
      case 'choice': {
        const chosen = this.roll(`A choice in ${table.name}`, dieOf(part.options.length));
        return this.ofParts(table, part.options[chosen - 1] ?? [], depth);
      }
      default: {
        const nested = linkedTable(this.library, part);
        if (!nested) return [part.kind === 'special' ? `(no ${part.link} here)` : '(a missing table)'];
        if (depth >= DEEPEST_NESTING || ++this.made.rolls > MOST_ROLLS) return [`(“${nested.name}” nests too deep)`];
        const fragments = this.ofTotal(nested, this.roll(nested.name, nested.dice), depth + 1);
        return part.kind === 'special' && part.link === 'local traces' ? [uncountedText(fragments)] : fragments;
      }
    }
  }
}

export function rollNumberAppearing(dice: Dice, { creature, numberDice }: Met): Roll {
  const roll = dice.roll({
    kind: `number-${creature.id}`,
    purpose: `Number of ${creature.plural}`,
    roller: REFEREE,
    dice: numberDice,
  });
  return { ...roll, total: Math.max(1, roll.total) };
}

export function countedText(dice: Dice, fragments: readonly Fragment[]): string {
  const counted = (met: Met): string => creatureCount(met.creature, rollNumberAppearing(dice, met).total);
  return fragments.map((fragment) => (typeof fragment === 'string' ? fragment : counted(fragment))).join('');
}

export function rollTable(library: Surroundings, dice: Dice, table: Table): { total: number; text: string } {
  const { total } = dice.roll(tableRequest(table));
  return { total, text: countedText(dice, new Expansion(library, dice).ofTotal(table, total)) };
}
