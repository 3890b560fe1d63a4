import { carriedPounds } from '@shared/model/party/kit';
import { watchRota } from '@shared/rules/party/watches';
import { laden } from '@shared/rules/travel/conveyance';
import { partyPace } from '@shared/rules/travel/day/pace';
import { expect, it } from 'vitest';
import { fighter } from '../../support/skirmish';
import { tinyCampaign } from '../../support/tiny-campaign';

const under = (kind) => ({ conditions: [{ kind, name: kind, endsAt: null }] });
const bare = (id, more = {}) => ({
  ...fighter({ id, name: id, weapons: [], armourId: 'none' }),
  ...more,
});
const mule = bare('mule', { role: 'animal', race: 'mule', classes: [] });
const classic = (party) => tinyCampaign({ party, settings: { travelRulesId: 'classic' } });
const loads = (campaign) =>
  Object.values(campaign.characters).map((each) => carriedPounds(laden(campaign, each), 'basic'));

it.each([under('paralysed'), under('petrified'), { hitPoints: 0 }])('those on foot carry someone with %j', (state) => {
  const campaign = classic([bare('ada', { ...state, unlistedPounds: 10 }), bare('bran'), bare('col')]);
  // 160 lb between two, and 80 lb is the most for MV 9.
  expect(loads(campaign)).toEqual([10, 80, 80]);
  expect(partyPace(campaign).movement).toBe(9);
});

it('nobody is slowed while the mule has room', () => {
  const campaign = classic([bare('ada', under('paralysed')), bare('bran', { unlistedPounds: 40 }), mule]);
  expect(loads(campaign)).toEqual([0, 40, 150]);
});

it('someone who rides, or is left behind, weighs on nobody else', () => {
  const party = (ada) => classic([bare('ada', { ...under('paralysed'), ...ada }), bare('bran'), mule]);
  expect(loads(party({ conveyanceId: 'mule' }))).toEqual([0, 0, 150]);
  expect(loads(party({ isPresent: false }))).toEqual([0, 0, 0]);
});

it('the charmed stand no watch', () => {
  const party = [bare('ada', { ...under('charmed'), watches: [0, 1] }), bare('bran', { watches: [1] })];
  expect(watchRota(tinyCampaign({ party }))?.map((watch) => watch.map(({ id }) => id))).toEqual([[], ['bran'], []]);
});
