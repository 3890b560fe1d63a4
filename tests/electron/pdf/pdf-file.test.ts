import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { savePdf } from '@node/pdf/pdf-file';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../support/temporary-folder';

const pdf = Buffer.from(
  [
    '%PDF-1.4',
    '1 0 obj\n<</Title (<</Type /Page)>>\nendobj',
    '2 0 obj\n<</Type /Page\n/Parent 4 0 R>>\nendobj',
    '3 0 obj\n<</Type /Page\n/Parent 4 0 R>>\nendobj',
    '4 0 obj\n<</Type /Pages\n/Count 2>>\nendobj',
  ].join('\n'),
);

test('an older PDF is replaced, and only real pages are counted', async () => {
  const path = join(temporaryFolder(), 'rules.pdf');
  await writeFile(path, '%PDF-1.4 older');
  expect(await savePdf(path, pdf)).toEqual({ pages: 2 });
  expect(await readFile(path)).toEqual(pdf);
});

test('any other file is left alone', async () => {
  const folder = temporaryFolder();
  const path = join(folder, 'marches.json');
  await writeFile(path, '{}');
  await expect(savePdf(path, pdf)).rejects.toThrow('marches.json already exists and is not a PDF');
  expect(await readFile(path, 'utf8')).toBe('{}');
  expect(await readdir(folder)).toEqual(['marches.json']);
});
