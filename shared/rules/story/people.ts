import { oldestFirst } from '../../base/oldest-first';
import type { Creature } from '../../model/bestiary/creature';
import type { Place } from '../../model/map/hex-map';
import type { Attitude, Names, Person, PlaceLink } from '../../model/story/people';
import type { Band } from '../../model/story/story';
import type { World } from '../../model/world/world';

/** Ruling: added to the reaction roll of someone whom the party knows. */
export const ATTITUDE_REACTIONS: Record<Attitude, number> = {
  hostile: -4,
  wary: -2,
  neutral: 0,
  friendly: 2,
  devoted: 4,
};

export function linkedPlace({ maps }: Pick<World, 'maps'>, link: PlaceLink | null): Place | null {
  return (link && maps[link.mapId]?.places[link.placeId]) ?? null;
}

/** The people or rumours of a place. For null, those that have none, or whose place is gone. */
export function foundAt<Item extends { place: PlaceLink | null }>(
  world: Pick<World, 'maps'>,
  records: Record<string, Item>,
  link: PlaceLink | null,
): Item[] {
  return oldestFirst(records).filter(({ place }) =>
    link ? place?.mapId === link.mapId && place.placeId === link.placeId : !linkedPlace(world, place),
  );
}

export function bandOf({ bands }: Pick<World, 'bands'>, { bandId }: Person): Band | undefined {
  return bands[bandId ?? ''];
}

export function isSlain(world: Pick<World, 'bands'>, person: Person): boolean {
  return bandOf(world, person)?.count === 0;
}

/** The names that suit a creature, less those in use while any others are left. */
export function namesFor({ people }: Pick<World, 'people'>, names: Names, creature: Creature | null): string[] {
  const isFolk =
    !creature ||
    (creature.tags?.includes('person') &&
      !creature.name
        .toLowerCase()
        .split(/[\s-]+/)
        .some((word) => names.wildKinds.includes(word)));
  const suited = isFolk ? names.folk : names.wild;
  const taken = new Set(Object.values(people).map(({ name }) => name));
  const free = suited.filter((name) => !taken.has(name));
  return free.length > 0 ? free : suited;
}
