/** A line of a treasure type: "25%: 1d6 × 1,000 gp", or "15%: 2 magic items plus 1 potion". */
import { diceRange } from '../../../base/dice/expression';
import { parseDice } from '../../../base/dice/parse-dice';
import { idsOf } from '../../../base/fields';
import { orRefusal, refuse } from '../../../base/refusal';
import { COINS, type Coin, MOST_ITEMS } from '../../../model/party/inventory';
import type { Library, RowDraft, Table } from '../../../model/tables/table';
import { explicitText } from '../write-row';
import { type Thing, thingNamed } from './things';

type Found =
  | { kind: 'coins'; coin: Coin }
  /** "500 gp worth of furs" */
  | { kind: 'goods'; coin: Coin; name: string }
  | { kind: 'thing'; thing: Thing }
  /** Written as in any row, so it may have dice, choices and links. */
  | { kind: 'words'; text: string };

export type Term = Found & { dice: string; times: number };

export interface Line {
  /** In a hundred. */
  chance: number;
  terms: Term[];
}

const MOST_COINS_A_LINE = 10_000_000;
const LONGEST_LINE = 1000;

const CHANCE_FIRST = /^(\d+) ?%(?: chance)?(?: of| for)? ?[:,–—-]? ?(.*)$/i;
const CHANCE_LAST = /^(.*?)[ :,–—-]*(?<![\d.])\(?(\d+) ?%(?: chance)?\)?$/i;
const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = String.raw`(?:\d{1,3}(?:[,. ]\d{3})+(?!\d)|\d+)`;
const DICE = String.raw`\d*d(?:\d+|%)(?: ?[+−–-] ?\d+)?`;
const AMOUNT = new RegExp(
  String.raw`^(?:any )?(?:[([]?(?<dice>${DICE}|${NUMBER}(?:[–-]${NUMBER})?)(?: ?[x×*] ?(?<inner>${NUMBER})(?=\]))?[)\]]?` +
    `(?: ?[x×*] ?(?<times>${NUMBER}))?(?: ?[x×] )?|(?<spelt>an?|${COUNTS.join('|')}) ) ?`,
  'i',
);
const COIN =
  /^(?:([csegp])\.?p\.?|(copper|silver|electrum|gold|platinum)(?: pieces?| coins?)?)(?: (?:worth of|in) (.+))?$/i;
/** Brackets are matched whole, so that nothing inside them parts the line. */
const JOINT = new RegExp(
  String.raw`\[[^\]]*\]|\([^)]*\)|(; ?|(?:,? (?:plus|and) |(?<!\d)(?: \+|,) )(?=[\d[]|d\d|(?:an?|any|${COUNTS.join('|')}) ))`,
  'gi',
);

const bare = (number: string): string => number.replace(/[,. ]/g, '').replace(/[−–]/, '-');

function foundIn(words: string): Found {
  const [, initial, metal, name] = COIN.exec(words) ?? [];
  const coin = idsOf(COINS).find((each) => each[0] === (initial ?? metal)?.[0]?.toLowerCase());
  if (coin) return name ? { kind: 'goods', coin, name } : { kind: 'coins', coin };
  const thing = thingNamed(words);
  return thing ? { kind: 'thing', thing } : { kind: 'words', text: words };
}

function readTerm(written: string): Term {
  const amount = AMOUNT.exec(written);
  const { dice: rolled, inner, times: outer, spelt = 'one' } = amount?.groups ?? {};
  const words = written.slice(amount?.[0].length ?? 0);
  if (words === '') refuse(`Say what there are ${written} of, such as gp or gems.`);
  const dice = rolled ? bare(rolled) : String(Math.max(0, COUNTS.indexOf(spelt.toLowerCase())) + 1);
  const times = Number(bare(inner ?? '1')) * Number(bare(outer ?? '1'));
  const found = foundIn(words);
  if (found.kind === 'words' && /^(?:[^\p{L}["“]|[csegp]p\b|[dxk]\b)|%/iu.test(words))
    refuse(`Cannot read “${written}”. Write a line like 25%: 1d6 × 1,000 gp.`);
  const { min, max } = diceRange(parseDice(dice));
  const most = 'coin' in found ? MOST_COINS_A_LINE : MOST_ITEMS;
  if (min < 0) refuse(`${dice} can come to less than nothing.`);
  if (max * times > most) refuse(`“${written}” can come to more than ${most.toLocaleString('en')}.`);
  return { ...found, dice, times };
}

/** Refuses what it cannot count. A line with no chance is certain. */
export function readLine(typed: string): Line {
  if (typed.length > LONGEST_LINE) refuse('A line has at most 1,000 characters.');
  const text = typed.trim().replace(/\s+/g, ' ').replace(/\.$/, '');
  const [first, last] = [CHANCE_FIRST.exec(text), CHANCE_LAST.exec(text)];
  const chance = Number(first?.[1] ?? last?.[2] ?? 100);
  if (chance > 100) refuse(`A chance is at most 100%, not ${chance}%.`);
  const rest = (first?.[2] ?? last?.[1] ?? text) || refuse('Say what is found, such as 1d6 × 1,000 gp.');
  const terms = rest.replace(JOINT, (whole, joint) => (joint ? '\n' : whole)).split('\n');
  return { chance, terms: terms.filter(Boolean).map(readTerm) };
}

export function lineTexts(library: Library, { rows }: Table): string[] {
  return rows.map(({ parts }) => explicitText(library, parts));
}

/** Each line, or what is wrong with it: a pack may hold any words. */
export function linesOf(library: Library, type: Table): (Line | string)[] {
  return lineTexts(library, type).map((text) => orRefusal(() => readLine(text)));
}

/** No die chooses among a type's lines, so every one of them is the row for 1. */
export function linesToRows(lines: readonly string[]): { dice: string; rows: RowDraft[] } {
  return { dice: '1', rows: lines.map((text) => ({ min: 1, max: 1, text })) };
}
