import { randomBytes } from 'node:crypto';
import { lstat, mkdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { refuse } from '@shared/base/refusal';
import type { Campaign } from '@shared/model/campaign/campaign';
import { underlaySchema } from '@shared/model/map/hex-map';
import type { ImageSize, StoredImage } from '@shared/model/map/underlay';
import { imageMeta } from 'image-meta';
import { replaceFile } from './disk/durable-write';
import { errorCode, fileRefusal } from './disk/file-problems';

const FORMATS = ['png', 'jpg', 'webp'] as const;

/** Of Exif's eight orientations. */
const FIRST_SIDEWAYS = 5;

interface ImageHeader extends ImageSize {
  format: (typeof FORMATS)[number];
}

/** The format and size that a file declares, without decoding it. Null for anything else, or a header cut short. */
export function readImageHeader(bytes: Buffer): ImageHeader | null {
  try {
    const { type, width, height, orientation = 1 } = imageMeta(bytes);
    const format = FORMATS.find((each) => each === type);
    if (!format || !width || !height) return null;
    // A photograph that is marked as lying on its side is shown turned.
    return orientation >= FIRST_SIDEWAYS ? { format, width: height, height: width } : { format, width, height };
  } catch {
    return null;
  }
}

/** An A0 poster scanned at 300 dots an inch is 9,933 × 14,043 pixels. */
const MOST = { megabytes: 200, megapixels: 150, pixelsASide: 20_000 };

export interface CheckedImage extends ImageHeader {
  bytes: Buffer;
}

/** "Fens.hexmarch.images" for "Fens.hexmarch.json". */
export function imagesFolder(campaignPath: string): string {
  return `${campaignPath.replace(/\.json$/i, '')}.images`;
}

async function readImage(path: string): Promise<CheckedImage> {
  const name = basename(path);
  const stats = await stat(path);
  if (!stats.isFile()) refuse(`${name} is not an image file.`);
  if (stats.size > MOST.megabytes * 2 ** 20) refuse(`${name} is too large: the limit is ${MOST.megabytes} MB.`);
  const bytes = await readFile(path);
  const header = readImageHeader(bytes) ?? refuse(`${name} is not a PNG, JPEG or WebP image.`);
  const { width, height } = header;
  if (Math.max(width, height) > MOST.pixelsASide || width * height > MOST.megapixels * 1e6) {
    const limits = `${MOST.pixelsASide} pixels a side and ${MOST.megapixels} megapixels`;
    refuse(`${name} is ${width} × ${height} pixels, and the limits are ${limits}. Save it smaller.`);
  }
  return { ...header, bytes };
}

async function writeImage(campaignPath: string, imageName: string, bytes: Buffer): Promise<void> {
  const folder = imagesFolder(campaignPath);
  try {
    // Not recursive: if the campaign's own folder has gone, it must not be made again.
    await mkdir(folder).catch((error: unknown) => errorCode(error) === 'EEXIST' || Promise.reject(error));
    if ((await lstat(folder)).isSymbolicLink()) refuse(`${basename(folder)} is a link, so no image is put in it.`);
    await replaceFile(join(folder, imageName), [bytes]);
  } catch (error) {
    throw fileRefusal(`The image could not be put in ${basename(folder)}`, error);
  }
}

/** Checks an image and gives it a new name, ready to be copied. */
export async function takeImage(source: string) {
  const { bytes, format, width, height } = await readImage(source).catch((error: unknown) => {
    throw fileRefusal(`${basename(source)} could not be read`, error);
  });
  const imageName = `scan-${randomBytes(8).toString('hex')}.${format}`;
  const image: StoredImage = { imageName, width, height };
  return { image, putBeside: (campaignPath: string) => writeImage(campaignPath, imageName, bytes) };
}

export async function storeImage(campaignPath: string, source: string): Promise<StoredImage> {
  const { image, putBeside } = await takeImage(source);
  await putBeside(campaignPath);
  return image;
}

/** The folder may have come from a stranger, so its images are checked again, and no link is followed out of it. */
export async function readStoredImage(campaignPath: string, imageName: string): Promise<CheckedImage> {
  if (!underlaySchema.shape.imageName.safeParse(imageName).success) refuse('That is not the name of a stored image.');
  const folder = imagesFolder(campaignPath);
  const path = join(folder, imageName);
  try {
    for (const each of [folder, path]) {
      if ((await lstat(each)).isSymbolicLink()) refuse(`${basename(each)} is a link, which is not followed.`);
    }
    return await readImage(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') refuse(`${imageName} is missing from the folder ${basename(folder)}.`);
    throw fileRefusal(`${imageName} could not be read`, error);
  }
}

export function imageNamesIn({ maps, sites }: Pick<Campaign, 'maps' | 'sites'>): string[] {
  const scans = Object.values(maps).map(({ underlay }) => underlay);
  const pictures = Object.values(sites).flatMap(({ levels }) => Object.values(levels).map(({ picture }) => picture));
  return [...new Set([...scans, ...pictures].flatMap((image) => image?.imageName ?? []))];
}

/** Copies the images that a campaign uses and the other lacks. Gives the reason for each that could not be copied. */
export async function copyImages(imageNames: string[], fromCampaign: string, toCampaign: string): Promise<string[]> {
  const problems: string[] = [];
  for (const imageName of imageNames) {
    // A name is never given to two images.
    if (await readStoredImage(toCampaign, imageName).catch(() => null)) continue;
    await readStoredImage(fromCampaign, imageName)
      .then(({ bytes }) => writeImage(toCampaign, imageName, bytes))
      .catch((error: Error) => problems.push(error.message));
  }
  return problems;
}
