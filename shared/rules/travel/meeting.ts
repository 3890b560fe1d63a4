/** When two groups are in one place. It goes by where they really are, whatever they believe. */
import { type Hex, sameHex } from '../../base/hex/axial';
import type { Party, Position } from '../../model/travel/travel-state';
import { DUST } from './day/legs';

const HAILING_MILES = 0.01;

/** A place on the line from the middle of one hex to a neighbour's, and the pace along it. */
export interface Stride {
  from: Hex;
  toward: Hex;
  miles: number;
  milesAMinute: number;
}

export function standingAt({ hex, step }: Position): Stride {
  return { from: hex, toward: step?.toward ?? hex, miles: step?.miles ?? 0, milesAMinute: 0 };
}

/** `other` as measured along the line of `own`, or null if it is not on that line. */
function along(own: Stride, other: Stride, milesPerHex: number): Pick<Stride, 'miles' | 'milesAMinute'> | null {
  if (sameHex(own.from, other.from) && sameHex(own.toward, other.toward)) return other;
  if (!sameHex(own.from, other.toward) || !sameHex(own.toward, other.from)) return null;
  return { miles: milesPerHex - other.miles, milesAMinute: -other.milesAMinute };
}

/** Until one passes the other, head on or from behind. Infinity if it will not. */
export function minutesToPass(own: Stride, other: Stride, milesPerHex: number): number {
  const seen = along(own, other, milesPerHex);
  const minutes = seen ? (seen.miles - own.miles) / (own.milesAMinute - seen.milesAMinute) : Infinity;
  return minutes > DUST ? minutes : Infinity;
}

/** Out of doors, on the same spot. */
export function areSideBySide(a: Party, b: Party, milesPerHex: number): boolean {
  if (a.mapId !== b.mapId || a.delve || b.delve) return false;
  const own = standingAt(a.position);
  const seen = along(own, standingAt(b.position), milesPerHex);
  return seen !== null && Math.abs(seen.miles - own.miles) < HAILING_MILES;
}

/** Near enough to rejoin: in one hex, or inside a site in one room or one level's corridors. */
export function haveMet(a: Party, b: Party, milesPerHex: number): boolean {
  if (a.delve || b.delve)
    return (['siteId', 'levelId', 'roomId'] as const).every((key) => a.delve?.[key] === b.delve?.[key]);
  const nearestHex = ({ hex, step }: Position): Hex => (step && step.miles > milesPerHex / 2 ? step.toward : hex);
  const shareAHex = a.mapId === b.mapId && sameHex(nearestHex(a.position), nearestHex(b.position));
  return shareAHex || areSideBySide(a, b, milesPerHex);
}
