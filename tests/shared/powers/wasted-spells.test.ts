import { RULE_SETS } from '@shared/rule-sets/registry';
import { readySpells } from '@shared/rules/combat/combatants/sheets';
import { stockLibrary } from '@shared/rules/combat/powers/usables';
import { beginRound } from '@shared/rules/combat/turns/rounds';
import { playNext } from '@shared/rules/combat/turns/tactics';
import { describe, expect, it } from 'vitest';
import { act, type PlainFight, plainFight, playRound, rulesOf } from '../../support/plain-fight';
import { countWith } from '../../support/powers';
import { character, creature } from '../../support/sheets';
import { ORC, row, SPELLS, told } from '../../support/spells';

const hold = { name: 'Hold person', spellId: 'hold-person', castingTime: 5, isSpent: false };

function holdBegun(ruleSetId: string, foe = creature()): PlainFight {
  const context = plainFight({
    rules: rulesOf(ruleSetId),
    party: [character({ levels: { cleric: 5 }, spells: [hold] })],
    foes: [{ creature: foe, hitPoints: [8] }],
    script: { Attack: 1, Save: 1 },
  });
  stockLibrary(context.fight, { spells: SPELLS, creatures: {} });
  [row(context, 'ada').spell] = readySpells(row(context, 'ada'));
  return context;
}

describe.each(RULE_SETS.map(({ id }) => id))('Hold person, in a round that is played out under %s', (ruleSetId) => {
  it('is kept when no foe is a person', () => {
    const context = holdBegun(ruleSetId);
    playRound(context);
    expect([countWith(context, 'held'), readySpells(row(context, 'ada')).length]).toEqual([0, 1]);
    expect(told(context).join()).toContain('did not cast Hold person (it takes only');
  });

  it('goes off at one who is', () => {
    const context = holdBegun(ruleSetId, ORC);
    playRound(context);
    expect([countWith(context, 'held'), readySpells(row(context, 'ada')).length]).toEqual([1, 0]);
  });
});

it.each([
  [false, 0],
  [true, 1],
])('declared under 1e at what is no person, with "Let it work" %s, it holds %i', (ignoresDefences, held) => {
  const context = holdBegun('adnd1e');
  beginRound(context);
  act(context, 'ada', 'cast', { targetIds: ['orc'], ignoresDefences });
  while (context.fight.steps[0]?.kind !== 'round-start' && !context.fight.outcome) playNext(context);
  expect([countWith(context, 'held'), readySpells(row(context, 'ada')).length]).toEqual([held, 1 - held]);
});
