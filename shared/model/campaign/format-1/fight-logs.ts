/** Format 1 wrote every name and modifier out in each event, and kept all notes in a finished fight's sheets. */
import { z } from 'zod';
import { fightSchema, withoutNotes } from '../../combat/fight';
import { addToLog, emptyLog } from '../../combat/fight-log';
import type { RawCampaign } from '../raw-campaign';

const withSheet = fightSchema.shape.combatants.element.pick({ sheet: true }).loose();

export function shortenFights({ fights }: RawCampaign): void {
  // A damaged fight is left for validation to name.
  for (const fight of Object.values(Object(fights)).map(Object)) {
    const { log, state } = fight;
    if (!Array.isArray(log)) continue;
    fight.log = emptyLog();
    addToLog(fight.log, log);
    for (const row of Object.values(Object(state?.outcome && state.combatants)))
      if (z.validate(withSheet, row)) row.sheet = withoutNotes(row.sheet);
  }
}
