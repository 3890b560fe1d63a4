import { ensureBuild } from './build.mjs';
import { ensureDependencies } from './dependencies.mjs';
import { OUT_FOLDER, PROJECT_FOLDER } from './folders.mjs';
import { checkNodeVersion } from './node-version.mjs';

/** Installs and builds whatever is missing or stale. It uses only Node's own modules, as it runs before any install. */
export function prepareCheckout() {
  checkNodeVersion(process.versions.node);
  ensureDependencies(PROJECT_FOLDER);
  ensureBuild(PROJECT_FOLDER, OUT_FOLDER);
}
