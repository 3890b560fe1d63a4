/** A party that has split. The referee knows its parts as groups, and each is saved as a `Party`. */
import { oldestFirst } from '../../base/oldest-first';
import type { Party } from './travel-state';

export const MOST_GROUPS = 20;
export const MAIN_GROUP_NAME = 'Main party';

interface Grouped {
  parties: Record<string, Party>;
  party: Party;
}

export function isSplit({ parties }: Pick<Grouped, 'parties'>): boolean {
  return Object.keys(parties).length > 1;
}

export function groupName({ name }: Party): string {
  return name ?? MAIN_GROUP_NAME;
}

/** To open a sentence: "The party", or one group by its name. */
export function partyCalled({ name }: Party): string {
  return name ?? 'The party';
}

export function otherGroups({ parties, party }: Grouped): Party[] {
  return oldestFirst(parties).filter(({ id }) => id !== party.id);
}
