import { readFileSync } from 'node:fs';
import { builtInContent } from '@node/campaigns/built-in-content';
import { doubtsOf, doubtText } from '@shared/exchange/importers/doubts';
import { type Preview, readImport } from '@shared/exchange/importers/read-import';

const { terrains, spells } = builtInContent();

export function readText(content: string | Uint8Array, fileName: string | null = null, answers = {}): Preview {
  return readImport({ fileName, content, terrains, spells, answers });
}

/** One of the small inputs in `fixtures/import-cases`. */
export function readCase(fileName: string, answers = {}): Preview {
  return readText(readFileSync(new URL(`../fixtures/import-cases/${fileName}`, import.meta.url)), fileName, answers);
}

export function doubtTexts(preview: Preview): string[] {
  return doubtsOf(preview, preview.notes).map((doubt) => doubtText(preview, doubt));
}
