import { realpath, rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Refusal, refuse } from '@shared/base/refusal';
import type { BackupOffer } from '@shared/model/campaign/backups';
import { NewerFormat } from '@shared/model/campaign/read-campaign';
import type { Engine } from '../campaign-file';
import {
  bytesToCampaign,
  CAMPAIGN_EXTENSION,
  campaignNameFromPath,
  createCampaignFile,
  readCampaignBytes,
} from '../campaign-file';
import { lockCampaign } from '../campaign-lock';
import { errorCode, fileRefusal } from '../disk/file-problems';
import { Backups } from './backups';

/**
 * Null for a file that a backup would not help: a sound one, one that cannot be read, or one from a newer Hexmarch,
 * unless that took the place of a version which is still waiting for the referee's choice.
 */
async function troubleWith(path: string, engine: Engine): Promise<Omit<BackupOffer, 'backup'> | null> {
  const isMissing = await realpath(path).then(
    () => false,
    (error: unknown) => errorCode(error) === 'ENOENT',
  );
  if (isMissing) return { cause: 'missing', problem: `${basename(path)} is no longer in its folder.` };
  const bytes = await readCampaignBytes(path).catch(() => null);
  try {
    if (bytes) bytesToCampaign(bytes, basename(path), engine);
  } catch (error) {
    if (!(error instanceof Refusal)) return null;
    if (!(error instanceof NewerFormat)) return { cause: 'damaged', problem: error.message };
    const rivals = await new Backups(path, engine).list('rival').catch(() => []);
    if (rivals.length > 0) return { cause: 'newer', problem: error.message };
  }
  return null;
}

export async function offerFor(path: string, engine: Engine): Promise<BackupOffer | null> {
  const trouble = await troubleWith(path, engine);
  const backup = trouble && (await new Backups(path, engine).newestSound().catch(() => null));
  return backup && trouble && { ...trouble, backup };
}

/** Puts a backup in the place of a file that does not open. Gives the name that the file was set aside under. */
export async function rescue(path: string, engine: Engine, backupId: string, now = new Date()): Promise<string | null> {
  const campaign = await new Backups(path, engine).read(backupId);
  const lock = await lockCampaign(path);
  try {
    // A sync program may have finished its work since the offer was made.
    const trouble =
      (await troubleWith(path, engine)) ??
      refuse(`${basename(path)} has changed since, and was left alone. Open it again.`);
    const stamp = now.toISOString().slice(0, 19).replaceAll(':', '-');
    const aside =
      trouble.cause !== 'missing'
        ? `${campaignNameFromPath(path)} ${trouble.cause} ${stamp}${CAMPAIGN_EXTENSION}`
        : null;
    if (aside) await rename(path, join(dirname(path), aside));
    await createCampaignFile(path, campaign);
    return aside;
  } catch (error) {
    throw fileRefusal(`${basename(path)} could not be set aside`, error);
  } finally {
    await lock.release();
  }
}
