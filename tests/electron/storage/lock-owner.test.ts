import { uptime } from 'node:os';
import { isGone, type System, thisProcessAsOwner } from '@node/storage/campaign-lock';
import { beforeEach, expect, test, vi } from 'vitest';

vi.mock('node:os', async (original) => ({ ...(await original<object>()), uptime: vi.fn() }));

// With Fast Startup the uptime runs on through every shutdown: this computer seems to have been up since 1990.
beforeEach(() => void vi.mocked(uptime).mockReturnValue((Date.now() - Date.UTC(1990, 0)) / 1000));

/** The lock of a pid that is in use, taken at eight in the evening. */
async function lastNightsOwner() {
  return { ...(await thisProcessAsOwner()), processStart: null, lockedAt: Date.UTC(2024, 2, 5, 20) };
}

function answering(platform: NodeJS.Platform, expectedProgram: string, answer: string): System {
  return {
    platform,
    run: async (program, args) => (program === expectedProgram && args.join().includes(`${process.pid}`) ? answer : ''),
  };
}

test.each([
  ['win32', 'powershell.exe', '2024-03-06T08:15:02.1234560Z\r\n', '2024-03-05T19:59:58.0000000Z\r\n'],
  ['darwin', 'ps', 'Wed Mar  6 08:15:02 2024    \n', 'Tue Mar  5 19:59:58 2024    \n'],
] as const)('on %s, a process that began after the lock is not its owner', async (platform, program, after, before) => {
  const owner = await lastNightsOwner();
  expect(await isGone(owner, answering(platform, program, after))).toBe(true);
  expect(await isGone(owner, answering(platform, program, before))).toBe(false);
});

test('when the system will not say, the lock stands unless the computer has restarted', async () => {
  const owner = await lastNightsOwner();
  const silent: System = { platform: 'win32', run: () => Promise.reject(new Error('blocked by policy')) };
  expect(await isGone(owner, silent)).toBe(false);
  vi.mocked(uptime).mockReturnValue(600);
  expect(await isGone(owner, silent)).toBe(true);
});
