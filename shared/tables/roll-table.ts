import { type Creature, creatureCount } from '../bestiary/creature';
import type { Campaign } from '../campaign/campaign';
import { refuse } from '../campaign/refusal';
import { type Dice, REFEREE, type Roll, type RollRequest } from '../dice/dice';
import { dieOf } from '../dice/parse-dice';
import type { RowPart, Table, TableRow } from './table';

export type Library = Pick<Campaign, 'tables' | 'creatures'>;

export const DEEPEST_NESTING = 20;

export interface Met {
  creature: Creature;
  numberDice: string;
}

/** A result with its nested rolls made, but its creatures not yet counted. */
export type Fragment = string | Met;

export function tableRequest(table: Table): RollRequest {
  return { purpose: table.name, roller: REFEREE, dice: table.dice };
}

export function rowAt(table: Table, total: number): TableRow {
  const row = table.rows.find(({ min, max }) => total >= min && total <= max);
  return row ?? refuse(`The table "${table.name}" has no row for ${total}.`);
}

function expandPart(library: Library, dice: Dice, table: Table, part: RowPart, depth: number): Fragment[] {
  switch (part.kind) {
    case 'text':
      return [part.text];
    case 'dice':
      return [String(dice.roll({ purpose: `A number in ${table.name}`, roller: REFEREE, dice: part.dice }).total)];
    case 'creature': {
      const creature = library.creatures[part.creatureId];
      if (!creature) refuse(`The table "${table.name}" names a creature that is not in the bestiary.`);
      return [{ creature, numberDice: part.number ?? creature.numberAppearing }];
    }
    case 'table': {
      const nested = library.tables[part.tableId] ?? refuse(`The table "${table.name}" links to one that is gone.`);
      if (depth >= DEEPEST_NESTING) refuse(`The table "${table.name}" nests more than ${DEEPEST_NESTING} deep.`);
      return expandRow(library, dice, nested, dice.roll(tableRequest(nested)).total, depth + 1);
    }
    case 'choice': {
      const { total } = dice.roll({ purpose: 'Shared slot', roller: REFEREE, dice: dieOf(part.options.length) });
      return (part.options[total - 1] ?? []).flatMap((chosen) => expandPart(library, dice, table, chosen, depth));
    }
  }
}

export function expandRow(library: Library, dice: Dice, table: Table, total: number, depth = 0): Fragment[] {
  return rowAt(table, total).parts.flatMap((part) => expandPart(library, dice, table, part, depth));
}

export function rollNumberAppearing(dice: Dice, { creature, numberDice }: Met): Roll {
  const roll = dice.roll({ purpose: `Number of ${creature.plural}`, roller: REFEREE, dice: numberDice });
  return { ...roll, total: Math.max(1, roll.total) };
}

export function rollTable(library: Library, dice: Dice, table: Table): { total: number; text: string } {
  const { total } = dice.roll(tableRequest(table));
  const pieces = expandRow(library, dice, table, total).map((fragment) =>
    typeof fragment === 'string'
      ? fragment
      : creatureCount(fragment.creature, rollNumberAppearing(dice, fragment).total),
  );
  return { total, text: pieces.join('') };
}

/** A row as it stands, before anything is rolled: "2d4 wolves or 1 troll". */
export function describeParts(library: Library, parts: readonly RowPart[]): string {
  const describe = (part: RowPart): string => {
    switch (part.kind) {
      case 'text':
        return part.text;
      case 'dice':
        return part.dice;
      case 'creature': {
        const creature = library.creatures[part.creatureId];
        if (!creature) return '(a missing creature)';
        const number = part.number ?? creature.numberAppearing;
        return `${number} ${number === '1' ? creature.name : creature.plural}`;
      }
      case 'table':
        return `[${library.tables[part.tableId]?.name ?? 'a missing table'}]`;
      case 'choice':
        return part.options.map((option) => describeParts(library, option)).join(' or ');
    }
  };
  return parts.map(describe).join('');
}
