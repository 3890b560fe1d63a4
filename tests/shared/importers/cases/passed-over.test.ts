import { describe, expect, it } from 'vitest';
import { doubtTexts, readText } from '../../../support/import-cases';

const imp = (attack, rest = 'ML 8') => readText(`Imp: AC 6, HD 2, Att 1 × bite (${attack}), MV 120' (40'), ${rest}`);

describe('words that change a figure', () => {
  it.each(['half 1d6', '1d6 halved', '1d6 tripled'])('doubts damage of “%s”', (damage) => {
    expect(doubtTexts(imp(damage))).toEqual([expect.stringContaining(`“${damage}” was taken as the plain dice.`)]);
  });

  it('reads a morale in words with no colon, or doubts it', () => {
    expect(imp('1d6', 'Morale fearless').creatures[0].creature.morale).toBeGreaterThanOrEqual(19);
    expect(doubtTexts(imp('1d6', 'Morale plucky'))).toEqual([expect.stringContaining('It is not a rating.')]);
  });

  it('doubts a bonus to its first attack', () => {
    const read = imp('1d6', 'ML 8\n- Pounce: Its first attack is at +2 to hit.');
    expect(doubtTexts(read)).toEqual([expect.stringContaining('first attack is at +2')]);
  });
});
