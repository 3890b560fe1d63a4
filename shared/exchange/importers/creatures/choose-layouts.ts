/** The file's layout is decided once. Only a block whose own signs speak against it is read in another. */
import { armourClassOnBase } from '../../../model/bestiary/creature';
import { ask, type Reading, type Source } from '../reading';
import { Account } from './account';
import { bareArmourClass } from './figures/printed-armour';
import { readFigures } from './figures/read-figures';
import { LAYOUTS, type Layout, layoutText } from './layouts';
import type { Fields } from './stat-block';

type Score = (layout: Layout) => number;

const DESCENDING = LAYOUTS.filter(({ ascendsFrom }) => !ascendsFrom);
const ASCENDING = LAYOUTS.filter(({ ascendsFrom }) => ascendsFrom);

const optionOf = (layout: Layout) => ({ id: layout.id, label: layoutText(layout) });
const ARMOUR_QUESTION = {
  id: 'armour-scale',
  heading: 'Armour class',
  label: 'A bare armour class is',
  options: [{ id: 'descending', label: 'Descending: lower is better' }, ...[...ASCENDING, ...DESCENDING].map(optionOf)],
};
const RULES_QUESTION = {
  id: 'dialect',
  heading: 'Rules',
  label: 'The stat blocks are written for',
  options: DESCENDING.map(optionOf),
};

function scoreOf(all: readonly Fields[], ...kinds: ('signs' | 'habits' | 'hints')[]): Score {
  const count = (layout: Layout): number =>
    kinds.flatMap((kind) => layout[kind]).reduce((sum, sign) => sum + all.filter(sign).length, 0);
  const scores = new Map(LAYOUTS.map((layout) => [layout, count(layout)]));
  return (layout) => scores.get(layout) ?? 0;
}

/** Those that score most, each score in turn breaking the ties of the one before. */
function best(layouts: readonly Layout[], ...scores: Score[]): readonly Layout[] {
  return scores.reduce((left, score) => {
    const most = Math.max(...left.map(score));
    return left.filter((layout) => score(layout) === most);
  }, layouts);
}

function changesAFigure(fields: Fields, layouts: readonly Layout[]): boolean {
  const outcome = (layout: Layout): string => {
    const { armourClass, armourBase, ...others } = readFigures(new Account(fields, () => {}), layout).figures;
    return JSON.stringify([armourClassOnBase({ armourClass, armourBase }, 10), others]);
  };
  return layouts.length > 1 && new Set(layouts.map(outcome)).size > 1;
}

/** One for each block. What the signs leave open is asked, if it changes a figure. */
export function chooseLayouts(source: Source, reading: Reading, all: readonly Fields[]): Layout[] {
  const [inFile, hinted] = [scoreOf(all, 'signs', 'habits'), scoreOf(all, 'hints')];
  const blocks = all.map((fields) => ({ fields, own: scoreOf([fields], 'signs'), bare: bareArmourClass(fields) }));
  const proposed = (layouts: readonly Layout[]): Layout => best(layouts, hinted)[0] ?? LAYOUTS[0];

  const bares = blocks.flatMap(({ bare }) => bare ?? []);
  const isAnyHigh = bares.some((bare) => bare > 10);
  const isMostlyHigh = isAnyHigh && bares.filter((bare) => bare >= 10).length * 2 > bares.length;
  const open = blocks.map(({ own, bare }) => {
    if (bare === null) return best(DESCENDING, own, inFile);
    const [usual, other] = isMostlyHigh ? [ASCENDING, DESCENDING] : [DESCENDING, ASCENDING];
    const most = (layouts: readonly Layout[]): number => Math.max(...layouts.map(own));
    const isApart = bare > 10 !== isMostlyHigh && most(other) > most(usual) + (bare === 10 ? 1 : 0);
    return best(isApart ? other : usual, own, inFile);
  });

  const isAnswered = ({ id }: typeof RULES_QUESTION): boolean => Object.hasOwn(source.answers, id);
  function settle(question: typeof RULES_QUESTION, guess: string, indices: number[]): Layout | undefined {
    const answer = ask(source, reading, question, guess);
    const chosen = LAYOUTS.find(({ id }) => id === answer);
    for (const index of indices) {
      if (!chosen) open[index] = best(DESCENDING, blocks[index]?.own ?? inFile, inFile);
      else if (isAnswered(question) || open[index]?.includes(chosen)) open[index] = [chosen];
    }
    return chosen;
  }
  const indicesOf = (test: (layouts: readonly Layout[], bare: number | null, fields: Fields) => boolean): number[] =>
    blocks.flatMap(({ bare, fields }, index) => (test(open[index] ?? [], bare, fields) ? index : []));
  const ascends = (layouts: readonly Layout[]): boolean => layouts.some(({ ascendsFrom }) => ascendsFrom);

  const ofUnclearScale = indicesOf((layouts, bare) => (ascends(layouts) ? layouts.length > 1 : (bare ?? 0) > 10));
  if (ofUnclearScale.length > 0 || (isAnyHigh && isAnswered(ARMOUR_QUESTION))) {
    const likeTheFile = indicesOf(
      (layouts, bare) => bare !== null && (ascends(layouts) ? isMostlyHigh || layouts.length > 1 : !isMostlyHigh),
    );
    const guess = isMostlyHigh ? proposed(best(ASCENDING, inFile)).id : 'descending';
    const chosen = settle(ARMOUR_QUESTION, guess, likeTheFile);
    // It offers every layout, so there is no need of a second question.
    if (!isAnswered(RULES_QUESTION))
      return open.map((layouts) => layouts.find((each) => each === chosen) ?? proposed(layouts));
  }

  const unclear = indicesOf((layouts, _, fields) => changesAFigure(fields, layouts));
  // An answer that is given unasked is for the whole file.
  const asked =
    unclear.length === 0 && isAnswered(RULES_QUESTION) ? indicesOf((layouts) => !ascends(layouts)) : unclear;
  const [first] = asked;
  if (first !== undefined) settle(RULES_QUESTION, proposed(open[first] ?? []).id, asked);
  return open.map(proposed);
}
