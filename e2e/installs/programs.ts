import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';

const ADDED_BY_NPM = /^(INIT_CWD|npm_(package_.*|lifecycle_.*|config_local_prefix))$/;

/** Runs a program to its end and gives what it printed. A failure throws, with its standard error. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  // A user's terminal has none of what `npm run` adds, which would point npm back at the checkout.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ADDED_BY_NPM.test(name)));
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

/** Keeps an app open for as long as `use` takes, then asks it to quit and waits until it has. */
export async function whileOpen(
  [program, ...args]: [string, ...string[]],
  userData: string,
  use: () => Promise<void>,
): Promise<void> {
  const app = spawn(program, args, { cwd: userData, env: { ...process.env, HEXMARCH_USER_DATA: userData } });
  const ended = once(app, 'exit');
  const output: string[] = [];
  for (const stream of [app.stdout, app.stderr]) stream.on('data', (chunk) => output.push(String(chunk)));
  try {
    await use();
  } catch (error) {
    console.error(output.join(''));
    throw error;
  } finally {
    app.kill();
    await ended;
  }
}

/** Waits for a window whose title matches, and gives its X11 id. */
export async function windowTitled(pattern: string): Promise<string> {
  let found = '';
  const search = async () => {
    found = await run('.', 'xdotool', 'search', '--onlyvisible', '--name', pattern).catch(() => '');
    return found;
  };
  await expect.poll(search, `a window titled ${pattern}`).not.toBe('');
  return found.trim().split('\n')[0] ?? '';
}
