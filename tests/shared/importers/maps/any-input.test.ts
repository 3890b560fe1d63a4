import { Refusal } from '@shared/base/refusal';
import { textMapperFormat } from '@shared/exchange/importers/maps/text-mapper/text-mapper';
import { worldographerFormat } from '@shared/exchange/importers/maps/worldographer/worldographer';
import type { Format } from '@shared/exchange/importers/reading';
import { terrainIdAt } from '@shared/model/map/terrain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sourceOf, validMaps } from '../../../support/imported-maps';
import { worldographerFile } from '../../../support/worldographer-file';

const TEXT_MAPPER = `# hexmarch terrain {"words":"goo","id":"goo","name":"Goo","glyph":"swamp"}
option horizontal
-0100 goo
0000 green forest village "Ashby" 24 "Woods" rotate(20)
# hexmarch place {"secrecy":"hidden","notes":"Eels"}
01.00 hill name="Knoll" lord="Hob"
010101 water
-0100-0100 river "Ash"
include gnomeyland.txt`;

const WORLDOGRAPHER = worldographerFile({
  numbering: 'numberFirstCol="1" numberFirstRow="1"',
  columns: [
    [0, 7],
    [1, 1],
  ],
  body: `<features><feature type="Town" uuid="u"><location x="150" y="150"/><label>Ash</label></feature></features>
<labels><label rotate="10"><location x="375" y="300"/>Wolds</label></labels>
<shapes><shape tags="road"><p x="150" y="150"/><p type="c" cx1="9" cy1="9" cx2="9" cy2="500" x="375" y="600"/></shape></shapes>
<notes><note parent="u" key="WORLD,1,1"><notetext><![CDATA[<p>Eels</p>]]></notetext></note></notes>`,
});

const SPLINTERS = [...'"<>/-.=&|#\n\t 09', '99', '1e99', '__proto__', 'constructor', '&#0;', '<![CDATA[', '<!D', '```'];

function mutationsOf(text: string): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(4), fc.oneof(fc.constantFrom(...SPLINTERS), fc.string()));
  return fc
    .array(fc.noBias(edit), { maxLength: 4 })
    .map((edits) => edits.reduce((whole, [at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut), text));
}

/** How many maps were read. Each is valid, and has nothing on it that is off its ground. */
function mapsOrRefusal(format: Format, text: string, scale = '6'): number {
  try {
    const reading = format.read(sourceOf(text, { answers: { scale } }));
    const maps = reading ? validMaps(reading) : [];
    for (const { grid, places, labels, keys, paths } of maps) {
      const marked = [places, labels, keys].flatMap((marks) => Object.values(marks).map(({ hex }) => hex));
      const hexes = [...marked, ...Object.values(paths).flatMap((path) => path.hexes)];
      expect(hexes.filter((hex) => terrainIdAt(grid, hex) === null)).toEqual([]);
    }
    return maps.length;
  } catch (error) {
    if (error instanceof Refusal) return 0;
    throw error;
  }
}

test.each([
  [textMapperFormat.name, textMapperFormat, TEXT_MAPPER],
  [worldographerFormat.name, worldographerFormat, WORLDOGRAPHER],
])('%s, however damaged, gives valid maps or a refusal', (_, format, text) => {
  let mapCount = 0;
  const texts = fc.oneof(
    { arbitrary: mutationsOf(text), weight: 9 },
    { arbitrary: fc.string({ unit: 'binary' }), weight: 1 },
  );
  const holds = fc.property(texts, fc.constantFrom('6', '24'), (damaged, scale) => {
    mapCount += mapsOrRefusal(format, damaged, scale);
  });
  fc.assert(holds, { seed: 1, numRuns: 1000 });
  expect(mapCount).toBeGreaterThan(300);
});

test.each(['"', 'a=', ' ', '0101-', '"a" a(', '&', '<a ', '9'])(
  'a line of %j over and over is got through',
  (piece) => {
    const line = piece.repeat(40_000);
    expect(mapsOrRefusal(textMapperFormat, `0101 hill ${line}\n${line}\ninclude default.txt`)).toBe(1);
    const body = `<notes><note key="WORLD,1,1"><notetext><![CDATA[${line}]]></notetext></note></notes>`;
    expect(mapsOrRefusal(worldographerFormat, worldographerFile({ body }))).toBe(1);
  },
);
