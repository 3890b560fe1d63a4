import { type Campaign, campaignSchema } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Command } from '@shared/play/campaign/commands';
import { dispatch, openSession, redo, undo } from '@shared/play/campaign/session';
import { expect, it } from 'vitest';
import { chooser } from '../../support/chooser';
import { character, creature } from '../../support/sheets';
import { withSite } from '../../support/sites';
import { run, tinyCampaign } from '../../support/tiny-campaign';

const TORCHES = 40;
const torchesIn = ({ characters }: Campaign): number =>
  Object.values(characters)
    .flatMap(({ items }) => items)
    .reduce((sum, { count }) => sum + count, 0);

/** The test keeps its own books: the minute, the torches taken, and the minutes left in each. */
it.each([
  { ruleSetId: 'bx', torch: 60, seed: 1, fight: (rounds: number) => Math.max(10, Math.ceil(rounds / 6)) },
  { ruleSetId: 'bx', torch: 60, seed: 2, fight: (rounds: number) => Math.max(10, Math.ceil(rounds / 6)) },
  { ruleSetId: 'adnd1e', torch: 60, seed: 3, fight: (rounds: number) => rounds },
  { ruleSetId: 'adnd2e', torch: 30, seed: 4, fight: (rounds: number) => rounds },
])(
  'under $ruleSetId, seed $seed, time and torches are conserved across fights, undo and restarts',
  ({ ruleSetId, torch, seed, fight }) => {
    const choose = chooser(seed);
    const items = [{ name: 'Torch', count: TORCHES, poundsEach: 0 }];
    const party = [
      character({ hitPoints: 999, maxHitPoints: 999, items, classes: [{ classId: 'fighter', level: 12 }] }),
    ];
    const outside = tinyCampaign({
      seed,
      settings: { ruleSetId },
      party,
      creatures: [creature({ numberAppearing: 'd2', terrainIds: ['plains'] })],
      checksEncounters: true,
    });
    const level = {
      wanderingTableId: Object.keys(outside.tables).find((id) => id.includes('plains')) ?? null,
      everyTurns: 2,
      odds: { chance: 2, sides: 6 },
    };
    let { session } = openSession(run(withSite(outside, [{}], level), { type: 'enter-site', siteId: 'crypt' }));
    const enteredAt = session.campaign.minute;
    let [minute, taken, fights, burntOut] = [enteredAt, 0, 0, 0];
    let flames: { left: number; isLit: boolean }[] = [];
    const checked = new Set<number>();

    function next(campaign: Campaign): [Command, number?] {
      const running = Object.values(campaign.fights).find(({ state }) => !state.outcome);
      if (running)
        return [
          { type: running.state.steps[0]?.kind === 'round-start' ? 'begin-round' : 'play-round', fightId: running.id },
        ];
      const encounterId = openEncounter(campaign)?.id;
      const minutes = choose.among([0, 7, 25]);
      if (encounterId && choose.among([true, false])) return [{ type: 'fight-encounter', encounterId }];
      if (encounterId) return [{ type: 'settle-encounter', encounterId, outcome: 'talked', minutes }, minutes];
      const lightId = campaign.party.lights?.find(({ endsAt }) => endsAt !== null)?.id;
      return choose.among<[Command, number?]>([
        [{ type: 'pass-turn' }, 10],
        [{ type: 'pass-turn' }, 10],
        [{ type: 'rest-inside' }, 10],
        lightId && choose.among([true, false])
          ? [{ type: 'put-out-light', lightId }]
          : [{ type: 'light-flame', flame: 'torch' }],
      ]);
    }

    for (let step = 0; step < 250; step++) {
      const before = session.campaign;
      const [command, asked = 0] = next(before);
      const done = dispatch(session, command, 'app');
      expect(done.refusal).toBeFalsy();
      session = done.session;

      const ended = Object.values(session.campaign.fights).find(
        ({ id, state }) => state.outcome && !before.fights[id]?.state.outcome,
      );
      const spent = ended ? fight(ended.state.round) : asked;
      fights += Number(Boolean(ended));
      minute += spent;
      if (command.type === 'put-out-light') Object.assign(flames.find(({ isLit }) => isLit) ?? {}, { isLit: false });
      if (command.type === 'light-flame') {
        const stub = flames.find(({ isLit }) => !isLit);
        taken += Number(!stub);
        flames = [...flames.filter((each) => each !== stub), { left: stub?.left ?? torch, isLit: true }];
      }
      for (const flame of flames) if (flame.isLit) flame.left -= spent;
      burntOut += flames.filter(({ left }) => left <= 0).length;
      flames = flames.filter(({ left }) => left > 0);

      if (step % 5 === 0) {
        const undone = undo(session).session;
        expect(undone.campaign).toEqual(before);
        session = redo(undone).session;
      }
      if (step % 23 === 0)
        session = openSession(campaignSchema.parse(JSON.parse(JSON.stringify(session.campaign)))).session;

      const { campaign } = session;
      for (const check of campaign.party.delve?.checks ?? []) checked.add(check.minute);
      expect(campaign.minute).toBe(minute);
      expect(torchesIn(campaign)).toBe(TORCHES - taken);
      expect(
        (campaign.party.lights ?? []).map(({ endsAt, minutesLeft }) => minutesLeft ?? (endsAt ?? 0) - minute),
      ).toEqual(flames.map(({ left }) => left));
      expect(checked.size).toBe(Math.floor((minute - enteredAt) / 20));
    }
    expect(Math.min(fights, burntOut)).toBeGreaterThan(0);
  },
  60_000,
);
