import { readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import { oldestFirst } from '@shared/base/oldest-first';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { openThreads } from '@shared/model/story/story';
import { runUnattended } from '@shared/play/campaign/run-command';
import { answerPrompt, dispatch, openSession, type Session } from '@shared/play/campaign/session';
import { roster } from '@shared/rules/party/roster';
import { livingBands } from '@shared/rules/story/bands';
import { expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';
import { shownOf } from '../../support/shown';

type Order = (keys: string[]) => string[];

const saved = readCampaign(readFileSync(fixturePath(1), 'utf8'), 'fixture', ENGINE).campaign;

function rewritten(order: Order): Session {
  const text = JSON.stringify(saved, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(order(Object.keys(value)).map((key) => [key, value[key]]))
      : value,
  );
  return openSession(readCampaign(text, 'rewritten', ENGINE).campaign).session;
}

function seen(session: Session) {
  const { campaign } = session;
  const lists = [roster(campaign), openThreads(campaign), livingBands(campaign)];
  return { ...shownOf(session), lists: lists.map((list) => list.map(({ id }) => id)) };
}

/** What is shown on opening, and then the whole campaign after a round of each fight and a month of meetings. */
function playedOn(opened: Session) {
  let { campaign } = answerPrompt(opened, {}, true).session;
  for (const { id, state, isPrepared, chase } of oldestFirst(campaign.fights)) {
    if (state.outcome || isPrepared) continue;
    campaign = runUnattended(campaign, { type: chase ? 'run-chase-round' : 'play-round', fightId: id });
    campaign = runUnattended(campaign, { type: 'delete-fight', fightId: id });
  }
  let { session } = openSession(campaign);
  for (let turn = 0; turn < 30; turn++) {
    for (const encounterId of Object.keys(session.campaign.encounters)) {
      session = dispatch(session, { type: 'settle-encounter', encounterId, outcome: 'noted', minutes: 0 }).session;
    }
    session = dispatch(session, { type: 'travel', until: 'dawn' }, 'app').session;
    session = dispatch(session, { type: 'roll-encounter' }, 'app').session;
  }
  expect(session.campaign.journal.length).toBeGreaterThan(campaign.journal.length + 25);
  return [seen(opened), seen(session), session.campaign];
}

const asSaved = playedOn(rewritten((keys) => keys));

it.each<[string, Order]>([
  ['sorted', (keys) => keys.toSorted()],
  ['reversed', (keys) => keys.toReversed()],
  ['shuffled', (keys) => [1, 2, 0].flatMap((pile) => keys.filter((_, index) => index % 3 === pile))],
])('a campaign whose keys are %s opens and plays the same', (_, order) => {
  expect(playedOn(rewritten(order))).toEqual(asSaved);
});
