import { SaveQueue, type SaveState } from '@node/storage/save-queue';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A queue whose writes end when the test says so. */
function slowDisk() {
  const writes: { finish(): void; fail(error: Error): void }[] = [];
  const reports: SaveState[] = [];
  const write = () => new Promise<void>((finish, fail) => writes.push({ finish, fail }));
  return { writes, reports, queue: new SaveQueue(write, (state) => reports.push(state)) };
}

test('changes during a write share the next one, and are reported only once written', async () => {
  const { queue, writes, reports } = slowDisk();
  for (let change = 0; change < 5; change++) queue.addRevision();
  expect(writes).toHaveLength(1);
  writes[0]?.finish();
  await vi.advanceTimersByTimeAsync(0);
  expect(reports).toEqual([{ savedRevision: 1, problem: null }]);
  writes[1]?.finish();
  expect(await queue.flush()).toEqual({ savedRevision: 5, problem: null });
  expect(writes).toHaveLength(2);
});

test('a failed write is reported, and tried again unasked', async () => {
  const { queue, writes, reports } = slowDisk();
  queue.addRevision();
  writes[0]?.fail(new Error('The disk is full.'));
  await vi.advanceTimersByTimeAsync(1000);
  writes[1]?.finish();
  await vi.advanceTimersByTimeAsync(0);
  expect(reports).toEqual([
    { savedRevision: 0, problem: 'The disk is full.' },
    { savedRevision: 1, problem: null },
  ]);
});

test('a stopped queue never writes again, for its lock is gone', async () => {
  const { queue, writes } = slowDisk();
  queue.addRevision();
  const stopping = queue.stop();
  writes[0]?.fail(new Error('The disk is full.'));
  await stopping;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(writes).toHaveLength(1);
});

test('flushing with nothing to save writes nothing', async () => {
  const { queue, writes } = slowDisk();
  await queue.flush();
  expect(writes).toHaveLength(0);
});
