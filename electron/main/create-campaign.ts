import { rm } from 'node:fs/promises';
import { type Answers, ownCampaign } from '@shared/play/campaign/own-campaign';
import type { BrowserWindow } from 'electron';
import { builtInContent } from '../campaigns/built-in-content';
import { createCampaignFile } from '../storage/campaign-file';
import { takeImage } from '../storage/campaign-images';
import { randomSeed } from '../storage/seed';
import { askWhereToSave, askWhichImage, CAMPAIGN_FILE } from './windows/dialogs';

/** Asks for the scan, if there is one, and where to save. Nothing is written until both are known. Null if cancelled. */
export async function createCampaign(
  window: BrowserWindow | null,
  folder: string,
  answers: Answers,
  seed = randomSeed(),
): Promise<string | null> {
  const source = answers.land.kind === 'scan' ? await askWhichImage(window, folder) : undefined;
  if (source === null) return null;
  const scan = source === undefined ? null : await takeImage(source);
  const campaign = ownCampaign(answers, seed, builtInContent(), scan?.image);
  const choice = await askWhereToSave(window, {
    title: 'New campaign',
    name: answers.name,
    folder,
    kind: CAMPAIGN_FILE,
  });
  if (!choice) return null;
  await createCampaignFile(choice.path, campaign);
  await scan?.putBeside(choice.path).catch(async (error: unknown) => {
    await rm(choice.path);
    throw error;
  });
  return choice.path;
}
