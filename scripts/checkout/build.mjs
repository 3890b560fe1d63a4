import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from '../run-step.mjs';
import { announce } from '../set-up-messages.mjs';

const SOURCE_FOLDERS = ['assets', 'electron', 'renderer', 'scripts', 'shared'];
const SOURCE_FILES = ['package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];
const BUILT_FOLDERS = ['cli', 'main', 'preload', 'renderer'];

/**
 * Changes whenever a source is edited, added, renamed or deleted.
 * @param {string} project
 */
export function sourceFingerprint(project) {
  const inFolders = SOURCE_FOLDERS.filter((folder) => existsSync(join(project, folder))).flatMap((folder) =>
    readdirSync(join(project, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const source of [...SOURCE_FILES, ...inFolders].sort()) {
    const stats = statSync(join(project, source), { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${source} ${stats.size} ${stats.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/**
 * @param {string} project
 * @param {string} out
 */
export function ensureBuild(project, out) {
  const stamp = join(out, 'built-from.txt');
  const fingerprint = sourceFingerprint(project);
  const isComplete = existsSync(stamp) && BUILT_FOLDERS.every((folder) => existsSync(join(out, folder)));
  if (isComplete && readFileSync(stamp, 'utf8') === fingerprint) return;

  announce('Building Hexmarch...');
  rmSync(stamp, { force: true });
  const vite = join(project, 'node_modules', 'vite', 'bin', 'vite.js');
  runStep('The build failed.', process.execPath, [vite, 'build', '--app', '--logLevel=warn'], {
    cwd: project,
    // Under a test runner NODE_ENV is "test", which would bundle React's slow development build.
    env: { ...process.env, NODE_ENV: 'production' },
  });
  writeFileSync(stamp, fingerprint);
}
