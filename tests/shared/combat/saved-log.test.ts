import type { FightEvent } from '@shared/model/combat/fight-log';
import { addToLog, emptyLog, eventsIn, fightLogSchema } from '@shared/model/combat/fight-log';
import { describeEvent } from '@shared/views/combat/describe-event';
import { expect, it } from 'vitest';
import { fighter } from '../../support/skirmish';
import { trackedFight } from '../../support/tracked-fight';

const ada = { id: 'ada', kinId: 'ada', name: 'Ada' };
const orcs = { id: 'mob-1', kinId: 'foes/orc', name: 'Orcs' };
const thac0 = { label: 'THAC0', value: 20 };

function blow(actor: typeof ada, target: typeof ada, isTyped: boolean): FightEvent {
  const blows = [
    { roll: { dice: 'd20', total: 7, isTyped }, isHit: false },
    { roll: null, isHit: true },
  ];
  return { type: 'attacked', actor, target, weapon: 'Club', needed: [{ ...thac0 }], blows };
}

it('a log lists each name and modifier once, and gives back the events that it was given', () => {
  const events = [blow(ada, orcs, true), blow(orcs, ada, false), blow({ ...ada, name: 'Ada the Bold' }, orcs, false)];
  const log = emptyLog();
  for (const event of events) addToLog(log, [event]);
  expect(log).toMatchObject({
    who: [ada, orcs, { name: 'Ada the Bold' }],
    modifiers: [thac0],
    events: [
      { actor: 0, target: 1, needed: [0], blows: [{ roll: ['d20', 7, 'typed'] }, { roll: null }] },
      { actor: 1, target: 0, needed: [0], blows: [{ roll: ['d20', 7] }, { roll: null }] },
      { actor: 2 },
    ],
  });
  expect(eventsIn(fightLogSchema.parse(JSON.parse(JSON.stringify(log))))).toEqual(events);
});

it('a log still reads when a name has been taken out of it by hand', () => {
  const log = { ...emptyLog(), events: [{ type: 'fell' as const, target: 3 }] };
  expect(eventsIn(log).map(describeEvent)).toEqual(['Someone fell']);
});

it('a finished fight keeps no notes, and taking it up again costs the roster none', () => {
  const tracked = trackedFight({ party: [fighter({ notes: 'Owed a year’s pay.' })] }).begin();
  tracked.send({ type: 'end-fight' });
  expect(JSON.stringify(tracked.record)).not.toContain('Owed');
  tracked.send({ type: 'reopen-fight' }).hurt('ada', 1);
  expect(tracked.campaign.characters.ada?.notes).toBe('Owed a year’s pay.');
});
