import type { Dwellers } from '../../model/sites/site';
import type { Library } from '../../model/tables/table';
import { type NoteSpan, readNote } from '../../rules/notes/read-note';
import { namesInRoom } from '../../rules/sites/room-names';

export type LiveSpan = Pick<NoteSpan, 'words' | 'link'>;

/** "2d4 ghouls" is dice to roll, and then a creature to look at. */
function withDiceApart({ words, link }: NoteSpan): LiveSpan[] {
  const dice = link?.kind === 'creature' && /[dD–-]/.test(link.number ?? '') ? link.number : null;
  if (!dice || !words.startsWith(`${dice} `)) return [{ words, ...(link && { link }) }];
  return [{ words: dice, link: { kind: 'dice', dice } }, { words: ' ' }, { words: words.slice(dice.length + 1), link }];
}

/** A note as it is shown, with whatever its names mean in the campaign now, or in the room of these `dwellers`. */
export function liveSpans(library: Library, text: string, dwellers: readonly Dwellers[] = []): LiveSpan[] {
  return readNote(text, namesInRoom(library, dwellers)).flatMap(withDiceApart);
}
