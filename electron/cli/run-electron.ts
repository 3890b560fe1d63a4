import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { refuse } from '@shared/campaign/refusal';
import { prepareElectron } from '../../scripts/runtime/electron-runtime.mjs';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Runs one of the bundles in out/main to its end. Chromium is noisy, so it is heard only if it fails. */
export async function runElectron(
  entry: 'main' | 'print-main',
  args: readonly string[],
  extraEnv: Record<string, string>,
): Promise<void> {
  const { executable, switches } = prepareElectron();
  const script = fileURLToPath(new URL(`../main/${entry}.js`, import.meta.url));
  // Editors built on Electron set this in their terminals, and it would turn ours into plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const electron = spawn(executable, [script, ...switches, ...args], {
    env: { ...env, ...extraEnv },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let lastWords = '';
  electron.stderr.on('data', (chunk) => {
    lastWords = (lastWords + chunk).slice(-2000);
  });

  // Asked politely, Electron saves before it quits. This process has to outlive it to clean up.
  const passOn = (signal: NodeJS.Signals) => electron.kill(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);
  try {
    const [status, signal] = await once(electron, 'close').catch((error: Error) =>
      refuse(`Electron could not be started: ${error.message}`),
    );
    if (status !== 0 && !electron.killed) {
      refuse(
        `Electron stopped with ${signal ?? `status ${status}`}. ${lastWords.trim().split('\n').slice(-3).join(' ')}`,
      );
    }
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, passOn);
  }
}
