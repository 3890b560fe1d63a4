import { refuse } from '../../base/refusal';

const MEGABYTE = 1024 * 1024;

/** Each is several times the largest real file of its kind. */
export const IMPORT_LIMITS = {
  bytes: 32 * MEGABYTE,
  unpackedBytes: 128 * MEGABYTE,
  rows: 200_000,
  tables: 10_000,
  creatures: 10_000,
  characters: 1_000,
  /** Brackets, lists and elements within one another. */
  nesting: 50,
};

export function checkLimit(count: number, most: number, what: string): void {
  if (count > most) refuse(`It has more than ${most.toLocaleString('en-GB')} ${what}, which is the limit.`);
}
