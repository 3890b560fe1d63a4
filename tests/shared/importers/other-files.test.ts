import { orRefusal } from '@shared/base/refusal';
import { previewToAdditions } from '@shared/exchange/importers/read-import';
import { creatureSchema } from '@shared/model/bestiary/creature';
import { tableDraftSchema } from '@shared/model/tables/table';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readCase, readText } from '../../support/import-cases';
import { mutationsOf } from '../../support/mutated-imports';

const NESTED =
  '[{"name":"Eel","ac":[7,12],"hd":{"count":2,"special":1},"attacks":[{"name":"bite","count":2,"damage":"1d4"}]}]';

it.each([
  ['fen.ipt', `${readCase('inspiration-pad.ipt').text}Default: [|a|[@2 Road >> implode]] {2d6*10}`],
  ['fen.json', readCase('foundry-actor.json').text],
  ['nested.json', NESTED],
  ['fen.md', readCase('yaml-statblock.md').text],
  ['fen.xlsx', '=== Sheet: Fen ===\nName\tAC\tHD\nEel\t7\t2\n\nd2\tResult\n1\tEel\n2\tPike'],
])('a mangled %s gives sound tables and creatures, or a refusal', (fileName, file) => {
  let count = 0;
  const property = fc.property(mutationsOf(file), (text) => {
    const read = orRefusal(() => previewToAdditions(readText(text, fileName)));
    if (typeof read === 'string') return;
    for (const table of read.tables) tableDraftSchema.parse(table);
    for (const creature of read.creatures) creatureSchema.parse({ ...creature, id: 'eel' });
    count += read.tables.length + read.creatures.length;
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
  expect(count).toBeGreaterThan(10);
});
