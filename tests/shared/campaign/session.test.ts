import { type Campaign, campaignSchema } from '@shared/model/campaign/campaign';
import type { Command } from '@shared/play/campaign/commands';
import { runCommand } from '@shared/play/campaign/run-command';
import {
  answerPrompt,
  cancelPrompt,
  dispatch,
  openSession,
  redo,
  type Session,
  undo,
} from '@shared/play/campaign/session';
import { applyPatches } from 'immer';
import { describe, expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { lastFight, refusalOf, run, runScripted, south, tinyCampaign } from '../../support/tiny-campaign';

const ROLL = { type: 'roll-dice', dice: '3d6' } as const;
const DAY = { type: 'travel', until: 'dawn' } as const;
const RENAME = { type: 'rename-campaign', name: 'Renamed' } as const;

function sessionOf(campaign: Campaign): Session {
  return openSession(campaign).session;
}

/** Gives the same answer to every roll of the prompt. */
function answer(session: Session, shown: number, rollsTheRest = false): Session {
  const answers = Object.fromEntries(session.prompt?.rolls.map(({ key }) => [key, shown]) ?? []);
  return answerPrompt(session, answers, rollsTheRest).session;
}

function purposes({ prompt }: Session): string[] {
  return prompt?.rolls.map(({ purpose }) => purpose) ?? [];
}

/** On plains there are checks at 09:00, 17:00 and 01:00, and people roll them. */
function onTheMarch(): Campaign {
  const campaign = tinyCampaign({ checksEncounters: true, settings: { whoRolls: 'people' } });
  return run(campaign, { type: 'set-destination', hex: south(12), scale: 'local' });
}

/** Ada, who rolls her own dice, has been told to attack an orc. */
function midBlow(): { campaign: Campaign; blow: Command } {
  const party = [character({ weapons: ['long-sword'] })];
  const open = { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 0 } as const;
  const opened = runScripted(tinyCampaign({ party, settings: { whoRolls: 'players' } }), open, { 'Hit points': 8 });
  const { id: fightId, state } = lastFight(opened);
  const choice = { actionId: 'attack', targetIds: [state.combatants[1]?.id ?? ''] };
  return {
    campaign: runScripted(opened, { type: 'begin-round', fightId }, { 'ada/Initiative': 1, Initiative: 10 }),
    blow: { type: 'take-turn', fightId, combatantId: 'ada', choice },
  };
}

function orcHitPoints({ campaign }: Session): number | undefined {
  return lastFight(campaign).state.combatants[1]?.members[0]?.hitPoints;
}

describe('a command', () => {
  it('is done: with a new state, events and patches, the same each time, and the old state untouched', () => {
    const before = tinyCampaign();
    const copy = structuredClone(before);
    const result = runCommand(before, ROLL);
    if (result.status !== 'done') throw new Error(result.status);
    expect(result.events).toMatchObject([{ type: 'rolled', source: '3d6' }]);
    expect(result.campaign.generator).not.toEqual(before.generator);
    expect(applyPatches(copy, result.patches)).toEqual(result.campaign);
    expect(runCommand(before, ROLL)).toEqual(result);
    expect(before).toEqual(copy);
  });

  it('or needs rolls, and carries the events so far, so that the prompt for damage can show the hit', () => {
    const { campaign, blow } = midBlow();
    const hit = answer(dispatch(sessionOf(campaign), blow).session, 19);
    expect(hit.prompt).toMatchObject({
      status: 'needs',
      rolls: [{ dice: '1d12', roller: { name: 'Ada' } }],
      events: [{ type: 'attacked', blows: [{ isHit: true, roll: { total: 19, isTyped: true } }] }],
    });
    expect(hit.campaign.fights).toEqual(campaign.fights);
  });

  it('or is refused, with a reason, and changes nothing', () => {
    const session = sessionOf(tinyCampaign());
    expect(dispatch(session, { type: 'roll-dice', dice: '0d6' })).toEqual({
      session,
      patches: [],
      events: [],
      refusal: 'Roll at least one die.',
    });
  });

  it.each(['fly', 'toString'])('called "%s" does not exist', (type) => {
    expect(refusalOf(tinyCampaign(), { type } as Command)).toBe(`There is no command "${type}".`);
  });

  it('that changes nothing is not an undo step', () => {
    expect(dispatch(sessionOf(tinyCampaign()), { type: 'halt' }).session.undoSteps).toEqual([]);
  });
});

describe('undo', () => {
  it('takes back a whole day in one step, however many prompts it took', () => {
    const start = onTheMarch();
    let session = dispatch(sessionOf(start), DAY).session;
    for (const time of ['09:00', '17:00', '01:00']) {
      expect(purposes(session)).toEqual([`Encounter check at ${time}`]);
      session = answer(session, 10);
    }
    expect(session.campaign).toMatchObject({ today: { day: 2 }, waiting: null });
    expect(session.undoSteps).toHaveLength(1);
    expect(undo(session).session.campaign).toEqual(start);
  });

  it('takes back the part of a day that led up to a prompt', () => {
    const start = onTheMarch();
    const undone = undo(answer(dispatch(sessionOf(start), DAY).session, 10)).session;
    expect(undone).toMatchObject({ prompt: null, undoSteps: [] });
    expect(undone.campaign).toEqual(start);
  });

  it('takes back only the command that asked, when its first prompt is open', () => {
    const renamed = dispatch(sessionOf(onTheMarch()), RENAME).session;
    expect(undo(dispatch(renamed, DAY).session).session).toEqual(renamed);
  });

  it('of a typed blow is redone without asking again', () => {
    const { campaign, blow } = midBlow();
    const struck = answer(answer(dispatch(sessionOf(campaign), blow).session, 19), 5);
    const undone = undo(struck).session;
    expect([orcHitPoints(struck), orcHitPoints(undone)]).toEqual([3, 8]);
    expect(redo(undone).session).toEqual(struck);
  });

  it('can no longer be redone after a new edit', () => {
    const undone = undo(dispatch(sessionOf(tinyCampaign()), ROLL).session).session;
    expect(redo(dispatch(undone, RENAME).session).patches).toEqual([]);
  });
});

describe('typed dice', () => {
  it('give the same campaign as the app’s dice when they show the same, but for being marked as typed', () => {
    const { campaign, blow } = midBlow();
    const unmarked = (state: Campaign): string =>
      JSON.stringify(state).replaceAll('"isTyped":true', '"isTyped":false').replaceAll(',"typed"]', ']');
    let hits = 0;
    for (let seed = 1; seed <= 8; seed++) {
      const start = { ...campaign, generator: tinyCampaign({ seed }).generator };
      const automatic = dispatch(sessionOf(start), blow, 'app');
      let typed = dispatch(sessionOf(start), blow).session;
      for (const event of automatic.events) {
        if (event.type === 'attacked') typed = answer(typed, event.blows[0]?.roll?.total ?? 0);
        if (event.type === 'wounded') typed = answer(typed, event.roll?.total ?? 0);
        if (event.type === 'wounded') hits++;
      }
      expect(unmarked(typed.campaign)).toBe(unmarked(automatic.session.campaign));
    }
    expect(hits).toBeGreaterThan(0);
  });

  it('that are impossible leave the prompt open', () => {
    const asked = dispatch(sessionOf(onTheMarch()), DAY).session;
    expect(answer(asked, 11).prompt).toEqual(asked.prompt);
  });

  it('"roll the rest for me" keeps what was typed and finishes the day, leaving the setting as it was', () => {
    const { campaign, prompt } = answer(dispatch(sessionOf(onTheMarch()), DAY).session, 10, true);
    expect(prompt).toBeNull();
    expect(campaign).toMatchObject({ waiting: null, settings: { whoRolls: 'people' } });
    const typed = answer(dispatch(sessionOf(onTheMarch()), { type: 'travel', until: 'watch' }).session, 10, true);
    expect(typed.campaign.party.today.checks).toMatchObject([{ roll: { total: 10, isTyped: true } }]);
    expect(campaign.minute).toBeGreaterThan(typed.campaign.minute);
  });
});

describe('a waiting command', () => {
  it('is saved with its answers, and resumes at the same prompt', () => {
    const { campaign, blow } = midBlow();
    const hit = answer(dispatch(sessionOf(campaign), blow).session, 19);
    const reopened = sessionOf(campaignSchema.parse(JSON.parse(JSON.stringify(hit.campaign))));
    expect(reopened.prompt).toEqual(hit.prompt);
    expect(answer(reopened, 5).campaign).toEqual(answer(hit, 5).campaign);
    expect(orcHitPoints(answer(reopened, 5))).toBe(3);
  });

  it('can be cancelled without a trace', () => {
    const start = onTheMarch();
    expect(cancelPrompt(dispatch(sessionOf(start), DAY).session).session).toEqual(sessionOf(start));
  });

  it('is rerun after an edit, keeping the answers that still fit', () => {
    const { campaign, blow } = midBlow();
    const hit = answer(dispatch(sessionOf(campaign), blow).session, 19);
    const { weapons } = character({ weapons: ['dagger'] });
    const rearmed = dispatch(hit, { type: 'edit-character', characterId: 'ada', changes: { weapons } }).session;
    expect(rearmed.prompt?.rolls).toMatchObject([{ purpose: 'Damage to Orc', dice: '1d6' }]);
  });

  it('finishes when an edit leaves it nothing to ask', () => {
    const asked = dispatch(sessionOf(onTheMarch()), DAY).session;
    const { session } = dispatch(asked, { type: 'switch-checks', areOn: false });
    expect(session).toMatchObject({ prompt: null, campaign: { waiting: null, today: { day: 2 } } });
  });

  it('is dropped when an edit makes it impossible', () => {
    const { campaign, blow } = midBlow();
    const asked = dispatch(sessionOf(campaign), blow).session;
    const { session, refusal } = dispatch(asked, { type: 'end-fight', fightId: lastFight(campaign).id });
    expect({ refusal, prompt: session.prompt, waiting: session.campaign.waiting }).toEqual({
      refusal: null,
      prompt: null,
      waiting: null,
    });
  });

  it('is dropped on opening when the file names no such command', () => {
    const waiting = { command: { type: 'fly' }, answers: { rolls: {} } };
    expect(sessionOf({ ...tinyCampaign(), waiting }).campaign.waiting).toBeNull();
  });
});
