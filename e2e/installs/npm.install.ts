import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT_FOLDER } from '../../scripts/checkout/folders.mjs';
import { expect, test } from '../support/fixtures';
import { readPdf } from '../support/read-pdf';
import { run, whileOpen, windowTitled } from './programs';

const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];

async function expectToOpenAndPrint(hexmarch: string, folder: string, userData: string): Promise<void> {
  const file = join(folder, 'marches.hexmarch.json');
  await run(folder, hexmarch, 'new', file, '--sample');
  await whileOpen([hexmarch, file], userData, async () => {
    await windowTitled('^The Bell of Hollin Abbey .* Hexmarch$');
  });

  await run(folder, hexmarch, 'print', file, 'rules', '--rules', 'cyclopedia', '--out', 'rules.pdf');
  const pdf = await readPdf(join(folder, 'rules.pdf'));
  expect(pdf).toMatchObject({ pages: 1, widthMm: 210, heightMm: 297, embedsFonts: true });
  expect(pdf.text).toContain('Cyclopedia');
}

/** A repository of the files as they are now, committed or not. */
async function snapshotRepository(folder: string): Promise<string> {
  const repository = join(folder, 'hexmarch.git');
  await run(folder, 'git', 'init', '--bare', repository);
  const git = (...args: string[]) => run(PROJECT_FOLDER, 'git', `--git-dir=${repository}`, '--work-tree=.', ...args);
  await git('add', '--all');
  await git('-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '--no-gpg-sign', '-m', 'Test');
  return `git+${pathToFileURL(repository).href}`;
}

test('a packed tarball installs globally, opens the app and prints', async ({ folder, userData }) => {
  const packed = await run(PROJECT_FOLDER, 'npm', 'pack', '--silent', '--pack-destination', folder);
  const prefix = join(folder, 'global');
  await run(folder, 'npm', 'install', '--global', '--prefix', prefix, ...QUICKLY, join(folder, packed.trim()));
  await expectToOpenAndPrint(join(prefix, 'bin', 'hexmarch'), folder, userData);
});

test('a git URL installs into a folder, opens the app and prints', async ({ folder, userData }) => {
  await run(folder, 'npm', 'init', '--yes');
  await run(folder, 'npm', 'install', ...QUICKLY, await snapshotRepository(folder));
  await expectToOpenAndPrint(join(folder, 'node_modules', '.bin', 'hexmarch'), folder, userData);
});
