import { lstat, mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { createGzip, gunzip } from 'node:zlib';
import { refuse } from '@shared/base/refusal';
import { BACKUP_ID, type Backup, type BackupReason, type Glimpse, glimpseSchema } from '@shared/model/campaign/backups';
import type { Campaign } from '@shared/model/campaign/campaign';
import { MAX_CAMPAIGN_BYTES } from '@shared/model/campaign/file-limits';
import { bytesToCampaign, type Engine } from '../campaign-file';
import { removeAbandonedWrites, replaceFile } from '../disk/durable-write';
import { errorCode, fileRefusal } from '../disk/file-problems';
import { isSameCampaign } from '../guarded-file';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** Those that are made unasked, as the campaign is played. */
function isRoutine({ reason }: Pick<Backup, 'reason'>): boolean {
  return reason === 'opened' || reason === 'timer' || reason === 'command';
}

type Dated = Pick<Backup, 'madeAt' | 'reason'>;

interface Series {
  has(backup: Dated): boolean;
  /** However old they are, so that a campaign left for a year keeps its last evening. */
  newestKept: number;
  /** The length of time from which one is kept in the first hour. */
  firstSpan: number;
}

/** Each is thinned by itself, so that play never crowds out a version that was not chosen. Other reasons are never thinned. */
const SERIES: Series[] = [
  { has: isRoutine, newestKept: 10, firstSpan: 1 },
  { has: ({ reason }) => reason === 'outside', newestKept: 20, firstSpan: HOUR },
  { has: ({ reason }) => reason === 'settled', newestKept: 20, firstSpan: HOUR },
];

/** The length of time from which one backup of this age is kept. */
function spanFor(age: number, firstSpan: number): number {
  if (age < HOUR) return firstSpan;
  if (age < DAY) return HOUR;
  return age < 30 * DAY ? DAY : 7 * DAY;
}

/** Which to delete, so that the newest of each hour, then of each day, then of each week is left. */
export function surplusBackups<Kept extends Dated>(backups: Kept[], now: number): Kept[] {
  return SERIES.flatMap(({ has, newestKept, firstSpan }) => {
    const newestFirst = backups.filter(has).sort((a, b) => b.madeAt - a.madeAt);
    const covered = new Set<string>();
    return newestFirst.filter(({ madeAt }, index) => {
      const span = spanFor(now - madeAt, firstSpan);
      const period = `${span} ${Math.floor(madeAt / span)}`;
      const isCovered = covered.has(period);
      covered.add(period);
      return isCovered && index >= newestKept;
    });
  });
}

const PACKED = '.json.gz';
const GLIMPSE = '.about.json';
/** Unpacking a long campaign takes a second or two, and the last state of a file is among the newest. */
const MOST_COMPARED = 5;

function idFor(madeAt: number, reason: BackupReason): string {
  return `${new Date(madeAt).toISOString().replaceAll(':', '-')}-${reason}`;
}

export function backupsFolder(campaignPath: string): string {
  return `${campaignPath.replace(/\.json$/i, '')}.backups`;
}

/** A campaign's backups, in a folder beside it. Each is the whole file, packed, with a note of what it holds. */
export class Backups {
  readonly folder: string;
  readonly #engine: Engine;

  constructor(campaignPath: string, engine: Engine) {
    this.folder = backupsFolder(campaignPath);
    this.#engine = engine;
  }

  /** Newest first. */
  async list(only?: BackupReason): Promise<Backup[]> {
    const names = await readdir(this.folder).catch((error: unknown) => {
      if (errorCode(error) === 'ENOENT') return [];
      throw fileRefusal(`${basename(this.folder)} could not be read`, error);
    });
    const backups: Backup[] = [];
    for (const name of names.sort().reverse()) {
      const id = name.endsWith(PACKED) ? name.slice(0, -PACKED.length) : '';
      const [, day, hour, minute, second, reason] = BACKUP_ID.exec(id) ?? [];
      const madeAt = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
      if (madeAt && (!only || reason === only))
        backups.push({ id, madeAt, reason: reason as BackupReason, glimpse: await this.#glimpse(id) });
    }
    return backups;
  }

  /** `campaign` is what the bytes hold, or null if they are damaged. A backup is not made twice over. */
  async add(
    chunks: readonly Uint8Array[],
    reason: BackupReason,
    campaign: Campaign | null,
    now = Date.now(),
  ): Promise<Backup> {
    const id = idFor(now, reason);
    const backup = { id, madeAt: now, reason, glimpse: campaign && this.#engine.glimpseOf(campaign) };
    try {
      const packed = await buffer(Readable.from(chunks).pipe(createGzip({ level: 3 })));
      // Not recursive: if the campaign's own folder has gone, it must not be made again.
      await mkdir(this.folder).catch((error: unknown) => errorCode(error) === 'EEXIST' || Promise.reject(error));
      if ((await lstat(this.folder)).isSymbolicLink())
        refuse(`${basename(this.folder)} is a link, so no backup is put in it.`);
      const earlier = await this.list();
      const newest = earlier.find((each) => isRoutine(backup) || each.reason === reason);
      // A restore's is what undoes it, and a rival belongs to the app that will remove it.
      const mayShare = reason !== 'restore' && reason !== 'rival' && newest?.reason !== 'rival';
      if (newest && mayShare && (await this.#packed(newest.id).catch(() => null))?.equals(packed)) return newest;

      if (backup.glimpse) await replaceFile(this.#path(id, GLIMPSE), [Buffer.from(JSON.stringify(backup.glimpse))]);
      await replaceFile(this.#path(id, PACKED), [packed]);
      for (const old of surplusBackups([backup, ...earlier], now)) await this.remove(old.id);
      return backup;
    } catch (error) {
      throw fileRefusal(`No backup could be put in ${basename(this.folder)}`, error);
    }
  }

  async remove(id: string): Promise<void> {
    for (const ending of [PACKED, GLIMPSE]) await rm(this.#path(id, ending), { force: true });
  }

  /** Makes a rival an ordinary backup. Another computer that shares the folder may have done so already. */
  async settle({ id, madeAt }: Backup): Promise<void> {
    for (const ending of [PACKED, GLIMPSE]) {
      await rename(this.#path(id, ending), this.#path(idFor(madeAt, 'settled'), ending)).catch((error: unknown) => {
        if (errorCode(error) !== 'ENOENT') throw fileRefusal(`${basename(this.folder)} could not be changed`, error);
      });
    }
  }

  async read(id: string): Promise<Campaign> {
    const packed = await this.#packed(id).catch((error: unknown) => {
      if (errorCode(error) === 'ENOENT') refuse('That backup is no longer there.');
      throw fileRefusal('That backup could not be read', error);
    });
    const bytes = await promisify(gunzip)(packed, { maxOutputLength: MAX_CAMPAIGN_BYTES }).catch(() =>
      refuse('That backup is damaged: it cannot be unpacked.'),
    );
    return bytesToCampaign(bytes, 'That backup', this.#engine).campaign;
  }

  /** Deletes backups that a killed process left half written. */
  async tidy(): Promise<void> {
    const isOurs = (name: string): boolean => name.endsWith(PACKED) || name.endsWith(GLIMPSE);
    const stats = await lstat(this.folder).catch(() => null);
    // They only waste room, so failing to is no reason to keep a campaign from opening.
    if (stats?.isDirectory()) await removeAbandonedWrites(this.folder, isOurs).catch(() => {});
  }

  /** Whether one of them is this very campaign. */
  async holds(campaign: Campaign): Promise<boolean> {
    const { gameDate } = this.#engine.glimpseOf(campaign);
    const alike = (await this.list().catch(() => [])).filter(({ glimpse }) => glimpse?.gameDate === gameDate);
    for (const { id } of alike.slice(0, MOST_COMPARED)) {
      const kept = await this.read(id).catch(() => null);
      if (kept && isSameCampaign(kept, campaign)) return true;
    }
    return false;
  }

  /** The newest that really opens. A rival that was the last thing played comes before what arrived after it. */
  async newestSound(): Promise<Backup | null> {
    const all = await this.list();
    const lastPlayed = all.find((backup) => backup.reason === 'rival' || isRoutine(backup));
    for (const backup of lastPlayed?.reason === 'rival' ? [lastPlayed, ...all] : all) {
      const campaign = await this.read(backup.id).catch(() => null);
      if (campaign) return { ...backup, glimpse: this.#engine.glimpseOf(campaign) };
    }
    return null;
  }

  #path(id: string, ending: string): string {
    if (!BACKUP_ID.test(id)) refuse('That is not the name of a backup.');
    return join(this.folder, id + ending);
  }

  /** The folder may have come from a stranger, so only a plain file of a likely size is read. */
  async #bytes(path: string, mostBytes: number): Promise<Buffer> {
    const stats = await lstat(path);
    return stats.isFile() && stats.size <= mostBytes ? readFile(path) : refuse(`${basename(path)} is not a backup.`);
  }

  async #packed(id: string): Promise<Buffer> {
    return this.#bytes(this.#path(id, PACKED), MAX_CAMPAIGN_BYTES);
  }

  async #glimpse(id: string): Promise<Glimpse | null> {
    try {
      return glimpseSchema.parse(JSON.parse(String(await this.#bytes(this.#path(id, GLIMPSE), 2 ** 20))));
    } catch {
      return null;
    }
  }
}
