import { randomInt } from 'node:crypto';

export const MAX_SEED = 2 ** 32 - 1;

export function randomSeed(): number {
  return randomInt(MAX_SEED + 1);
}

export function parseSeed(text: string): number | null {
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : null;
}
