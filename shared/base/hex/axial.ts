import { z } from 'zod';

/** The items in each hex, in their order, filed by `packedHex`. */
export function groupByHex<Item extends { hex: Hex }>(items: readonly Item[]): Map<number, [Item, ...Item[]]> {
  const groups = new Map<number, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(packedHex(item.hex));
    if (group) group.push(item);
    else groups.set(packedHex(item.hex), [item]);
  }
  return groups;
}

const coordinate = z.number().int().min(-100_000).max(100_000);
export const hexSchema = z.strictObject({ q: coordinate, r: coordinate });

/** Axial coordinates. They never change, and may be negative. */
export type Hex = z.infer<typeof hexSchema>;

/** The six steps in clockwise order, starting (with flat tops) from north. */
export const DIRECTIONS: readonly Hex[] = [
  { q: 0, r: -1 },
  { q: 1, r: -1 },
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
];

export function addHexes(a: Hex, b: Hex): Hex {
  return { q: a.q + b.q, r: a.r + b.r };
}

export function sameHex(a: Hex, b: Hex): boolean {
  return a.q === b.q && a.r === b.r;
}

export function neighbours(hex: Hex): Hex[] {
  return DIRECTIONS.map((direction) => addHexes(hex, direction));
}

export function hexDistance(a: Hex, b: Hex): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
}

/** The index in `DIRECTIONS` of the step between neighbours, or −1 when they are not neighbours. */
export function directionBetween(from: Hex, to: Hex): number {
  return DIRECTIONS.findIndex((direction) => from.q + direction.q === to.q && from.r + direction.r === to.r);
}

/** A number that stands for the hex in maps and sets. */
export function packedHex(hex: Hex): number {
  return hex.q * 262_144 + hex.r;
}

/** The hex that contains a point given in fractional axial coordinates. */
export function roundToHex(q: number, r: number): Hex {
  const s = -q - r;
  // Adding zero turns −0, which JSON cannot keep, into 0.
  const rounded = { q: Math.round(q) + 0, r: Math.round(r) + 0, s: Math.round(s) };
  const error = { q: Math.abs(rounded.q - q), r: Math.abs(rounded.r - r), s: Math.abs(rounded.s - s) };
  if (error.q > error.r && error.q > error.s) return { q: 0 - rounded.r - rounded.s, r: rounded.r };
  if (error.r > error.s) return { q: rounded.q, r: 0 - rounded.q - rounded.s };
  return { q: rounded.q, r: rounded.r };
}

/** Adjacent hexes along the straight line between two, both included. */
export function hexLine(from: Hex, to: Hex): Hex[] {
  const steps = hexDistance(from, to);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = steps === 0 ? 0 : step / steps;
    // The nudge decides a line that runs exactly along an edge.
    return roundToHex(from.q + (to.q - from.q) * along + 1e-6, from.r + (to.r - from.r) * along + 2e-6);
  });
}
