import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PROJECT_FOLDER } from './checkout/folders.mjs';

/**
 * Runs a tool in the terminal, and gives its exit status.
 * @param {string} tool a script under node_modules
 * @param {string[]} args
 */
export function runTool(tool, ...args) {
  const script = join(PROJECT_FOLDER, 'node_modules', tool);
  return spawnSync(process.execPath, [script, ...args], { cwd: PROJECT_FOLDER, stdio: 'inherit' }).status ?? 1;
}
