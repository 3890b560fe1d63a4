import { access, constants, realpath } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { applyChange } from '@shared/campaign/apply-change';
import type { Campaign } from '@shared/campaign/campaign';
import { refuse } from '@shared/campaign/refusal';
import type { BackupReason } from '@shared/ipc/backups';
import type { Patch } from 'immer';
import { Low } from 'lowdb';
import { Backups } from './backups/backups';
import type { OutsideChange } from './backups/file-guard';
import { createCampaignFile, readCampaignBytes, readCampaignFile } from './campaign-file';
import { removeAbandonedWrites, replaceFile } from './disk/durable-write';
import { errorCode, fileRefusal } from './disk/file-problems';
import { DurableAdapter } from './durable-adapter';
import { type CampaignLock, lockCampaign } from './lock/campaign-lock';
import { SaveQueue, type SaveState } from './save-queue';

/** A campaign that is open for writing: locked, held in memory, and saved after every change. */
export class CampaignStore {
  readonly path: string;
  readonly backups: Backups;
  #isClosed = false;
  readonly #adapter: DurableAdapter;
  readonly #database: Low<Campaign>;
  readonly #lock: CampaignLock;
  readonly #queue: SaveQueue;

  static async open(
    chosenPath: string,
    report: (state: SaveState) => void = () => {},
    onOutsideChange: (change: OutsideChange) => void = () => {},
  ): Promise<CampaignStore> {
    const path = await writablePath(chosenPath);
    const lock = await lockCampaign(path);
    try {
      const backups = new Backups(path);
      const adapter = new DurableAdapter(path, backups, onOutsideChange);
      // lowdb's "defaults" are the file's own data, so there is never an empty campaign to save over it.
      const database = new Low(adapter, await adapter.read());
      await removeAbandonedWrites(dirname(path), (name) => name === basename(path));
      await backups.tidy();
      return new CampaignStore(path, adapter, database, lock, report);
    } catch (error) {
      await lock.release();
      throw fileRefusal(`${basename(path)} could not be opened`, error);
    }
  }

  private constructor(
    path: string,
    adapter: DurableAdapter,
    database: Low<Campaign>,
    lock: CampaignLock,
    report: (state: SaveState) => void,
  ) {
    this.path = path;
    this.backups = new Backups(path);
    this.#adapter = adapter;
    this.#database = database;
    this.#lock = lock;
    this.#queue = new SaveQueue(() => this.#write(), report);
  }

  get campaign(): Campaign {
    return this.#database.data;
  }

  /** How many changes have been applied since it was opened. */
  get revision(): number {
    return this.#queue.revision;
  }

  get saveState(): SaveState {
    return this.#queue.state;
  }

  /** The campaign as JSON. Asking for it on opening also leaves the first save little to encode. */
  text(): string {
    return this.#adapter.text(this.campaign);
  }

  /** Refuses patches that would make the campaign invalid, and otherwise starts to save. */
  apply(patches: readonly Patch[]): void {
    this.#database.data = applyChange(this.campaign, patches);
    this.#queue.addRevision();
  }

  async backUp(reason: BackupReason, campaign = this.campaign): Promise<void> {
    await this.backups.add(this.#adapter.encode(campaign), reason, campaign);
  }

  /** What it replaces becomes a backup first, or nothing is restored. */
  async restore(backupId: string): Promise<void> {
    const restored = await this.backups.read(backupId);
    // Play can go on while a backup is written, and then that backup is not the last word.
    for (let kept: Campaign | null = null; kept !== this.campaign; ) {
      kept = this.campaign;
      await this.backUp('restore', kept);
    }
    this.#database.data = restored;
    this.#queue.addRevision();
  }

  /** Saves again if another program has changed or removed the file. */
  async lookAtFile(): Promise<void> {
    if (!this.#queue.isIdle) return;
    const isDisturbed = await this.#adapter.isDisturbed().catch(() => true);
    if (isDisturbed && this.#queue.isIdle && !this.#isClosed) this.#queue.writeAgain();
  }

  flush(): Promise<SaveState> {
    return this.#queue.flush();
  }

  /** Saves what is in memory under another name. It replaces nothing but a sound campaign that nobody has open, and backs that up. */
  async saveCopy(chosenPath: string, { mayReplace }: { mayReplace: boolean }): Promise<void> {
    const existing = await realpath(chosenPath).catch(() => null);
    if (existing === this.path) refuse('That is the open campaign. Choose another name for the copy.');
    if (existing === null || !mayReplace) return createCampaignFile(chosenPath, this.campaign);

    const lock = await lockCampaign(existing);
    try {
      const { campaign } = await readCampaignFile(existing).catch((error: Error) =>
        refuse(`${error.message} It was not replaced.`),
      );
      await new Backups(existing).add([await readCampaignBytes(existing)], 'replaced', campaign);
      await replaceFile(existing, this.#adapter.encode(this.campaign));
    } catch (error) {
      throw fileRefusal(`${basename(existing)} could not be saved`, error);
    } finally {
      await lock.release();
    }
  }

  /** Unlocks the file. Call `flush` first: whatever could not be saved is dropped. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#queue.stop();
    await this.#lock.release();
  }

  async #write(): Promise<void> {
    try {
      await this.#database.write();
    } catch (error) {
      throw fileRefusal(`${basename(this.path)} could not be saved`, error);
    }
  }
}

/** Follows links, so that a save replaces the file and not the link, and so that every name shares one lock. */
async function writablePath(chosenPath: string): Promise<string> {
  try {
    const path = await realpath(chosenPath);
    // Saving renames over the file, which would succeed even if it is marked read-only.
    await access(path, constants.W_OK);
    return path;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') refuse(`${chosenPath} does not exist.`);
    throw fileRefusal(`${basename(chosenPath)} could not be opened for saving`, error);
  }
}
