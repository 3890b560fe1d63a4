import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { prepareCheckout } from './checkout/prepare-checkout.mjs';
import { runTool } from './run-tool.mjs';
import { prepareElectron } from './runtime/electron-runtime.mjs';
import { runScript } from './set-up-messages.mjs';

/** An unpacked build takes the runtime that the tests run on, so it needs no download of its own. */
function localRuntimeOptions() {
  const { folder } = prepareElectron();
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return [`--config.electronDist=${folder}`, `--config.electronVersion=${version}`];
}

await runScript(async () => {
  prepareCheckout();
  const options = process.argv.slice(2);
  const runtime = options.includes('--dir') ? localRuntimeOptions() : [];
  process.exitCode = runTool('electron-builder/cli.js', '--publish=never', ...runtime, ...options);
});
