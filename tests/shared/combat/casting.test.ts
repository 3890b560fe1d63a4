import { choiceToRules, RULE_SETS } from '@shared/rule-sets/registry';
import { currentStep } from '@shared/rules/combat/combatants/combatants';
import { beginRound } from '@shared/rules/combat/turns/rounds';
import { proposeChoice } from '@shared/rules/combat/turns/tactics';
import { describeEvent } from '@shared/views/combat/describe-event';
import { describe, expect, it } from 'vitest';
import { TO_DAWN } from '../../support/journeys';
import { act, attack, eventsOf, waitingIds } from '../../support/plain-fight';
import { fighter, obstacle, rowOf, skirmish } from '../../support/skirmish';
import { run, tinyCampaign } from '../../support/tiny-campaign';
import { TrackedFight, trackedFight } from '../../support/tracked-fight';

const SLEEP = { name: 'Sleep', castingTime: 3, preparedId: 'spell-1' };
const prepared = { name: 'Sleep', castingTime: 3, isSpent: false };
const CAST = { actionId: 'cast', targetIds: [] };

/** Ada has two Sleep spells, and has begun one. She rolls 4 for initiative. */
function casting(orcCount: number) {
  const tracked = trackedFight({ party: [fighter({ spells: [prepared, prepared] })] });
  tracked.send({ type: 'begin-spell', combatantId: 'ada', spell: SLEEP });
  return tracked.begin({ 'ada/Initiative': 4, Initiative: orcCount });
}

function orcHits(tracked: TrackedFight): TrackedFight {
  const choice = { actionId: 'attack', targetIds: ['ada'] };
  return tracked.send({ type: 'take-turn', combatantId: tracked.orcId, choice }, { Attack: 20, Damage: 1 });
}

const spent = ({ campaign }: Pick<TrackedFight, 'campaign'>) =>
  campaign.characters.ada?.spells.map(({ isSpent }) => isSpent);
const happenings = (tracked: TrackedFight) => eventsOf(tracked, 'happened').map(({ text }) => text);

describe('a spell', () => {
  it('goes off on d10 + casting time, without the weapon’s speed, and is ticked off the roster', () => {
    const tracked = casting(10);
    expect([currentStep(tracked.fight)?.count, spent(tracked)]).toEqual([7, [false, false]]);
    tracked.send({ type: 'take-turn', combatantId: 'ada', choice: CAST });
    expect([happenings(tracked), spent(tracked)]).toEqual([['Ada cast Sleep'], [true, false]]);
  });

  it('is lost, with the turn, by a caster who is hurt first', () => {
    const tracked = orcHits(casting(6));
    expect(happenings(tracked)).toEqual(['Ada was hurt, and lost Sleep']);
    expect([spent(tracked), waitingIds(tracked)]).toEqual([[true, false], []]);
  });

  it('survives a blow at the same moment', () => {
    expect(happenings(orcHits(casting(7)).send({ type: 'play-round' }))).toEqual(['Ada cast Sleep']);
  });

  it('survives a hit that does no damage', () => {
    expect(happenings(casting(6).hurt('ada', 0).send({ type: 'play-round' }))).toEqual(['Ada cast Sleep']);
  });

  it('is kept by a caster who does something else', () => {
    const tracked = casting(10).pass('ada').hurt('ada', 1);
    expect(spent(tracked)).toEqual([false, false]);
  });

  it('cannot be started by someone hurt this round, but can in the next', () => {
    const context = skirmish({ script: { 'ada/Initiative': [10, 1], 'orc/Initiative': 5, Attack: 20 } });
    attack(context, 'orc', 'ada');
    expect(obstacle(context, 'ada', 'cast')).toBe('was hurt this round');
    act(context, 'ada', 'pass');
    beginRound(context);
    expect(obstacle(context, 'ada', 'cast')).toBeNull();
  });

  it('cannot be cast again once it is spent', () => {
    const context = skirmish({ party: [fighter({ spells: [{ ...prepared, isSpent: true }] })] });
    expect(obstacle(context, 'ada', 'cast', { spell: SLEEP })).toBe('has no Sleep left');
  });

  it('is restored at camp, even on a day with a fight', () => {
    const tracked = casting(10).send({ type: 'play-round' }).send({ type: 'end-fight' });
    expect([spent(tracked), spent({ campaign: run(tracked.campaign, TO_DAWN) })]).toEqual([
      [true, false],
      [false, false],
    ]);
  });
});

