import { standingChoices } from '@shared/views/print/default-request';
import { expect, test } from 'vitest';
import { trackedFight } from '../../support/tracked-fight';

const { campaign, fightId } = trackedFight();

test('a choice of a record that is gone is dropped, and the other choices stay', () => {
  expect(standingChoices(campaign, 'map', { mapId: 'gone', scale: 'region' })).toEqual({ scale: 'region' });
  expect(standingChoices(campaign, 'report', { fightId: 'gone' })).toEqual({});
  expect(standingChoices(campaign, 'character', { characterIds: ['ada', 'gone'] })).toEqual({});
  expect(standingChoices(campaign, 'character', { characterIds: ['ada'] })).toEqual({ characterIds: ['ada'] });
  expect(standingChoices(campaign, 'tables', { tableIds: ['gone'] })).toEqual({});
});

test('an unfinished fight stands for the fight sheet, as does none, but not for the report', () => {
  expect(standingChoices(campaign, 'fight', { fightId })).toEqual({ fightId });
  expect(standingChoices(campaign, 'fight', { fightId: null })).toEqual({ fightId: null });
  expect(standingChoices(campaign, 'report', { fightId })).toEqual({});
});
