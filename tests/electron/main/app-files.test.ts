import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveAppFile } from '@node/main/security/app-files';
import { STYLE_NONCE_PLACEHOLDER } from '@node/main/security/content-policy';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../support/temporary-folder';

async function pagesFolder(): Promise<string> {
  const outside = temporaryFolder();
  const pages = join(outside, 'pages');
  await mkdir(pages);
  await writeFile(join(outside, 'secret.js'), 'secret');
  await writeFile(join(pages, 'notes.txt'), 'notes');
  await writeFile(join(pages, 'index.html'), STYLE_NONCE_PLACEHOLDER);
  return pages;
}

test('each response has a fresh nonce, the same in the page and in its policy', async () => {
  const folder = await pagesFolder();
  const first = await serveAppFile(folder, 'app://hexmarch/index.html');
  const nonce = await first.text();
  expect(first.headers.get('Content-Security-Policy')).toContain(`style-src 'self' 'nonce-${nonce}'`);
  expect(await (await serveAppFile(folder, 'app://hexmarch/index.html')).text()).not.toBe(nonce);
});

test.each([
  'app://hexmarch/../secret.js',
  'app://hexmarch/..%2fsecret.js',
  'app://hexmarch/%2e%2e/secret.js',
  'app://hexmarch/..\\secret.js',
  'app://hexmarch/index.html%00.js',
  'app://hexmarch/notes.txt',
  'app://hexmarch/',
  'app://other/index.html',
])('%s is not served', async (url) => {
  expect((await serveAppFile(await pagesFolder(), url)).status).toBe(404);
});
