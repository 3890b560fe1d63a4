import { readFile } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import { z } from 'zod';
import { errorCode } from '../disk/file-problems';

export const lockOwnerSchema = z.object({
  pid: z.number().int().positive(),
  host: z.string(),
  /** Milliseconds since 1970. */
  lockedAt: z.number(),
  /** Where the system tells it. It sets the owner apart from a later process with the same pid. */
  processStart: z.string().nullable(),
});
export type LockOwner = z.infer<typeof lockOwnerSchema>;

/** The time of booting is worked out from the clock, which may have been corrected since. */
const CLOCK_SLACK_MS = 60_000;

export async function thisProcessAsOwner(): Promise<LockOwner> {
  const processStart = (await linuxProcess(process.pid))?.start ?? null;
  return { pid: process.pid, host: hostname(), lockedAt: Date.now(), processStart };
}

export function isOnThisComputer(owner: LockOwner): boolean {
  return owner.host === hostname();
}

/** True only when that is certain, which it never is for another computer. */
export async function isGone(owner: LockOwner): Promise<boolean> {
  if (!isOnThisComputer(owner)) return false;
  if (!isRunning(owner.pid)) return true;
  const running = await linuxProcess(owner.pid);
  if (running && owner.processStart) return running.hasExited || running.start !== owner.processStart;
  const bootedAt = Date.now() - uptime() * 1000;
  return owner.lockedAt < bootedAt - CLOCK_SLACK_MS;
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
