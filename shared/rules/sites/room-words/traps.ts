/** A room's traps, read as a creature's powers are. */
import { capitalised } from '../../../base/text/wording';
import { type Trap, trapSchema } from '../../../model/sites/site';
import { outcomeIn } from '../../bestiary/power-words/outcomes';
import { plainWords, saveIn, Wording } from '../../bestiary/power-words/wording';
import { ELSEWHERE } from './sentences';

const SAYS_TRAP =
  /\btraps?\b(?![ -]?doors?)|\b(?:is|are|and|booby)[ -]trapped\b(?! (?:in|inside|here|under|behind|by))|\btrapped (?:chest|door|lock|floor|step)/i;
const MEANS =
  /\b(?:(?:poison(?:ed)?|spiked|falling|swinging|sleep|scything) )?(?:pit(?! viper)|needle|dart|gas|block|scythe|blade|deadfall|tripwire|portcullis|spear|arrow|crossbow|net|glyph)(?=s?\b)/i;
/** These are traps without being called so, once they do harm. */
const PLAINLY_A_TRAP =
  /\b(?:pit(?! viper)|needle|deadfall|tripwire|pressure plate|falling block|scything|glyph|gas)\b/i;
const NO_TRAP =
  /\b(?:no|not|nor|never|n[’']t|free of|without) (?:\w+ ){0,2}trap|\b(?:disarmed|already sprung|long sprung|no longer works)\b/i;
const IS_A_CREATURE = /\b(?:AC|HD) ?:? ?-?\d/;

/** A lock is a chest's unless a door is named. What lies underfoot is walked into, whatever it is near. */
const TRIGGERS = [
  ['entry', /\b(?:pit|tripwire|pressure plate|floor|underfoot)\b/i],
  ['treasure', /\b(?:chest|coffer|casket|(?:strong)?box|lid|urn|sarcophagus|drawer|treasure)s?\b/i],
  ['door', /(?<!trap[ -])\b(?:door|gate)s?\b/i],
  ['treasure', /\b(?:lock|needle)\b/i],
] as const;

function trapOf(text: string, title: string): Omit<Trap, 'id'> {
  const words = new Wording(plainWords(text));
  // A pit's depth is no damage, and nor are the odds of springing it.
  words.pass(/\b\d(?:-\d)? (?:on|in) (?:an? )?1?d?\d+|\d-in-\d/);
  const outcome = outcomeIn(words, 1);
  const save =
    outcome && words.has(/\bsav/) ? saveIn(words, words.has(/poison/) ? 'poison' : outcome.threat) : undefined;
  const halves = words.has(/\bhal(?:f|ve)/) && outcome?.effects.some(({ kind }) => kind === 'harm');
  const feet = Number(/(?:within (\d{1,3})'|(\d{1,3})' radius)/.exec(words.text)?.slice(1).find(Boolean) ?? 0);
  const takesAll = feet > 0 || words.has(/\b(?:everyone|all in|fills)\b/);
  const [trigger = 'entry'] = TRIGGERS.find(([, sign]) => sign.test(text)) ?? [];
  return {
    ...(trigger !== 'entry' && { trigger }),
    name: capitalised((MEANS.exec(text) ?? MEANS.exec(title))?.[0].toLowerCase() ?? 'trap'),
    reach: takesAll ? { who: 'area', radiusYards: Math.ceil((feet || 30) / 3) } : { who: 'foes' },
    ...(save && { save: { ...save, ...(halves && { halves }) } }),
    effects: outcome?.effects ?? [],
  };
}

export function trapsIn(sentences: readonly string[], title: string): Trap[] {
  const traps = new Map<string, Omit<Trap, 'id'>>();
  const opens = (sentence: string): boolean => SAYS_TRAP.test(sentence) || PLAINLY_A_TRAP.test(sentence);
  for (let at = 0; at < sentences.length; at++) {
    const first = sentences[at] ?? '';
    const isCalled = SAYS_TRAP.test(first) || (at === 0 && SAYS_TRAP.test(title));
    const isPointer = ELSEWHERE.test(/\btraps? (.{0,16})/i.exec(first)?.[1] ?? '');
    if (!(isCalled || opens(first)) || NO_TRAP.test(first) || isPointer || IS_A_CREATURE.test(first)) continue;
    // What it does may be told a sentence or two later.
    const told = [1, 2, 3]
      .map((count) => sentences.slice(at, at + count))
      .filter((some) => !some.some((sentence) => IS_A_CREATURE.test(sentence)))
      .map((some) => ({ count: some.length, trap: trapOf(some.join(' '), title) }));
    let whole = told.find(({ trap }) => trap.effects.length > 0);
    const next = sentences[at + (whole?.count ?? 0)] ?? '';
    if (whole && !whole.trap.save && /^(?:a (?:successful )?)?sav/i.test(next)) whole = told[whole.count] ?? whole;
    const { trap, count = 1 } = whole ?? (isCalled ? told[0] : undefined) ?? {};
    if (!trap || (!whole && traps.size > 0)) continue;
    if (!traps.get(trap.name)?.effects.length) traps.set(trap.name, trap);
    at += count - 1;
  }
  // Figures that no power can hold leave the trap for the referee to play.
  return [...traps.values()].map((trap, at) => {
    const id = `trap-${at + 1}`;
    return trapSchema.safeParse({ id, ...trap }).data ?? { id, name: trap.name, reach: { who: 'foes' }, effects: [] };
  });
}
