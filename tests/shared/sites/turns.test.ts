import { expect, it } from 'vitest';
import { withSite } from '../../support/sites';
import { run, tinyCampaign } from '../../support/tiny-campaign';

it('goes in, passes a turn, sees a room and comes out', () => {
  const before = withSite(tinyCampaign());
  const after = run(
    before,
    { type: 'enter-site', siteId: 'crypt' },
    { type: 'pass-turn' },
    { type: 'go-to-room', roomId: 'room-1' },
    { type: 'leave-site' },
  );
  expect(after.sites.crypt?.rooms['room-1']?.seenAt).toBeGreaterThanOrEqual(before.minute + 10);
  expect(after.sites.crypt?.leftAt).toBe(after.minute);
  expect(after.party.delve).toBeUndefined();
});
