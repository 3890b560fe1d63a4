/** How a chase begins, splits and ends. */
import { type Campaign, campaignSchema } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Command } from '@shared/play/campaign/commands';
import { runCommand } from '@shared/play/campaign/run-command';
import { waysOut } from '@shared/rules/chase/ways-out';
import { attackOf } from '@shared/rules/combat/combatants/numbers';
import { describe, expect, test } from 'vitest';
import { character } from '../../support/sheets';
import { lastFight, refusalOf, run, runScripted, START, tinyCampaign } from '../../support/tiny-campaign';
import { chaseOf, fightId, first, logOf, MOB, pursuitIn, ROUND, rolled, rowOf, stateOf } from './chases';

const FIGHT: Command = { type: 'fight-from-chase', fightId };
const FLEE: Command = { type: 'chase-from-fight', fightId, quarrySideId: 'party' };
const mule = character({ id: 'mule', role: 'animal', race: 'mule', joinsFights: false });

function melee(): Campaign {
  const open: Command = { type: 'open-fight', creatureId: 'orc', count: 2, distanceYards: 0 };
  return run(tinyCampaign({ party: [character({ hitPoints: 30 })] }), open, { type: 'begin-round', fightId });
}

describe('beginning', () => {
  test.each(['party', 'foes'] as const)('an encounter card is settled, with the %s as quarry', (quarry) => {
    const met = run(tinyCampaign(), { type: 'roll-encounter' });
    const encounterId = openEncounter(met)?.id ?? '';
    const begun = run(met, { type: 'chase-encounter', encounterId, quarry });
    expect(begun.journal.find((entry) => entry.type === 'encounter')?.outcome).toBe('chased');
    expect(pursuitIn(begun)[quarry === 'party' ? 'quarry' : 'pursuers'].runnerIds).toEqual(['ada']);
  });

  test('running from a melee takes free attacks and drops the rest of the round', () => {
    const begun = runScripted(melee(), FLEE, { Attack: 20, Damage: 3 });
    expect(begun.characters.ada?.hitPoints).toBe(24);
    expect(pursuitIn(begun).stage).toBe('point-blank');
    expect(stateOf(begun).fight.steps).toEqual([{ kind: 'round-start' }]);
    expect(refusalOf(begun, FLEE)).toBe('A chase is under way.');
  });

  test('a side that has routed can be chased, with no second free attack', () => {
    const routed = runScripted(melee(), { type: 'give-way', fightId, combatantIds: [MOB], by: 'rout' }, { Attack: 1 });
    expect(refusalOf(routed, FLEE)).toBe('Nobody on that side is left to chase.');
    const begun = run(routed, { type: 'chase-from-fight', fightId, quarrySideId: 'foes' });
    expect(logOf(begun).at(-1)).toBe('The orcs ran, and the chase began at Point blank');
    expect(pursuitIn(begun).quarry.runnerIds).toEqual([MOB]);
  });

  test('the players are asked for the party’s roll alone', () => {
    const result = runCommand(chaseOf({ settings: { whoRolls: 'players' } }), ROUND);
    expect(result).toMatchObject({ status: 'needs', rolls: [{ purpose: 'Escape roll', dice: 'd10' }] });
  });
});

