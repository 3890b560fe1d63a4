import { seenBy } from '@shared/model/campaign/campaign';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { nextToReveal } from '@shared/rules/combat/combatants/labels';
import { conditionOf } from '@shared/rules/combat/effects/conditions';
import { inDisguise } from '@shared/views/players/disguises';
import { knownFight } from '@shared/views/players/known-fight';
import { reportRequest, reportTitle, sheetTitle } from '@shared/views/print/default-request';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { creature } from '../../support/sheets';
import { run, tinyCampaign } from '../../support/tiny-campaign';
import { type FightCommand, TrackedFight, trackedFight } from '../../support/tracked-fight';

function seen(record: FightRecord) {
  return knownFight(seenBy({ ...trackedFight().campaign, fights: { [record.id]: record } }));
}

test('the turn order names the party, and gives only the party’s hit points', () => {
  const tracked = trackedFight().begin().hurt('ada', 2);
  const maxHitPoints = tracked.fight.combatants[0]?.members[0]?.maxHitPoints ?? 0;
  expect(seen(tracked.record)).toEqual({
    round: 1,
    phase: 'acting',
    combatants: [
      { name: 'Ada', turn: 'now', health: { hitPoints: maxHitPoints - 2, maxHitPoints } },
      { name: 'Foes', turn: 'to-come', health: null },
    ],
  });
  expect(seen(tracked.pass('ada').record)?.combatants).toMatchObject([
    { name: 'Foes', turn: 'now' },
    { name: 'Ada', turn: 'none' },
  ]);
});

test('neither the foes’ number nor their wounds make any difference', () => {
  const many = trackedFight({ count: 9 }).begin();
  expect(seen(many.hurt(many.orcId, 3, 1).record)).toEqual(seen(trackedFight({ count: 4 }).begin().record));
});

test('an invisible foe is left out, and its turn is passed over', () => {
  const record = structuredClone(trackedFight().begin({ 'ada/Initiative': 10, Initiative: 1 }).record);
  expect(seen(record)?.combatants[0]).toMatchObject({ name: 'Foes', turn: 'now' });
  for (const combatant of record.state.combatants) combatant.conditions = [conditionOf('invisible')];
  expect(seen(record)?.combatants).toMatchObject([{ name: 'Ada', turn: 'now' }]);
});

const ORCS = { creatureId: 'orc', count: 2, distanceYards: 9 } as const;

test('a prepared or finished fight is not shown, and a prepared one does not hide the one in hand', () => {
  expect(knownFight(run(tinyCampaign(), { type: 'prepare-fight', ...ORCS }))).toBeNull();
  expect(knownFight(trackedFight().send({ type: 'end-fight' }).campaign)).toBeNull();
  const prepared = new TrackedFight(run(trackedFight().begin().campaign, { type: 'prepare-fight', ...ORCS }));
  expect(knownFight(prepared.hurt(prepared.orcId, 1).campaign)?.round).toBe(1);
});

test('of two open fights, the one that was last played is shown', () => {
  const first = trackedFight().begin();
  first.campaign = run(first.campaign, { type: 'open-fight', ...ORCS });
  expect(knownFight(first.campaign)?.round).toBe(0);
  expect(knownFight(first.pass('ada').campaign)?.round).toBe(1);
});

test('a fight that the party has walked away from is hidden until it is played again', () => {
  const tracked = trackedFight().begin().hurt('ada', 5);
  tracked.campaign = run(tracked.campaign, { type: 'travel', until: 'dawn' });
  expect(knownFight(tracked.campaign)).toBeNull();
  expect(knownFight(tracked.pass('ada').campaign)?.round).toBe(1);
});