describe('a declared spell', () => {
  const BEGIN = { type: 'begin-spell', combatantId: 'ada', spell: SLEEP } as const;
  const archer = (ruleSetId = 'defence-class') =>
    trackedFight({
      party: [fighter({ spells: [prepared], weapons: ['longbow'] })],
      yards: 60,
      settings: { ruleSetId },
    });
  const lines = ({ log }: TrackedFight) => log.map(describeEvent);
  const wounds: Record<string, (tracked: TrackedFight) => TrackedFight> = {
    called: (tracked) => tracked.hurt('ada', 3),
    typed: (tracked) => tracked.send({ type: 'set-hit-points', combatantId: 'ada', memberNumber: 1, hitPoints: 27 }),
  };

  it.each(RULE_SETS)('is not spoilt by damage entered between rounds, under $name', ({ id }) => {
    for (const hurt of Object.values(wounds)) {
      for (const declare of [(t: TrackedFight) => hurt(t).send(BEGIN), (t: TrackedFight) => hurt(t.send(BEGIN))]) {
        const tracked = archer(id).send({ type: 'play-round' }, { 'ada/Attack': 1 });
        expect(happenings(declare(tracked).send({ type: 'play-round' }))).toContain('Ada cast Sleep');
      }
    }
  });

  it('is spoilt by damage typed into hit points in mid-round', () => {
    expect(happenings(wounds.typed(casting(6)))).toEqual(['Ada was hurt, and lost Sleep']);
  });

  it('that cannot be cast is still what is proposed, and playing on says why and shoots nothing', () => {
    const tracked = archer().begin({ 'ada/Initiative': 10, Initiative: 1 }).hurt('ada', 3).send(BEGIN);
    tracked.pass(tracked.orcId);
    const view = { fight: tracked.fight, rules: choiceToRules(tracked.fight.rules) };
    expect(proposeChoice(view, rowOf(tracked, 'ada')).actionId).toBe('cast');
    expect(lines(tracked.send({ type: 'play-round' }))).toContain('Ada did not cast Sleep (was hurt this round)');
    expect(spent(tracked)).toEqual([false]);
  });

  it('is logged when its caster does something else', () => {
    expect(lines(casting(10).pass('ada'))).toContain('Ada did not cast Sleep');
  });

  it('is logged, and not used up, when its caster is stunned', () => {
    const condition = { kind: 'stunned', name: 'Stunned', rounds: '1' };
    const tracked = casting(6).send({ type: 'apply-effect', effect: { targets: [{ combatantId: 'ada' }], condition } });
    expect(lines(tracked)).toContain('Ada did not cast Sleep (stunned)');
    expect(spent(tracked)).toEqual([false, false]);
  });

  it('stops the tracker’s playing out of a round, so that its effect can be applied', () => {
    const PLAY = { type: 'play-round', stopsAtSpells: true } as const;
    const tracked = casting(1).send(PLAY);
    expect([waitingIds(tracked), spent(tracked)]).toEqual([['ada'], [false, false]]);
    expect(() => tracked.send(PLAY)).toThrow('Ada is casting Sleep');
  });
});

// Ada's spell goes off on 7.
it.each([
  [8, []],
  [7, ['orc']],
])('an orc that acts on %i and is killed by a spell strikes back only at the same count', (count, striking) => {
  const tracked = casting(count);
  const effect = { targets: [{ combatantId: tracked.orcId }], damage: '8' };
  tracked.send({ type: 'take-turn', combatantId: 'ada', choice: CAST, effect });
  expect(waitingIds(tracked)).toEqual(striking.map(() => tracked.orcId));
});

describe('a spell that is the last act of its round', () => {
  function adaIsLast(branDamage: number): TrackedFight {
    const party = [fighter(), fighter({ id: 'bran', name: 'Bran' })];
    const option = { ruleSetId: 'defence-class', optionId: 'deaths-door', isOn: true };
    const open = { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 0 } as const;
    const tracked = new TrackedFight(run(tinyCampaign({ party }), { type: 'set-rule-option', ...option }, open));
    return tracked.hurt('bran', branDamage).begin({ 'ada/Initiative': 10, Initiative: 1 }).pass(tracked.orcId);
  }

  it('cures before the dying bleed', () => {
    const effect = { targets: [{ combatantId: 'bran' }], healing: '4' };
    const tracked = adaIsLast(39).send({ type: 'take-turn', combatantId: 'ada', choice: CAST, effect });
    expect([currentStep(tracked.fight), tracked.campaign.characters.bran?.isDead]).toEqual([null, false]);
  });

  it('counts that round as the first of its condition', () => {
    const condition = { kind: 'blessed', name: 'Blessed', rounds: '2' };
    const effect = { targets: [{ combatantId: 'ada' }], condition };
    const tracked = adaIsLast(30).send({ type: 'take-turn', combatantId: 'ada', choice: CAST, effect });
    expect(rowOf(tracked, 'ada').conditions).toMatchObject([{ lastRound: 2 }]);
  });
});

it.each([
  [20, 5],
  [1, 8],
])('a touch spell that rolls %i leaves the orc %i', (roll, left) => {
  const tracked = trackedFight({ settings: { ruleSetId: 'adnd2e' } }).begin({ 'party/Initiative': 1 });
  const choice = { actionId: 'touch', targetIds: [tracked.orcId] };
  const effect = { targets: [{ combatantId: tracked.orcId }], damage: '3' };
  tracked.send({ type: 'take-turn', combatantId: 'ada', choice, effect }, { 'ada/Attack': roll });
  expect(rowOf(tracked, tracked.orcId).members[0]?.hitPoints).toBe(left);
});
