import type { Creature } from '../../../../model/bestiary/creature';
import { quoted } from '../../reading';
import type { Account } from '../account';
import type { Field } from '../labels';
import type { Layout } from '../layouts';
import { isNil } from '../stat-block';

type Movement = Creature['movement'];
/** `other` is a way of moving that is understood and not kept. */
type Mode = keyof Movement | 'other';

const MODES: [Mode, RegExp][] = [
  ['fly', /\bfl(?:y|ying|ight|ies)?\b|glid|\bair\b|\bwings?\b/i],
  ['swim', /\bsw(?:im|imming|ims)?\b|water/i],
  ['walk', /\b(?:walk|land|ground|foot|crawl|slither)/i],
  [
    'other',
    /\b(?:br|cl|jp|wb|jet|run)\b|burrow|dig|tunnel|climb|jump|hop|leap|web|human|form|tree|armou?r|charg|sprint|mount|encumb|laden|load/i,
  ],
];
/** First edition's marks before a rate in inches. A bracket is for burrowing, and for a second rate in any book. */
const MARKS: [Mode, RegExp][] = [
  ['swim', /\/\/ ?$/],
  ['fly', /\/ ?$/],
  ['other', /[*@([] ?$/],
];
const FASTEST_MV = 48;
const FEET = String.raw`'|ft\b\.?|feet\b`;
const RATE = new RegExp(
  String.raw`(?<![\d.]|\dd|\d-|\b(?:AA|MC|[Cc]lass|[Ll]evel):? ?|\b[A-Z])(\d{1,4})(?:(?<=^1)/[24](?="))?(?!\d|d\d|%)(?: ?(${FEET}|"))?(?:(?<=0|'|t\.?) ?\((\d+) ?(?:${FEET})?\))?`,
  'g',
);
const PARTING = /[/,;]| or /;

interface Rate {
  figure: number;
  unit: string | undefined;
  bracketed: number | undefined;
  /** What stands between it and the rate before, and all the words that are about it. */
  lead: string;
  words: string;
  span: [number, number];
}

/** The words between two rates belong to the second, but for any before a comma or a slash. */
function ratesIn(text: string): Rate[] {
  const found = [...text.matchAll(RATE)];
  const gaps = [...found, null].map((match, index) => {
    const before = found[index - 1];
    return text.slice(before ? before.index + before[0].length : 0, match?.index);
  });
  const partingOf = (index: number): number =>
    index === 0 ? 0 : index === found.length ? Infinity : Math.max(0, gaps[index]?.search(PARTING) ?? 0);
  return found.map(({ 0: whole, 1: figure, 2: unit, 3: bracketed, index: from }, index) => ({
    figure: Number(figure),
    unit,
    bracketed: bracketed ? Number(bracketed) : undefined,
    lead: gaps[index] ?? '',
    words: `${gaps[index]?.slice(partingOf(index))} ${gaps[index + 1]?.slice(0, partingOf(index + 1))}`,
    span: [from, from + whole.length],
  }));
}

/** MV is tens of feet a turn, and a round covers a third of that. */
function toMv(account: Account, layout: Layout, rate: Rate, rates: readonly Rate[]): number {
  const { figure, unit, bracketed } = rate;
  const [first = rate] = rates;
  const isInTens = rates.every((each) => each.figure % 10 === 0);
  const isFeet = unit
    ? unit !== '"'
    : first.unit
      ? first.unit !== '"'
      : first.figure > FASTEST_MV || (isInTens && (layout.countsFeet || first.figure === 40 || Boolean(bracketed)));
  if (!isFeet || figure === 0) return figure;
  const mv = (feetATurn: number): number => Math.max(1, Math.round(feetATurn / 10));
  if (bracketed !== undefined) {
    const [less, more] = [Math.min(figure, bracketed), Math.max(figure, bracketed)];
    const isThird = Math.abs(more / 3 - less) < 2;
    // Nothing that turns in 30' or more is slow enough to be mistaken.
    if (layout.bracketedFeet === 'a turning circle' && !(isThird && more >= 90)) return mv(figure * 3);
    if (!isThird) account.doubt('movement', `${bracketed}' a round is not a third of ${figure}'.`);
    return mv(isThird ? more : figure);
  }
  const isByRound =
    /^\($/.test(first.lead) ||
    /\b(?:round|rd)\b/.test(rate.words) ||
    (first.figure < layout.byRoundBelow &&
      !/\bturn\b/.test(rate.words) &&
      !(first.bracketed && layout.bracketedFeet === 'a round'));
  if (isByRound) account.note('assumed', `movement was read as feet a round, so ${figure}' is MV ${mv(figure * 3)}.`);
  return mv(isByRound ? figure * 3 : figure);
}

function modesOf(account: Account, { words, lead, unit }: Rate, isFirst: boolean): Mode[] {
  const named = MODES.flatMap(([mode, pattern]) => (pattern.test(words) ? mode : []));
  if (named.some((mode) => mode !== 'other')) return named;
  const [marked] = MARKS.find(([, pattern]) => pattern.test(lead)) ?? [];
  if (isFirst) return [marked === 'fly' || marked === 'swim' ? marked : 'walk'];
  if (named.length > 0) return named;
  if (marked === 'fly' && unit !== '"') account.doubt('movement', 'The rate after the slash was taken for flying.');
  return marked ? [marked] : [];
}

/** Null when none is given. */
export function readMovement(account: Account, layout: Layout): Movement | null {
  const { movement: text = '', special = '' } = account.fields;
  const found: Partial<Movement> = {};
  const all = ratesIn(text);
  function keep(mode: Mode, rate: Rate): void {
    const mv = toMv(account, layout, rate, all.length > 0 ? all : [rate]);
    if (mode === 'other' || mode in found)
      account.note('assumed', `of movement ${quoted(text)}, one rate each is kept for walking, flying and swimming.`);
    else if (mv > 0 || mode === 'walk') found[mode] = Math.min(99, mv);
    if (mv > 99) account.doubt('movement', `${mv} is off the scale.`);
  }
  function take(field: Field, rate: Rate | undefined, modes: Mode[]): void {
    if (!rate || modes.length === 0) return;
    account.field(field).takeSpan(...rate.span);
    for (const mode of modes) keep(mode, rate);
  }

  if (/\d ?(?:m|met(?:re|er)s?|y(?:ar)?ds?|miles?|mph)\b/i.test(text))
    account.doubt('movement', 'It is in neither feet nor inches.');
  account.field('movement').pass(/\b(?:AA|MC|class|level):? ?\d/i);
  for (const [index, rate] of all.entries()) take('movement', rate, modesOf(account, rate, index === 0));
  for (const [mode, field, inWords] of [
    ['fly', 'flying', /\bfl(?:ight|ying) \((\d+)\)/i],
    ['swim', 'swimming', /\bswimming \((\d+)\)/i],
  ] as const) {
    take(field, ratesIn(account.field(field).text)[0], [mode]);
    const [worded] = ratesIn(inWords.exec(special)?.[1] ?? '');
    if (worded && !(mode in found)) keep(mode, worded);
  }

  if (Object.keys(found).length > 0) return { walk: 0, ...found };
  if (text === '') return null;
  if (isNil(text) || /^(?:immobile|stationary|rooted)/i.test(text)) return { walk: 0 };
  account.doubt('movement', 'It gives no rate.');
  return { walk: 12 };
}
