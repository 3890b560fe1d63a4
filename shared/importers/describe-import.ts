import { capitalised, counted, listed } from '../text/wording';
import type { ImportNote } from './reading';

export function noteText({ kind, line, text }: ImportNote): string {
  return `${capitalised(kind)}${line === null ? '' : `, line ${line}`}: ${text}`;
}

/** "2 tables and 1 creature" */
export function contentsText(contents: Record<'tables' | 'creatures' | 'maps', readonly unknown[]>): string {
  const kinds = (['table', 'creature', 'map'] as const).filter((kind) => contents[`${kind}s`].length > 0);
  return listed(kinds.map((kind) => counted(contents[`${kind}s`].length, kind))) || 'nothing new';
}
