import type { Hex } from '../../base/hex/axial';
import type { Scale } from '../../base/hex/region';

/** Something that a note can link to. */
export type Target =
  | { kind: 'person' | 'site' | 'thread' | 'creature' | 'table'; id: string }
  | { kind: 'place'; mapId: string; id: string }
  /** `hex` is in the coordinates of `scale`. */
  | { kind: 'hex'; mapId: string; hex: Hex; scale: Scale };

/** Somewhere in the campaign that the referee can be taken to. */
export type Spot =
  | Target
  | { kind: 'rumour' | 'reminder' | 'character' | 'spell' | 'pile' | 'band'; id: string }
  /** `id` is its place's. */
  | { kind: 'market'; mapId: string; id: string }
  | { kind: 'room'; siteId: string; id: string }
  | { kind: 'entry'; id: number };

/** No id begins with a digit, so "person-12" can be told by its number alone. */
function shortId(prefix: string, id: string): string {
  return id.startsWith(`${prefix}-`) && /^\d+$/.test(id.slice(prefix.length + 1)) ? id.slice(prefix.length + 1) : id;
}

/** "person 12", "place 1/7" or "hex 1/3,5". A link may hold one, so these words are part of the file format. */
export function spotKey(spot: Spot): string {
  switch (spot.kind) {
    case 'place':
    case 'market':
      return `${spot.kind} ${shortId('map', spot.mapId)}/${shortId('place', spot.id)}`;
    case 'hex':
      return `hex ${shortId('map', spot.mapId)}/${spot.hex.q},${spot.hex.r}${spot.scale === 'region' ? '/region' : ''}`;
    case 'room':
      return `room ${spot.siteId}/${spot.id}`;
    default:
      return `${spot.kind} ${shortId(spot.kind, String(spot.id))}`;
  }
}
