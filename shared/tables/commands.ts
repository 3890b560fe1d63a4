import { z } from 'zod';
import { defineCommand } from '../campaign/command';
import { diceSchema, idSchema } from '../campaign/fields';
import { recordOf } from '../campaign/refusal';
import { REFEREE } from '../dice/dice';
import { rollTable } from './roll-table';

export const tableCommands = {
  'roll-table': defineCommand({
    label: 'roll on a table',
    input: z.object({ tableId: idSchema }),
    run({ before, dice, events }, { tableId }) {
      const table = recordOf(before.tables, tableId, 'table');
      events.push({ type: 'rolled', source: table.name, ...rollTable(before, dice, table) });
    },
  }),

  'roll-dice': defineCommand({
    label: 'roll dice',
    input: z.object({ dice: diceSchema }),
    run({ dice, events }, input) {
      const { total } = dice.roll({ purpose: 'A roll', roller: REFEREE, dice: input.dice });
      events.push({ type: 'rolled', source: input.dice, total, text: null });
    },
  }),
};
