import type { Hex } from '@shared/base/hex/axial';
import { scaleToLocals } from '@shared/base/hex/region';
import type { Format, Reading, Source } from '@shared/exchange/importers/reading';
import { type HexMap, hexAtLabel, hexMapSchema, labelOfLocal } from '@shared/model/map/hex-map';
import { terrainIdAt, terrainSchema } from '@shared/model/map/terrain';
import terrains from '../../assets/content/terrains.json';

export const BUILT_IN_TERRAINS = Object.values(terrains).map((terrain) => terrainSchema.parse(terrain));

export function sourceOf(text: string, changes: Partial<Source> = {}): Source {
  return { name: 'Fens', extension: '', text, terrains: BUILT_IN_TERRAINS, answers: {}, ...changes };
}

export function validMaps({ maps }: Reading): HexMap[] {
  return maps.map(({ map }) => hexMapSchema.parse({ ...map, id: 'map-1' }));
}

/** The reading, with its first map and ways to look at that by the source's hex numbers. */
export function readMap(format: Format, text: string, changes: Partial<Source> = {}) {
  const reading = format.read(sourceOf(text, changes));
  const [map] = reading ? validMaps(reading) : [];
  if (!reading || !map) throw new Error('No map was read.');
  const numberOf = (hex: Hex): string => labelOfLocal(map, hex, map.madeAt);
  const hexAt = (label: string): Hex => hexAtLabel(map, label, map.madeAt) ?? { q: NaN, r: NaN };
  return {
    ...reading,
    map,
    numberOf,
    hexAt,
    terrainAt: (label: string) => terrainIdAt(map.grid, scaleToLocals(hexAt(label), map.madeAt)[0] ?? hexAt(label)),
    places: Object.values(map.places).map(({ hex, kind, name }) => `${numberOf(hex)} ${kind} ${name}`),
    paths: Object.values(map.paths).map(({ kind, hexes }) => `${kind} ${hexes.map(numberOf).join(' ')}`),
    noted: reading.notes.map(({ kind, line }) => `${kind} ${line}`),
  };
}
