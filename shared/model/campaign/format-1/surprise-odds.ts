import { z } from 'zod';
import { withOddsRead } from '../../bestiary/surprise-in-words';
import type { RawCampaign } from '../raw-campaign';

const savedSchema = z.object({
  settings: z.object({ ruleSetId: z.string() }),
  creatures: z.record(z.string(), z.looseObject({ special: z.string(), sourceText: z.string().optional() })),
});

const ROLLED_A_D6 = ['adnd1e', 'cyclopedia', 'odnd', 'solstice'];

/** Format 1 had a creature's odds of surprise only in words. In the referee's own, a bare "1–3" is on their game's die. */
export function giveSurpriseOdds(campaign: RawCampaign): void {
  if (!z.validate(savedSchema, campaign)) return;
  const { settings, creatures } = campaign;
  const all = Object.entries(creatures);
  const builtInWords = new Set(all.flatMap(([id, { special }]) => (/^creature-\d+$/.test(id) ? [] : special)));
  for (const [id, creature] of all) {
    const isOnOwnDie = !builtInWords.has(creature.special) && ROLLED_A_D6.includes(settings.ruleSetId);
    creatures[id] = withOddsRead(creature, isOnOwnDie ? 6 : undefined);
  }
}
