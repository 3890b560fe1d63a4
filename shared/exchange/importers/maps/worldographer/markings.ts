import { type Hex, hexDistance, hexLine, packedHex } from '../../../../base/hex/axial';
import type { Point } from '../../../../base/hex/layout';
import type { MapPath } from '../../../../model/map/hex-map';
import { htmlToText } from '../../html-text';
import { quoted } from '../../reading';
import { builtInTerrainFor, pathKindFor, placeKindFor } from '../keywords';
import { pathAllowance } from '../map-limits';
import { type Sited, type Survey, uprightDegrees } from '../survey';
import { type Plane, pointIn, usable } from './plane';
import { attribute, childNamed, childrenNamed, numberIn, type XmlElement } from './xml';

/** A quarter of a hex. */
const SAMPLE_SPACING = 75;
const SAMPLES_A_HEX = 4;

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** A point on the straight line or cubic curve that these points control. */
function alongCurve(controls: readonly Point[], share: number): Point {
  const nearer = controls.slice(1).map((point, index) => between(controls[index] ?? point, point, share));
  return nearer.length > 1 ? alongCurve(nearer, share) : (nearer[0] ?? { x: 0, y: 0 });
}

function lengthOf(points: readonly Point[]): number {
  const gaps = points.map(({ x, y }, index) =>
    Math.hypot(x - (points[index - 1]?.x ?? x), y - (points[index - 1]?.y ?? y)),
  );
  return gaps.reduce((sum, gap) => sum + gap);
}

/** A hex whose corner is only clipped is dropped, unless the drawing has a point in it. */
function stepTo(course: Hex[], next: Hex, anchors: ReadonlySet<number>): void {
  for (const hex of hexLine(course.at(-1) ?? next, next).slice(1)) {
    const [before, last = hex] = [course.at(-2), course.at(-1)];
    const gap = before ? hexDistance(before, hex) : 2;
    if (gap === 0 || (gap === 1 && !anchors.has(packedHex(last)))) course.pop();
    if (gap > 0) course.push(hex);
  }
}

/** The hexes under each stroke of the pen. */
function coursesOf(shape: XmlElement, plane: Plane, spend: (steps: number) => void): Hex[][] {
  const courses: Hex[][] = [];
  const anchors = new Set<number>();
  let pen: Point | null = null;
  for (const element of childrenNamed(shape, 'p')) {
    const point = pointIn(element);
    if (!point) {
      plane.notes.add('skipped', element.line, 'A point of a shape has no position.');
      continue;
    }
    const type = attribute(element, 'type');
    const course = courses.at(-1);
    anchors.add(packedHex(plane.hexAt(point)));
    if (!pen || !course || type === 'm') {
      courses.push([plane.hexAt(point)]);
    } else {
      const handles = type === 'c' ? [pointIn(element, 'cx1', 'cy1'), pointIn(element, 'cx2', 'cy2')] : [];
      const controls = [pen, ...handles.filter((handle) => handle !== null), point];
      const samples = Math.ceil(lengthOf(controls) / SAMPLE_SPACING);
      spend(samples / SAMPLES_A_HEX);
      for (let sample = 1; sample <= samples; sample++) {
        stepTo(course, plane.hexAt(alongCurve(controls, sample / samples)), anchors);
      }
    }
    pen = point;
  }
  return courses;
}

function kindOf(shape: XmlElement, { notes }: Plane): MapPath['kind'] | null {
  const isLine = attribute(shape, 'type') === 'Path';
  const tagged = pathKindFor(attribute(shape, 'tags'));
  if (tagged) return tagged;
  const [red = 0, green = 0, blue = 0] = attribute(shape, 'strokeColor').split(',', 3).map(Number);
  if (isLine && attribute(shape, 'tags') === '' && blue > red + 0.2 && blue >= green) {
    notes.add('assumed', shape.line, 'A blue line with no tag was taken as a river.');
    return 'river';
  }
  notes.add('skipped', shape.line, 'A shape is not tagged as a road, trail, river or stream.');
  return null;
}

/** Roads and rivers are drawings, so they are followed to find their hexes. */
export function addShapes(survey: Survey, map: XmlElement, plane: Plane): void {
  const spend = pathAllowance();
  for (const shape of childrenNamed(childNamed(map, 'shapes'), 'shape')) {
    const kind = kindOf(shape, plane);
    if (!kind) continue;
    const { line } = shape;
    plane.checkLevel(attribute(shape, 'currentShapeViewLevel'), line);
    const isSecret = plane.isSecret(shape);
    if (isSecret) plane.notes.add('repaired', line, `A GM-only ${kind} went into the secret notes of its hexes.`);
    for (const course of coursesOf(shape, plane, spend)) {
      const through = course.map((hex) => plane.numbersOf(hex));
      if (!isSecret) survey.paths.push({ name: '', kind, through, line });
      // The players see every line on ground that they know.
      for (const at of isSecret ? through : []) {
        survey.keys.push({ at, line, secretNotes: `A secret ${kind} runs through here.`, publicNotes: '' });
      }
    }
  }
}

