import { fileURLToPath } from 'node:url';

/** A campaign that uses every feature, as that format saved it. Read it or copy it, but never open it for writing. */
export function fixturePath(formatVersion: number): string {
  return fileURLToPath(new URL(`../fixtures/format-${formatVersion}.hexmarch.json`, import.meta.url));
}
