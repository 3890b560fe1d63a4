import type { Campaign } from '@shared/model/campaign/campaign';
import { seenBy } from '@shared/model/campaign/campaign';
import type { Fight } from '@shared/model/combat/fight';
import type { Command } from '@shared/play/campaign/commands';
import { asItStands } from '@shared/play/combat/opening/under-rules';
import { paperFight } from '@shared/views/print/fight-sheet';
import { expect, it } from 'vitest';
import { lastFight, run, runScripted, tinyCampaign } from '../../support/tiny-campaign';

const fightId = 'fight-2';
const KICKER: Command = { type: 'set-rule-option', ruleSetId: 'hackmaster', optionId: 'kicker', isOn: true };
const START: Command = { type: 'start-prepared-fight', fightId };

function playing(campaign: Campaign, ruleSetId: string): Campaign {
  return seenBy({ ...campaign, settings: { ...campaign.settings, ruleSetId } });
}

function preparedUnder(ruleSetId: string): Campaign {
  const prepare: Command = { type: 'prepare-fight', creatureId: 'orc', count: 2, distanceYards: 30 };
  return runScripted(playing(run(tinyCampaign(), KICKER), ruleSetId), prepare, { 'Hit points': 5 });
}

function foesOf({ combatants }: Fight): number[] {
  return combatants
    .filter(({ sideId }) => sideId !== 'party')
    .flatMap(({ members }) => members.map((each) => each.hitPoints));
}

it.each([
  ['defence-class', 'hackmaster', 25],
  ['hackmaster', 'adnd2e', 5],
  ['hackmaster', 'hackmaster', 25],
])(
  'a fight prepared under %s is shown, printed and played under %s with %i hit points each',
  (was, ruleSetId, each) => {
    const campaign = playing(preparedUnder(was), ruleSetId);
    const record = lastFight(campaign);
    const views = [
      asItStands(campaign, record).state,
      paperFight(campaign, record, ruleSetId).fight,
      lastFight(run(campaign, START)).state,
    ];
    for (const fight of views) expect([fight.rules.ruleSetId, foesOf(fight)]).toEqual([ruleSetId, [each, each]]);
  },
);

it('foes who are added after the rules have changed get the kicker once, like the rest', () => {
  const campaign = playing(preparedUnder('defence-class'), 'hackmaster');
  const joined = runScripted(
    campaign,
    { type: 'add-creatures', fightId, creatureId: 'orc', count: 1, sideId: 'foes', positionYards: 30 },
    { 'Hit points': 3 },
  );
  expect(foesOf(lastFight(run(joined, START)).state)).toEqual([25, 25, 23]);
});
