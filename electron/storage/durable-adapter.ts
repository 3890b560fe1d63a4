import { basename } from 'node:path';
import { type Campaign, FORMAT_VERSION } from '@shared/campaign/campaign';
import type { ReadCampaign } from '@shared/campaign/read-campaign';
import type { Adapter } from 'lowdb';
import type { Backups } from './backups/backups';
import { FileGuard, type OutsideChange, stampOf } from './backups/file-guard';
import { CampaignEncoder } from './campaign-encoder';
import { bytesToCampaign, readCampaignBytes } from './campaign-file';
import { replaceFile } from './disk/durable-write';

/**
 * lowdb's own JSON adapter never syncs, stringifies everything each time, and answers a missing file with
 * defaults that its next write saves. This one syncs, reuses bytes, and refuses whatever it cannot read.
 */
export class DurableAdapter implements Adapter<Campaign> {
  readonly #path: string;
  readonly #backups: Backups;
  readonly #onOutsideChange: (change: OutsideChange) => void;
  #guard: FileGuard | null = null;
  readonly #encoder = new CampaignEncoder();
  /** What was read, until it is handed on or out of date. */
  #read: ReadCampaign | null = null;

  constructor(path: string, backups: Backups, onOutsideChange: (change: OutsideChange) => void) {
    this.#backups = backups;
    this.#onOutsideChange = onOutsideChange;
    this.#path = path;
  }

  async read(): Promise<Campaign> {
    const stamp = await stampOf(this.#path);
    const bytes = await readCampaignBytes(this.#path);
    this.#read = bytesToCampaign(bytes, basename(this.#path));
    const { campaign, formatVersion } = this.#read;
    if (formatVersion < FORMAT_VERSION) await this.#backups.add([bytes], 'upgrade', campaign);
    this.#guard = new FileGuard(this.#path, this.#backups, stamp, campaign);
    return campaign;
  }

  async write(campaign: Campaign): Promise<void> {
    const change = await this.#guard?.keepOutsideChange();
    // A sync program that only touches the file would otherwise be answered with a save, for ever.
    if (!change && this.#guard?.holds(campaign)) return;
    if (change?.kind === 'changed') this.#onOutsideChange(change);
    await replaceFile(this.#path, this.encode(campaign));
    await this.#guard?.noteSaved(campaign);
    // Only now is it known that the file went, and not its whole disk.
    if (change?.kind === 'removed') this.#onOutsideChange(change);
  }

  async isDisturbed(): Promise<boolean> {
    return (await this.#guard?.isDisturbed()) ?? false;
  }

  /** On opening this is the file's own text, and the encoding for the first save goes on behind. */
  text(campaign: Campaign): string {
    const text = this.#read?.campaign === campaign ? this.#read.exactText : null;
    if (text === null) return Buffer.concat(this.encode(campaign)).toString();
    this.#read = null;
    // Whatever cannot be encoded will fail again in the save, which reports it.
    this.#encoder.prepare(campaign).catch(() => {});
    return text;
  }

  encode(campaign: Campaign): Buffer[] {
    this.#read = null;
    return this.#encoder.encode(campaign);
  }
}
