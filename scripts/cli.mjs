import { pathToFileURL } from 'node:url';
import { CLI_ENTRY, returnToUsersFolder } from './checkout/folders.mjs';
import { prepareCheckout } from './checkout/prepare-checkout.mjs';
import { runScript } from './set-up-messages.mjs';

await runScript(async () => {
  prepareCheckout();
  returnToUsersFolder();
  await import(pathToFileURL(CLI_ENTRY).href);
});
