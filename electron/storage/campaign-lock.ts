import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { refuse } from '@shared/base/refusal';
import { z } from 'zod';
import { errorCode, fileRefusal } from './disk/file-problems';

const lockOwnerSchema = z.object({
  pid: z.number().int().positive(),
  host: z.string(),
  /** Milliseconds since 1970. */
  lockedAt: z.number(),
  /** Where the system tells it. It sets the owner apart from a later process with the same pid. */
  processStart: z.string().nullable(),
});
export type LockOwner = z.infer<typeof lockOwnerSchema>;

/** The clock may have been corrected between a process's start and its taking the lock. */
const CLOCK_SLACK_MS = 60_000;
const ASKING_PATIENCE_MS = 10_000;

export interface System {
  platform: NodeJS.Platform;
  /** Runs a program and gives what it printed. */
  run(program: string, args: string[]): Promise<string>;
}

const THIS_SYSTEM: System = {
  platform: process.platform,
  async run(program, args) {
    const env = { ...process.env, LC_ALL: 'C', TZ: 'UTC' };
    return (await promisify(execFile)(program, args, { env, timeout: ASKING_PATIENCE_MS, windowsHide: true })).stdout;
  },
};

export async function thisProcessAsOwner(): Promise<LockOwner> {
  const processStart = (await linuxProcess(process.pid))?.start ?? null;
  return { pid: process.pid, host: hostname(), lockedAt: Date.now(), processStart };
}

function isOnThisComputer(owner: LockOwner): boolean {
  return owner.host === hostname();
}

/** True only when that is certain, which it never is for another computer. */
export async function isGone(owner: LockOwner, system = THIS_SYSTEM): Promise<boolean> {
  if (!isOnThisComputer(owner)) return false;
  if (!isRunning(owner.pid)) return true;
  const running = system.platform === 'linux' ? await linuxProcess(owner.pid) : null;
  if (running && owner.processStart) return running.hasExited || running.start !== owner.processStart;
  // A process that began after the lock was taken has only inherited the pid. The time of booting alone
  // cannot show that, because Windows's Fast Startup keeps the uptime running through a shutdown.
  const bootedAt = Date.now() - uptime() * 1000;
  const startedAt = await startTimeOf(owner.pid, system).catch(() => Number.NaN);
  return owner.lockedAt < (startedAt || bootedAt) - CLOCK_SLACK_MS;
}

