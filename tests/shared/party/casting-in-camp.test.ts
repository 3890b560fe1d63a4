import { describeEntry } from '@shared/views/journal/describe-entry';
import { shownCasts } from '@shared/views/party/casting';
import { expect, it } from 'vitest';
import { fighter } from '../../support/skirmish';
import { refusalOf, run, runScripted, tinyCampaign } from '../../support/tiny-campaign';
import { TrackedFight } from '../../support/tracked-fight';

const CAST = { type: 'cast-on-party', characterId: 'ada', useId: 'spell-1' } as const;

function campWith(spellId: string, bran = {}) {
  const spells = [{ name: 'Spell', spellId, castingTime: 1, isSpent: false }];
  const party = [
    fighter({ spells, levels: { cleric: 9 } }),
    fighter({ id: 'bran', name: 'Bran', hitPoints: 1, maxHitPoints: 20, ...bran }),
  ];
  return tinyCampaign({ party });
}

it('a cure heals the wounded and is spent, though the referee can overrule that', () => {
  const cured = runScripted(campWith('cure-light-wounds'), CAST, { Healing: 4 });
  expect(describeEntry(cured.journal.at(-1))).toBe('Ada cast Spell on Bran. Bran regained 4 hp.');
  expect(refusalOf(cured, CAST)).toBe('Ada has already cast it.');
  expect(runScripted(cured, { ...CAST, overrules: true }, { Healing: 3 }).characters.bran.hitPoints).toBe(8);
});

it('no cure works where healing is slowed', () => {
  const conditions = [{ kind: 'diseased', name: 'Rot', endsAt: null, traits: [{ kind: 'slow-healing', percent: 10 }] }];
  expect(run(campWith('cure-light-wounds', { conditions }), CAST).characters.bran.hitPoints).toBe(1);
});

it('the newly dead are raised, and too weak to act; the long dead are not', () => {
  const dead = run(campWith('raise-dead'), { type: 'mark-dead', characterId: 'bran' });
  expect(run(dead, CAST).characters.bran).toMatchObject({
    isDead: false,
    hitPoints: 1,
    conditions: [{ kind: 'too-weak' }],
  });
  expect(run({ ...dead, minute: dead.minute + 100 * 1440 }, CAST).characters.bran.isDead).toBe(true);
});

it.each([
  ['+1d8', 'Healing', 15],
  ['+1d8+20', 'Healing', 20],
  ['-1d6', 'Damage', 5],
  ['1d8', 'Hit points', 5],
])('a hit-point field takes %s', (hitPointDice, purpose, expected) => {
  const edit = { type: 'edit-character', characterId: 'bran', changes: {}, hitPointDice } as const;
  expect(runScripted(campWith('bless', { hitPoints: 10 }), edit, { [purpose]: 5 }).characters.bran.hitPoints).toBe(
    expected,
  );
});

it('made food feeds the party for the day, and is not hoarded', () => {
  const camp = campWith('create-food');
  expect(run(camp, CAST).party.rations - camp.party.rations).toBe(2);
});

it('water that is made in a fight goes into the stores', () => {
  const camp = campWith('create-water');
  const tracked = new TrackedFight(run(camp, { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 90 }));
  const spell = { name: 'Spell', spellId: 'create-water', castingTime: 0, preparedId: 'spell-1' };
  tracked.begin().send({ type: 'take-turn', combatantId: 'ada', choice: { actionId: 'cast', targetIds: [], spell } });
  // Four days' water for each of nine levels.
  expect(tracked.campaign.party.water - camp.party.water).toBe(36);
  expect(tracked.log).toContainEqual({ type: 'happened', text: 'The party gained 36 water' });
});

it('a cure is not offered as ready while nobody is hurt', () => {
  expect(shownCasts(campWith('cure-light-wounds'))[0].obstacle).toBeNull();
  expect(shownCasts(campWith('cure-light-wounds', { hitPoints: 20 }))[0].obstacle).toBe('Nobody needs it.');
});

it('a spell for foes is not offered as ready', () => {
  expect(shownCasts(campWith('hold-person'))[0].obstacle).toBe('It is for foes, so it is only spent.');
});

it('a cure is not proposed for someone whom it cannot heal', () => {
  const conditions = [{ kind: 'diseased', name: 'Rot', endsAt: null, traits: [{ kind: 'slow-healing', percent: 10 }] }];
  const camp = campWith('cure-light-wounds', { conditions });
  expect(shownCasts(camp)[0].obstacle).toBe('Nobody needs it.');
  const scratched = run(camp, {
    type: 'edit-character',
    characterId: 'ada',
    changes: { hitPoints: 1, maxHitPoints: 2 },
  });
  expect(shownCasts(scratched)[0]).toMatchObject({ obstacle: null, proposed: 'Ada' });
});
