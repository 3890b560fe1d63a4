/** The lines that begin rooms, told from lists inside a room and from figures that a wrapped line begins with. */

export interface Opening {
  index: number;
  number: string;
  /** What it counts as: 3 for "3a", and 4 and 6 for "4-6". */
  first: number;
  last: number;
  /** That of its heading, or 0. */
  depth: number;
  isCalledRoom: boolean;
  /** A heading, in bold, or called a room. */
  isMarked: boolean;
  /** What follows the number, such as "." or ":". */
  stop: string;
  /** The same for the items of one list. */
  style: string;
  name: string;
  /** The rest of the line. */
  text: string;
}

const OPENING = new RegExp(
  String.raw`^(?<indent>[ \t]{0,12})(?:(?<hashes>#{1,6}) +|[-•] )?(?<bold>\*\*|__)?(?<called>(?:[Rr]oom|ROOM|[Aa]rea|AREA|Location|Chamber) +)?[#([]?` +
    String.raw`(?<number>(?:[A-Z]{1,2}-?)?\d{1,5}(?:[-–.]\d{1,4})?[a-zA-Z]?)(?<shut>\*\*|__)?` +
    String.raw`(?<stop>[.:)\]]{1,2}(?!\d)| ?[-–—|](?= )|—|(?=\s|$))(?<closed>\*\*|__)?\s*(?:[-–—] )?(?<rest>.*)$`,
);
const NAME = /^(.{1,60}?)(?:(?<!\b(?:St|Mr|Dr))[.:](?=\s|$)| [-–—] |—|$)\s*/;
const IS_A_SENTENCE =
  /^\P{Lu}|^(?:Read.[Aa]loud|Boxed [Tt]ext)|\b(?:is|are|was|has|have|lies?|stands?|holds?|leads?|AC|HD)\b|,$|\([^)]*$/u;
const OPENS_A_SENTENCE = /^(?:an?|two|three|four|five|six|seven|eight|nine|ten|there|here|this|it|they|if|you) /i;

