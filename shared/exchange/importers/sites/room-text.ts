/** Joins wrapped lines, and parts what is read aloud from what is secret. When in doubt, it is secret. */
import { sentencesIn } from '../../../rules/sites/room-words/sentences';
import { plainText } from '../grids/markdown';

const ALOUD_LABEL =
  /^[*_#[ ]*(?:read[ -]?(?:aloud|out)(?: text)?|box(?:ed)? text|(?:for the |to the )?players(?: see)?)[*_ ]*(?:[:\]—–]|$)[*_]{0,2}\s*/i;
const LABEL_IN_A_LINE = /(?<=[.!?"”] )(?=[*_]{0,2}(?:read[ -]aloud|boxed text|GM|DM|referee|secret)[*_]{0,2}:)/i;
const STARTS_AFRESH =
  /^(?:[-*•+] |#+ |\||\d{1,3}(?:[-–]\d{1,3})?[.):] |[*_]{0,2}\p{Lu}[\p{L}\d ./#-]{1,24}[*_]{0,2}:)/u;
const FINISHED = /[.!?:]["”’)*_]*$/;
const UNFINISHED = /(?:,|\b(?:rooms?|areas?|to|in|see|and|of|the|AC|HD|ML|MV|XP|hp))$/;
const KEEPS_HYPHEN = /\b(?:half|one|two|three|well|ill|self|iron|long|man|foot|blood)-$/i;
const BOX_EDGE = /^(?:[┌└╔╚+][─═=-]{3,}[┐┘╗╝+]|[-*_=]{3,})$/;
const BOX_SIDE = /^(?:>[> ]*|[│║] ?)|\s*[│║]$/g;
const FOR_THE_REFEREE =
  /\b(?:AC|HD|hp|THAC0|XP|GM|DM|PCs?)\b|\b\d*d\d+\b|\d-in-\d|\d ?[csegp]p\b|\b(?:[Ss]ave (?:vs|versus|against|or)|[Ss]aving throw|[Rr]eferee|[Ss]ecret(?:ly)?|[Cc]oncealed|[Hh]idden|[Tt]rap(?:ped|s)?(?! ?door)|[Ii]llusion|[Aa]ctually|[Ii]f (?:the party|the characters|anyone|searched|disturbed|touched|opened)|(?:[Rr]oom|[Aa]rea) \d+)\b|^\W*(?:[Nn]ote|[Tt]reasure|[Tt]actics|[Dd]evelopment)\W*:|^\[!/;
const ALOUD_CALLOUT = /^\[!(?:read[ -]?aloud|quote|boxed)\][+-]?(?: read[ -]aloud)?\s*/i;

/** How long a full line is, or Infinity where the text is not wrapped. */
export function pageWidth(lines: readonly string[]): number {
  const isWrapped = lines.some((line, at) => /[\p{Ll},-]$/u.test(line) && /^\p{Ll}/u.test(lines[at + 1] ?? ''));
  const lengths = lines.flatMap(({ length }) => length || []).sort((a, b) => a - b);
  return isWrapped ? (lengths[Math.floor(lengths.length * 0.9)] ?? Infinity) : Infinity;
}

interface Paragraph {
  text: string;
  isBoxed: boolean;
}

function paragraphsOf(lines: readonly string[], width: number, firstLength = 0): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let [above, length, isAfterGap] = ['', 0, false];
  for (const [at, written] of lines.map((line) => line.trim()).entries()) {
    const isBoxed = /^[>│║]/.test(written);
    const text = BOX_EDGE.test(written) ? '' : written.replace(BOX_SIDE, '');
    if (text === '') {
      isAfterGap = true;
      continue;
    }
    const open = paragraphs.at(-1);
    const isFull = length + text.search(/ |$/) >= width * 0.9;
    const isInQuotes = /^[^"“”]{0,20}["“][^"”]*$/.test(open?.text.slice(0, 4000) ?? '');
    const readsOn = FINISHED.test(above)
      ? !isAfterGap && !STARTS_AFRESH.test(text) && (isInQuotes || (isFull && !ALOUD_LABEL.test(open?.text ?? '')))
      : /^\p{Ll}/u.test(text) ||
        (!isAfterGap &&
          (UNFINISHED.test(above) || (!STARTS_AFRESH.test(text) && (isFull || isInQuotes || /^[\d(]/.test(text)))));
    if (open && readsOn && open.isBoxed === isBoxed && !above.startsWith('#') && !ALOUD_LABEL.test(text)) {
      const isSplit = /\p{Ll}-$/u.test(above) && /^\p{Ll}/u.test(text) && !KEEPS_HYPHEN.test(above);
      open.text = isSplit ? open.text.slice(0, -1) + text : `${open.text}${/\S-$/.test(above) ? '' : ' '}${text}`;
    } else paragraphs.push({ text, isBoxed });
    [above, length, isAfterGap] = [text, (at === 0 && firstLength) || written.length, false];
  }
  return paragraphs;
}

const plain = (text: string): string => {
  if (text.startsWith('|'))
    return /^[|\s:-]+$/.test(text)
      ? ''
      : text
          .split('|')
          .flatMap((cell) => plainText(cell) || [])
          .join(' · ');
  const [, bullet, words = ''] = /^(?:#+ |([-*•+] ))?(.*)$/s.exec(text) ?? [];
  return `${bullet ? '- ' : ''}${plainText(words)}`;
};

export function proseOf(lines: readonly string[], width: number): string {
  return paragraphsOf(lines, width)
    .map(({ text }) => plain(text))
    .join('\n');
}

/** In quotation marks or italics, as whole sentences. */
const SET_OFF =
  /^(?:["“]([^"“”]+[.!?…])["”]|["“]([^"“”]+)["”]\.?$|\*([^*]+[.!?…])\*(?!\*)|_([^_]+[.!?…])_(?!_))(?:\s+(?!\p{Ll})|$)/u;

/** `firstLength` is that of the first line before the room's number and name were taken off it. */
export function roomText(
  lines: readonly string[],
  width: number,
  firstLength?: number,
): { readAloud: string; secret: string } {
  const [aloud, secret]: [string[], string[]] = [[], []];
  const paragraphs = paragraphsOf(lines, width, firstLength).flatMap(({ text, isBoxed }) =>
    text.split(LABEL_IN_A_LINE).map((part) => ({ text: part.trim(), isBoxed })),
  );
  let [isAnnounced, isBoxSecret] = [false, false];
  for (const { text: written, isBoxed } of paragraphs) {
    const text = written.replace(ALOUD_LABEL, '').replace(ALOUD_CALLOUT, '');
    const isLabelled: boolean = isAnnounced || text !== written;
    isAnnounced = isLabelled && text === '';
    const [setOff = '', ...groups] = SET_OFF.exec(text) ?? [];
    const inner = groups.find(Boolean);
    isBoxSecret = isBoxed && (isBoxSecret || (!isLabelled && FOR_THE_REFEREE.test(plain(text))));
    // Further down, quotation marks are more likely an inscription or a password.
    const isOpening = secret.length === 0;
    if (inner && !isBoxSecret && (isLabelled || (isOpening && !FOR_THE_REFEREE.test(inner)))) {
      aloud.push(plain(inner));
      if (text !== setOff) secret.push(plain(text.slice(setOff.length)));
    } else if (isLabelled && !isBoxSecret) {
      const [words, sentences] = [plain(text), sentencesIn(plain(text))];
      const told = sentences.find((sentence) => FOR_THE_REFEREE.test(sentence));
      const cut = told ? words.indexOf(told) : words.length;
      aloud.push(words.slice(0, cut).trim());
      if (told) secret.push(words.slice(cut));
    } else (isBoxed && !isBoxSecret && !/:$/.test(secret.at(-1) ?? '') ? aloud : secret).push(plain(text));
  }
  return { readAloud: aloud.filter(Boolean).join('\n'), secret: secret.filter(Boolean).join('\n') };
}
