import type { Dwellers } from '../../model/sites/site';
import { type NoteSpan, readNote } from '../../rules/notes/read-note';
import type { Linkable } from '../../rules/notes/targets';
import { namesInRoom } from '../../rules/sites/room-names';
import { unescaped } from '../../rules/tables/row-text';

export interface LiveSpan extends Pick<NoteSpan, 'words' | 'link'> {
  /** It looks like a link, but nothing has that name. */
  isUnknown?: true;
}

/** A name or a hex's number in brackets. An aside, such as "[sic]" or "[DC 15]", is neither. */
const LIKE_A_LINK = /(?<!\\)(\[(?:\p{Lu}[\p{L}\p{M}'’ -]{1,40}|(?:hex )?\d{4}|hex \S{2,10})\])/u;

function withUnknownApart({ typed }: NoteSpan): LiveSpan[] {
  return typed
    .split(LIKE_A_LINK)
    .flatMap((piece, index) => (piece ? { words: unescaped(piece), ...(index % 2 === 1 && { isUnknown: true }) } : []));
}

/** "2d4 ghouls" is dice to roll, and then a creature to look at. */
function withDiceApart({ words, link }: NoteSpan): LiveSpan[] {
  const dice = link?.kind === 'creature' && /[dD–-]/.test(link.number ?? '') ? link.number : null;
  if (!dice || !words.startsWith(`${dice} `)) return [{ words, ...(link && { link }) }];
  return [{ words: dice, link: { kind: 'dice', dice } }, { words: ' ' }, { words: words.slice(dice.length + 1), link }];
}

/** A note as it is shown, with whatever its names mean in the campaign now, or in the room of these `dwellers`. */
export function liveSpans(world: Linkable, text: string, dwellers: readonly Dwellers[] = []): LiveSpan[] {
  return readNote(text, world, namesInRoom(world, dwellers)).flatMap((span) =>
    span.link ? withDiceApart(span) : withUnknownApart(span),
  );
}