function nameAndText(
  rest: string,
  isHeading: boolean,
  isInBold: boolean,
  below: string,
): Pick<Opening, 'name' | 'text'> {
  const tidy = (name: string): string => name.replace(/\*\*|__| #+$/g, '').replace(/[.:\s]+$/, '');
  const bold = (
    isInBold ? /^(.{0,200}?)(?:\*\*|__)[.:]?\s*(?:[-–—] )?/ : /^\*\*(.{1,200}?)\*\*[.:]?\s*(?:[-–—] )?/
  ).exec(rest);
  if (bold && !/^read.aloud/i.test(bold[1] ?? ''))
    return { name: tidy(bold[1] ?? ''), text: rest.slice(bold[0].length) };
  if (isHeading && rest.length <= 200) return { name: tidy(rest), text: '' };
  const [all = '', name = ''] = NAME.exec(rest) ?? [];
  const small = name.replace(/\(.*\)/, '').match(/ \p{Ll}{3,}/gu)?.length ?? 0;
  const runsOn = all === name && /^\p{Ll}/u.test(below);
  const isSentence = IS_A_SENTENCE.test(name) || (small > 0 && OPENS_A_SENTENCE.test(name)) || small > 3;
  return !name || runsOn || isSentence ? { name: '', text: rest } : { name, text: rest.slice(all.length) };
}

export function openingAt(lines: readonly string[], index: number): Opening | null {
  const found = OPENING.exec(lines[index] ?? '')?.groups;
  if (!found) return null;
  const { indent = '', hashes = '', bold, called, number = '', shut, stop = '', closed, rest = '' } = found;
  const isMarked = Boolean(hashes || bold || called);
  // "Room 4 is flooded", "**6 ghouls**", "AC5"
  if ((stop === '' && /^[^\p{Lu}*_"“(]/u.test(rest)) || /^(?:AC|HD|ML|MV|XP|D(?=\d+ ))/.test(`${number}${stop || ' '}`))
    return null;
  // A bar after a plain number is a table's.
  if (stop.includes('|') && !isMarked) return null;
  const [first = 0, end] = number.match(/\d+/g)?.map(Number) ?? [];
  const isSpan = end !== undefined && end > first && !number.includes('.') && !isMarked;
  const counted = end === undefined || isSpan ? first : end;
  return {
    index,
    number: number.replace('–', '-'),
    first: counted,
    last: isSpan ? end : counted,
    depth: hashes.length,
    isCalledRoom: Boolean(called),
    isMarked,
    stop: stop.trim(),
    style: `${indent.length > 1} ${hashes} ${bold} ${Boolean(called)} ${stop.trim()}`,
    ...nameAndText(rest, hashes !== '', Boolean(bold && !shut && !closed), lines[index + 1]?.trim() ?? ''),
  };
}

const UNFINISHED = /(?:\b(?:in|at|to|from|of|on|see|and|or|the|rooms?|areas?|level|page|AC|HD|ML|MV|XP|hp|morale)|,)$/i;
const HAS_FIGURES = /^[^.]{0,40}\b(?:AC|HD):? ?-?\d/;
const isLettered = ({ number }: Opening): boolean => /\d[a-z]$/i.test(number);

/** How many openings from `at` are a list inside the room numbered `current`. */
function listLength(all: readonly Opening[], at: number, current: Opening, above: string): number {
  const head = all[at];
  if (!head || head.depth > 0 || head.isCalledRoom || isLettered(head) || /^[A-Z]/.test(head.number)) return 0;
  const isLedInto = /:\W*$|\b\d?d\d+\b[^.]*\.?$/.test(above);
  if (head.first > 1 && !(head.first === 2 && /\b2d\d/.test(above))) return 0;
  let end = at + 1;
  const continues = (item?: Opening, previous = head): boolean =>
    item?.style === head.style && item.first === previous.last + 1 && !isLettered(item);
  while (continues(all[end], all[end - 1])) end++;
  const run = all.slice(at, end);
  const after = all[end];
  const resumes =
    after !== undefined && after.first >= current.last + Number(!isLettered(after)) && after.first <= current.last + 2;
  const areLikeRooms = !isLedInto && run.filter(({ name, text }) => name && text).length * 2 > run.length;
  if (head.style !== current.style) return run.length;
  if (areLikeRooms && after?.first !== current.last + 1) return 0;
  if (resumes && run.length > 1) return run.length;
  // The rooms may carry on from where the list's own numbers reach.
  const faces = Number(/\bd(\d+)\b/.exec(above.replace(/\b1d/, 'd'))?.[1] ?? 0);
  const next = run.findIndex(({ first }) => first === current.last + 1 && first > faces);
  const length = next < 0 ? run.length : next;
  return length > 1 ? length : 0;
}

/** `breaks` are the lines at which numbering may begin again, as it does on a new level. */
export function roomOpenings(lines: readonly string[], breaks: readonly number[]): Opening[] {
  const lineAbove = ({ index }: Opening): string => lines[index - 1]?.trim() ?? '';
  const candidates = lines
    .flatMap((_, index) => openingAt(lines, index) ?? [])
    .filter((each) => each.depth > 0 || !(UNFINISHED.test(lineAbove(each)) && !(each.name && each.text)))
    .filter((each) => each.stop || each.isCalledRoom || !HAS_FIGURES.test(lines[each.index] ?? ''));
  const isPlain = (each: Opening): boolean => Boolean(each.stop) || each.isCalledRoom || each.depth > 0;
  const areStopped = candidates.filter(isPlain).length * 2 >= candidates.length;
  const marked = candidates.filter((each) => each.isMarked && (isPlain(each) || !areStopped));
  const rooms: Opening[] = [];
  let [nextBreak, nextMarked] = [0, 0];
  let current: Opening | undefined;
  for (let at = 0; at < candidates.length; at++) {
    const each = candidates[at];
    if (!each) break;
    for (; (breaks[nextBreak] ?? Infinity) <= each.index; nextBreak++) current = undefined;
    while ((marked[nextMarked]?.index ?? Infinity) < each.index) nextMarked++;
    const ahead = marked[nextMarked];
    const above = lineAbove(each) || (lines[each.index - 2]?.trim() ?? '');
    const listed = current ? listLength(candidates, at, current, above) : 0;
    if (listed > 0) {
      at += listed - 1;
      continue;
    }
    const step = each.first - (current?.last ?? each.first - 1);
    const follows = step === 1 || (step === 0 && isLettered(each));
    // "#### 3 Ghouls", under a room's own heading
    if (
      current?.depth &&
      each.depth > current.depth &&
      !each.stop &&
      !each.isCalledRoom &&
      !isLettered(each) &&
      !each.number.includes('.')
    )
      continue;
    const isWrapped = /[\p{L}\d]$/u.test(lineAbove(each)) && lineAbove(each).length > 30 && !each.name;
    // Among marked rooms, a bare number has to fill a gap.
    const fits =
      current?.isMarked || (marked.length > 1 && !current)
        ? isLettered(each) || (Boolean(each.name) && step > 0 && (ahead ? each.last < ahead.first : follows))
        : follows || !isWrapped;
    const isShaped =
      isPlain(each) || (isLettered(each) && (follows || each.name !== '')) || (!areStopped && step > 0 && step < 4);
    if (each === ahead || (fits && isShaped && (each.first === each.last || follows))) {
      rooms.push(each);
      current = each;
    }
  }
  return rooms;
}
