import { z } from 'zod';

/** What a new campaign may have left to do. Whether one is done is read from the campaign, and is not saved. */
export const toDoIdSchema = z.enum([
  'scan',
  'paint',
  'place',
  'party',
  'rations',
  'key',
  'creatures',
  'tables',
  'land-table',
]);
export type ToDoId = z.infer<typeof toDoIdSchema>;
