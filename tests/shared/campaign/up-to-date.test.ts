import { COMMANDS } from '@shared/play/campaign/commands';
import { upToDate } from '@shared/play/command';
import { isDraft } from 'immer';
import { expect, it, vi } from 'vitest';
import { run, tinyCampaign } from '../../support/tiny-campaign';

it('gives a later part of a command a plain copy, which stays as that part found it', () => {
  const seen: unknown[] = [];
  const spy = vi.spyOn(COMMANDS['set-supply'], 'run').mockImplementation((context) => {
    context.campaign.party.rations = 7;
    const { before } = upToDate(context);
    context.campaign.party.rations = 3;
    seen.push(before.party.rations, isDraft(before.characters));
  });
  run(tinyCampaign(), { type: 'set-supply', supply: 'rations', amount: 1 });
  spy.mockRestore();
  expect(seen).toEqual([7, false]);
});
