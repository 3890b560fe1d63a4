import type { Hex } from '@shared/base/hex/axial';
import { fitOnPage } from '@shared/views/print/map-fit';
import type { Paper } from '@shared/views/print/sheet-request';
import { hexCentre } from '../../map/geometry/hexes';
import { centreOf, grow, type Rectangle, rectangleAround, type Size, union } from '../../map/geometry/rectangle';
import { plotCourses } from '../../map/sheet/courses';
import { Ground } from '../../map/sheet/ground';
import type { Scene } from '../../map/sheet/scene';
import { type Atlas, LARGEST_HEX_PIXELS, numberedHexPixels, type Plate, wholeHexesOf } from './atlas';

/** What the margins and the foot leave, in pixels. */
const BODY: Record<Paper, Record<'upright' | 'turned', Size>> = {
  a4: { upright: { width: 702, height: 1020 }, turned: { width: 1029, height: 692 } },
  letter: { upright: { width: 724, height: 954 }, turned: { width: 963, height: 714 } },
};
/** As in `one-page-map.css`: the frame with the numbers round it, and the title over an upright map. */
const BORDER = { width: 44, height: 34 };
const TITLE_PIXELS = 66;
/** 5 mm is about the smallest hex paper sold. A region hex needs more, or its villages are left off. */
const LEAST_HEX_PIXELS = { local: 19, region: 36 };
/** The room for the legend and key: beside a turned map, or under an upright one. */
const PANELS = [200, 296, 392];
/** A page is only turned for hexes that are noticeably larger. */
const TURNING_GAIN = 1.05;

/** A map, or the part of it round the party, made ready for one page. */
export interface SinglePlate {
  atlas: Atlas;
  plate: Plate;
  isTurned: boolean;
  isWhole: boolean;
  panelPixels: number;
}

function scaled({ left, top, right, bottom }: Rectangle, by: number): Rectangle {
  return { left: left * by, top: top * by, right: right * by, bottom: bottom * by };
}

/** A plan for each size of panel, from the smallest. */
export function planSinglePlates(scene: Scene, party: Hex | null, paper: Paper): SinglePlate[] {
  const ground = new Ground(scene);
  const courses = plotCourses(scene.map);
  const { span } = ground.lattice;
  const extent = scene.scale === 'region' ? wholeHexesOf(ground) : ground.extent;
  const focus = party ? hexCentre(party, ground.localLattice) : centreOf(extent);
  const land = grow(union(extent, rectangleAround(focus, 1)), scene.isPlayersMap ? 0.5 : 0.1);
  const limits = { least: LEAST_HEX_PIXELS[scene.scale], most: LARGEST_HEX_PIXELS[scene.scale] };
  const fitIn = ({ width, height }: Size) =>
    fitOnPage(
      scaled(land, 1 / span),
      { x: focus.x / span, y: focus.y / span },
      { width: width - BORDER.width, height: height - BORDER.height },
      limits,
    );

  const body = BODY[paper];
  return PANELS.map((panelPixels) => {
    const upright = fitIn({ ...body.upright, height: body.upright.height - TITLE_PIXELS - panelPixels });
    const turned = fitIn({ ...body.turned, width: body.turned.width - panelPixels });
    const isTurned = turned.share > upright.share || turned.hexPixels > upright.hexPixels * TURNING_GAIN;
    const { hexPixels, view, share } = isTurned ? turned : upright;
    const plate = { number: 1, column: 0, row: 0, area: scaled(view, span) };
    const numbersEveryHex = hexPixels >= numberedHexPixels(scene, ground);
    const atlas = { scene, ground, courses, pixelsPerHex: hexPixels / span, plates: [plate], party, numbersEveryHex };
    return { atlas, plate, isTurned, isWhole: share === 1, panelPixels };
  });
}
