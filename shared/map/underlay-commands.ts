import { z } from 'zod';
import { defineCommand } from '../campaign/command';
import { idSchema } from '../campaign/fields';
import { recordOf, refuse } from '../campaign/refusal';
import { hexSchema } from '../hex/axial';
import { scaleSchema } from '../hex/region';
import { type HexMap, type Underlay, underlaySchema } from './hex-map';
import { fitOverMap, lineUp } from './underlay';

const FIRST_OPACITY = 0.6;

const pixelSchema = z.number().min(0).max(1_000_000);
const markSchema = z.object({ pixel: z.object({ x: pixelSchema, y: pixelSchema }), hex: hexSchema });

function underlayOf(map: HexMap): Underlay {
  return map.underlay ?? refuse('This map has no scan. Choose an image first.');
}

export const underlayCommands = {
  /** An image that takes the place of another keeps its line-up, so finding a missing one loses nothing. */
  'choose-underlay': defineCommand({
    label: 'choose a scan',
    input: z.object({
      mapId: idSchema,
      imageName: underlaySchema.shape.imageName,
      width: z.int().positive(),
      height: z.int().positive(),
    }),
    run({ campaign, before }, { mapId, imageName, width, height }) {
      const map = recordOf(before.maps, mapId, 'map');
      const kept = map.underlay ?? { ...fitOverMap(map, { width, height }), opacity: FIRST_OPACITY };
      recordOf(campaign.maps, mapId, 'map').underlay = { ...kept, imageName };
    },
  }),

  'line-up-underlay': defineCommand({
    label: 'line up the scan',
    input: z.object({ mapId: idSchema, scale: scaleSchema, first: markSchema, second: markSchema }),
    run({ campaign }, { mapId, scale, first, second }) {
      const map = recordOf(campaign.maps, mapId, 'map');
      Object.assign(underlayOf(map), lineUp(first, second, scale, map.orientation));
    },
  }),

  'fade-underlay': defineCommand({
    label: 'change the scan’s opacity',
    input: z.object({ mapId: idSchema, opacity: underlaySchema.shape.opacity }),
    run({ campaign }, { mapId, opacity }) {
      underlayOf(recordOf(campaign.maps, mapId, 'map')).opacity = opacity + 0;
    },
  }),

  'remove-underlay': defineCommand({
    label: 'remove the scan',
    input: z.object({ mapId: idSchema }),
    run({ campaign }, { mapId }) {
      recordOf(campaign.maps, mapId, 'map').underlay = null;
    },
  }),
};
