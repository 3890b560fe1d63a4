import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Campaign } from '@shared/campaign/campaign';
import { orRefusal } from '@shared/campaign/refusal';
import type { Backup } from '@shared/ipc/backups';
import { bytesToCampaign, readCampaignBytes } from '../campaign-file';
import { errorCode } from '../disk/file-problems';
import type { Backups } from './backups';

/** What another program did to an open campaign's file. */
export type OutsideChange = { kind: 'removed' } | { kind: 'changed'; backup: Backup };

/** Differs after any write, by renaming or in place. Null if there is no file. */
export async function stampOf(path: string): Promise<string | null> {
  try {
    const { ino, size, mtimeNs } = await stat(path, { bigint: true });
    return `${ino} ${size} ${mtimeNs}`;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return null;
    throw error;
  }
}

/** Sync programs and editors know nothing of the lock. This sees that a save never destroys what they wrote. */
export class FileGuard {
  readonly #path: string;
  readonly #backups: Backups;
  #stamp: string | null;
  #onDisk: Campaign | null;

  /** The stamp is from before the campaign was read, so that a change in between is not missed. */
  constructor(path: string, backups: Backups, stamp: string | null, onDisk: Campaign) {
    this.#path = path;
    this.#backups = backups;
    this.#stamp = stamp;
    this.#onDisk = onDisk;
  }

  async isDisturbed(): Promise<boolean> {
    return (await stampOf(this.#path)) !== this.#stamp;
  }

  holds(campaign: Campaign): boolean {
    return this.#onDisk === campaign;
  }

  /** Call it before each save. Anything new in the file is made a backup. */
  async keepOutsideChange(): Promise<OutsideChange | null> {
    const stamp = await stampOf(this.#path);
    if (stamp === null) return { kind: 'removed' };
    if (stamp === this.#stamp) return null;
    const bytes = await readCampaignBytes(this.#path);
    const read = orRefusal(() => bytesToCampaign(bytes, basename(this.#path)).campaign);
    const theirs = typeof read === 'string' ? null : read;
    // Through JSON, because a field that is undefined in memory is absent from the file.
    const isSame = theirs && isDeepStrictEqual(theirs, JSON.parse(JSON.stringify(this.#onDisk)));
    const backup = isSame ? null : await this.#backups.add([bytes], 'outside', theirs);
    this.#stamp = stamp;
    if (!isSame) this.#onDisk = theirs;
    return backup && { kind: 'changed', backup };
  }

  async noteSaved(campaign: Campaign): Promise<void> {
    this.#stamp = await stampOf(this.#path);
    this.#onDisk = campaign;
  }
}
