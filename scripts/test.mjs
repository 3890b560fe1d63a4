import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PROJECT_FOLDER } from './checkout/folders.mjs';
import { prepareCheckout } from './checkout/prepare-checkout.mjs';
import { prepareElectron } from './runtime/electron-runtime.mjs';
import { runScript } from './set-up-messages.mjs';

/**
 * @param {string} tool a script under node_modules
 * @param {string} command
 */
function runTool(tool, command) {
  const script = join(PROJECT_FOLDER, 'node_modules', tool);
  return spawnSync(process.execPath, [script, command], { cwd: PROJECT_FOLDER, stdio: 'inherit' }).status ?? 1;
}

await runScript(async () => {
  prepareCheckout();
  // Playwright's set-up asks for it too, but a machine that cannot run Electron should hear so at once.
  prepareElectron();
  process.exitCode = runTool('vitest/vitest.mjs', 'run') || runTool('@playwright/test/cli.js', 'test');
});
