/** Tables, creatures and spells on their way between campaigns. Rows link by name, and an id holds only within the pack. */

import { z } from 'zod';
import { describeInvalidField } from '../../base/invalid-field';
import { refuse } from '../../base/refusal';
import { jsonExcess } from '../../base/text/json-excess';
import { listed } from '../../base/text/wording';
import { creatureSchema, hitDiceText } from '../../model/bestiary/creature';
import { withOddsRead } from '../../model/bestiary/surprise-in-words';
import { asterisksIn } from '../../model/campaign/format-1/asterisks';
import { spellEntrySchema } from '../../model/powers/power';
import type { TableDraft } from '../../model/tables/table';
import { IMPORT_LIMITS } from './limits';
import { emptyReading, type Format } from './reading';
import { addSoundTable } from './sound-table';

export const PACK_FORMAT = 'hexmarch-pack';
export const PACK_VERSION = 2;

const packSchema = z.strictObject({
  format: z.literal(PACK_FORMAT),
  formatVersion: z.literal([1, PACK_VERSION], 'This pack was made by a newer Hexmarch.'),
  /** Each is checked by itself, so that a bad one does not block the rest. */
  tables: z.array(z.looseObject({ name: z.string() })),
  creatures: z.array(creatureSchema.partial({ id: true })),
  spells: z.array(spellEntrySchema).optional(),
});
export type Pack = Omit<z.infer<typeof packSchema>, 'tables'> & { tables: TableDraft[] };

function parsed(text: string): unknown {
  const excess = jsonExcess(text, { depth: IMPORT_LIMITS.nesting, containers: 10 * IMPORT_LIMITS.rows });
  if (excess) refuse(`It ${excess}.`);
  try {
    return JSON.parse(text);
  } catch {
    return refuse('It is a Hexmarch pack that is damaged or cut short.');
  }
}

export const packFormat: Format = {
  name: 'a Hexmarch pack',
  read({ text, terrains }) {
    const mark = text.trimStart().startsWith('{') ? /"format": ?"hexmarch-(pack|campaign)"/.exec(text)?.[1] : null;
    if (mark === 'campaign')
      refuse('It is a whole campaign. Open it, export a pack from its Tables screen, and import that.');
    if (!mark) return null;
    const { data: pack, error } = packSchema.safeParse(parsed(text));
    if (error) refuse(`The pack has an invalid field ${describeInvalidField(error)}`);

    const reading = { ...emptyReading(), spells: pack.spells ?? [] };
    for (const table of pack.tables) addSoundTable(reading, { name: table.name, line: null }, () => table);
    const isKnown = (id: string): boolean => terrains.some((terrain) => terrain.id === id);
    for (const creature of pack.creatures) {
      const strangers = creature.terrainIds.filter((id) => !isKnown(id));
      if (strangers.length > 0) {
        const text = `“${creature.name}” also lives in ${listed(strangers)}, which this campaign does not have.`;
        reading.notes.push({ kind: 'skipped', line: null, text });
      }
      reading.creatures.push({
        creature: withOddsRead({
          ...creature,
          ...(pack.formatVersion === 1 && asterisksIn(creature.sourceText)),
          terrainIds: creature.terrainIds.filter(isKnown),
        }),
        line: null,
        doubts: [],
        powers: [],
        unsettled: [],
        printed: { armourClass: creature.armourClass, hitDice: hitDiceText(creature.hitDice).replace('−', '-') },
      });
    }
    return reading;
  },
};
