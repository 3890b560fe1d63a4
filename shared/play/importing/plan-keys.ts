/** Fits a hex key to a map. What is already written in a hex stays, above what is added. */
import { z } from 'zod';
import { idSchema, notesSchema } from '../../base/fields';
import { scaleSchema } from '../../base/hex/region';
import { orRefusal, recordOf } from '../../base/refusal';
import { counted, listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { type HexKey, hexAtLabel, keyAt, keyName } from '../../model/map/hex-map';
import { localOnMap, partyMap } from '../../model/world/world';
import type { ImportNote } from './import-note';

export const keyAdditionsSchema = z.object({
  keys: z.array(z.object({ hex: z.string(), text: z.string(), line: z.number().optional() })).optional(),
  /** Unless it is given, the party's. */
  keysMapId: idSchema.optional(),
  /** Whose numbers they are. Unless it is given, the scale on show. */
  keysScale: scaleSchema.optional(),
});

export interface KeyPlan {
  keys: HexKey[];
  keysMapId: string;
  keysScale: z.infer<typeof scaleSchema>;
}

export function planKeys(
  campaign: Campaign,
  {
    keys = [],
    keysMapId = partyMap(campaign).id,
    keysScale = campaign.settings.scale,
  }: z.infer<typeof keyAdditionsSchema>,
  notes: ImportNote[],
): KeyPlan {
  const map = recordOf(campaign.maps, keysMapId, 'map');
  const written = new Map<string, HexKey>();
  const fates = { known: [] as string[], joined: [] as string[] };
  for (const { hex: label, text, line = null } of keys) {
    const numbered = hexAtLabel(map, label, keysScale);
    const hex = numbered ? orRefusal(() => localOnMap(map, numbered, keysScale)) : '';
    if (typeof hex === 'string') {
      notes.push({ kind: 'flagged', line, text: `“${map.name}” has no hex “${label}”, so its text is left out.` });
      continue;
    }
    const key = written.get(keyName(hex)) ?? keyAt(map, hex);
    const secretNotes = [key.secretNotes.trimEnd(), text].filter(Boolean).join('\n\n');
    if (`\n${key.secretNotes}\n`.includes(`\n${text}\n`)) fates.known.push(label);
    else if (!notesSchema.safeParse(secretNotes).success)
      notes.push({ kind: 'flagged', line, text: `Hex ${label} has more text than a note holds, so it is left out.` });
    else {
      if (written.has(keyName(hex)))
        notes.push({ kind: 'flagged', line, text: `Hex ${label} is keyed twice. Both are kept.` });
      else if (secretNotes !== text) fates.joined.push(label);
      written.set(keyName(hex), { ...key, secretNotes });
    }
  }
  const tell = (kind: ImportNote['kind'], labels: string[], what: string): void => {
    const some = listed(labels.length > 8 ? [...labels.slice(0, 8), 'more'] : labels);
    if (some) notes.push({ kind, line: null, text: `${counted(labels.length, 'hex', 'hexes')} ${what}: ${some}.` });
  };
  tell('skipped', fates.known, 'with that text already');
  tell('assumed', fates.joined, 'with notes already, which stay above the new');
  return { keys: [...written.values()], keysMapId, keysScale };
}