/** A town's label is 25, and a nation's 80. */
const LEAST_LARGE_SCALE = 50;
/** The first word of a feature's type, which says only which drawer its icon is in. */
const DRAWERS = /^(?:Settlement|Building|Military|Structure|Resource|Natural|Symbol|Other) (?=\S)/;

function siteAt(point: Point | null, viewLevel: string, { name, line }: XmlElement, plane: Plane): Sited | null {
  if (!point) plane.notes.add('skipped', line, `A ${name} has no position.`);
  plane.checkLevel(viewLevel, line);
  return point && { at: plane.numbersOf(plane.hexAt(point)), line };
}

function siteOf(element: XmlElement, plane: Plane): Sited | null {
  const location = childNamed(element, 'location');
  return siteAt(pointIn(location), attribute(location, 'viewLevel'), element, plane);
}

function labelText(label: XmlElement | undefined): string {
  return (label?.text ?? '').replace(/(?:\s|\\n)+/g, ' ').trim();
}

function addFeature(survey: Survey, feature: XmlElement, plane: Plane): void {
  const fullType = attribute(feature, 'type');
  const type = fullType.slice(fullType.lastIndexOf('/') + 1);
  const label = childNamed(feature, 'label');
  const text = labelText(label);
  const kind = /\bCoasts\b/.test(fullType) ? null : placeKindFor(type);
  if (!kind && text === '' && (/\bCoasts\b/.test(fullType) || builtInTerrainFor(type))) {
    plane.notes.add('skipped', feature.line, 'A feature that only decorates the land or the shore was left out.');
    return;
  }
  const site = siteOf(feature, plane);
  if (!site) return;
  if (!kind) plane.notes.add('assumed', site.line, `The feature ${quoted(type)} is drawn as standing stones.`);
  const isSecret = plane.isSecret(feature);
  const hasSecretName = !isSecret && text !== '' && plane.isSecret(label);
  if (hasSecretName) plane.notes.add('repaired', site.line, 'A place’s GM-only name went into its notes.');
  survey.places.push({
    ...site,
    name: (!hasSecretName && text) || type.replace(DRAWERS, '') || 'Feature',
    kind: kind ?? 'stones',
    notes: hasSecretName ? text : '',
    secrecy: isSecret ? 'hidden' : 'unknown',
  });
}

function addLabel(survey: Survey, label: XmlElement, plane: Plane): void {
  const text = labelText(label);
  const site = text === '' ? null : siteOf(label, plane);
  if (!site) return;
  if (plane.isSecret(label)) {
    survey.keys.push({ ...site, secretNotes: text, publicNotes: '' });
    plane.notes.add('repaired', site.line, 'A GM-only label went into its hex’s secret notes.');
    return;
  }
  const isLarge = numberIn(childNamed(label, 'location'), 'scale') >= LEAST_LARGE_SCALE;
  const degrees = uprightDegrees(numberIn(label, 'rotate'));
  survey.labels.push({ ...site, text, size: isLarge ? 'large' : null, degrees });
}

function addNote(survey: Survey, note: XmlElement, parent: XmlElement | undefined, plane: Plane): void {
  const html = childNamed(note, 'notetext')?.text ?? '';
  const secretNotes = [attribute(note, 'title'), htmlToText(html)].filter(Boolean).join('\n');
  if (secretNotes === '') return;
  const [viewLevel = '', x = '', y = ''] = attribute(note, 'key').split(',');
  const point =
    pointIn(childNamed(parent, 'location')) ??
    usable({ x: Number.parseFloat(x), y: Number.parseFloat(y) }) ??
    pointIn(note) ??
    pointIn(childNamed(note, 'location'));
  const site = siteAt(point, viewLevel, note, plane);
  if (site) survey.keys.push({ ...site, secretNotes, publicNotes: '' });
}

/** Features become places, and notes become secret keys. */
export function addMarkings(survey: Survey, map: XmlElement, plane: Plane): void {
  const features = childrenNamed(childNamed(map, 'features'), 'feature');
  for (const feature of features) addFeature(survey, feature, plane);
  for (const label of childrenNamed(childNamed(map, 'labels'), 'label')) addLabel(survey, label, plane);
  const byUuid = new Map(features.map((feature) => [attribute(feature, 'uuid'), feature]));
  byUuid.delete('');
  for (const note of childrenNamed(childNamed(map, 'notes'), 'note')) {
    addNote(survey, note, byUuid.get(attribute(note, 'parent')), plane);
  }
}
