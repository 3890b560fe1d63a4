import { readdirSync, readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import type { Campaign } from '@shared/model/campaign/campaign';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { eventsIn } from '@shared/model/combat/fight-log';
import { openEncounter } from '@shared/model/encounters/encounter';
import { answerPrompt, openSession, type Session } from '@shared/play/campaign/session';
import { choiceToRules } from '@shared/rule-sets/registry';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import { numbersOf } from '@shared/rules/combat/combatants/numbers';
import { describe, expect, it } from 'vitest';
import { TO_DAWN } from '../../support/journeys';
import { shownOf } from '../../support/shown';
import { lastFight, run, runScripted, START } from '../../support/tiny-campaign';
import { TrackedFight } from '../../support/tracked-fight';

const FOLDER = new URL('../../fixtures/saved-by-0.1.0/', import.meta.url);
const NAMES = readdirSync(FOLDER).flatMap((file) => /^(.+)\.hexmarch\.json$/.exec(file)?.[1] ?? []);
const RULE_SET_IDS = ['defence-class', 'adnd2e', 'adnd1e', 'odnd', 'solstice', 'cyclopedia', 'hackmaster'];

const textOf = (file: string): string => readFileSync(new URL(file, FOLDER), 'utf8');
const sessionOf = (text: string): Session => openSession(readCampaign(text, 'fixture', ENGINE).campaign).session;
const opened = (name: string): Session => sessionOf(textOf(`${name}.hexmarch.json`));
const tracked = (name: string): TrackedFight => new TrackedFight(opened(name).campaign);

/** 0.1.0's report counted damage below zero, and today's does not. The amounts are those of the logs' "leaving −4". */
const OVERKILL: Record<string, Record<string, { dealt?: number; taken?: number }>> = {
  'mid-round-defence-class': { Ada: { dealt: 4 }, Orcs: { taken: 4 } },
  'mid-round-adnd1e': { Ada: { dealt: 2 }, Orcs: { taken: 2 } },
  'finished-fight': { Ada: { dealt: 1 }, Bran: { dealt: 4 }, Orcs: { taken: 5 } },
};

/** What 0.1.0 showed. Whatever is now shown otherwise on purpose is changed here, and never in the fixture. */
function shownThen(name: string): ReturnType<typeof shownOf> {
  const shown: ReturnType<typeof shownOf> = JSON.parse(textOf(`${name}.shown.json`));
  for (const row of shown.fights.flatMap(({ report }) => report.rows)) {
    const { dealt = 0, taken = 0 } = OVERKILL[name]?.[row.name] ?? {};
    row.dealt -= dealt;
    row.taken -= taken;
  }
  return shown;
}

/** By way of a file, so that whatever is looked at has also been saved and opened again. */
const shownNow = (campaign: Campaign) => shownOf(sessionOf(JSON.stringify(campaign)));

function fightNow(campaign: Campaign) {
  const [fight] = shownNow(campaign).fights;
  if (!fight) throw new Error('The fight is gone.');
  return fight;
}

function answered(name: string, shown: number): Session {
  const session = opened(name);
  return answerPrompt(session, Object.fromEntries((session.prompt?.rolls ?? []).map(({ key }) => [key, shown])))
    .session;
}

describe.each(NAMES)('%s, saved by 0.1.0', (name) => {
  it('shows what it showed then, and still does once it is saved again', () => {
    const session = opened(name);
    expect(shownOf(session)).toEqual(shownThen(name));
    expect(shownNow(session.campaign)).toEqual(shownThen(name));
  });

  it('plays on to the next dawn', () => {
    let session = opened(name);
    if (session.prompt) session = answerPrompt(session, {}, true).session;
    let { campaign } = session;
    for (const { id: fightId, state, chase } of Object.values(campaign.fights)) {
      if (state.outcome) continue;
      campaign = run(campaign, { type: chase ? 'run-chase-round' : 'play-round', fightId });
      if (!lastFight(campaign).state.outcome) campaign = run(campaign, { type: 'end-fight', fightId });
    }
    const card = openEncounter(campaign);
    if (card)
      campaign = run(campaign, { type: 'settle-encounter', encounterId: card.id, outcome: 'talked', minutes: 10 });
    const { rations } = shownNow(campaign);
    const next = shownNow(run(campaign, { type: 'switch-checks', areOn: false }, TO_DAWN));
    expect(next).toMatchObject({ time: '07:00', rations: rations - 2, prompt: [], card: null });
    const { journal } = shownThen(name);
    expect(next.journal.slice(0, journal.length)).toEqual(journal);
  });
});

describe('a fight saved by 0.1.0', () => {
  it.each(RULE_SET_IDS)('finishes its round under %s, beginning with whoever was to go', (ruleSetId) => {
    const [then] = shownThen(`mid-round-${ruleSetId}`).fights;
    const paused = tracked(`mid-round-${ruleSetId}`).send({ type: 'play-round' });
    const { round, step, log } = fightNow(paused.campaign);
    expect(paused.fight.rules.ruleSetId).toBe(ruleSetId);
    expect([round, step]).toEqual([then.round, null]);
    expect(log.slice(0, then.log.length)).toEqual(then.log);
    expect(log[then.log.length]).toMatch(new RegExp(`^${then.step.toGo[0]}( missed|: 0 of)`));
  });

  it('gives each part of a split mob its turn, merges them, and reports them as one', () => {
    const split = tracked('split-mob').send({ type: 'play-round' });
    expect(fightNow(split.campaign).report.rows.at(-1)).toMatchObject({ name: 'Orcs', count: 6, blows: 6, taken: 3 });
    const [, , orcs, flankers] = split.fight.combatants;
    split.send({ type: 'merge-mobs', combatantId: orcs?.id ?? '', otherId: flankers?.id ?? '' });
    expect(fightNow(split.campaign).rows.slice(2)).toMatchObject([{ name: 'Orcs', hitPoints: [5, 8, 8, 8, 8, 8] }]);
  });

  it('does not ask again about a cause for morale that was rolled for, but asks about the next', () => {
    const shaken = tracked('morale-seen');
    expect(fightNow(shaken.hurt(shaken.orcId, 8, 1).campaign).moraleDue).toEqual([]);
    expect(fightNow(shaken.hurt(shaken.orcId, 8, 1).campaign).moraleDue).toEqual(['Half down']);
  });

  it('leaves a dropped weapon on the ground, and the other to hand', () => {
    const disarmed = tracked('dropped-weapon').pass('mob-1');
    const { attacks } = numbersOf(combatantById(disarmed.fight, 'bran').sheet, choiceToRules(disarmed.fight.rules));
    const strikeWith = (weapon: string) => () => {
      const attackId = attacks.find(({ name }) => name === weapon)?.id;
      disarmed.send({
        type: 'take-turn',
        combatantId: 'bran',
        choice: { actionId: 'attack', targetIds: ['ada'], attackId },
      });
    };
    expect(strikeWith('Spear')).toThrow('has dropped that weapon');
    strikeWith('Dagger')();
    expect(fightNow(disarmed.campaign).log).toContainEqual(expect.stringMatching(/^Bran missed Ada \(Dagger/));
  });

  it('keeps to its house rules, as does the next fight', () => {
    const paused = tracked('house-rules');
    const next = new TrackedFight(
      run(
        paused.campaign,
        { type: 'end-fight', fightId: paused.fightId },
        { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 0 },
      ),
    ).begin();
    for (const each of [paused, next]) {
      const { orcId } = each;
      const fromBehind = { actionId: 'attack', targetIds: [orcId], situations: { rear: true } };
      each.send({ type: 'take-turn', combatantId: 'ada', choice: fromBehind });
      each.send({ type: 'take-turn', combatantId: orcId, choice: { actionId: 'attack', targetIds: ['ada'] } });
      // Ada has THAC0 20 against AC 10, with the house's +5 from behind. The orc has 19 against the house's mail, AC 2.
      expect(shownNow(each.campaign).fights.at(-1)?.log.slice(1)).toEqual([
        'Initiative: Ada 1, Bran 10, Orc 10',
        'Ada missed Orc (Long sword, 5+)',
        expect.stringMatching(/^Orc missed Ada \(.*17\+\)$/),
      ]);
    }
  });
});

describe('a chase saved by 0.1.0', () => {
  it('runs its second round from where the first left it', () => {
    const chase = tracked('mid-chase').send({ type: 'run-chase-round' }, { Chase: 1, Escape: 5 });
    expect(fightNow(chase.campaign)).toMatchObject({ round: 2, pursuits: [{ stage: 'short' }] });
  });

  it('runs on without its straggler, who can come back', () => {
    const chase = tracked('straggler').send({ type: 'run-chase-round' }, { Chase: 1, Escape: 5 });
    expect(fightNow(chase.campaign).pursuits).toMatchObject([{ quarry: ['Ada'] }]);
    const { pursuits, rows } = fightNow(chase.send({ type: 'rejoin-chase', combatantId: 'bran' }).campaign);
    expect([pursuits[0]?.quarry, rows[1]?.conditions]).toEqual([['Ada', 'Bran'], []]);
  });
});

describe('a journey saved by 0.1.0', () => {
  it('goes further astray while the party believes that it is heading south', () => {
    const lost = runScripted(opened('lost').campaign, { type: 'travel', until: 'watch' }, { Navigation: 1 });
    const { hex, believedHex } = shownNow(lost);
    expect([hex, believedHex]).toEqual([
      { q: 9, r: 4 },
      { q: 4, r: 9 },
    ]);
  });

  it('finds the way again where the party really is', () => {
    const found = shownNow(runScripted(opened('lost').campaign, TO_DAWN, { Navigation: 100 }));
    expect([found.believedHex, found.journal.at(-1)]).toEqual([{ q: 8, r: 4 }, 'Found the way again at 0909.']);
  });

  it('fights those on its card, at their distance and with their surprise', () => {
    const { campaign } = opened('open-encounter');
    const met = run(campaign, { type: 'fight-encounter', encounterId: openEncounter(campaign)?.id ?? '' });
    // 80 feet, to the nearest yard.
    expect(fightNow(met).rows.at(-1)).toMatchObject({ hitPoints: { length: 2 }, yards: 27 });
    expect(lastFight(met).state.sides.map(({ isSurprised }) => isSurprised)).toEqual([false, true]);
  });
});

describe('a roll that 0.1.0 was waiting for', () => {
  it('wounds with the hit that was already typed', () => {
    const { campaign } = answered('waiting-for-damage', 5);
    expect(fightNow(campaign).log.slice(2)).toEqual(['Ada hit Orcs (Long sword, 11+)', 'Orc 1 took 5, leaving 3']);
    expect(eventsIn(lastFight(campaign).log).find(({ type }) => type === 'attacked')).toMatchObject({
      blows: [{ roll: { total: 17 } }],
    });
    expect(shownNow(campaign).prompt).toEqual([]);
  });

  it.each([
    [13, 'The orcs: morale held'],
    [14, 'Orcs: morale broke'],
  ])('checks a morale of 11 with the referee’s +2: on %i, %s', (shown, line) => {
    const { log, moraleDue } = fightNow(answered('waiting-for-morale', shown).campaign);
    expect([log.at(-1), moraleDue]).toEqual([line, []]);
  });

  it('finishes the day on which the navigator had already failed, as 0.1.0 finished it', () => {
    const then = shownThen('lost');
    // A lost party's trail now begins where it set out, as any other does.
    const playersTrail = [START, ...then.playersTrail];
    expect(shownNow(answered('waiting-for-travel', 3).campaign)).toEqual({ ...then, playersTrail });
  });
});
