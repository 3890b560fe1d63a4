import type { SavedCampaign } from './campaign';
import { collectionsOf } from './collections';
import { brokenFight, type KnownRuleSets } from './soundness/fights';
import { brokenClock, brokenParties } from './soundness/travel';

function misfiledRecord(campaign: SavedCampaign, sound?: SavedCampaign): string | null {
  const checked = new Set(sound ? collectionsOf(sound).map(([, records]) => records) : []);
  for (const [collection, records] of collectionsOf(campaign)) {
    if (checked.has(records)) continue;
    for (const [key, record] of Object.entries(records)) {
      if (key !== record.id) return `In ${collection}, the record under "${key}" has the id "${record.id}".`;
    }
  }
  return null;
}

/** Or deleting one entry could take another. Play keeps the ids rising, so only a file needs the check. */
function misnumberedEntry({ journal }: SavedCampaign): string | null {
  const index = journal.findIndex(({ id }, at) => id <= (journal[at - 1]?.id ?? -1));
  return index < 0 ? null : `In the journal, entry ${index + 1} needs a higher id than the one before it.`;
}

function unknownRuleSet(campaign: SavedCampaign, ruleSets: KnownRuleSets): string | null {
  const ids = [
    campaign.settings.ruleSetId,
    ...Object.values(campaign.fights).map(({ state }) => state.rules.ruleSetId),
  ];
  const unknown = ids.find((id) => !ruleSets.some((ruleSet) => ruleSet.id === id));
  return unknown ? `It uses the rule set "${unknown}", which this version of Hexmarch does not have.` : null;
}

function brokenMap({ maps, terrains }: SavedCampaign): string | null {
  for (const map of Object.values(maps)) {
    const missing = Object.values(map.grid.legend).find((id) => !terrains[id]);
    if (missing) return `The map "${map.name}" uses the terrain "${missing}", which is not in the campaign.`;
  }
  return null;
}

function brokenFights({ fights }: SavedCampaign, ruleSets: KnownRuleSets, sound?: SavedCampaign): string | null {
  if (fights === sound?.fights) return null;
  for (const record of Object.values(fights)) {
    const fault = record === sound?.fights[record.id] ? null : brokenFight(record, ruleSets);
    if (fault) return fault;
  }
  return null;
}

/**
 * The first disagreement between fields that would break play, or null.
 * A table row that names a missing creature is not one of them: it is reported when it is rolled.
 * Collections that it shares with `sound`, a campaign that has passed already, are not searched again.
 */
export function brokenReference(
  campaign: SavedCampaign,
  ruleSets: KnownRuleSets,
  sound?: SavedCampaign,
): string | null {
  return (
    misfiledRecord(campaign, sound) ??
    (sound ? null : misnumberedEntry(campaign)) ??
    unknownRuleSet(campaign, ruleSets) ??
    brokenMap(campaign) ??
    brokenParties(campaign) ??
    brokenClock(campaign) ??
    brokenFights(campaign, ruleSets, sound)
  );
}
