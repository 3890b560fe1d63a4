import { counted } from '../../../base/text/wording';
import { nearestTerrainId } from '../../../model/map/new-map';
import type { Terrain } from '../../../model/map/terrain';
import { checkLimit } from '../limits';
import { ask, quoted, type Reading, type Source } from '../reading';
import { MAP_LIMITS } from './map-limits';
import type { NoteBook } from './note-book';
import type { SourceTerrain, Survey } from './survey';

/** No terrain's id can begin with a bracket. */
export const LEFT_OFF = '(none)';

function plainName(name: string): string {
  return name
    .slice(name.lastIndexOf('/') + 1)
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');
}

/** Ids are reused from one campaign to the next, so an id alone proves nothing. */
function sameTerrain({ name, exportedFrom }: SourceTerrain, terrains: readonly Terrain[]): Terrain | undefined {
  const wanted = plainName(exportedFrom?.name ?? name);
  const namesakes = terrains.filter((terrain) => plainName(terrain.name) === wanted);
  return namesakes.find(({ id }) => id === exportedFrom?.id) ?? namesakes[0];
}

function likeliestId({ builtInId, exportedFrom }: SourceTerrain, terrains: readonly Terrain[]): string {
  const drawnAlike = terrains.find(({ glyph }) => glyph === exportedFrom?.glyph);
  const byId = Object.fromEntries(terrains.map((terrain) => [terrain.id, terrain]));
  return drawnAlike?.id ?? nearestTerrainId(byId, builtInId ?? 'plains');
}

/** Asks what each of the source's terrains is, commonest first. Gives ids by name, without those left off the map. */
export function matchTerrains(
  source: Source,
  reading: Reading,
  surveys: readonly Survey[],
  notes: NoteBook,
): Map<string, string> {
  const uses = new Map<string, { terrain: SourceTerrain; count: number }>();
  for (const { hexes } of surveys) {
    for (const { terrain } of hexes) {
      const use = uses.get(terrain.name) ?? { terrain, count: 0 };
      use.count++;
      uses.set(terrain.name, use);
    }
  }
  checkLimit(uses.size, MAP_LIMITS.terrains, 'kinds of terrain');

  const terrains = source.terrains.toSorted((a, b) => a.order - b.order);
  const options = [
    ...terrains.map(({ id, name }) => ({ id, label: name })),
    { id: LEFT_OFF, label: 'Leave off the map' },
  ];
  const matches = new Map<string, string>();
  for (const { terrain, count } of [...uses.values()].sort((a, b) => b.count - a.count)) {
    const { name, line, isUnknown, exportedFrom } = terrain;
    const hexes = counted(count, 'hex', 'hexes');
    const question = { id: `terrain:${name}`, heading: 'Terrain', label: `${name} (${hexes})`, options };
    const same = sameTerrain(terrain, terrains);
    const guess = same?.id ?? likeliestId(terrain, terrains);
    const answer = ask(source, reading, question, guess);
    if (answer === LEFT_OFF) {
      notes.add('skipped', line, `${quoted(name)} (${hexes}) was left off the map.`);
      continue;
    }
    matches.set(name, answer);
    if (same || source.answers[question.id] === answer || !(isUnknown || exportedFrom)) continue;
    const takenAs = terrains.find(({ id }) => id === answer)?.name ?? answer;
    notes.add('assumed', line, `${quoted(name)} (${hexes}) matches no terrain, and was taken as ${takenAs}.`);
  }
  return matches;
}
