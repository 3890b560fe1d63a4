import { runCli } from '@node/cli/run-cli';
import { expect } from 'vitest';

/** Runs the command line in this process. */
export async function hexmarch(...args: string[]): Promise<{ status: number; stdout: string; stderr: string }> {
  const heard = { stdout: '', stderr: '' };
  const status = await runCli(args, {
    out(text) {
      heard.stdout += text;
    },
    error(text) {
      heard.stderr += text;
    },
  });
  return { status, ...heard };
}

/** A refusal is one line on standard error, exit status 1, and nothing on standard output. */
export async function expectRefusal(args: string[], message: string): Promise<void> {
  const { status, stdout, stderr } = await hexmarch(...args);
  expect(stderr).toContain(message);
  expect(stderr).toMatch(/^.+\n$/);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
}
