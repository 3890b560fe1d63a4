import type { Orientation } from '../../../../base/hex/layout';
import type { HexNumbers } from '../../../../base/hex/numbering';
import { refuse } from '../../../../base/refusal';
import { type Format, quoted } from '../../reading';
import { checkSize, draftMaps } from '../draft-maps';
import { builtInTerrainFor } from '../keywords';
import { NoteBook } from '../note-book';
import { emptySurvey, type SourceTerrain, type Survey } from '../survey';
import { addMarkings, addShapes } from './markings';
import { Plane } from './plane';
import { attribute, childNamed, childrenNamed, numberIn, parseXml, type XmlElement } from './xml';

/** Names by index. Indices belong to the one file, and 0 is not always Blank. */
function terrainNames(map: XmlElement): Map<number, string> {
  const fields = (childNamed(map, 'terrainmap')?.text ?? '').trim().split('\t');
  const names = new Map<number, string>();
  for (let index = 0; index + 1 < fields.length; index += 2) {
    names.set(Number(fields[index + 1]), fields[index]?.trim().slice(0, 100) || 'Unnamed');
  }
  return names;
}

function sourceTerrain(name: string, line: number): SourceTerrain {
  // What comes before a slash is the set of icons, such as "Classic".
  const builtInId = builtInTerrainFor(name.slice(name.lastIndexOf('/') + 1));
  return { name, line, builtInId, isUnknown: builtInId === null };
}

/** Each `tilerow` is a column, whichever way the hexes point. `first` is the number printed in the first tile. */
function readTiles(map: XmlElement, first: HexNumbers, notes: NoteBook): Survey['hexes'] {
  const tiles = childNamed(map, 'tiles') ?? refuse('It is a Worldographer map with no tiles.');
  const [wide, high] = [numberIn(tiles, 'tilesWide'), numberIn(tiles, 'tilesHigh')];
  const columns = childrenNamed(tiles, 'tilerow');
  checkSize(Math.max(wide || 0, columns.length), high || 0, 'local');
  if (columns.length !== wide)
    notes.add('flagged', tiles.line, `It has ${columns.length} columns of tiles, which is not as many as it says.`);

  const names = terrainNames(map);
  const terrains = new Map<string, SourceTerrain>();
  const hexes: Survey['hexes'] = [];
  for (const [column, { text, line: firstLine }] of columns.entries()) {
    let row = 0;
    for (const [offset, tile] of text.split('\n').entries()) {
      if (tile.trim() === '') continue;
      const line = firstLine + offset;
      const [index = '', , isIcy, isSecret] = tile.trim().split(/\s+/, 4);
      const name = names.get(Number(index)) ?? `Unlisted terrain ${index.slice(0, 10)}`;
      const terrain = terrains.get(name) ?? sourceTerrain(name, line);
      terrains.set(name, terrain);
      hexes.push({ column: first.column + column, row: first.row + row++, terrain });
      checkSize(columns.length, row, 'local');
      if (isIcy === '1') notes.add('skipped', line, 'The ice over a tile was left out, and its terrain kept.');
      if (isSecret === '1') notes.add('flagged', line, 'A GM-only tile is hidden only until the party sees it.');
    }
    if (row !== high) notes.add('flagged', firstLine, 'A column does not have as many tiles as the map says.');
  }
  if (hexes.length === 0) refuse('It is a Worldographer map with no tiles.');
  notes.add('skipped', tiles.line, 'The tiles’ elevations, resources and colours are not imported.');
  return hexes;
}

const OPENING_CHARACTERS = 8192;

function orientationOf(map: XmlElement, notes: NoteBook): Orientation {
  const written = attribute(map, 'hexOrientation').toUpperCase();
  if (written === 'SQUARE') refuse('It is a Worldographer map of squares, and Hexmarch maps are made of hexes.');
  if (written !== 'ROWS' && written !== 'COLUMNS')
    notes.add('assumed', map.line, 'It does not say which way its hexes point, so they were given flat tops.');
  return written === 'ROWS' ? 'pointy' : 'flat';
}

function noteWhatIsLeft(map: XmlElement, notes: NoteBook): void {
  const type = attribute(map, 'type');
  if (type !== '' && type !== 'WORLD')
    notes.add('flagged', map.line, `It is a map of the type ${quoted(type)}, whose hexes may not be miles across.`);
  if (!['', 'FLAT'].includes(attribute(map, 'mapProjection')))
    notes.add('flagged', map.line, 'It is a map of a globe, but its edges will not join.');
  const numbering = childNamed(map, 'gridandnumbering');
  if (numbering && attribute(numbering, 'numberOrder') === 'ROW_COL')
    notes.add('flagged', numbering.line, 'Its hex numbers put the row first. Hexmarch puts the column first.');
  for (const layer of childrenNamed(childNamed(map, 'extraTerrain'), 'mapLayer')) {
    for (const { line } of layer.children) notes.add('skipped', line, 'Terrain on an extra layer was left out.');
  }
  const informations = childNamed(map, 'informations');
  if (informations?.children.length)
    notes.add('skipped', informations.line, 'Its pages on nations, cultures and religions are not imported.');
}

function surveyMap(name: string, map: XmlElement, notes: NoteBook): Survey {
  const orientation = orientationOf(map, notes);
  const numbering = childNamed(map, 'gridandnumbering');
  const first = {
    column: Math.trunc(numberIn(numbering, 'numberFirstCol')) || 0,
    row: Math.trunc(numberIn(numbering, 'numberFirstRow')) || 0,
  };
  // The second file of hexes is the shifted one, whatever number is printed on it.
  const shifted = (orientation === 'flat' ? first.column : first.row) & 1 ? 'even' : 'odd';
  const style = attribute(numbering, 'numberSeparator') === '' ? '0412' : '4.12';
  const survey = emptySurvey({ name, orientation, shifted, style, own: null });
  survey.hexes = readTiles(map, first, notes);
  const plane = new Plane(map, orientation, first, notes);
  addMarkings(survey, map, plane);
  addShapes(survey, map, plane);
  noteWhatIsLeft(map, notes);
  return survey;
}

export const worldographerFormat: Format = {
  name: 'a Worldographer map',
  read(source) {
    const { text, extension } = source;
    const opening = text.slice(0, OPENING_CHARACTERS).trimStart();
    const isMap = opening.startsWith('<') && /<map[\s>]/.test(opening) && /hexOrientation|<terrainmap/.test(opening);
    if (!isMap && extension === 'hxm')
      refuse('It is a Hexographer map. Open it in Worldographer, and save it as a .wxx file.');
    if (!isMap) return null;
    if (opening.slice(0, opening.search(/<map[\s>]/)).includes('<!DOCTYPE'))
      refuse('It declares a document type, which no Worldographer map does.');
    if (!/<\/map\s*>/.test(text)) refuse('It is a Worldographer map that has been cut short.');

    const map = childNamed(parseXml(text), 'map') ?? refuse('It is a Worldographer map whose XML is damaged.');
    const notes = new NoteBook();
    return draftMaps(source, [surveyMap(source.name, map, notes)], notes);
  },
};
