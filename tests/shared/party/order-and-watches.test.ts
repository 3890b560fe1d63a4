import type { Campaign } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { campaignRules } from '@shared/rule-sets/registry';
import { numbersOf } from '@shared/rules/combat/combatants/numbers';
import { roster } from '@shared/rules/party/roster';
import { onWatch } from '@shared/rules/party/watches';
import { describe, expect, it } from 'vitest';
import { minuteAt } from '../../support/journeys';
import { character } from '../../support/sheets';
import { lastFight, refusalOf, run, runScripted, tinyCampaign } from '../../support/tiny-campaign';

const armed = { armourId: 'chain-mail', shieldId: 'heater', hitPoints: 50 } as const;
const party = [
  character({ ...armed, watches: [0] }),
  character({ ...armed, id: 'bran', watches: [1] }),
  character({ id: 'porter', joinsFights: false }),
  character({ id: 'mule', role: 'animal', race: 'mule', joinsFights: false }),
];

function meet(hour: number, then: 'fight' | 'run', members = party, ruleSetId = 'defence-class'): Campaign {
  const camp = { ...tinyCampaign({ party: members, settings: { ruleSetId } }), minute: minuteAt(1, hour) };
  const met = runScripted(camp, { type: 'roll-encounter' }, { Surprise: 6 });
  const encounterId = openEncounter(met)?.id ?? '';
  if (then === 'fight') return run(met, { type: 'fight-encounter', encounterId });
  return run(met, { type: 'chase-encounter', encounterId, quarry: 'party' });
}

function rowOf(campaign: Campaign, id: string) {
  const row = lastFight(campaign).state.combatants.find((each) => each.id === id);
  if (!row) throw new Error(`${id} is not in the fight.`);
  const { defence, others } = numbersOf(row.sheet, campaignRules(campaign));
  return {
    ...row,
    states: row.conditions.map(({ name }) => name),
    protection: [defence, ...others].map(({ value }) => value),
  };
}

describe('the marching order', () => {
  it('moves past the dead, and stops at either end', () => {
    const start = tinyCampaign({
      party: [character(), character({ id: 'bran', isDead: true }), character({ id: 'cy' })],
    });
    const up = { type: 'move-in-order', characterId: 'cy', toward: 'front' } as const;
    const moved = run(start, up);
    expect(roster(moved).map(({ id }) => id)).toEqual(['cy', 'bran', 'ada']);
    expect(refusalOf(moved, up)).toBe('Cy is already at the front.');
    expect(refusalOf(start, { ...up, toward: 'back' })).toBe('Cy is already at the back.');
  });

  it('starts the rear rank five yards back, whatever their class or weapon', () => {
    const mage = character({ levels: { mage: 1 }, weapons: ['sling'] });
    const fight = meet(9, 'fight', [mage, character({ id: 'bran', levels: { fighter: 1 }, rank: 'rear' })]);
    expect(['ada', 'bran'].map((id) => rowOf(fight, id).positionYards)).toEqual([0, -5]);
  });
});

describe('night watches', () => {
  it.each([
    [18.99, null],
    [19, ['ada']],
    [22.99, ['ada']],
    [23, ['bran']],
    [27, []],
    [31, null],
  ])('at hour %d those on watch are %j', (hour, ids) => {
    expect(onWatch(tinyCampaign({ party }), minuteAt(1, hour))?.map(({ id }) => id) ?? null).toEqual(ids);
  });

  it('penalise nobody by day, when none is set, or when the only sentry is away', () => {
    const away = character({ id: 'cy', watches: [0], isPresent: false });
    const unset = party.map((each) => ({ ...each, watches: [] }));
    for (const fight of [meet(13, 'fight'), meet(21, 'fight', unset), meet(21, 'fight', [...unset, away])]) {
      expect(rowOf(fight, 'bran').states).toEqual([]);
    }
  });

  it('do not touch a fight that is begun by hand', () => {
    const night = { ...tinyCampaign({ party }), minute: minuteAt(1, 21) };
    const fight = run(night, { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 10 });
    expect(rowOf(fight, 'bran').states).toEqual([]);
  });

  it.each(['defence-class', 'cyclopedia'])('leave a sleeper as bare as a commoner under %s, until overruled', (id) => {
    const fight = meet(21, 'fight', party, id);
    const commoner = rowOf(meet(9, 'fight', [character()], id), 'ada');
    expect(rowOf(fight, 'ada').states).toEqual([]);
    expect(rowOf(fight, 'ada').protection).not.toEqual(commoner.protection);
    expect(rowOf(fight, 'bran')).toMatchObject({ states: ['Asleep', 'Unarmoured'], protection: commoner.protection });

    const fightId = lastFight(fight).id;
    const dressed = run(fight, { type: 'remove-condition', fightId, combatantId: 'bran', name: 'Unarmoured' });
    expect(rowOf(dressed, 'bran').protection).toEqual(rowOf(fight, 'ada').protection);
  });

  it('wake after a round, stay unarmoured through edits on the roster, and never write that back', () => {
    const fight = meet(21, 'fight');
    const later = run(
      fight,
      { type: 'play-round', fightId: lastFight(fight).id },
      { type: 'edit-character', characterId: 'bran', changes: { hitPoints: 30 } },
    );
    expect(rowOf(later, 'bran')).toMatchObject({ states: ['Unarmoured'], protection: rowOf(fight, 'bran').protection });
    expect(later.characters.bran).toEqual({ ...party[1], order: 1, hitPoints: 30 });
  });

  it('let the sleepers run in a chase, even from an empty watch', () => {
    const chase = meet(29, 'run');
    expect(lastFight(chase).chase?.pursuits[0]?.quarry.runnerIds).toEqual(['ada', 'bran', 'porter', 'mule']);
    expect(['ada', 'porter', 'mule'].map((id) => rowOf(chase, id).states)).toEqual([
      ['Asleep', 'Unarmoured'],
      ['Asleep'],
      [],
    ]);
  });
});
