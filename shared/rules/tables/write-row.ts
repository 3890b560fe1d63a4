import { capitalised } from '../../base/text/wording';
import { asListed } from '../../model/bestiary/creature';
import type { Library, PlainPart, RowPart, Table, TableDraft } from '../../model/tables/table';
import { namesIn } from './names';
import { escapeRowText, type Guessing, textToParts } from './row-text';
import { holdsByTitle } from './table-kinds';

type CreaturePart = Extract<PlainPart, { kind: 'creature' }>;

export function creatureWords({ creatures }: Library, { creatureId, number }: CreaturePart, isTyped = false): string {
  const creature = creatures[creatureId];
  if (!creature) return 'a missing creature';
  const called = isTyped ? asListed(creature) : creature;
  const name = (number ?? creature.numberAppearing) === '1' ? called.name : called.plural;
  return number === null ? name : `${number} ${name}`;
}

function linkName({ tables }: Library, part: Extract<PlainPart, { kind: 'table' | 'special' }>): string {
  return part.kind === 'special' ? part.link : (tables[part.tableId]?.name ?? 'a missing table');
}

function written(library: Library, parts: readonly RowPart[], isPlain: boolean): string {
  const escaped = isPlain ? String : escapeRowText;
  const write = (part: RowPart, index: number): string => {
    switch (part.kind) {
      case 'text':
        return escaped(part.text);
      case 'dice':
        return isPlain && index === 0 && parts.length > 1 ? part.dice : `[${part.dice}]`;
      case 'creature': {
        const words = creatureWords(library, part, true);
        if (!isPlain) return `{${escaped(words)}}`;
        return index === 0 && part.number === null ? capitalised(words) : words;
      }
      case 'unlinked':
        return part.to === 'table' ? `[${escaped(part.name)}]` : `{${escaped(part.name)}}`;
      case 'choice':
        return `[${part.options.map((option) => written(library, option, isPlain)).join('|')}]`;
      default:
        return `[${escaped(linkName(library, part))}]`;
    }
  };
  return parts.map(write).join('');
}

/** With every link in brackets. */
export function explicitText(library: Library, parts: readonly RowPart[]): string {
  return written(library, parts, false);
}

/** The plainest text that reads back as these parts, in each of those ways of reading. */
export function partsToText(library: Library, parts: readonly RowPart[], ways: Guessing[] = ['all']): string {
  const explicit = explicitText(library, parts);
  const readsBack = (text: string): boolean =>
    ways.every((way) => explicitText(library, textToParts(text, namesIn(library), way)) === explicit);
  const plain = written(library, parts, true);
  if (readsBack(plain)) return plain;
  if (readsBack(explicit)) return explicit;
  return `\\${/^[[{\\ ]/.test(explicit) ? ' ' : ''}${explicit}`;
}

export function tableToDraft(library: Library, saved: Table): TableDraft {
  const { id: _id, group: _group, holds: _holds, importedFrom: _importedFrom, rows, ...table } = saved;
  const ways: Guessing[] = holdsByTitle(table.name) === 'words' ? ['all', 'no-creatures'] : ['all'];
  return {
    ...table,
    rows: rows.map(({ parts, isEvent: _isEvent, ...row }) => ({
      ...row,
      text: table.treasure ? explicitText(library, parts) : partsToText(library, parts, ways),
    })),
  };
}

/** A row for reading, before anything is rolled: "2d4 wolves or 1 troll". */
export function describeParts(library: Library, parts: readonly RowPart[]): string {
  const describe = (part: RowPart): string => {
    switch (part.kind) {
      case 'text':
        return part.text;
      case 'dice':
        return part.dice;
      case 'creature': {
        const number = part.number ?? library.creatures[part.creatureId]?.numberAppearing ?? null;
        return creatureWords(library, { ...part, number });
      }
      case 'unlinked':
        return part.to === 'table' ? `[${part.name}]` : part.name;
      case 'choice':
        return part.options.map((option) => describeParts(library, option)).join(parts.length > 1 ? '/' : ' or ');
      default:
        return `[${linkName(library, part)}]`;
    }
  };
  return parts.map(describe).join('');
}
