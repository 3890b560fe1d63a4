import { basename } from 'node:path';
import { applyChange } from '@shared/model/campaign/apply-change';
import type { BackupReason } from '@shared/model/campaign/backups';
import { type Campaign, FORMAT_VERSION } from '@shared/model/campaign/campaign';
import type { Patch } from 'immer';
import { Backups } from './backups/backups';
import { CampaignEncoder } from './campaign-encoder';
import { type Engine, writablePath } from './campaign-file';
import { lockCampaign } from './campaign-lock';
import { errorCode, fileRefusal } from './disk/file-problems';
import { GuardedFile } from './guarded-file';

/**
 * Locks a campaign that nobody has open, backs it up, saves the one that `update` makes of it, and unlocks it.
 * If `update` refuses, nothing is written.
 */
export async function updateCampaignFile<Result extends { campaign: Campaign }>(
  chosenPath: string,
  engine: Engine,
  update: (campaign: Campaign) => Result,
  reason: BackupReason = 'command',
): Promise<Result> {
  const path = await writablePath(chosenPath);
  const lock = await lockCampaign(path);
  try {
    const { file, bytes, campaign, formatVersion } = await GuardedFile.open(path, engine);
    const result = update(campaign);
    const updated = applyChange(
      campaign,
      Object.entries(result.campaign).map(([field, value]): Patch => ({ op: 'replace', path: [field], value })),
      engine.ruleSets,
    );
    const chunks = new CampaignEncoder().encode(updated);
    await new Backups(path, engine).add([bytes], formatVersion < FORMAT_VERSION ? 'upgrade' : reason, campaign);
    await file.replace(chunks, updated);
    return result;
  } catch (error) {
    throw errorCode(error) ? fileRefusal(`${basename(path)} could not be saved`, error) : error;
  } finally {
    await lock.release();
  }
}
