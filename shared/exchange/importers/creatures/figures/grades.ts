/** A creature of several strengths, such as "HD 3 to 5", is read as its first, and has a figure for each. */
import type { TalliedText } from '../../../../base/text/tallied-text';

const DICE = String.raw`(\d+)(?:\+\d+)?(?: ?(?:-|to|or|and|&) ?(\d+)(?:\+\d+)?)?\+?\**`;
const HD = '(?:HD|hit di(?:c)?e)';
const GRADE = new RegExp(String.raw`(?<![\d,])${DICE} ?${HD}\b|\b${HD} ?${DICE}`, 'gi');

/**
 * The words that go with this many Hit Dice, in "4 HD: 400, 5 HD: 600" or "400 (4 HD), 600 (5 HD)", with the whole
 * field then accounted for. Undefined when it is not graded so, and null when it has no such grade.
 */
export function wordsOfGrade(field: TalliedText, count: number): string | null | undefined {
  const { text } = field;
  const grades = [...text.matchAll(GRADE)];
  if (grades.length === 0) return undefined;
  field.pass(/\d/);
  const at = grades.findIndex(([, ...figures]) => {
    const [least, most = least] = figures.filter(Boolean).map(Number);
    return Number(least) <= count && count <= Number(most);
  });
  const endOf = (grade?: RegExpExecArray): number => (grade ? grade.index + grade[0].length : 0);
  const lead = text.slice(0, grades[0]?.index);
  const isLabelLast = /\d/.test(lead) && !/\d/.test(text.slice(endOf(grades.at(-1))));
  if (at < 0) return /\d/.test(lead) && !isLabelLast ? lead : null;
  const words = isLabelLast
    ? text.slice(endOf(grades[at - 1]), grades[at]?.index)
    : text.slice(endOf(grades[at]), grades[at + 1]?.index);
  return words.replace(/^[^\w+-]+|^- |[\s(),;]+$/g, '');
}
