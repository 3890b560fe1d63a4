import type { DiceGroup } from '../../base/dice/expression';
import { diceProblem, parseDice } from '../../base/dice/parse-dice';
import { capitalised, rangeText } from '../../base/text/wording';
import type { Library, RowPart, TableDraft } from '../../model/tables/table';
import { type Names, namesOf } from '../../rules/tables/names';
import { escapeRowText, textToParts } from '../../rules/tables/row-text';
import { weightOf } from '../../rules/tables/weights';
import { creatureWords } from '../../rules/tables/write-row';
import { type AsTyped, asTypedComment, choiceId, diceOfFormula } from '../importers/grids/dice-roller';
import { plainText } from '../importers/grids/markdown';
import { kindTagged, withKindTagged } from '../importers/treasure/kind-tags';
import { hasTags } from './table-cells';

/** A lone bracket is left alone, so that `[local creatures]` reads as it was typed. */
const MARKUP = /[\\*_|<~$#]|(?<=\[)\[|(?<=\])\(|&(?=#?\w{1,32};)/g;
/** Dice Roller sees a backtick through its backslash, and importing makes odd spaces plain. */
const AS_ENTITY = /[`\u00ad\u200b\u2060]|[^\S \t\r\n]/g;
const WIDEST_PADDING = 60;
/** Until the note is saved, and has a name. */
const LINK_START = '`dice: [[Tables^';

function escaped(text: string): string {
  return text
    .replace(MARKUP, '\\$&')
    .replace(AS_ENTITY, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/\r\n?|\n/g, '<br>');
}

function pipeTable(rows: readonly string[][]): string {
  const [header = [], ...body] = rows;
  const widths = header.map((_, column) =>
    rows.reduce((widest, cells) => Math.max(widest, Math.min(WIDEST_PADDING, cells[column]?.length ?? 0)), 3),
  );
  return [header, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

function termOf({ count, sides, kept, keeps, readAsDigits, factor }: DiceGroup): string {
  const keep = kept < count ? `k${keeps === 'highest' ? 'h' : 'l'}${kept}` : '';
  const dice = readAsDigits ? `1d${String(sides).repeat(count)}%` : `${count}d${sides}${keep}`;
  return `${factor < 0 ? '-' : '+'}${dice}${Math.abs(factor) === 1 ? '' : `*${Math.abs(factor)}`}`;
}

/** Dice Roller has no spans, no × and no leading minus, and its d66 has 66 sides. */
function formulaOf(dice: string, shift = 0): string {
  const { groups, constant } = parseDice(dice);
  const isPlain = /^(?:[1-9]\d*)?d[1-9]\d*(?:[-+][1-9]\d*)?$/.test(dice) && !groups[0]?.readAsDigits;
  if (isPlain && shift === 0) return dice;
  const sum = constant + shift;
  const terms = [...groups.map(termOf), sum === 0 ? '' : `${sum > 0 ? '+' : ''}${sum}`].join('');
  return terms.startsWith('+') ? terms.slice(1) : `0${terms}`;
}

function rollOf(dice: string): string {
  return parseDice(dice).groups.length > 0 ? `\`dice: ${formulaOf(dice)}\`` : escaped(dice);
}

const linkTo = (blockId: string): string => `${LINK_START}${blockId}]]\``;

/** Dice Roller drops an empty cell, and would give the next one as the result. */
const filled = (cell: string): string => cell.trim() || '&nbsp;';

class NoteWriter {
  private readonly names: Names;
  /** By block id, what the importer will put between the brackets of a link. */
  private readonly linkTexts = new Map<string, string>();

  constructor(
    tables: readonly { id: string; name: string }[],
    private readonly library: Library,
  ) {
    this.names = namesOf(tables, Object.values(library.creatures));
    for (const { id, name } of tables) this.linkTexts.set(id, escapeRowText(name));
  }

  private readBack(cell: string): string {
    return plainText(cell, (_, blockId) => this.linkTexts.get(blockId) ?? blockId);
  }

  private cellOf(parts: readonly RowPart[], addChoice: (cells: string[]) => string): string {
    const counted = (words: string, number: string | null): string =>
      number && words.startsWith(number) ? rollOf(number) + escaped(words.slice(number.length)) : escaped(words);
    const write = (part: RowPart, index: number): string => {
      switch (part.kind) {
        case 'text':
          return escaped(part.text);
        case 'dice':
          return rollOf(part.dice);
        case 'table':
          return linkTo(part.tableId);
        case 'special':
          return `[${part.link}]`;
        case 'choice':
          return linkTo(addChoice(part.options.map((option) => this.cellOf(option, addChoice))));
        case 'creature': {
          const words = creatureWords(this.library, part);
          return counted(index === 0 && part.number === null ? capitalised(words) : words, part.number);
        }
        case 'unlinked': {
          const [first = ''] = part.name.split(' ', 1);
          if (part.to === 'table') return escaped(`[${part.name}]`);
          return counted(part.name, diceProblem(first) === null ? first : null);
        }
      }
    };
    // Two rolls side by side would run their backticks together.
    return filled(parts.map(write).join('').replaceAll('``', '`<span></span>`'));
  }

  section({ name, dice, isWeighted, notes, rows }: TableDraft, blockId: string): string {
    const choices = new Map<string, string>();
    const addChoice = (cells: string[]): string => {
      const table = pipeTable([[`dice: 1d${cells.length}`, 'Choice'], ...cells.map((cell, at) => [`${at + 1}`, cell])]);
      const id = choices.get(table) ?? choiceId(blockId, choices.size + 1);
      choices.set(table, id);
      this.linkTexts.set(id, cells.map((cell) => this.readBack(cell)).join('|'));
      return id;
    };
    const shift = rows.reduce((most, { min }) => Math.max(most, -min), 0);
    const formula = formulaOf(dice, shift);
    const asTyped: AsTyped = {
      ...(diceOfFormula(formula) !== dice && { dice: [formula, dice] }),
      ...(shift > 0 && { shift }),
    };
    const isTagged = hasTags(rows);
    const body = rows.map((row, index) => {
      const cell = this.cellOf(textToParts(row.text, this.names, kindTagged({ rows }) ? 'none' : 'all'), addChoice);
      const readBack = this.readBack(cell);
      if (readBack !== row.text) {
        asTyped.rows ??= {};
        asTyped.rows[index] = [readBack, row.text];
      }
      const weight = isWeighted ? [String(weightOf(row))] : [];
      return [rangeText(row.min + shift, row.max + shift), cell, ...weight, ...(isTagged ? [row.tag ?? ''] : [])];
    });
    const corner = formula.includes('*') ? `\`dice: ${formula}\`` : `dice: ${formula}`;
    const header = [corner, 'Result', ...(isWeighted ? ['Weight'] : []), ...(isTagged ? ['Tag'] : [])];
    const blocks = [
      `## ${escaped(name.trim())}`,
      linkTo(blockId),
      ...(Object.keys(asTyped).length > 0 ? [asTypedComment(asTyped)] : []),
      ...(notes?.trim() ? [`> [!note]\n> ${escaped(notes.trim())}`] : []),
      pipeTable([header, ...body]),
      `^${blockId}`,
      ...[...choices].flatMap(([table, id]) => [table, `^${id}`]),
    ];
    return `${blocks.join('\n\n')}\n`;
  }
}

/** One note, in the form that Obsidian's Dice Roller rolls on. The bestiary tells which dice in a row are counts. */
export function tablesToMarkdown(drafts: readonly TableDraft[], creatures: Library['creatures'] = {}): string {
  const blockIds = new Set<string>();
  const tables = drafts.map((draft, order) => {
    const slug =
      draft.name
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-') ?? 'table';
    const id = blockIds.has(slug) ? `${slug}--${order + 1}` : slug;
    blockIds.add(id);
    return { id, name: draft.name, draft: withKindTagged(draft) };
  });
  const writer = new NoteWriter(tables, { tables: {}, creatures });
  return tables.map(({ id, draft }) => writer.section(draft, id)).join('\n');
}

/** Dice Roller follows a link only by its note's name, from which it strips brackets before it decodes the rest. */
export function withNoteName(note: string, name: string): string {
  const target = name.replace(/[()[\]%#^|&`]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return note.replaceAll(LINK_START, () => `\`dice: [[${target}^`);
}
