import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from '../run-step.mjs';
import { announce, SetUpFailure } from '../set-up-messages.mjs';

const INSTALL_OPTIONS = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
// npm hands its own options down to scripts, as in `npm install --global` or `npm pack --dry-run`.
const NOT_INHERITED = ['--global=false', '--dry-run=false'];

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}

/**
 * Compares the lockfile with npm's own record of what it installed, so an `npm ci` run by hand counts too.
 * @param {string} project
 */
export function dependenciesAreCurrent(project) {
  const record = join(project, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(project, 'package-lock.json'))).every(([folder, wanted]) => {
    const isTheProject = folder === '';
    const isForAnotherPlatform = wanted.optional && !installed[folder];
    if (isTheProject || isForAnotherPlatform) return true;
    return installed[folder]?.version === wanted.version && existsSync(join(project, folder));
  });
}

/** @param {string} project */
export function ensureDependencies(project) {
  if (dependenciesAreCurrent(project)) return;
  // On Windows `npm` is a batch file, which cannot be started without a shell.
  const npm = process.env.npm_execpath;
  if (!npm) throw new SetUpFailure('The dependencies are missing or out of date. Run "npm ci" first.');
  announce('Installing dependencies (npm ci)...');
  runStep(
    'The dependencies could not be installed. Check the connection to the npm registry and try again.',
    process.execPath,
    [npm, 'ci', ...INSTALL_OPTIONS, ...NOT_INHERITED],
    { cwd: project },
  );
}
