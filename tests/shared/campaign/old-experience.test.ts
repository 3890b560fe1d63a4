import { markUsualExperience } from '@shared/model/campaign/format-1/usual-experience';
import { expect, it } from 'vitest';

it.each([
  [9, 'AC 6, HD 3, ML 7', true],
  [9, 'AC 6, HD 3, ML 7, XP 65', undefined],
  [10, 'AC 6, HD 3, ML 11', undefined],
])(
  'a creature of format 1 on base %i, from “%s”, had its experience filled in: %s',
  (armourBase, sourceText, isUsual) => {
    const adder: Record<string, unknown> = { id: 'adder', armourBase, sourceText };
    markUsualExperience({ creatures: { adder }, fights: {} });
    expect(adder.hasUsualExperience).toBe(isUsual);
  },
);
