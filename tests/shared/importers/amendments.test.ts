import {
  type Amendment,
  corrected,
  type ItemKind,
  itemKey,
  rulesOfPreview,
  ticked,
  withAllTicked,
} from '@shared/exchange/importers/amendments';
import { FIGURE_TEXT, withFigure } from '@shared/exchange/importers/creatures/figure-text';
import { doubtsOf, doubtText } from '@shared/exchange/importers/doubts';
import { previewToAdditions, readImport } from '@shared/exchange/importers/read-import';
import { describe, expect, it } from 'vitest';
import { rulesOf } from '../../support/plain-fight';

const read = readImport({
  fileName: null,
  terrains: [],
  content: [
    "Fen Adder: AC 6 [13], HD 1*, Att 1 × bite (1d3 + poison), MV 90' (30'), ML 7",
    '',
    "Fen Owl: AC 7 [12], HD 2, Att 2 × claw (1d2), 1 × beak (1d4), MV 30' (10') / 180' (60') flying, ML 8",
    '',
    '## Fen',
    '| d4 | Result |',
    '| - | - |',
    '| 1 | Rain |',
    '| 2 | Fog |',
    '| 4 | Sleet |',
  ].join('\n'),
});
const rules = rulesOfPreview(read);
const [adder, owl] = read.creatures.map(({ creature }) => creature);

function additionsWith(kind: ItemKind, index: number, amendment: Amendment) {
  const amendments = { [itemKey(read, kind, index)]: amendment };
  return previewToAdditions(ticked(read, corrected(read, amendments, []), amendments));
}

describe('the doubts of an import', () => {
  it('name the line, the source and what was guessed', () => {
    expect(doubtsOf(read, read.notes).map((doubt) => doubtText(read, doubt))).toEqual([
      expect.stringMatching(/^Line \d+: .*no row for 3/),
      expect.stringMatching(/^Fen Adder, line 1: .*1d3 \+ poison.*so it kills\.$/),
    ]);
  });
});

describe('in a preview, the referee', () => {
  it('keeps a correction when a creature above it is deleted from the source', () => {
    const edited = readImport({ fileName: null, terrains: [], content: read.text.replace(/.*/, '') });
    const amendments = { [itemKey(read, 'creatures', 1)]: { figures: { armourClass: '3' } } };
    expect(corrected(edited, amendments, []).creatures).toMatchObject([{ creature: { armourClass: 3 } }]);
  });

  it('gets the powers that were read', () => {
    expect(previewToAdditions(read).creatures[0].powers).toMatchObject([{ effects: [{ kind: 'death' }] }]);
  });

  it('unticks a creature, a table, a power or everything', () => {
    expect(additionsWith('creatures', 0, { isLeftOut: true }).creatures).toMatchObject([{ name: 'Fen Owl' }]);
    expect(additionsWith('tables', 0, { isLeftOut: true }).tables).toEqual([]);
    const powersLeftOut = [read.creatures[0].powers[0].words];
    expect(additionsWith('creatures', 0, { powersLeftOut }).creatures[0].powers).toBeUndefined();
    expect(ticked(read, read, withAllTicked(read, {}, false))).toMatchObject({ tables: [], creatures: [] });
  });

  it('corrects figures, and a rider follows its strike', () => {
    const figures = {
      name: 'Adder, Reed',
      hitDice: '2+1',
      attacks: '1 × bite (1d6), 1 × tail (1d2)',
      movement: '6, swim 15',
    };
    expect(additionsWith('creatures', 0, { figures }).creatures[0]).toMatchObject({
      plural: 'reed adders',
      hitDice: { count: 2, bonus: 1 },
      movement: { walk: 6, swim: 15 },
      routines: [{ strikes: [{ damage: '1d6' }, { name: 'tail', damage: '1d2' }] }],
      powers: [{ strike: 'bite' }],
    });
  });

  it('says a power in other words', () => {
    const words = { Poison: 'save vs poison or 2d6 damage' };
    expect(additionsWith('creatures', 0, { words }).creatures[0].powers).toMatchObject([
      { effects: [{ kind: 'harm', dice: '2d6' }] },
    ]);
  });

  it('mends a row', () => {
    expect(additionsWith('tables', 0, { rows: { 2: { min: 3, max: 4, text: 'Hail' } } }).tables[0].rows[2]).toEqual({
      min: 3,
      max: 4,
      text: 'Hail',
    });
  });

  it('can type back any figure as it is shown', () => {
    const printed = { ...owl, hasUsualExperience: false };
    for (const [figure, { write }] of Object.entries(FIGURE_TEXT))
      expect(withFigure(printed, figure, write(printed, rules), rules)).toEqual(printed);
  });

  it('sees and types the figures of the game in use', () => {
    const bx = rulesOf('bx', { 'ascending-ac': true });
    const typed = { armourClass: '15', movement: "90' (30'), swim 120", morale: '9', experience: '45' };
    const shown = (creature: typeof owl) => Object.keys(typed).map((figure) => FIGURE_TEXT[figure].write(creature, bx));
    expect(shown(owl)).toEqual(['12', "30', fly 180'", '8', '20']);
    const changed = Object.entries(typed).reduce((each, [figure, text]) => withFigure(each, figure, text, bx), owl);
    expect(shown(changed)).toEqual(['15', "90', swim 120'", '9', '45']);
    expect(changed).toMatchObject({ armourClass: 4, movement: { walk: 9, swim: 12 }, morale: 15 });
    expect(() => withFigure(owl, 'morale', '13', bx)).toThrow('2 to 12');
    expect(() => withFigure(owl, 'movement', '12', bx)).toThrow('feet a turn');
  });

  it.each([
    ['hitDice', 'many', /“3\+1”/],
    ['morale', '30', /2 to 20/],
    ['movement', 'fast', /fly 24/],
  ])('is told why %s cannot be “%s”', (figure, typed, reason) => {
    expect(() => withFigure(adder, figure, typed, rules)).toThrow(reason);
  });
});
