// npm runs this before it packs the project or installs it from git, since out/ is not committed.
import { prepareCheckout } from './checkout/prepare-checkout.mjs';
import { runScript } from './set-up-messages.mjs';

await runScript(async () => prepareCheckout());
