import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import { groupName, otherGroups } from '../../model/travel/groups';

export function otherNames(campaign: Campaign): string[] {
  return otherGroups(campaign).map(groupName);
}

/** The journal tells groups apart by their names. */
export function checkNamesDiffer(names: readonly string[]): void {
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) refuse(`Two groups cannot both be called “${twice}”.`);
}
