import { readFileSync } from 'node:fs';
import { reconcileFights } from '@shared/model/campaign/format-1/fight-accounts';
import { traceGrudges } from '@shared/model/campaign/format-1/fight-grudges';
import { shortenFights } from '@shared/model/campaign/format-1/fight-logs';
import { eventsIn } from '@shared/model/combat/fight-log';
import { fightRecordSchema } from '@shared/model/combat/fight-record';
import { describeEvent, isTold } from '@shared/views/combat/describe-event';
import { reportOf } from '@shared/views/combat/report';
import { describe, expect, it } from 'vitest';

const savedFight = () =>
  JSON.parse(readFileSync(new URL('../../fixtures/format-1-typed-fight.json', import.meta.url), 'utf8'));

// Saved by 0.1.0 between rounds. Bran was put from 30 to 20 on the roster, which that log left out.
describe('a fight saved in format 1, with typed hit points', () => {
  const saved = savedFight();
  reconcileFights({ fights: { saved } });
  shortenFights({ fights: { saved } });
  const record = fightRecordSchema.pick({ log: true }).loose().parse(saved);

  it('has a log that reads as it did', () => {
    expect(eventsIn(record.log).filter(isTold).map(describeEvent).slice(2, 9)).toEqual([
      'Orc 1 took 20, leaving −12',
      'Orc 1 fell',
      'Ruling: Ada: hit points changed from 30 to 27',
      'Ruling: Orc 3: hit points changed from 8 to 6',
      'Bran healed 4, to 24',
      'Ruling: Orcs split into 1 and 1 (Orc 3)',
      'Orc 3 changed sides',
    ]);
  });

  it('has a report that adds up', () => {
    const rows = reportOf(saved).rows.map((row) => [row.hitPointsAtStart, row.taken, row.healed, row.hitPointsAtEnd]);
    expect(rows).toEqual([
      [30, 5, 0, 25],
      [30, 10, 4, 24],
      [16, 8, 0, 8],
      [8, 2, 0, 6],
    ]);
  });

  it('does not hold a wound between rounds against the next', () => {
    expect(saved.state.combatants[0]).toMatchObject({ name: 'Ada', wasHurt: false });
  });
});

it('an old chart keeps a change from the roster in the round in which it was made', () => {
  const saved = savedFight();
  saved.log = [1, 2, 3].map((round) => ({ type: 'round-began', round, isSurprise: false }));
  saved.state.round = 3;
  saved.state.combatants = saved.state.combatants.slice(0, 1);
  saved.hitPointsByRound = [30, 30, 25, 25].map((party) => ({ party }));
  reconcileFights({ fights: { saved } });
  shortenFights({ fights: { saved } });
  expect(reportOf(saved).sides[0].hitPoints).toEqual([30, 30, 25, 25]);
});

it('an old fight in mid-round holds against each only the wounds of that round', () => {
  const saved = savedFight();
  const [ada, bran] = saved.state.combatants;
  const target = { id: bran.id, kinId: bran.kinId, name: bran.name };
  saved.log.push(
    { type: 'round-began', round: 2, isSurprise: false },
    { type: 'wounded', actor: null, target, roll: null, modifiers: [], damage: 1, hitPointsLeft: 23 },
  );
  bran.members[0].hitPoints = 23;
  ada.wasHurt = bran.wasHurt = true;
  saved.state.steps = [{ kind: 'act', label: 'Initiative 7', count: 7, turns: [] }];
  reconcileFights({ fights: { saved } });
  expect([ada.wasHurt, bran.wasHurt]).toEqual([false, true]);
});

it.each([
  [2, true],
  [3, undefined],
])('the quarry of an old chase that has run %i of its fight’s 3 rounds was driven off: %s', (roundsRun, isDriven) => {
  const saved = { ...savedFight(), chase: { quarrySideId: 'foes', roundsRun } };
  saved.state.round = 3;
  reconcileFights({ fights: { saved } });
  expect(saved.state.sides[1].wasDrivenOff).toBe(isDriven);
});

it('an old fight knows the grudge that it left, so that a second ending can replace it', () => {
  const [earlier, later] = [{ bands: [{ bandId: 'orcs' }] }, { bands: [{ bandId: 'orcs' }] }];
  traceGrudges({
    bands: { orcs: { grudge: 'The party drew blood on day 1. The party killed 2 of them on day 1. They want Ada.' } },
    fights: { earlier, later },
    journal: ['earlier', 'later'].map((fightId) => ({ type: 'fight', minute: 600, fightId })),
  });
  expect([earlier.bands, later.bands]).toEqual([
    [{ bandId: 'orcs' }],
    [{ bandId: 'orcs', grudge: 'The party killed 2 of them on day 1.' }],
  ]);
});
