/** One block may give several grades of a creature: "AC 2 / 0 / -2, HD 8 / 12 / 16". Each becomes a creature. */
import type { Field } from '../labels';
import type { Fields, StatBlock } from '../stat-block';
import { REFERENCE } from './passages';

const ITEM = String.raw`[-−–]?\d+(?:,\d{3})*(?:d\d+)?(?:[+–-]\d+)?\**['’]?(?: ?(?:\[[^\]/]{1,9}\]|\([^)/]{1,9}\)))?`;
const SERIES = new RegExp(`(?<![\\d,])${ITEM}(?: ?/ ?${ITEM})+`, 'g');
const MOST_GRADES = 12;
const GRADED: readonly Field[] = ['armourClass', 'hitDice', 'hitPoints', 'thac0', 'saves', 'morale', 'experience'];

function itemsOf(series: string): string[] {
  const items = series.split('/').map((item) => item.trim());
  // Asterisks after the last hold for all.
  const stars = items.slice(0, -1).some((item) => item.includes('*')) ? '' : (/\*+$/.exec(series)?.[0] ?? '');
  return items.map((item) => (item.includes('*') ? item : item + stars));
}

function seriesIn(text = ''): string[] {
  return itemsOf(text.match(SERIES)?.find((series) => text.startsWith(series)) ?? '');
}

/** The hit dice of each grade. "1/2" is a fraction, and a class of "5/7" with one figure of hit dice is no grade. */
function gradesOf(fields: Fields): string[] {
  const dice = seriesIn(fields.hitDice);
  const isEchoed = GRADED.some((field) => field !== 'hitDice' && seriesIn(fields[field]).length === dice.length);
  const isFraction = /^(?:1\/\d|3\/4)\b(?!\/)/.test(fields.hitDice ?? '');
  return dice.length > 1 && dice.length <= MOST_GRADES && !isFraction && (isEchoed || dice.length > 2) ? dice : [];
}

function fieldsOfGrade(fields: Fields, grade: number, count: number): Fields {
  const isSpaced = fields.hitDice?.includes(' / ') ?? false;
  const strikesOnce = /^1(?!\d)[^\d]*$/.test(fields.attacks ?? '');
  const entries = (Object.entries(fields) as [Field, string][]).map(([field, text]) => [
    field,
    text.replace(SERIES, (series, index: number) => {
      const items = itemsOf(series);
      // Slashes also part the strikes of one round, and walking from flying.
      const isGraded =
        GRADED.includes(field) ||
        (field === 'damage' && strikesOnce) ||
        (field === 'attacks' && /(?:^1|\b1 ?[x×]) [^\d(]+\($/.test(text.slice(0, index))) ||
        (field === 'movement' ? isSpaced && series === text : field !== 'damage' && isSpaced && series.includes(' / '));
      return isGraded && items.length === count ? (items[grade] ?? series) : series;
    }),
  ]);
  return Object.fromEntries(entries);
}

const countOf = (dice = ''): number => Number.parseInt(dice, 10);

/** The family's entry may name the grades in short blocks of their own, as "Lesser: AC 2, HD 8". Those are no creatures. */
export function splitGrades(blocks: readonly StatBlock[]): StatBlock[] {
  const keys = new Set<StatBlock>();
  let recent: StatBlock[] = [];
  const split = blocks.flatMap((block, index) => {
    const grades = gradesOf(block.fields);
    if (grades.length === 0) return block;
    const fits = (named: StatBlock[]): boolean =>
      grades.every((dice, grade) => {
        const key = named[grade];
        return key && !key.name.includes(' ') && !key.fields.movement && countOf(key.fields.hitDice) === countOf(dice);
      });
    recent = [blocks.slice(Math.max(0, index - grades.length), index), recent].find(fits) ?? [];
    return grades.map((dice, grade) => {
      const key = recent[grade];
      const fields = fieldsOfGrade(block.fields, grade, grades.length);
      if (!key) return { ...block, fields, name: `${block.name} (${dice.replaceAll('*', '')} HD)` };
      keys.add(key);
      for (const [field, text] of Object.entries(key.fields) as [Field, string][])
        if (field !== 'special' && REFERENCE.test(fields[field] ?? '')) fields[field] = text;
      return { ...block, fields, name: `${block.name}, ${key.name}` };
    });
  });
  return split.filter((block) => !keys.has(block));
}
