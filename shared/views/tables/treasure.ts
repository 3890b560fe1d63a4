/** Treasure types and creatures' treasure, with their means. */
import { orRefusal } from '../../base/refusal';
import type { Table, TreasureKind } from '../../model/tables/table';
import type { World } from '../../model/world/world';
import { tableProblems } from '../../rules/tables/table-problems';
import { holdingsIn } from '../../rules/tables/treasure/holdings';
import { lineTexts, readLine } from '../../rules/tables/treasure/line';
import { type Mean, Means, sumOfMeans } from '../../rules/tables/treasure/mean';
import type { Treasury } from '../../rules/tables/treasure/things';

export const TREASURE_KIND_NAMES: Record<TreasureKind, string> = {
  each: 'Carried by each',
  group: 'Carried by the group',
  lair: 'In the lair',
};

function meanText(gold: number): string {
  return `${gold.toLocaleString('en', { maximumFractionDigits: gold < 10 ? 3 : 2 })} gp`;
}

const worthOf = ({ coins, valuables }: Mean): number => coins + valuables;

/** `typed` is what is in the editor, before it is kept. */
export function shownType(library: Treasury, type: Table, typed?: string | null) {
  const means = new Means(library);
  const texts = typed?.split('\n') ?? lineTexts(library, type);
  const read = texts.map((text) => (text.trim() === '' ? null : orRefusal(() => means.ofLine(readLine(text)))));
  const mean = sumOfMeans(read.flatMap((each) => (each && typeof each !== 'string' ? each : [])));
  const faults = read.flatMap((each, index) => (typeof each === 'string' ? `Line ${index + 1}: ${each}` : []));
  const [coins, all] = [meanText(mean.coins), meanText(worthOf(mean))];
  return {
    lines: texts.map((text, index) => {
      const each = read[index];
      return { text, mean: each && typeof each !== 'string' && worthOf(each) > 0 ? meanText(worthOf(each)) : '' };
    }),
    coins,
    all,
    summary: `${TREASURE_KIND_NAMES[type.treasure ?? 'lair']}. Mean ${all}${all === coins ? '' : `, of which ${coins} is coin`}.`,
    problems: [...faults, ...tableProblems(library, type).map(({ text }) => text)],
  };
}

export function shownHoldings(library: Treasury, treasure = '') {
  const means = new Means(library);
  return holdingsIn(library, treasure).map(({ written, kind, times, type, lines }) => {
    const mean =
      lines &&
      orRefusal(() =>
        sumOfMeans(
          lines.map((line) => means.ofLine(line)),
          times,
        ),
      );
    return {
      name: `${type?.name ?? written}${times > 1 ? ` × ${times}` : ''}`,
      tableId: type?.id,
      text:
        mean === null
          ? 'No treasure type has this name, so nothing is rolled for it.'
          : `${TREASURE_KIND_NAMES[kind]}${typeof mean === 'string' ? '' : ` · mean ${meanText(Number(worthOf(mean).toFixed(worthOf(mean) < 100 ? 2 : 0)))}`}`,
    };
  });
}

export function ownersOf(world: Pick<World, 'tables' | 'creatures'>, tableIds: readonly string[]) {
  if (!tableIds.some((id) => world.tables[id]?.treasure)) return [];
  return Object.values(world.creatures)
    .filter(
      ({ treasure }) => treasure && holdingsIn(world, treasure).some(({ type }) => type && tableIds.includes(type.id)),
    )
    .sort((a, b) => a.name.localeCompare(b.name));
}
