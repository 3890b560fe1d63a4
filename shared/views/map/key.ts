import { type Hex, packedHex } from '../../base/hex/axial';
import { localToScale, type Scale, scaleToLocals } from '../../base/hex/region';
import { type HexMap, hexAtLabel, labelOfLocal } from '../../model/map/hex-map';
import { terrainIdAt } from '../../model/map/terrain';
import { linkWords } from '../../rules/notes/link-text';

/** All that is written about one local hex. */
export interface KeyEntry {
  hex: Hex;
  placeNames: string[];
  notes: string[];
}

/** The hexes that have a key or a place, column by column. */
export function keyEntries(map: HexMap): KeyEntry[] {
  const entries = new Map<number, KeyEntry>();
  function entryAt(hex: Hex): KeyEntry {
    const entry = entries.get(packedHex(hex)) ?? { hex, placeNames: [], notes: [] };
    entries.set(packedHex(hex), entry);
    return entry;
  }
  for (const { hex, name, notes } of Object.values(map.places)) {
    entryAt(hex).placeNames.push(name);
    entryAt(hex).notes.push(notes);
  }
  for (const key of Object.values(map.keys)) entryAt(key.hex).notes.push(key.secretNotes, key.publicNotes);
  return [...entries.values()]
    .map((entry) => ({ ...entry, notes: entry.notes.filter((note) => note.trim() !== '').map(linkWords) }))
    .sort((a, b) => packedHex(a.hex) - packedHex(b.hex));
}

/** The entries that hold every word, named places first. A hex's number finds it even when nothing is written there. */
export function searchKeys(map: HexMap, query: string, scale: Scale): KeyEntry[] {
  const words = query.toLowerCase().split(/\s+/);
  const holdsAll = (texts: string[]): boolean => {
    const text = texts.join('\n').toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const found = keyEntries(map).filter(({ hex, placeNames, notes }) =>
    holdsAll([labelOfLocal(map, hex, scale), ...placeNames, ...notes]),
  );
  const numbered = hexAtLabel(map, query, scale);
  const hex = numbered && scaleToLocals(numbered, scale).find((local) => terrainIdAt(map.grid, local));
  if (hex && found.length === 0) return [{ hex, placeNames: [], notes: [] }];
  const isNamed = ({ placeNames }: KeyEntry): number => Number(holdsAll(placeNames));
  const position = (entry: KeyEntry): number => packedHex(localToScale(entry.hex, scale));
  return found.sort((a, b) => isNamed(b) - isNamed(a) || position(a) - position(b));
}
