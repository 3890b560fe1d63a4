import { expect, it } from 'vitest';
import { fighter } from '../../support/skirmish';
import { run, tinyCampaign } from '../../support/tiny-campaign';

it('a cure in camp heals the wounded and is spent', () => {
  const spells = [{ name: 'Cure', spellId: 'cure', castingTime: 1, isSpent: false }];
  const party = [fighter({ spells }), fighter({ id: 'bran', name: 'Bran', hitPoints: 1, maxHitPoints: 9 })];
  const basic = { reach: { who: 'friends', count: '1' }, effects: [{ kind: 'healing', dice: '4' }] };
  const cure = { id: 'cure', name: 'Cure', list: 'cleric', basic, advanced: basic };
  const { characters } = run(
    { ...tinyCampaign({ party }), spells: { cure } },
    { type: 'cast-on-party', characterId: 'ada', preparedId: 'spell-1' },
  );
  expect([characters.bran.hitPoints, characters.ada.spells[0].isSpent]).toEqual([5, true]);
});
