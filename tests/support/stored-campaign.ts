import { join } from 'node:path';
import { builtInContent, builtInSample } from '@node/campaigns/built-in-content';
import { createCampaignFile } from '@node/storage/campaign-file';
import type { Campaign } from '@shared/model/campaign/campaign';
import { normalHuman } from '@shared/model/party/character';
import { sampleCampaign } from '@shared/play/campaign/sample-campaign';
import type { Patch } from 'immer';
import { withMembers } from './parties';
import { temporaryFolder } from './temporary-folder';

/** The sample, with one character whom tests can name. */
export function campaignWithOdo(): Campaign {
  const sample = sampleCampaign({ seed: 1 }, builtInContent(), builtInSample());
  return withMembers(
    { ...sample, name: 'Marches' },
    { ...sample.characters, odo: normalHuman('odo', 'Odo Þórsson', 6) },
  );
}

export async function storedCampaign(): Promise<{ folder: string; path: string; campaign: Campaign }> {
  const folder = temporaryFolder();
  const path = join(folder, 'marches.hexmarch.json');
  const campaign = campaignWithOdo();
  await createCampaignFile(path, campaign);
  return { folder, path, campaign };
}

export function renaming(name: string): Patch[] {
  return [{ op: 'replace', path: ['name'], value: name }];
}
