import { capitalised } from '../../base/text/wording';
import { asListed } from '../../model/bestiary/creature';
import type { Library, LinkTarget } from '../../model/tables/table';

export { type DeadEnd, deadEndsOf } from '../../rules/tables/dead-ends';

/** All that a row can be linked to, creatures first. */
export function linkTargets({ tables, creatures }: Library) {
  const byLabel = (a: { label: string }, b: { label: string }): number => a.label.localeCompare(b.label);
  const option = (label: string, otherName: string, aside: string, target: LinkTarget) => ({
    id: JSON.stringify(target),
    label,
    otherName,
    aside,
    target,
  });
  return [
    ...Object.values(creatures)
      .map(asListed)
      .map(({ id, name, plural }) => option(capitalised(name), plural, 'creature', { creatureId: id }))
      .sort(byLabel),
    ...Object.values(tables)
      .map(({ id, name }) => option(name, name, 'table', { tableId: id }))
      .sort(byLabel),
  ];
}
