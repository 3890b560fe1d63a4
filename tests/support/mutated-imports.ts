import { Refusal } from '@shared/base/refusal';
import type { Format, Source } from '@shared/exchange/importers/reading';
import { tableDraftSchema } from '@shared/model/tables/table';
import fc from 'fast-check';
import { expect } from 'vitest';

const SPLINTERS = [...'[]{}|\\<>*&#;,:"@-dx019 \n', '[[', ']]', '||', ' as ', '1d66', '0d0', '99999999999', 'null'];

export function sourceOf(text: string): Source {
  return { name: 'Pasted', extension: '', text, terrains: [], answers: {} };
}

/** The text with a few stretches cut out or replaced. */
export function mutationsOf(text: string): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(4), fc.oneof(fc.constantFrom('', ...SPLINTERS), fc.string()));
  return fc
    .array(edit, { minLength: 1, maxLength: 5 })
    .map((edits) => edits.reduce((edited, [at, cut, put]) => edited.slice(0, at) + put + edited.slice(at + cut), text));
}

/** Every table read is valid, nothing is thrown but a refusal, and some of the texts were read. */
export function expectReadOrRefused(format: Format, texts: fc.Arbitrary<string>): void {
  let tableCount = 0;
  const property = fc.property(texts, (text) => {
    try {
      for (const table of format.read(sourceOf(text))?.tables ?? []) {
        tableDraftSchema.parse(table);
        tableCount++;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { seed: 5, numRuns: 800 });
  expect(tableCount).toBeGreaterThan(50);
}
