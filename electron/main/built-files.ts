import { fileURLToPath } from 'node:url';

// Relative to the bundle in out/main, not to this source file.
export const PRELOAD_FILE = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url));
export const PAGES_FOLDER = fileURLToPath(new URL('../renderer', import.meta.url));
