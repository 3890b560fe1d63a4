import { mkdirSync, readdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyImages, imagesFolder, readImageHeader, readStoredImage, storeImage } from '@node/storage/campaign-images';
import { expect, test } from 'vitest';
import { linkToFolder, MAY_LINK_FILES } from '../../support/links';
import { temporaryFolder } from '../../support/temporary-folder';

const bytesOf = (hex: string) => Buffer.from(hex.replaceAll(' ', ''), 'hex');

function pngHeader(width: number, height: number): Buffer {
  const size = [width, height].map((side) => side.toString(16).padStart(8, '0')).join('');
  return bytesOf(`89504e470d0a1a0a 0000000d 49484452 ${size}`);
}

function setUp(bytes: Buffer | string = pngHeader(640, 480)) {
  const folder = temporaryFolder();
  const source = join(folder, 'My map.jpg');
  writeFileSync(source, bytes);
  return { folder, source, campaign: join(folder, 'Fens.hexmarch.json') };
}

const RIFF = '52494646 00000000 57454250';
const JPEG_THUMBNAIL = 'ffe1 000b ffc0 0011 08 0010 0010';
test.each([
  ['png', 'plain', pngHeader(640, 480)],
  ['jpg', 'after a thumbnail and a table', bytesOf(`ffd8 ${JPEG_THUMBNAIL} ffc4 0002 ffc2 0011 08 01e0 0280`)],
  ['webp', 'lossy', bytesOf(`${RIFF} 56503820 00000000 000000 9d012a 8002 e001`)],
  ['webp', 'lossless', bytesOf(`${RIFF} 5650384c 00000000 2f 7fc27700 0000000000`)],
  ['webp', 'extended', bytesOf(`${RIFF} 56503858 0a000000 00000000 7f0200 df0100`)],
])('the size of a %s is read from its header (%s), unless that is cut short', (format, _kind, bytes) => {
  expect(readImageHeader(bytes)).toEqual({ format, width: 640, height: 480 });
  for (let length = 0; length < bytes.length; length++) expect(readImageHeader(bytes.subarray(0, length))).toBeNull();
});

test('a photograph taken on its side has the size that it is shown at', () => {
  const exif = 'ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000';
  expect(readImageHeader(bytesOf(`ffd8 ${exif} ffc0 0011 08 01e0 0280`))).toEqual({
    format: 'jpg',
    width: 480,
    height: 640,
  });
});

test('an image is copied beside the campaign, and named for its content and not its ending', async () => {
  const { folder, source, campaign } = setUp();
  const image = await storeImage(campaign, source);
  expect(image).toEqual({ imageName: expect.stringMatching(/^scan-[0-9a-f]{16}\.png$/), width: 640, height: 480 });
  expect(readdirSync(join(folder, 'Fens.hexmarch.images'))).toEqual([image.imageName]);
  expect((await readStoredImage(campaign, image.imageName)).bytes).toEqual(pngHeader(640, 480));
});

test.each([
  ['<svg xmlns="http://www.w3.org/2000/svg"/>', 'My map.jpg is not a PNG, JPEG or WebP image.'],
  [pngHeader(0, 10), 'is not a PNG'],
  [pngHeader(20_001, 10), 'is 20001 × 10 pixels'],
  [pngHeader(15_000, 10_001), '150 megapixels'],
])('what is not an image, or is too large, is refused and nothing is written (%#)', async (bytes, reason) => {
  const { folder, source, campaign } = setUp(bytes);
  await expect(storeImage(campaign, source)).rejects.toThrow(reason);
  expect(readdirSync(folder)).toEqual(['My map.jpg']);
});

test('an image at the limit of pixels is taken, and one past the limit of bytes is not', async () => {
  const { source, campaign } = setUp(pngHeader(20_000, 7500));
  await expect(storeImage(campaign, source)).resolves.toMatchObject({ width: 20_000 });
  truncateSync(source, 200 * 2 ** 20 + 1);
  await expect(storeImage(campaign, source)).rejects.toThrow('the limit is 200 MB');
});

test('no name or link leads out of the folder of images', async () => {
  const { folder, campaign } = setUp();
  writeFileSync(join(folder, 'outside.png'), pngHeader(1, 1));
  mkdirSync(imagesFolder(campaign));
  const link = join(imagesFolder(campaign), 'link.png');
  if (MAY_LINK_FILES) symlinkSync(join(folder, 'outside.png'), link);
  else linkToFolder(folder, link);
  await expect(readStoredImage(campaign, '../outside.png')).rejects.toThrow('not the name of a stored image');
  await expect(readStoredImage(campaign, 'link.png')).rejects.toThrow('is a link');

  const other = join(folder, 'Other.hexmarch.json');
  linkToFolder(folder, imagesFolder(other));
  await expect(readStoredImage(other, 'outside.png')).rejects.toThrow('is a link');
  await expect(storeImage(other, join(folder, 'outside.png'))).rejects.toThrow('is a link');
});

test('a copy takes the images that are there, and names those that are not', async () => {
  const { folder, source, campaign } = setUp();
  const { imageName } = await storeImage(campaign, source);
  const copy = join(folder, 'Copy.hexmarch.json');
  const problems = await copyImages(['gone.png', imageName], campaign, copy);
  expect(problems).toEqual(['gone.png is missing from the folder Fens.hexmarch.images.']);
  expect(readdirSync(imagesFolder(copy))).toEqual([imageName]);
});
