import { existsSync } from 'node:fs';
import { lstat, mkdir, readdir, readFile, rename, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import type { Campaign } from '@shared/model/campaign/campaign';
import { Backups, backupsFolder } from './backups/backups';
import type { Engine } from './campaign-file';
import { copyImages, imageNamesIn, imagesFolder } from './campaign-images';
import { createFile } from './disk/durable-write';

const FOLDER_ENDING = /\.(images|backups)$/;

/**
 * Where a missing file may be, if it or one of the folders above it was only renamed. Editors and sync programs put a
 * file aside while they replace it: hidden, with another ending, or as a conflicted copy. Those do not count.
 */
export async function placesAfterRenaming(path: string): Promise<string[]> {
  let renamed = path;
  while (!existsSync(dirname(renamed)) && dirname(renamed) !== renamed) renamed = dirname(renamed);
  const parent = dirname(renamed);
  const entries = await readdir(parent, { withFileTypes: true }).catch(() => []);
  return entries
    .filter((entry) => !entry.isSymbolicLink())
    .map(({ name }) => join(parent, name, relative(renamed, path)))
    .filter(
      (place) =>
        /^[^.].*\.json$/i.test(basename(place)) && !/conflict/i.test(basename(place).replace(basename(path), '')),
    );
}

/** Moves the scans and backups that a campaign's file left behind. Whatever cannot be moved stays where it is. */
export async function bringFoldersAlong(formerPath: string, path: string): Promise<void> {
  for (const folderOf of [imagesFolder, backupsFolder]) {
    await moveFiles(folderOf(formerPath), folderOf(path)).catch(() => {});
  }
}

/**
 * For a file that was renamed, moved or copied alone while it was closed. It is looked for under the names of the
 * folders beside it, and at `knownPaths`. Backups belong to it if their own file has gone and one of them is this campaign.
 */
export async function findOwnFolders(
  path: string,
  engine: Engine,
  campaign: Campaign,
  knownPaths: readonly string[],
): Promise<void> {
  const beside = (await readdir(dirname(path)).catch(() => []))
    .filter((name) => FOLDER_ENDING.test(name))
    .map((name) => join(dirname(path), name.replace(FOLDER_ENDING, '.json')));
  const others = [...new Set([...beside, ...knownPaths])].filter((other) => other !== path);
  for (const other of others) {
    if (!existsSync(other) && (await new Backups(other, engine).holds(campaign))) await bringFoldersAlong(other, path);
    const lacking = imageNamesIn(campaign).filter((name) => !existsSync(join(imagesFolder(path), name)));
    await copyImages(lacking, other, path);
  }
}

/** One by one, because both folders may have files. No name is given to two scans, or to two backups. */
async function moveFiles(from: string, to: string): Promise<void> {
  if (!(await lstat(from)).isDirectory()) return;
  await mkdir(to).catch(() => {});
  if (!(await lstat(to)).isDirectory()) return;
  for (const entry of await readdir(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (!entry.isFile() || existsSync(target)) continue;
    // Renaming cannot reach another disk.
    await rename(source, target).catch(async () => {
      await createFile(target, [await readFile(source)]);
      await rm(source);
    });
  }
  await rmdir(from);
}
