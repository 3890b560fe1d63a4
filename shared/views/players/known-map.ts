import { type Hex, sameHex } from '../../base/hex/axial';
import { fogAt } from '../../model/map/fog';
import { type HexKey, type HexMap, keyName, type MapLabel, type MapPath, type Place } from '../../model/map/hex-map';
import type { Terrain } from '../../model/map/terrain';
import type { Lost } from '../../model/travel/travel-state';
import { linkWords } from '../../rules/notes/link-text';
import { knownGrid } from './known-grid';

export interface KnownMap {
  map: HexMap;
  terrains: Record<string, Terrain>;
}

type IsKnown = (hex: Hex) => boolean;

/** A hex that a lost party has walked through, and the one that it took it for. */
interface Stray {
  truly: Hex;
  believed: Hex;
}

/** The first time counts, so that nothing moves once it is drawn. */
function straysOf(lost: Lost | null): Stray[] {
  const strays = lost?.trueTrail.flatMap((truly, index) => {
    const believed = lost.believedTrail[index];
    return believed ? { truly, believed } : [];
  });
  return strays?.filter((stray) => stray === strays.find(({ truly }) => sameHex(truly, stray.truly))) ?? [];
}

/** True ids count everything that the referee has made, so the gaps between them would tell of secrets. */
function numbered<Item>(prefix: string, items: Item[]): Record<string, Item & { id: string }> {
  const records = items.map((item, index) => ({ id: `${prefix}-${index + 1}`, ...item }));
  return Object.fromEntries(records.map((record) => [record.id, record]));
}

/** A name such as "Smugglers' way" is learned on the path, and not from next door. */
function knownStretches(
  map: HexMap,
  { name: trueName, kind, hexes }: MapPath,
  isKnown: IsKnown,
): Omit<MapPath, 'id'>[] {
  const name = hexes.some((hex) => fogAt(map, hex) === 'visited') ? trueName : '';
  const stretches: Hex[][] = [[]];
  for (const hex of hexes) {
    if (isKnown(hex)) stretches.at(-1)?.push(hex);
    else if (stretches.at(-1)?.length) stretches.push([]);
  }
  return stretches.filter(({ length }) => length > 1).map((stretch) => ({ name, kind, hexes: stretch }));
}

/** What a lost party comes upon is drawn where it believes that it is, as a party that was not lost would expect. */
function knownPlaces(map: HexMap, isKnown: IsKnown, strays: Stray[]): Omit<Place, 'id'>[] {
  return Object.values(map.places).flatMap(({ name, kind, hex: truly, secrecy }) => {
    const stray = secrecy === 'unknown' ? strays.find((each) => sameHex(each.truly, truly)) : undefined;
    const hex = secrecy === 'known' && isKnown(truly) ? truly : stray?.believed;
    return hex ? { name, kind, hex, notes: '', secrecy: 'known' } : [];
  });
}

/** Where the players draw what they learn by entering a hex, if they have entered it. */
type EnteredAs = (hex: Hex) => Hex | undefined;

function enteredAs(map: HexMap, strays: Stray[]): EnteredAs {
  const isVisited = (hex: Hex): boolean => fogAt(map, hex) === 'visited';
  const newGround = strays
    .filter((stray) => stray === strays.find(({ believed }) => sameHex(believed, stray.believed)))
    .filter(({ believed }) => !isVisited(believed));
  return (hex) => (isVisited(hex) ? hex : newGround.find(({ truly }) => sameHex(truly, hex))?.believed);
}

function knownLabels(map: HexMap, isKnown: IsKnown, entered: EnteredAs): Omit<MapLabel, 'id'>[] {
  return Object.values(map.labels).flatMap(({ text, hex: truly, size, degrees, awaitsEntry }) => {
    const hex = awaitsEntry ? entered(truly) : isKnown(truly) && truly;
    return hex ? { text, hex, size, degrees } : [];
  });
}

/** In the order of their hexes, since the true order tells which had a secret note first. */
function publicKeys(map: HexMap, entered: EnteredAs): Record<string, HexKey> {
  const keys = Object.values(map.keys)
    .flatMap(({ hex: truly, publicNotes }) => {
      const hex = entered(truly);
      if (!hex || publicNotes.trim() === '') return [];
      return { hex, publicNotes: linkWords(publicNotes), secretNotes: '', tableIds: { day: null, night: null } };
    })
    .sort((a, b) => a.hex.q - b.hex.q || a.hex.r - b.hex.r);
  return Object.fromEntries(keys.map((key) => [keyName(key.hex), key]));
}

/** How it looks. Its costs, chances and tables are the referee's, so every terrain is given the same. */
function terrainLook({ id, name, order, colour, glyph, isWater }: Terrain): Terrain {
  return {
    id,
    name,
    order,
    colour,
    glyph,
    isWater,
    pointsPerMile: 1,
    lostPercent: 0,
    checksAs: 'plain',
    classicAs: 'clear',
    isSteep: false,
    isBarren: false,
    ownChecks: null,
    tableIds: { day: null, night: null },
  };
}

/** Every field is named here, and none is spread, so a field that maps gain later cannot slip through. */
export function knownMap(map: HexMap, terrains: Record<string, Terrain>, lost: Lost | null): KnownMap {
  const strays = straysOf(lost);
  const entered = enteredAs(map, strays);
  const drawable = (lost?.sightings ?? []).filter(({ terrainId }) => Object.hasOwn(terrains, terrainId));
  const { grid, fog } = knownGrid(map, drawable);
  // By the true fog: a sighting is of some other hex, so it shows nothing of what really stands where it is drawn.
  const isKnown: IsKnown = (hex) => fogAt(map, hex) !== 'unknown';
  const stretches = Object.values(map.paths).flatMap((path) => knownStretches(map, path, isKnown));
  const shownTerrains = Object.values(grid.legend).flatMap((id) => terrains[id] ?? []);
  return {
    map: {
      id: map.id,
      name: grid.rows.length > 0 ? map.name : '',
      milesPerHex: map.milesPerHex,
      madeAt: map.madeAt,
      orientation: map.orientation,
      numbering: map.numbering,
      climate: map.climate,
      grid,
      fog,
      paths: numbered('path', stretches),
      places: numbered('place', knownPlaces(map, isKnown, strays)),
      labels: numbered('label', knownLabels(map, isKnown, entered)),
      keys: publicKeys(map, entered),
      areas: {},
      underlay: null,
    },
    terrains: Object.fromEntries(shownTerrains.map((terrain) => [terrain.id, terrainLook(terrain)])),
  };
}
