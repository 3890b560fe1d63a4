import { readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import { orRefusal } from '@shared/base/refusal';
import { applyChange } from '@shared/model/campaign/apply-change';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { brokenReference } from '@shared/model/campaign/references';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Command } from '@shared/play/campaign/commands';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { progressText } from '@shared/rules/travel/day/progress';
import { routeOffers } from '@shared/rules/travel/route/plan-journey';
import { reportOf } from '@shared/views/combat/report';
import { playersSituation } from '@shared/views/players/players-view';
import { freeze, type Patch } from 'immer';
import { expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';
import { withPartyFields } from '../../support/parties';
import { run } from '../../support/tiny-campaign';

const { campaign: fixture } = readCampaign(readFileSync(fixturePath(1), 'utf8'), 'fixture', ENGINE);

/** Each id misspelt, each number moved, and the first of each list struck out: once for each field of the schema. */
function* editsOf(value: unknown, path: (string | number)[], seen = new Set<string>()): Generator<Patch> {
  const field = path.map((step) => (typeof step === 'number' ? '*' : step)).join('.');
  const isNew = value !== null && !seen.has(field);
  if (isNew) seen.add(field);
  if (isNew && typeof value === 'string' && /(^id|Id|Ids\.\*)$/.test(field.replace(/.*\.(?=\w)/, '')))
    yield { op: 'replace', path, value: 'nobody' };
  if (isNew && typeof value === 'number')
    for (const by of [-1, 3, 500]) yield { op: 'replace', path, value: value + by };
  if (isNew && Array.isArray(value) && value.length > 0) yield { op: 'remove', path: [...path, 0] };
  if (typeof value !== 'object' || value === null || /\.(log|sheet)$/.test(field)) return;
  for (const [key, part] of Object.entries(value))
    yield* editsOf(part, [...path, Array.isArray(value) ? Number(key) : key], seen);
}

/** The edits that the file's checks let through, and after which `play` fails or leaves a file that they refuse. */
function breakingEdits(start: Campaign, paths: string[][], play: (campaign: Campaign) => Campaign): string[] {
  freeze(start, true);
  play(start);
  const edits = paths.flatMap((path) => [
    ...editsOf(
      path.reduce((part, key) => part[key], start),
      path,
    ),
  ]);
  const passed = edits.flatMap((edit) => {
    const campaign = orRefusal(() => applyChange(start, [edit], RULE_SETS));
    return typeof campaign === 'string' ? [] : [{ edit, campaign }];
  });
  expect(passed.length).toBeGreaterThan(10);
  return passed.flatMap(({ edit, campaign }) => {
    const told = `${edit.op} ${edit.path.join('.')} ${edit.value ?? ''}`;
    try {
      const fault = brokenReference(play(campaign), RULE_SETS);
      return fault ? `${told}: ${fault}` : [];
    } catch (error) {
      return `${told}: ${error}`;
    }
  });
}

function withOnly(name: string) {
  const record = Object.values(fixture.fights).find((each) => each.name === name);
  const today = { ...fixture.party.today, inHand: { fightId: record.id, minute: fixture.minute } };
  return {
    fightId: record.id,
    start: withPartyFields({ ...fixture, waiting: null, fights: { [record.id]: record } }, { today }),
  };
}

it.each([
  ['Paused: defence-class', 'play-round'],
  ['Paused: adnd1e', 'play-round'],
  ['Paused: hackmaster', 'play-round'],
  ['Prepared: cyclopedia', 'start-prepared-fight'],
  ['Over the moor', 'run-chase-round'],
])('an edit to the fight "%s" is refused, or it plays on', (name, type) => {
  const { fightId, start } = withOnly(name);
  const play = (campaign: Campaign) => {
    playersSituation(campaign);
    reportOf(campaign.fights[fightId]);
    const played = run(campaign, { type, fightId } as Command);
    return played.fights[fightId].state.outcome ? played : run(played, { type: 'end-fight', fightId });
  };
  expect(breakingEdits(start, [['fights', fightId]], play)).toEqual([]);
});

it('an edit to the party, the day or the card is refused, or the march goes on', () => {
  const start = seenBy({ ...fixture, waiting: null, fights: {} });
  const encounterId = openEncounter(start).id;
  const play = (campaign: Campaign) => {
    playersSituation(campaign);
    progressText(campaign, 'region');
    if (campaign.party.journey) routeOffers(campaign, campaign.party.journey);
    const rerolled = run(campaign, { type: 'reroll-line', encounterId, line: 'distance' });
    const settled = run(rerolled, { type: 'settle-encounter', encounterId, outcome: 'avoided', minutes: 0 });
    return run(settled, { type: 'travel', until: 'dawn' });
  };
  const paths = [['minute'], ['today'], ['parties'], ['calendar'], ['encounters', encounterId]];
  expect(breakingEdits(start, paths, play)).toEqual([]);
});
