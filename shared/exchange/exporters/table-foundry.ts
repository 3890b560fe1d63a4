import { escapeUTF8 } from 'entities/escape';
import { diceProblem, parseDice } from '../../base/dice/parse-dice';
import type { RowDraft, RowPart, TableDraft } from '../../model/tables/table';
import { namesOf } from '../../rules/tables/names';
import { textToParts } from '../../rules/tables/row-text';
import { weightOf } from '../../rules/tables/weights';
import { FLAG_SCOPE, type Original } from '../importers/foundry/flags';
import { diceToFormula, formulaToDice } from '../importers/foundry/formula';
import { htmlToNotes, htmlToRowText, type WordingContext } from '../importers/foundry/wording';
import { withKindTagged } from '../importers/treasure/kind-tags';

const NO_NAMES = namesOf([], []);
const QUIETLY: WordingContext = { tableNames: new Map(), tell: () => undefined };

function textHtml(text: string): string {
  return escapeUTF8(text).replaceAll('\n', '<br>');
}

function rollHtml(dice: string): string {
  return `[[${diceToFormula(dice)}]]`;
}

function creatureHtml(words: string): string {
  const [number = ''] = words.split(' ', 1);
  const isRolled = diceProblem(number) === null && parseDice(number).groups.length > 0;
  return isRolled ? rollHtml(number) + textHtml(words.slice(number.length)) : textHtml(words);
}

function partHtml(part: RowPart): string {
  switch (part.kind) {
    case 'text':
      return textHtml(part.text);
    case 'dice':
      return rollHtml(part.dice);
    case 'choice':
      return `(${part.options.map((option) => option.map(partHtml).join('')).join(' / ')})`;
    case 'special':
      return part.link;
    case 'unlinked':
      return part.to === 'table' ? `@RollTable[${textHtml(part.name)}]` : creatureHtml(part.name);
    default:
      // With no names to look up, nothing is linked.
      return '';
  }
}

/** Only for a field that would not read back as it was. */
function original(ours: string | undefined, theirs: string, readBack: string | null | undefined): Original | undefined {
  return ours === undefined || ours === readBack ? undefined : { ours, theirs };
}

function rowToResult(row: RowDraft): object {
  const html = textToParts(row.text, NO_NAMES).map(partHtml).join('');
  return {
    type: 'text',
    // v12 reads `text`, and v13 `name` and `description`.
    text: html,
    name: '',
    description: html,
    range: [row.min, row.max],
    weight: Math.max(1, weightOf(row)),
    drawn: false,
    flags: { [FLAG_SCOPE]: { text: original(row.text, html, htmlToRowText(html, QUIETLY)), tag: row.tag } },
  };
}

export function tableToFoundry(draft: TableDraft): string {
  const { name, dice, isWeighted, group, notes, rows } = withKindTagged(draft);
  const formula = diceToFormula(dice);
  const description = textHtml(notes ?? '');
  const isSorted = rows.toSorted((a, b) => a.min - b.min || a.max - b.max).every((row, index) => row === rows[index]);
  const flags = {
    name: original(name, name, name.trim()),
    // Whether "1d66" means two digits would otherwise be guessed from the rows.
    dice: original(dice, formula, formula === '1d66' ? null : formulaToDice(formula)),
    notes: original(notes, description, htmlToNotes(description, QUIETLY) || undefined),
    isWeighted,
    isUnsorted: isSorted ? undefined : true,
    group,
  };
  const table = {
    name,
    description,
    formula,
    replacement: true,
    displayRoll: true,
    results: rows.map(rowToResult),
    flags: { [FLAG_SCOPE]: flags },
  };
  return `${JSON.stringify(table, null, 2)}\n`;
}
