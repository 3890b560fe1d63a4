/** The dice and tables that a site is stocked from. */
import { type Dice, REFEREE } from '../../../base/dice/dice';
import { dieOf } from '../../../base/dice/parse-dice';
import type { TableRole } from '../../../model/tables/roles';
import type { Table } from '../../../model/tables/table';
import type { World } from '../../../model/world/world';
import { roleTable } from '../../tables/role-table';
import { countedText, Expansion, type Fragment, type Surroundings } from '../../tables/roll-table';

const REROLLS = 8;
/** A room's text is made of several results, and has a limit of its own. */
const LONGEST_RESULT = 2000;
const SHARES = 1000;

export class Stocker {
  /** The jobs that were asked for, and that no table does. */
  readonly lacking = new Set<TableRole>();
  private readonly drawn = new Set<string>();

  constructor(
    readonly world: World,
    readonly library: Surroundings,
    readonly dice: Dice,
  ) {}

  roll(dice: string): number {
    return this.dice.roll({ kind: 'stocking', purpose: 'Stocking', roller: REFEREE, dice }).total;
  }

  inSix(chance: number): boolean {
    return this.roll('d6') <= chance;
  }

  among<Item>(items: readonly Item[]): Item | undefined {
    return items.length > 0 ? items[this.roll(dieOf(items.length)) - 1] : undefined;
  }

  weighed<Item>(items: readonly [Item, number][]): Item {
    let left = (items.reduce((sum, [, weight]) => sum + weight, 0) * (this.roll(dieOf(SHARES)) - 0.5)) / SHARES;
    for (const [item, weight] of items) {
      left -= weight;
      if (left <= 0) return item;
    }
    throw new Error('There is nothing to choose from.');
  }

  fragments(table: Table, total = this.roll(table.dice)): Fragment[] {
    return new Expansion(this.library, this.dice).ofTotal(table, total);
  }

  /** A roll on the table that does this job, or nothing without one. */
  words(role: TableRole, choose = (table: Table): number => this.roll(table.dice)): string {
    const table = roleTable(this.world, role);
    if (!table) this.lacking.add(role);
    if (!table) return '';
    const text = countedText(this.dice, this.fragments(table, choose(table)));
    return text.trim().slice(0, LONGEST_RESULT);
  }

  /** The same, but it tries for a row that this site has not had. */
  freshWords(role: TableRole): string {
    return this.words(role, ({ id, dice }) => {
      let total = this.roll(dice);
      for (let tries = 0; tries < REROLLS && this.drawn.has(`${id}/${total}`); tries++) total = this.roll(dice);
      this.drawn.add(`${id}/${total}`);
      return total;
    });
  }
}