describe('what the foes are called', () => {
  const creatures = [creature(), creature({ id: 'doppelganger', name: 'doppelganger', plural: 'doppelgangers' })];
  const namesIn = ({ campaign }: TrackedFight) => knownFight(campaign)?.combatants.map(({ name }) => name);
  const joining = (creatureId: string, count = 1, sideId: string | null = 'foes'): FightCommand => ({
    type: 'add-creatures',
    creatureId,
    count,
    sideId,
    positionYards: 0,
  });

  function reveal(tracked: TrackedFight): TrackedFight {
    const { rows = [], trueName = '' } = nextToReveal(tracked.fight) ?? {};
    return tracked.send({ type: 'show-as', labels: Object.fromEntries(rows.map(({ id }) => [id, trueName])) });
  }

  test('no kind, number, name, split or newcomer makes any difference, in a fight or a chase', () => {
    const anyChange = fc.record({
      kind: fc.constantFrom('split', 'join', 'third-side', 'rename'),
      count: fc.integer({ min: 1, max: 3 }),
    });
    const property = fc.property(
      fc.integer({ min: 20, max: 30 }),
      fc.array(anyChange, { maxLength: 5 }),
      (size, changes) => {
        const [many, lone] = [trackedFight({ creatures, count: size, yards: 90 }), trackedFight({ yards: 90 })];
        for (const { kind, count } of changes) {
          const combatantId = many.orcId;
          if (kind === 'split') many.send({ type: 'split-mob', combatantId, count });
          else if (kind === 'rename') many.send({ type: 'edit-row', combatantId, name: 'Werewolves' });
          else many.send({ ...joining('doppelganger', count, kind === 'join' ? 'foes' : null), positionYards: 90 });
        }
        expect(namesIn(many)).toEqual(['Ada', 'Foes']);
        expect(knownFight(many.campaign)).toEqual(knownFight(lone.campaign));
        for (const each of [many, lone]) each.send({ type: 'chase-from-fight', quarrySideId: 'party' });
        expect(knownFight(many.campaign)).toEqual(knownFight(lone.campaign));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test('revealing names one kind at a time, with no number, and lasts through splits, newcomers and rounds', () => {
    const tracked = trackedFight({ creatures, count: 23 }).send(joining('doppelganger'));
    tracked.send({ type: 'split-mob', combatantId: tracked.orcId, count: 1 });
    expect(namesIn(reveal(tracked))).toEqual(['Ada', 'Orcs', 'Foes']);
    tracked.send({ type: 'split-mob', combatantId: tracked.orcId, count: 1 }).send(joining('orc', 4)).begin();
    expect(namesIn(tracked)?.sort()).toEqual(['Ada', 'Foes', 'Orcs']);
    expect(namesIn(reveal(tracked))?.sort()).toEqual(['Ada', 'Doppelganger', 'Orcs']);

    tracked.campaign = run(tracked.campaign, { type: 'open-fight', ...ORCS });
    expect(namesIn(tracked)).toEqual(['Ada', 'Foes']);
  });

  test('a foe that is unseen by nature is not listed until it is given a label', () => {
    const powers = [{ id: 'unseen', name: 'Unseen', on: 'always', traits: [{ kind: 'unseen' }] }];
    const tracked = trackedFight({ creatures: [creature({ powers })] });
    expect(knownFight(tracked.campaign)).toBeNull();
    expect(namesIn(tracked.begin())).toEqual(['Ada']);
    expect(namesIn(tracked.send({ type: 'show-as', labels: { [tracked.orcId]: 'A voice' } }))).toEqual([
      'Ada',
      'A voice',
    ]);
  });

  test('a disguise is not undone by the key that reveals, and can be taken off', () => {
    const tracked = trackedFight();
    tracked.send({ type: 'show-as', labels: { [tracked.orcId]: 'The reeve' } });
    expect([namesIn(tracked), nextToReveal(tracked.fight)]).toEqual([['Ada', 'The reeve'], undefined]);
    expect(namesIn(tracked.send({ type: 'show-as', labels: { [tracked.orcId]: null } }))).toEqual(['Ada', 'Foes']);
  });

  test('a disguise is kept in the words of the report and the name of its file, but a label that names the kind is none', () => {
    const tracked = trackedFight({ count: 2 });
    const told = (label: string, text: string) =>
      inDisguise(tracked.send({ type: 'show-as', labels: { [tracked.orcId]: label } }).fight, text);
    expect(told('Orc raiders', 'The orcs fled')).toBe('The orcs fled');
    expect(told('Pilgrims', 'The orcs fled. Ada’s torch felled Orc 2')).toBe(
      'Pilgrims fled. Ada’s torch felled one of the Pilgrims',
    );
    const request = reportRequest(tracked.campaign, tracked.fightId, 'a4');
    expect(sheetTitle(tracked.campaign, request)).toBe('2 Pilgrims at 0507 report');
  });

  test('once any kind is revealed, the report keeps the secret of those that were not', () => {
    const chief = creature({ id: 'chief', name: 'orc chief', plural: 'orc chiefs' });
    const tracked = trackedFight({ creatures: [...creatures, chief], count: 2 }).send(joining('chief'));
    const titled = (showsTrueNames?: boolean) =>
      reportTitle(tracked.record, { sheet: 'report', paper: 'a4', fightId: '', showsPlace: false, showsTrueNames });
    expect([titled(), titled(false)]).toEqual(['2 orcs', '2 foes']);

    tracked.send({ type: 'show-as', labels: { [tracked.fight.combatants.at(-1)?.id ?? '']: 'Orc chief' } });
    expect([titled(), titled(true)]).toEqual(['2 foes', '2 orcs']);
    expect(inDisguise(tracked.fight, 'Orc 2 and Orc chief died')).toBe('One of the foes and Orc chief died');
  });

  test('one row in disguise is not given away by a row of its kind that was left neutral', () => {
    const tracked = trackedFight({ count: 2 });
    tracked.send({ type: 'split-mob', combatantId: tracked.orcId, count: 1 });
    tracked.send({ type: 'show-as', labels: { [tracked.fight.combatants.at(-1)?.id ?? '']: 'Pilgrims' } });
    expect(inDisguise(tracked.fight, 'The orcs fled')).toBe('Pilgrims fled');
  });

  test('a creature on the party’s side keeps its secret too', () => {
    expect(namesIn(trackedFight({ creatures }).send(joining('doppelganger', 1, 'party')))).toEqual([
      'Ada',
      'Allies',
      'Foes',
    ]);
  });

  test('an ambush is not shown until it is sprung', () => {
    const tracked = trackedFight().send({ type: 'edit-side', sideId: 'party', changes: { isSurprised: true } });
    expect(knownFight(tracked.campaign)).toBeNull();
    expect(knownFight(tracked.begin().campaign)?.round).toBe(1);
  });
});
