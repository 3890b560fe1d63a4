/** The grammar that attacks and damage share: a list of terms, each of which may hold another list in brackets. */
import { type Token, tokensOf } from './tokens';

/** "2 × claw (1d3)", "2 claws", "1d4x4" or "by weapon +1", before it is known what its figures mean. */
export interface Term {
  /** What joins it to the term before. `last-or` is the ", or" that ends a list. */
  joint: 'and' | 'slash' | 'plus' | 'or' | 'last-or';
  /** It opens a group in square brackets, or follows one, so there is no doubt how far its "or" reaches. */
  isFenced: boolean;
  words: string[];
  /** A count, or else flat damage. */
  number?: number;
  /** As printed. */
  dice: string[];
  opensWithDice: boolean;
  times?: number;
  bonus?: string;
  /** The "per round" or "per HD" of its dice. */
  rate?: string;
  hasMeasure: boolean;
  /** As in "if both claws hit". */
  followsAHit?: true;
  bracket: Term[];
  /** Figures that have no place in the grammar. */
  strays: string[];
}

const FILLER = /^(?:by|as|an?|the|all|type|points?|pts?|hp|hit|of|damage|dmg|att|attacks?|to|either|each|only)$/;
const ENDS_A_NAME = /^(?:per|on|if|when|vs|against|for|at|in|from)$/;
const DEEPEST = 4;

const emptyTerm = (joint: Term['joint'], isFenced = false): Term => ({
  joint,
  isFenced,
  words: [],
  dice: [],
  opensWithDice: false,
  hasMeasure: false,
  bracket: [],
  strays: [],
});

const isEmpty = ({ words, number, dice, times, bonus, hasMeasure, bracket }: Term): boolean =>
  words.length + dice.length + bracket.length === 0 && (number ?? times ?? bonus) === undefined && !hasMeasure;

/** Takes tokens off the front, up to the bracket that closes the list. */
function listOf(tokens: Token[], depth: number): Term[] {
  const terms: Term[] = [];
  let term = emptyTerm('and');
  let isNamed = false;
  const begin = (next: Term): void => {
    if (!isEmpty(term)) terms.push(term);
    [term, isNamed] = [next, false];
  };
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    const { kind, text } = token;
    const [next] = tokens;
    if (kind === 'close') {
      if (depth > 0) break;
    } else if (kind === 'open') {
      const inner = depth < DEEPEST ? listOf(tokens, depth + 1) : [];
      const [first, ...rest] = inner;
      if (first && isEmpty(term) && (text === '[' || rest.length > 0)) {
        terms.push({ ...first, joint: term.joint, isFenced: true }, ...rest);
        term = emptyTerm('and', true);
      } else term.bracket.push(...inner);
    } else if (kind === 'or' || kind === 'and' || kind === 'slash' || kind === 'plus') {
      const joint = kind === 'or' && text.startsWith(',') ? 'last-or' : kind;
      begin(emptyTerm(joint, (isEmpty(term) && term.isFenced) || text.startsWith(';')));
    } else if (kind === 'word') {
      if (/^(?:if|when)$/.test(text) && tokens.slice(0, 4).some((each) => /^hits?$/.test(each.text)))
        term.followsAHit = true;
      isNamed ||= ENDS_A_NAME.test(text) && term.words.length > 0;
      if (text === 'per' && next?.kind === 'word') tokens.shift();
      else if (!isNamed && !FILLER.test(text) && !ENDS_A_NAME.test(text)) term.words.push(text);
    } else if (kind === 'dice') {
      term.opensWithDice ||= isEmpty(term);
      term.dice.push(text);
    } else if (kind === 'number') {
      // In "goat: 1 × gore", the goat is no part of the name.
      if (next?.kind === 'times' && term.number === undefined && term.dice.length === 0) term.words = [];
      if (term.number === undefined && term.dice.length === 0) term.number = Number(text);
      else term.strays.push(text);
    } else if (kind === 'times') {
      if (next?.kind === 'number' && term.times === undefined) term.times = Number(tokens.shift()?.text);
    } else if (kind === 'bonus') term.bonus = text.replace(' ', '');
    else if (kind === 'rate') term.rate = text;
    else term.hasMeasure = true;
  }
  begin(term);
  return terms;
}

export const termsOf = (text: string): Term[] => listOf(tokensOf(text), 0);
