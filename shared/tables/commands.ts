import { z } from 'zod';
import { defineCommand } from '../campaign/command';
import { idSchema } from '../campaign/fields';
import { recordOf } from '../campaign/refusal';
import { partySurroundings } from '../encounters/surroundings';
import { rollTable } from './roll-table';

export const tableCommands = {
  'roll-table': defineCommand({
    label: 'roll on a table',
    input: z.object({ tableId: idSchema }),
    run({ before, dice, events }, { tableId }) {
      const table = recordOf(before.tables, tableId, 'table');
      events.push({ type: 'rolled', source: table.name, ...rollTable(partySurroundings(before), dice, table) });
    },
  }),
};