/** In milliseconds since 1970, or NaN if the system does not say. */
async function startTimeOf(pid: number, { platform, run }: System): Promise<number> {
  if (platform !== 'win32') {
    const date = (await run('ps', ['-o', 'lstart=', '-p', String(pid)])).trim();
    return Date.parse(date && `${date} UTC`);
  }
  // Unlike Get-Process, this answers for the system's own services too.
  const query = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CreationDate.ToUniversalTime().ToString('o')`;
  return Date.parse((await run('powershell.exe', ['-NoProfile', '-NonInteractive', '-Command', query])).trim());
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent: it only asks whether the process exists.
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

async function linuxProcess(pid: number): Promise<{ start: string; hasExited: boolean } | null> {
  const status = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => null);
  if (status === null) return null;
  // See proc_pid_stat(5). The program's name comes before these fields, and may hold spaces.
  const fields = status.slice(status.lastIndexOf(')') + 2).split(' ');
  return { start: fields[19] ?? '', hasExited: fields[0] === 'Z' };
}

/** Writing or clearing a lock takes milliseconds, so one that has been half done for this long is abandoned. */
const ABANDONED_AFTER_MS = 2000;
const RETRY_MS = 50;
const MAX_TRIES = 100;

const claimSchema = lockOwnerSchema.extend({ id: z.string().optional(), lockPath: z.string().optional() });
type Claim = z.infer<typeof claimSchema>;

/** The ids of the locks that this process holds, or is trying to. */
const ownClaims = new Set<string>();

export interface CampaignLock {
  release(): Promise<void>;
}

export function lockPathOf(campaignPath: string): string {
  return `${campaignPath}.lock`;
}

/** Makes this process the campaign's only writer, or refuses and says who is. */
export async function lockCampaign(campaignPath: string): Promise<CampaignLock> {
  const lockPath = lockPathOf(campaignPath);
  const id = randomUUID();
  const claim = `${JSON.stringify({ ...(await thisProcessAsOwner()), id, lockPath } satisfies Claim)}\n`;
  ownClaims.add(id);
  try {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      if (await succeedsUnlessPresent(writeFile(lockPath, claim, { flag: 'wx' }))) {
        return { release: () => release(lockPath, claim).finally(() => void ownClaims.delete(id)) };
      }
      const owner = await readOwner(lockPath);
      if (owner && !(await isVoid(owner, lockPath))) refuse(inUseMessage(campaignPath, owner));
      if (!(await clearIfAbandoned(lockPath))) await sleep(RETRY_MS);
    }
    return refuse(`${basename(campaignPath)} is locked. If no other Hexmarch has it open, delete ${lockPath}.`);
  } catch (error) {
    ownClaims.delete(id);
    if (['EACCES', 'EPERM', 'EROFS'].includes(errorCode(error) ?? '')) {
      refuse(
        `${basename(campaignPath)} is in a read-only folder, so play could not be saved. Copy it elsewhere and open that.`,
      );
    }
    throw fileRefusal(`${basename(campaignPath)} could not be opened for saving`, error);
  }
}

/** Its owner has gone, or it came along when a folder was moved or copied, and locks nothing here. */
async function isVoid(claim: Claim, lockPath: string): Promise<boolean> {
  if (await isGone(claim)) return true;
  if (!isOnThisComputer(claim) || !claim.id || !claim.lockPath) return false;
  const [here, original] = await Promise.all(
    [lockPath, claim.lockPath].map((path) => stat(path, { bigint: true }).catch(() => null)),
  );
  const isOriginal = here?.ino === original?.ino && here?.dev === original?.dev;
  // Another process whose folder was moved is about to follow it.
  return claim.pid === process.pid ? !(ownClaims.has(claim.id) && isOriginal) : original !== null && !isOriginal;
}

function inUseMessage(campaignPath: string, owner: LockOwner): string {
  const where = isOnThisComputer(owner) ? `(process ${owner.pid})` : `on the computer "${owner.host}"`;
  return (
    `${basename(campaignPath)} is open in another Hexmarch ${where}. Close it there first. ` +
    `If it is not open, delete ${lockPathOf(campaignPath)}.`
  );
}

/** Two processes may find the same dead lock. They take turns, or the slower would delete the faster's new one. */
async function clearIfAbandoned(lockPath: string): Promise<boolean> {
  const turn = `${lockPath}.clearing`;
  if (!(await succeedsUnlessPresent(mkdir(turn)))) {
    if (await isOld(turn)) await rm(turn, { recursive: true, force: true });
    return false;
  }
  try {
    const owner = await readOwner(lockPath);
    const isAbandoned = owner ? await isVoid(owner, lockPath) : await isOld(lockPath);
    if (isAbandoned) await rm(lockPath, { force: true });
    return isAbandoned;
  } finally {
    await rm(turn, { recursive: true, force: true });
  }
}

async function release(lockPath: string, claim: string): Promise<void> {
  try {
    if ((await readFile(lockPath, 'utf8')) === claim) await rm(lockPath);
  } catch {
    // A lock that cannot be deleted is recovered once this process has gone.
  }
}

async function readOwner(lockPath: string): Promise<Claim | null> {
  try {
    return claimSchema.parse(JSON.parse(await readFile(lockPath, 'utf8')));
  } catch {
    return null;
  }
}

async function isOld(path: string): Promise<boolean> {
  const stats = await stat(path).catch(() => null);
  return stats !== null && Math.abs(Date.now() - stats.mtimeMs) > ABANDONED_AFTER_MS;
}

async function succeedsUnlessPresent(creation: Promise<unknown>): Promise<boolean> {
  try {
    await creation;
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}
