import { z } from 'zod';
import { type Hex, hexSchema } from '../../../base/hex/axial';
import { orientationSchema } from '../../../base/hex/layout';
import { hexToLabel, numberingSchema } from '../../../base/hex/numbering';
import { LOCAL_HEXES_ACROSS_REGION, localToScale, type Scale, scaleSchema } from '../../../base/hex/region';
import type { RawCampaign } from '../raw-campaign';

const mapSchema = z.object({
  milesPerHex: z.number(),
  places: z.record(z.string(), z.object({ hex: hexSchema })),
  orientation: orientationSchema,
  numbering: z.object({ local: numberingSchema, region: numberingSchema }),
});
const atSchema = z.looseObject({ mapId: z.string(), hex: hexSchema });
const savedSchema = z.object({
  settings: z.object({ scale: scaleSchema }),
  maps: z.record(z.string(), mapSchema),
  journal: z.array(z.looseObject({ at: atSchema.optional() })),
});

/** The scale at which these words give the number of this hex. The last such number decides. */
function scaleOf(words: string, map: z.infer<typeof mapSchema>, { hex }: { hex: Hex }): Scale | undefined {
  const labels = scaleSchema.options.map((scale) =>
    hexToLabel(localToScale(hex, scale), map.numbering[scale], map.orientation),
  );
  const number = words.split(/[\s(),]+|\.(?!-?\d)/).findLast((word) => labels.includes(word));
  return number ? scaleSchema.options[labels.indexOf(number)] : undefined;
}

/** Format 1 did not say which numbering an entry was written in. One that names no hex is like the entry before it. */
export function markJournalNumberings(campaign: RawCampaign): void {
  if (!z.validate(savedSchema, campaign)) return;
  const { settings, maps, journal } = campaign;
  const scales = journal.map(({ at, type, to, where, name, text }) => {
    const [map, words] = [at && maps[at.mapId], to ?? where ?? name ?? text];
    return at && map && type !== 'note' && typeof words === 'string' ? scaleOf(words, map, at) : undefined;
  });
  let scale = scales.find(Boolean) ?? settings.scale;
  for (const [index, { at }] of journal.entries()) {
    scale = scales[index] ?? scale;
    if (at && scale === 'region') at.scale = scale;
  }
}

const bandsSchema = savedSchema.extend({
  bands: z.record(
    z.string(),
    z.looseObject({ name: z.string(), lair: z.object({ mapId: z.string(), placeId: z.string() }).nullable() }),
  ),
});

/** "The orcs of hex 0507" was numbered for their lair, or else for a hex that the journal has. */
export function markBandNames(campaign: RawCampaign): void {
  if (!z.validate(bandsSchema, campaign)) return;
  const { maps, journal, bands } = campaign;
  const met = journal.flatMap(({ at, type }) => (at && (type === 'encounter' || type === 'fight') ? at : []));
  for (const band of Object.values(bands)) {
    if (!/ of hex \S+$/.test(band.name) || band.name.length > 180) continue;
    const home = band.lair && maps[band.lair.mapId]?.places[band.lair.placeId];
    for (const at of band.lair && home ? [{ ...band.lair, ...home }, ...met] : met) {
      const map = maps[at.mapId];
      const scale = map && scaleOf(band.name, map, at);
      if (!map || !scale) continue;
      const miles = map.milesPerHex * (scale === 'region' ? LOCAL_HEXES_ACROSS_REGION : 1);
      band.name = band.name.replace(/hex \S+$/, `${miles}-mile $&`);
      break;
    }
  }
}
