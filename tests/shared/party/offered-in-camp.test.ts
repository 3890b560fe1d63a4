import { emptyPack } from '@shared/model/party/inventory';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { shownCasts } from '@shared/views/party/casting';
import { expect, it } from 'vitest';
import { fighter } from '../../support/skirmish';
import { run, runScripted, tinyCampaign } from '../../support/tiny-campaign';

const mage = (spellId: string) =>
  fighter({ spells: [{ name: 'Spell', spellId, castingTime: 1, isSpent: false }], levels: { mage: 20 } });

it('Dispel magic lifts a spell from a friend', () => {
  const conditions = [{ kind: 'charmed', name: 'Charmed', endsAt: null, spellLevel: 1 }];
  const party = [mage('dispel-magic-mage'), fighter({ id: 'bran', name: 'Bran', conditions })];
  const cast = { type: 'cast-on-party', characterId: 'ada', useId: 'spell-1', targetId: 'bran' } as const;
  expect(run(tinyCampaign({ party }), cast).characters.bran.conditions ?? []).toEqual([]);
});

it('a Dispel magic that fails says so', () => {
  const conditions = [{ kind: 'charmed', name: 'Charmed', endsAt: null, spellLevel: 20 }];
  const party = [mage('dispel-magic-mage'), fighter({ id: 'bran', name: 'Bran', conditions })];
  const cast = { type: 'cast-on-party', characterId: 'ada', useId: 'spell-1', targetId: 'bran' } as const;
  // Against an equal it needs 11.
  const { journal } = runScripted(tinyCampaign({ party }), cast, { 'Dispelling Charmed': 10 });
  expect(describeEntry(journal.at(-1))).toBe('Ada cast Spell on Bran. Spell failed against Charmed.');
});

it('a Fireball is not offered as if it would do something', () => {
  expect(shownCasts(tinyCampaign({ party: [mage('fireball')] }))).toMatchObject([
    { obstacle: 'It is for foes, so it is only spent.', targets: [] },
  ]);
});

it('what is in the pack is offered once, or to each if it works on its user, and never to the mule', () => {
  const items = [
    { name: 'Oil', count: 2, poundsEach: 1, holds: { spellId: 'burning-oil' } },
    { name: 'Scroll', count: 1, poundsEach: 0, holds: { spellId: 'mirror-image' } },
  ];
  const mule = fighter({ id: 'mule', name: 'Mule', role: 'animal', pack: { ...emptyPack(), items } });
  const party = [mule, fighter(), fighter({ id: 'bran', name: 'Bran' })];
  expect(shownCasts(tinyCampaign({ party })).map(({ label }) => label)).toEqual([
    'Ada: Scroll',
    'Bran: Scroll',
    'Ada: Oil',
  ]);
});

it('a blessing on the whole party does not list their names', () => {
  const party = [mage('bless'), fighter({ id: 'bran', name: 'Bran' }), fighter({ id: 'cai', name: 'Cai' })];
  expect(shownCasts(tinyCampaign({ party }))[0].proposed).toBe('everyone');
});
