import type { Campaign } from '@shared/model/campaign/campaign';
import { brokenReference } from '@shared/model/campaign/references';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Command } from '@shared/play/campaign/commands';
import { answerPrompt, dispatch, openSession } from '@shared/play/campaign/session';
import { stopText } from '@shared/play/clock/stops';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { describeEntry } from '@shared/views/journal/describe-entry';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Chooser, chooser } from '../../support/chooser';
import { dayEntries, minuteAt } from '../../support/journeys';
import { character } from '../../support/sheets';
import { run, south, tinyCampaign } from '../../support/tiny-campaign';

const NAMES = ['Ada', 'Bran', 'Cass', 'Dun', 'Eda', 'Finn'];
const REMINDER_DAYS = [2, 3, 3, 4, 5, 7, 8, 9, 11, 14, 15, 19, 24];
const reminderText = (index: number) => `Errand ${index}.`;

function startingCampaign(seed: number, { among }: Chooser): Campaign {
  const party = NAMES.map((name, index) =>
    character({ id: name.toLowerCase(), name, hitPoints: 2 + index * 2, weapons: ['long-sword'] }),
  );
  const settings = { ruleSetId: among(['defence-class', 'cyclopedia', 'adnd1e', 'hackmaster']) };
  return run(
    tinyCampaign({ seed, party, settings, rations: 30, terrainId: 'light-forest', checksEncounters: true }),
    ...REMINDER_DAYS.map(
      (day, index): Command => ({ type: 'add-reminder', text: reminderText(index), inDays: day - 1 }),
    ),
  );
}

function nextCommand(campaign: Campaign, { among, below }: Chooser): Command {
  const minutes = among([0, 10, 300, 1440]);
  const encounterId = openEncounter(campaign)?.id;
  const unfinished = Object.values(campaign.fights).filter(({ spoils }) => !spoils);
  if (encounterId) {
    return among<Command>([
      { type: 'begin-talking', encounterId, minutes },
      { type: 'settle-encounter', encounterId, outcome: 'avoided', minutes },
      { type: 'fight-encounter', encounterId },
      { type: 'chase-encounter', encounterId, quarry: 'party' },
    ]);
  }
  // Now and then the party leaves a fight paused.
  if (unfinished.length > 0 && below(4) > 0) {
    const fight = among(unfinished);
    const fightId = fight.id;
    if (fight.state.outcome)
      return { type: 'share-spoils', fightId, experience: 0, characterIds: [], loot: '', minutes };
    const round: Command = { type: fight.chase ? 'run-chase-round' : 'play-round', fightId };
    return among<Command>([
      round,
      round,
      round,
      round,
      { type: among(['end-fight', 'end-fight', 'delete-fight'] as const), fightId },
    ]);
  }
  const stay = { type: 'pass-time', fromMinute: campaign.minute, note: '' } as const;
  const wound = { characterId: among(NAMES).toLowerCase(), damage: below(14) };
  const untilLastMinute = Math.max(0, minuteAt(campaign.today.day + 1, 7) - 1 - campaign.minute);
  const orcs = { creatureId: 'orc', count: 4 };
  const meetings: Command[] = [
    { type: 'roll-encounter' },
    { type: 'open-fight', ...orcs, distanceYards: 0 },
    { type: 'open-chase', ...orcs, distanceYards: 60, quarry: 'party' },
  ];
  if (untilLastMinute === 0) return among(meetings);
  return among<Command>([
    { type: 'travel', until: among(['watch', 'dawn', 'event'] as const) },
    { type: 'travel', until: 'event' },
    { type: 'set-destination', hex: south(below(16)), scale: 'local' },
    { type: 'give-order', order: among(['march', 'forced-march', 'forage', 'explore', 'rest', 'bed-rest'] as const) },
    { ...stay, minutes: among([10, 500, 1440, 9000]), wounds: [wound] },
    { ...stay, minutes: untilLastMinute, wounds: [] },
    { ...stay, minutes: untilLastMinute, wounds: [] },
    among(meetings),
    { type: 'settle-starvation', isApplied: true },
    { type: 'edit-character', characterId: wound.characterId, changes: { hitPoints: -20 } },
    { type: 'set-date', month: below(12), dayOfMonth: 1 + below(28) },
  ]);
}

const journalLines = ({ journal }: Campaign) => journal.map(describeEntry);
const tellsOfDeath = (text: string, name: string) => new RegExp(`${name}\\b[^.]* died`).test(text);

it('however time passes, every reminder fires once, every day is closed once and every death is announced', () => {
  const crossedDawn = new Set<string>();
  const killed = new Set<string>();
  const holds = fc.property(fc.nat(), (seed) => {
    const choose = chooser(seed);
    let { session } = openSession(startingCampaign(seed, choose));
    for (let move = 0; move < 60; move++) {
      const before = session.campaign;
      const command = nextCommand(before, choose);
      let transition = dispatch(session, command, choose.among(['app', 'app', 'people'] as const));
      while (transition.session.prompt) transition = answerPrompt(transition.session, {}, true);
      expect(brokenReference(transition.session.campaign, RULE_SETS)).toBeNull();
      session = transition.session;
      const after = session.campaign;
      const lines = journalLines(after);
      const onScreen = stopText(after, after.party.today.stop);

      const day = Math.floor((after.minute - minuteAt(1, 7)) / 1440) + 1;
      expect(after.today.day).toBe(day);
      expect(dayEntries(after)).toHaveLength(day - 1);
      if (day > before.today.day) crossedDawn.add(command.type);

      for (const [index, due] of REMINDER_DAYS.entries()) {
        const text = `Reminder: ${reminderText(index)}`;
        const fired = after.journal.filter((_, place) => lines[place] === text).map(({ minute }) => minute);
        expect(fired).toEqual(due <= day ? [minuteAt(due, 7)] : []);
        if (due <= before.today.day || due > day) continue;
        expect(onScreen).toContain(reminderText(index));
        if (command.type === 'travel' || command.type === 'pass-time') expect(after.minute).toBe(minuteAt(due, 7));
      }

      // A fight tells of its dead in its log as they fall, and in the journal when it ends.
      const isFighting = Object.values(after.fights).some(({ state }) => !state.outcome);
      for (const { id, name, isDead } of Object.values(after.characters)) {
        const tellings = lines.filter((line) => tellsOfDeath(line, name)).length;
        if (!isFighting || tellings > 0) expect(tellings).toBe(isDead ? 1 : 0);
        if (!isDead || before.characters[id]?.isDead) continue;
        killed.add(command.type);
        if ('fightId' in command || 'encounterId' in command) continue;
        expect(tellings).toBe(1);
        if (isFighting) killed.add(`${command.type}, with a fight paused`);
        if (command.type !== 'edit-character') expect(tellsOfDeath(onScreen, name)).toBe(true);
      }
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 30, endOnFailure: true });

  // The property says nothing of a way of passing time that it never reached.
  expect([...crossedDawn]).toEqual(
    expect.arrayContaining([
      ...['travel', 'pass-time', 'begin-talking', 'settle-encounter'],
      ...['play-round', 'run-chase-round', 'end-fight', 'share-spoils'],
    ]),
  );
  expect([...killed]).toEqual(
    expect.arrayContaining([
      'pass-time',
      'settle-starvation',
      'play-round',
      'pass-time, with a fight paused',
      'edit-character, with a fight paused',
    ]),
  );
});
