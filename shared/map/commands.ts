import { z } from 'zod';
import { defineCommand } from '../campaign/command';
import { idSchema } from '../campaign/fields';
import { recordOf } from '../campaign/refusal';
import { hexSchema } from '../hex/axial';
import { scaleSchema, scaleToLocals } from '../hex/region';
import { partyMap } from './ground';
import { paintHexes } from './terrain-grid';

export const mapCommands = {
  'paint-terrain': defineCommand({
    label: 'paint terrain',
    input: z.object({ hexes: z.array(hexSchema), scale: scaleSchema, terrainId: idSchema }),
    run({ campaign, before }, { hexes, scale, terrainId }) {
      const { id } = recordOf(before.terrains, terrainId, 'terrain');
      const locals = hexes.flatMap((hex) => scaleToLocals(hex, scale));
      paintHexes(partyMap(campaign).grid, locals, id);
    },
  }),
};
