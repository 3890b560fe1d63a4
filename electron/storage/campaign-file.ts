import { access, constants, readFile, realpath, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { refuse } from '@shared/base/refusal';
import { unicodeEncodingOf } from '@shared/base/text/unicode-encoding';
import type { Glimpse } from '@shared/model/campaign/backups';
import { type Campaign, FORMAT_NAME } from '@shared/model/campaign/campaign';
import { MAX_CAMPAIGN_BYTES, MAX_MEGABYTES } from '@shared/model/campaign/file-limits';
import { type BuiltIns, type ReadCampaign, readCampaign } from '@shared/model/campaign/read-campaign';
import { CampaignEncoder } from './campaign-encoder';
import { createFile } from './disk/durable-write';
import { errorCode, fileRefusal } from './disk/file-problems';

/** All that storage needs from the layers above the model, and so has to be handed. */
export interface Engine extends BuiltIns {
  glimpseOf(campaign: Campaign): Glimpse;
}

/**
 * A file's text, or null if its bytes are in no encoding that we know. Notepad and PowerShell re-save files as
 * UTF-16. Bytes that are not valid are refused, since replacing them would lose letters at the next save.
 */
function decodeText(bytes: Uint8Array): string | null {
  try {
    // As a stream, a file that was cut off in the middle of a letter still decodes, and is reported as cut off.
    return new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return null;
  }
}

export const CAMPAIGN_EXTENSION = '.hexmarch.json';

/** "The Marches" for "The Marches.hexmarch.json". */
export function campaignNameFromPath(path: string): string {
  const name = basename(path).replace(/(\.hexmarch)?(\.json)?$/i, '');
  return name.trim().slice(0, 200) || 'New campaign';
}

/** Reads and validates. It needs no lock, because a save replaces the whole file in one step. */
export async function readCampaignFile(path: string, engine: Engine): Promise<ReadCampaign> {
  return bytesToCampaign(await readCampaignBytes(path), basename(path), engine);
}

export function bytesToCampaign(bytes: Buffer, name: string, engine: Engine): ReadCampaign {
  const text = decodeText(bytes);
  if (text !== null) return readCampaign(text, name, engine);
  return bytes.includes(`"${FORMAT_NAME}"`)
    ? refuse(`${name} is damaged: it is not valid UTF-8 text.`)
    : refuse(`${name} is not a Hexmarch campaign: it is not a text file.`);
}

export async function readCampaignBytes(path: string): Promise<Buffer> {
  const name = basename(path);
  try {
    const stats = await stat(path);
    if (!stats.isFile()) refuse(`${name} is ${stats.isDirectory() ? 'a folder' : 'a device'}, not a campaign file.`);
    if (stats.size > MAX_CAMPAIGN_BYTES) refuse(`${name} is too large for a campaign: over ${MAX_MEGABYTES} MB.`);
    return await readFile(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') refuse(`${path} does not exist.`);
    throw fileRefusal(`${name} could not be read`, error);
  }
}

/** Writes a new campaign file, and refuses if the name is taken. */
export async function createCampaignFile(path: string, campaign: Campaign): Promise<void> {
  const name = basename(path);
  try {
    await createFile(path, new CampaignEncoder().encode(campaign));
  } catch (error) {
    if (errorCode(error) === 'EEXIST') refuse(`${name} already exists, and was left alone. Choose another name.`);
    throw fileRefusal(`${name} could not be created`, error);
  }
}

/** Follows links, so that a save replaces the file and not the link, and so that every name shares one lock. */
export async function writablePath(chosenPath: string): Promise<string> {
  try {
    const path = await realpath(chosenPath);
    // Saving renames over the file, which would succeed even if it is marked read-only.
    await access(path, constants.W_OK);
    return path;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') refuse(`${chosenPath} does not exist.`);
    throw fileRefusal(`${basename(chosenPath)} could not be opened for saving`, error);
  }
}
