/** Who is in a room, and not merely spoken of there. */
import { singularOf } from '../../../model/bestiary/plurals';
import type { Dwellers } from '../../../model/sites/site';
import type { Names } from '../../tables/names';
import { creatureAt } from '../../tables/row-creatures';
import { creatureNamed } from '../../tables/row-text';
import { ELSEWHERE } from './sentences';

const LOOK_AHEAD = 120;
const WORD_START = /\{[^{}]{1,120}\}|(?<![^\s(])(?:[\d[]|\p{L}+)/gu;
const MAY_COUNT =
  /^(?:[\d[]|(?:an?|d|the|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|half|\w+teen|\w+ty)$)/i;
const ONLY_SPOKEN_OF =
  /\b(?:no|not|never|nor|like|as|than|about|against|vs\.?|for|depict\w*|show(?:s|ing)?|portray\w*|resembl\w+|fears?|hates?|(?:killed|slain|left|made|built|dug|eaten|gnawed|used|abandoned) by|(?:shape|form|size|image|likeness|picture|painting|mural|fresco|mosaic|tapestry|idol|relief|effigy|smell|stench|sound|tale|afraid|one|each|some|half)s? of|(?:carved|painted|embroidered|decorated) with|once (?:held|housed)|room|area|level|page) (?:the )?$/i;
const IS_A_PICTURE =
  /\b(?:depict\w*|portray\w*|(?:mural|fresco|mosaic|tapestr|painting|carving|relief)\w* (?:shows?|of))\b/i;
const HAS_FIGURES = /^[^.]{0,20}?\b(?:AC|HD|hp)\b/;
const IS_HERE =
  /\b(?:here|this (?:room|chamber|cave|hall)|lairs?|lurks?|lives?|dwells?|sleeps?|guards?|waits?|nests?|roosts?|attacks?)\b/i;
/** Bones are more often dressing than foes. */
const LIES_STILL = /^skeletons?\b.{0,30}\b(?:lies?|lying|slump\w*|sprawl\w*|hangs?|chained|rests?|clutch\w*)\b/i;
const STIRS = /\b(?:rises?|attacks?|animat\w+|stirs?|wakes?|HD|hp)\b/i;
const FURTHER = /\b(?:another (?=\d)|(?<=\b(?:\d+|two|three|four|five|six) )(?:more|other|further) )/gi;
const HIT_POINTS =
  /^[^.]{0,120}?\b(?:hp:? ?(\d{1,3}(?:, ?\d{1,3}(?![\d/'’×x-]| ?[a-z]{2}))*)( each)?|(\d{1,3}) ?hp( each))\b/i;

/** Only where the key gives them for every one. */
function membersIn(after: string, number: string): Pick<Dwellers, 'members'> {
  const [, listed, each, one, eachOne] = HIT_POINTS.exec(after) ?? [];
  const given = (listed ?? one)?.split(',').map(Number) ?? [];
  const count = Number(number);
  const all = (each ?? eachOne) && given.length === 1 && count <= 1000 ? Array(count).fill(given[0]) : given;
  if (all.length !== count || all.includes(0)) return {};
  return { members: all.map((hitPoints) => ({ hitPoints, maxHitPoints: hitPoints })) };
}

interface Mention {
  creatureId: string;
  number: string | null;
  start: number;
  end: number;
  /** In braces, so there is no doubt. */
  isLinked: boolean;
}

function mentionsIn(sentence: string, names: Names): Mention[] {
  const mentions: Mention[] = [];
  for (const { 0: opening, index: start } of sentence.matchAll(WORD_START)) {
    if (start < (mentions.at(-1)?.end ?? 0)) continue;
    const isLinked = opening.startsWith('{');
    if (!(isLinked || start === 0 || MAY_COUNT.test(opening) || names.knowsWord(opening))) continue;
    const place = { before: sentence.slice(Math.max(0, start - 20), start), isSentence: true, takesBareName: true };
    const { part, length = 0 } = isLinked
      ? { part: creatureNamed(opening.slice(1, -1), names), length: opening.length }
      : (creatureAt(sentence.slice(start, start + LOOK_AHEAD), names, place) ?? {});
    if (part?.kind === 'creature') mentions.push({ ...part, start, end: start + length, isLinked });
  }
  return mentions;
}

/** "3 rotting ghouls" are ghouls, though "3 winter wolves" are no wolves. */
const COUNT_BEFORE =
  /(?<![\w'’-])(\d*d\d+(?:\+\d+)?|\d{1,3}|two|three|four|five|six|seven|eight|nine|ten|twelve) (?:(?!stuffed|carved|painted|petrified|\w*slain|butchered|murdered)(?:pale|[a-z-]{2,}(?:ing|ed|ous|ish|y)),? ){1,2}$/i;
/** For "Goblins lair here". A creature's own number is for the open country. */
const A_FEW = '1d6';

export function dwellersIn(sentences: readonly string[], names: Names): Dwellers[] {
  const found = new Map<string, Dwellers & { isCounted: boolean }>();
  const stirs = sentences.some((sentence) => STIRS.test(sentence));
  for (const written of sentences) {
    const sentence = written.replace(FURTHER, '');
    const mentions = mentionsIn(sentence, names);
    for (const [at, { creatureId, start, end, isLinked, ...mention }] of mentions.entries()) {
      const [before, after] = [sentence.slice(0, start), sentence.slice(end, mentions[at + 1]?.start)];
      const words = sentence.slice(start, end);
      const [lead = '', count] = mention.number ? [] : (COUNT_BEFORE.exec(before.slice(-60)) ?? []);
      const recounted = count ? mentionsIn(`${count} ${words}`, names)[0]?.number : null;
      const given = mention.number ?? recounted ?? null;
      const isCounted = given !== null && !/^the /i.test(words);
      const hasFigures = HAS_FIGURES.test(after);
      const opensSentence = /^(?:[\p{L} ]{1,20}: )?(?:(?:an? (?:\w+ )?\w+ of|several|some|many|a few) )?$/iu.test(
        before,
      );
      const isMeant =
        isCounted || (opensSentence && (IS_HERE.test(after) || /^\W*$/.test(after) || /of $/.test(before)));
      const isAbsent =
        ONLY_SPOKEN_OF.test(before.slice(-40 - lead.length, before.length - lead.length)) ||
        IS_A_PICTURE.test(before) ||
        ELSEWHERE.test(after.slice(0, 24).split(/[,;(]/)[0] ?? '') ||
        (!stirs && LIES_STILL.test(`${words.replace(/^.* /, '')}${after}`));
      if (!(isLinked || hasFigures || (isMeant && !isAbsent))) continue;

      const noun = words.replace('}', '');
      const number = given ?? (singularOf(noun) === noun ? '1' : A_FEW);
      const known = found.get(creatureId);
      const sum = Number(known?.number) + Number(number);
      if (known?.isCounted && sentence !== written && sum)
        found.set(creatureId, { creatureId, number: `${sum}`, isCounted });
      else if (!known || (!known.isCounted && isCounted && number !== '1'))
        found.set(creatureId, { creatureId, number, ...membersIn(after, number), isCounted });
      else if (!known.members) Object.assign(known, membersIn(after, known.number));
    }
  }
  return [...found.values()].map(({ isCounted: _, ...dwellers }) => dwellers);
}

const STRANGERS =
  /(?:^|\b(?:are|by) )(\d*d\d+(?:\+\d+)?|\d{1,2}|two|three|four|five|six|seven|eight|nine|ten) ((?:[\p{L}-]+ )?[\p{L}-]+(?:s|men))(?:\.?$| \(hp| (?:lurk|lair|live|dwell|sleep|guard|stand guard|wait|nest|roost|attack|crouch|hide|feed|gnaw)\b)/iu;
const MEASURES =
  /\b(?:rounds|turns|hours|days|points|doors|exits|coins|gems|chests|barrels|beds|bunks|pillars|statues|steps)$/i;

/** "stirges", in "2d6 stirges roost here", where no creature has that name. */
export function strangersIn(sentences: readonly string[], names: Names): string[] {
  return sentences.flatMap((sentence) => {
    const [, count, words] = STRANGERS.exec(sentence) ?? [];
    return words && !MEASURES.test(words) && dwellersIn([`${count} ${words}`], names).length === 0 ? words : [];
  });
}
