import { spellNamed } from '../../../model/party/link-names';
import { choiceToRules } from '../../../rule-sets/registry';
import { linesOf } from '../grids/grid';
import { checkLimit, IMPORT_LIMITS } from '../limits';
import { emptyReading, type Format, joinedReadings, linesText, type Reading, readAs, type Source } from '../reading';
import { classNamesOf } from './calling';
import { draftCharacter } from './draft-character';
import { findInGrids } from './find-in-grids';
import { findInText, type Hint, withFollowersApart } from './find-in-text';
import type { Sheet } from './sheet';

/** Nobody's party is written at the length of a book, and the search of every line of one would be felt. */
const MOST_LETTERS_SEARCHED = 300_000;

/** "Sleep, magic-user 1" has a character's shape. */
function isSpellList(sheets: readonly Sheet[], entries: Source['spells']): boolean {
  const spells = Object.fromEntries(entries.map((entry) => [entry.id, entry]));
  const hasHitPoints = sheets.some(({ phrases }) => phrases.some(({ text }) => /hp\b|hit points/i.test(text)));
  return !hasHitPoints && sheets.filter(({ name }) => spellNamed(name, spells)).length * 2 > sheets.length;
}

/** What is left of the text is tried as the `others`. */
export function charactersFormat(others: readonly Format[], hint: Hint = null): Format {
  return {
    name: 'characters',
    read(source) {
      const rules = choiceToRules(source.rules);
      const names = classNamesOf(rules);
      const without = (lines: readonly string[], taken: ReadonlySet<number>): string[] =>
        lines.map((line, index) => (taken.has(index + 1) ? '' : line));
      const inGrids = findInGrids(source.text, names);
      const lines = without(linesOf(source.text), inGrids.lines);
      const inText = findInText(
        source.text.length > MOST_LETTERS_SEARCHED ? [] : lines,
        names,
        inGrids.sheets.length > 0 ? 'beside-others' : hint,
      );
      const found = [...inGrids.sheets, ...inText.sheets].sort((a, b) => a.line - b.line);
      if (found.length === 0 || isSpellList(found, source.spells)) return null;
      checkLimit(found.length, IMPORT_LIMITS.characters, 'characters');
      const sheets = found.flatMap((sheet) => withFollowersApart(sheet, names));
      checkLimit(sheets.length, IMPORT_LIMITS.characters, 'characters');
      const reading: Reading = {
        ...emptyReading(),
        characters: sheets.map((sheet) => draftCharacter(sheet, rules, source.spells)),
      };

      const rest = without(lines, inText.lines);
      const left = rest.flatMap((line, index) => (/^[^#]*[\p{L}\d]/u.test(line) ? index + 1 : []));
      const [first] = left;
      if (first === undefined) return reading;
      // A few stray lines would pass for a plain list, and so for a table.
      const beside =
        left.some((line) => /\d/.test(rest[line - 1] ?? '')) && readAs(others, { ...source, text: rest.join('\n') });
      if (beside && beside.tables.length + beside.creatures.length > 0)
        return {
          ...joinedReadings(beside, reading),
          resultHeadings: beside.resultHeadings ?? {},
          format: 'characters and more',
        };
      const isTitle = left.length === 1 && first < (found[0]?.line ?? 0) && !/\d/.test(rest[first - 1] ?? '');
      reading.notes.push({
        kind: isTitle ? 'skipped' : 'flagged',
        line: first,
        text: `Text that is no character’s was left out: ${linesText(left)}.`,
      });
      return reading;
    },
  };
}
