/** Tables, rumours, steps and chapters are numbered too. */
import { findHexKey } from '../hex-keys';
import { diceIn } from '../tables/headings';
import type { FoundKey, FoundRoom } from './find-key';

const ROOM =
  /(?:room|hall|way|house)s?\b|\b(?:chamber|cell|crypt|vault|cave(?:rn)?|grotto|corridor|passage|tunnel|stair|entrance|entry|gate|landing|lair|den|nest|tomb|ossuary|shrine|chapel|temple|sanctum|nave|vestry|cloister|kitchen|pantry|larder|cellar|store|closet|library|study|armou?ry|barracks|quarters|dormitory|refectory|gallery|well|pit|pool|cistern|forge|prison|treasury|tower|courtyard|alcove|antechamber|vestibule|porch|workshop|laboratory|empty)s?\b/i;
const INDOORS =
  /\b(?:room|chamber|doors?|corridor|passage|ceiling|floor|walls?|stairs?|alcove|chest|trap(?:ped)?|altar|sarcophagus|read aloud)\b/i;

export function isKey({ lines, levels, wandering }: FoundKey, text: string): boolean {
  const rooms = levels.flatMap((level) => level.rooms);
  const [first] = rooms;
  if (!first) return false;
  const bodyOf = (room: FoundRoom): string =>
    [room.text, ...room.body.slice(0, 40).map((index) => lines[index])].join(' ').trim();
  const share = (test: (room: FoundRoom) => unknown): number => rooms.filter(test).length / rooms.length;
  const lead = lines.slice(0, first.index).filter(Boolean).slice(-2);
  const isRolled = !first.isMarked && lead.some((line) => diceIn(line) && (line.length < 60 || /\broll\b/i.test(line)));
  const isCalled = share(({ isCalledRoom }) => isCalledRoom) >= 0.5;
  const hasText = share(bodyOf) >= 0.5;
  const roomy = share((room) => ROOM.test(room.name) || INDOORS.test(bodyOf(room)));
  const hasSigns =
    wandering.length > 0 ||
    levels.some(({ name }) => /level|floor/i.test(name ?? '')) ||
    lead.some((line) => /\bkey\b/i.test(line)) ||
    rooms.some(({ number }) => /\d[a-z]$/.test(number));
  const isNamed = share((room) => room.name && bodyOf(room)) >= 0.5;
  const seemsSo = isCalled
    ? hasText || rooms.length > 1
    : rooms.length > 1 &&
      hasText &&
      !isRolled &&
      share(({ first: low, last }) => last > low) < 0.3 &&
      share((room) => /^[`|]|^\d?d\d+\s/.test(room.depth ? bodyOf(room) : '')) < 0.5 &&
      roomy >= (hasSigns ? 0.25 : isNamed ? 0.4 : 0.7) &&
      (hasSigns || isNamed || share((room) => /\. \S/.test(bodyOf(room))) >= 0.5);
  // A hex's entry may have rooms of its own.
  return seemsSo && (findHexKey(text)?.keys[0]?.line ?? Infinity) > first.index + 1;
}
