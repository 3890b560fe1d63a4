import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT_FOLDER = fileURLToPath(new URL('../..', import.meta.url));

/** HEXMARCH_OUT_DIR keeps a second build, such as out/trial, apart from one that is running. */
export const OUT_FOLDER = resolve(PROJECT_FOLDER, process.env.HEXMARCH_OUT_DIR || 'out');

export const MAIN_ENTRY = join(OUT_FOLDER, 'main', 'main.js');
export const CLI_ENTRY = join(OUT_FOLDER, 'cli', 'hexmarch.js');

/** npm runs scripts in the project's folder, but file names are typed relative to where the user is. */
export function returnToUsersFolder() {
  if (process.env.INIT_CWD && ['start', 'cli'].includes(process.env.npm_lifecycle_event ?? '')) {
    process.chdir(process.env.INIT_CWD);
  }
}
