import { builtInContent } from '@node/campaigns/built-in-content';
import { addCondition, conditionOf } from '@shared/rules/combat/effects/conditions';
import { outcomeText } from '@shared/rules/combat/turns/rounds';
import { shownCasters } from '@shared/views/combat/casting';
import { powersInPlay } from '@shared/views/combat/powers-in-play';
import { NO_DECIDER, whyNoDecider } from '@shared/views/forecast/odds';
import { expect, it } from 'vitest';
import { plainFight } from '../../support/plain-fight';
import { character } from '../../support/sheets';

const mobOf = (creatureId: string, ...hitPoints: number[]) =>
  builtInContent().creatures.flatMap((creature) => (creature.id === creatureId ? { creature, hitPoints } : []));

it.each([
  ['The giant spider', 'petrified', 'The basilisks turned the party to stone'],
  ['The giant spider', 'paralysed', 'The giant spider and the basilisks won'],
  ['The lair', 'petrified', 'The lair turned the party to stone'],
] as const)('a mixed side called %s, which leaves the party %s, is told as: %s', (name, condition, text) => {
  const { fight } = plainFight({ foes: [...mobOf('giant-spider', 9), ...mobOf('basilisk', 9, 9)] });
  fight.sides[1].name = name;
  addCondition(fight.combatants[0], conditionOf(condition));
  fight.outcome = { reason: 'won', winnerSideId: fight.sides[1].id };
  expect(outcomeText(fight)).toBe(text);
});

it('shows the acting row’s own defences', () => {
  const { fight, rules } = plainFight({ foes: mobOf('troll', 30) });
  const [ada, troll] = fight.combatants;
  expect(powersInPlay({ fight, rules }, troll, [ada])).toMatchObject([
    { isActor: true, text: expect.stringMatching(/fire/i) },
  ]);
});

it('gives each caster a key of their own before initiative', () => {
  const spells = [{ name: 'Sleep', castingTime: 1, isSpent: false }];
  const party = ['a', 'b', 'c', 'd'].map((id) => character({ id, levels: { mage: 1 }, spells }));
  expect(shownCasters(plainFight({ party })).map(({ keys }) => keys)).toEqual([['z'], ['x'], ['c'], ['b']]);
});

it('does not say that nothing decides a fight until all has been weighed', () => {
  expect([whyNoDecider(0.5, true), whyNoDecider(0.5, false), whyNoDecider(1, false)]).toEqual([
    expect.stringContaining('Still weighing'),
    expect.stringContaining('Stopped'),
    NO_DECIDER,
  ]);
});
