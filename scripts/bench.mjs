import { prepareCheckout } from './checkout/prepare-checkout.mjs';
import { runTool } from './run-tool.mjs';
import { prepareElectron } from './runtime/electron-runtime.mjs';
import { runScript } from './set-up-messages.mjs';

await runScript(async () => {
  prepareCheckout();
  prepareElectron();
  const chosen = process.argv.slice(2);
  process.exitCode = runTool('@playwright/test/cli.js', 'test', '--config', 'e2e/bench/bench.config.ts', ...chosen);
});
