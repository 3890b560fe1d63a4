import type { Campaign } from '@shared/campaign/campaign';
import { refuse } from '@shared/campaign/refusal';
import type { Patch } from 'immer';
import { CampaignStore } from './campaign-store';

/** Locks a campaign, saves the one that `update` makes of it, and unlocks it. If `update` refuses, nothing is written. */
export async function updateCampaignFile<Result extends { campaign: Campaign }>(
  path: string,
  update: (campaign: Campaign) => Result,
): Promise<Result> {
  const store = await CampaignStore.open(path);
  try {
    const result = update(store.campaign);
    store.apply(
      Object.entries(result.campaign).map(([field, value]): Patch => ({ op: 'replace', path: [field], value })),
    );
    const { problem } = await store.flush();
    return problem ? refuse(problem) : result;
  } finally {
    await store.close();
  }
}
