import { statSync } from 'node:fs';
import { join } from 'node:path';
import { tryStep } from '../run-step.mjs';
import { SetUpFailure } from '../set-up-messages.mjs';

const SET_USER_ID = 0o4000;

/**
 * Chromium's sandbox needs user namespaces, which Ubuntu 24.04 withholds, or else a helper that root owns.
 * Without either, Electron aborts with a message that does not say what to do.
 * @param {string} runtimeFolder
 */
export function checkSandbox(runtimeFolder) {
  const helper = join(runtimeFolder, 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  if (!stats || (stats.uid === 0 && stats.mode & SET_USER_ID)) return;
  const canProbe = tryStep('unshare', ['--version']).succeeded;
  if (!canProbe || tryStep('unshare', ['--user', '--map-root-user', 'true']).succeeded) return;
  throw new SetUpFailure(
    `This system blocks Electron's sandbox. Run this once: sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  );
}