describe('ending', () => {
  test('capture waits, opens a fight with the same wounds, and the quarry can flee again', () => {
    const wound: Command = { type: 'set-hit-points', fightId, combatantId: 'ada', memberNumber: 1, hitPoints: 4 };
    const caught = rolled(run(chaseOf({ party: [character(), mule] }), wound), 9, 1);
    expect(refusalOf(caught, ROUND)).toBe('The quarry is caught: fight, overbear or run on.');

    const fighting = run(caught, FIGHT);
    const { state, chase } = lastFight(fighting);
    expect([chase, state.outcome, state.round]).toEqual([null, null, 1]);
    const rows = state.combatants.map(({ id, positionYards, members }) => [id, positionYards, members[0]?.hitPoints]);
    expect(rows).toEqual([
      ['ada', 0, 4],
      [MOB, 0, 8],
    ]);
    expect(refusalOf(fighting, { type: 'begin-round', fightId })).toBeNull();
    expect(pursuitIn(runScripted(fighting, FLEE, { Attack: 1 })).quarry.runnerIds).toEqual(['ada', 'mule']);
  });

  test('those who are caught put their bows away', () => {
    const start = chaseOf({ party: [character({ weapons: ['longbow', 'mace'] })] });
    const fighting = run(rolled(start, 9, 1), FIGHT);
    expect(attackOf(rowOf(fighting, 'ada'), stateOf(start).rules).name).toBe('Mace');
  });

  test('an escape ends the fight, and goes in the journal and on the clock', () => {
    const start = chaseOf();
    const away = rolled(start, 1, 7);
    expect(away.journal.at(-1)).toMatchObject({ type: 'fight', outcome: 'The party got away', rounds: 1 });
    expect(away.minute).toBe(start.minute + 1);
    expect(refusalOf(away, FLEE)).toBe('Nobody on that side is left to chase.');
  });

  test('a mule that is left behind is absent once the party is away, even with a fight in between', () => {
    const left = run(chaseOf({ party: [character(), mule] }), { type: 'leave-behind', fightId, combatantId: 'mule' });
    expect(refusalOf(left, { type: 'leave-behind', fightId, combatantId: 'ada' })).toContain('The last of the quarry');
    const again = runScripted(run(left, FIGHT), FLEE, {});
    expect(again.characters.mule?.isPresent).toBe(true);
    expect(rolled(again, 1, 10).characters.mule?.isPresent).toBe(false);
    const back = run(left, { type: 'rejoin-chase', fightId, combatantId: 'mule' });
    expect(rolled(back, 1, 10).characters.mule?.isPresent).toBe(true);
  });

  test.each(['paralysed', 'petrified'])('someone %s is set down by those who carried them, and lost', (kind) => {
    const bran = { ...character(), id: 'bran', name: 'Bran', conditions: [{ kind, name: kind, endsAt: 9000 }] };
    const running = chaseOf({ party: [character(), bran] });
    expect(logOf(running)).toContain('Bran fell behind');
    expect(rolled(running, 1, 10).characters.bran).toMatchObject({
      isPresent: false,
      conditions: [{ kind, endsAt: 9000 }],
    });
    expect(rolled(running, 1, 10).journal.find(({ type }) => type === 'fight')).not.toHaveProperty('petrified');
    expect(run(run(running, FIGHT), { type: 'end-fight', fightId }).characters.bran.isPresent).toBe(true);
    expect(logOf(chaseOf({ party: [character(), bran], quarry: 'foes' }))).not.toContain('Bran fell behind');
  });

  test('someone helpless on a mount gets away with it', () => {
    const conditions = [{ kind: 'paralysed', name: 'Paralysed', endsAt: null }];
    const bran = { ...character(), id: 'bran', name: 'Bran', conveyanceId: 'mule', conditions };
    expect(rolled(chaseOf({ party: [character(), bran, mule] }), 1, 10).characters.bran.isPresent).toBe(true);
  });

  test('the party can stay, or move to any of six hexes', () => {
    expect(waysOut(tinyCampaign(), START).map(({ label }) => label.replace(/,.*/, ''))).toEqual([
      'Stay in 0507',
      'North to 0506',
      'North-east to 0606',
      'South-east to 0607',
      'South to 0508',
      'South-west to 0407',
      'North-west to 0406',
    ]);
  });
});

describe('splitting', () => {
  const start = chaseOf({ party: [character(), character({ id: 'bo' })], count: 5 });
  const split = run(start, { type: 'split-chase', ...first, countsById: { bo: 1, [MOB]: 2 } });

  test('each pursuit has its own runners, rolls and stage', () => {
    expect(pursuitIn(split, 1)).toMatchObject({ quarry: { runnerIds: ['bo'] }, pursuers: { runnerIds: ['row-1'] } });
    expect([MOB, 'row-1'].map((id) => rowOf(split, id).members.length)).toEqual([3, 2]);
    const next = runScripted(split, ROUND, { Chase: [7, 5], Escape: [5, 7] });
    expect(stateOf(next).chase.pursuits.map(({ stage }) => stage)).toEqual(['point-blank', 'medium']);
  });

  test('one gets away while the other is caught, and stays away when the other runs again', () => {
    const fighting = run(runScripted(split, ROUND, { Chase: [10, 1], Escape: [1, 10] }), FIGHT);
    const presences = ['ada', 'bo', MOB, 'row-1'].map((id) => rowOf(fighting, id).presence);
    expect(presences).toEqual(['fighting', 'fled', 'fighting', 'left']);
    expect(pursuitIn(runScripted(fighting, FLEE, { Attack: 1 })).quarry.runnerIds).toEqual(['ada']);
  });

  test('quarry whom nobody follows gets away, and pursuers who follow nobody drop out', () => {
    expect(rowOf(run(start, { type: 'split-chase', ...first, countsById: { bo: 1 } }), 'bo').presence).toBe('fled');
    expect(rowOf(run(start, { type: 'split-chase', ...first, countsById: { [MOB]: 2 } }), 'row-1').presence).toBe(
      'left',
    );
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])('with seed %i, a JSON round trip at each step changes nothing', (seed) => {
    let campaign = chaseOf({ seed, party: [character(), character({ id: 'bo' }), mule], count: 6, distanceYards: 100 });
    campaign = run(campaign, { type: 'split-chase', ...first, countsById: { bo: 1, [MOB]: 3 } });
    for (let step = 0; lastFight(campaign).chase; step++) {
      const obstacle: Command = { type: 'meet-obstacle', fightId, pursuit: pursuitIn(campaign).number };
      const wanted = step % 2 === 0 ? obstacle : ROUND;
      const command = refusalOf(campaign, wanted) ? FIGHT : wanted;
      const reloaded = campaignSchema.parse(JSON.parse(JSON.stringify(campaign)));
      campaign = run(campaign, command);
      expect(run(reloaded, command)).toEqual(campaign);
    }
  });
});
