import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { toDoIdSchema } from '../../model/campaign/to-do';
import { defineCommand } from '../command';

export const toDoCommands = {
  'dismiss-to-do': defineCommand({
    label: 'dismiss what is left to do',
    input: z.object({ ids: z.array(toDoIdSchema) }),
    run({ campaign, before }, { ids }) {
      if (before.toDo) campaign.toDo = before.toDo.filter((id) => !ids.includes(id));
    },
  }),

  'give-table-to-land': defineCommand({
    label: 'give a table to the land',
    input: z.object({ tableId: idSchema, terrainIds: z.array(idSchema), times: z.array(z.enum(['day', 'night'])) }),
    run({ campaign, before }, { tableId, terrainIds, times }) {
      recordOf(before.tables, tableId, 'table');
      if (terrainIds.length === 0) refuse('Tick at least one terrain.');
      for (const terrainId of terrainIds) {
        const terrain = recordOf(campaign.terrains, terrainId, 'terrain');
        for (const time of times) terrain.tableIds[time] = tableId;
        // That was chosen for the table that is replaced.
        if (terrain.mixesGeneral) delete terrain.mixesGeneral;
      }
    },
  }),
};
