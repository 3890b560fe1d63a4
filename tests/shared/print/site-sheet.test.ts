import type { Campaign } from '@shared/model/campaign/campaign';
import { defaultRequest, sheetTitle } from '@shared/views/print/default-request';
import { paperSite } from '@shared/views/print/site-sheet';
import { describe, expect, it } from 'vitest';
import { creature } from '../../support/sheets';
import { withSite } from '../../support/sites';
import { run, tinyCampaign } from '../../support/tiny-campaign';

const ghoul = creature({ id: 'ghoul', name: 'ghoul', plural: 'ghouls', hitDice: { count: 2, bonus: 0 } });
const plain = tinyCampaign({ creatures: [ghoul, creature({ id: 'rat', name: 'rat', plural: 'rats' })] });
const campaign = run(plain, { type: 'add-table', name: 'Prowlers' }, { type: 'add-table', name: 'Portents' });
const wanderingTableId = `table-${plain.nextId}`;

const printed = (site: Campaign, ruleSetId = 'bx') => paperSite(site, { siteId: 'crypt', ruleSetId });

describe('the site sheet', () => {
  it('has the key in order, with stat lines, and every table and creature that it names', () => {
    const rooms = [
      { number: '10', secret: 'If touched, [Portents] and 3 rats.' },
      { number: '2', name: 'Vault', door: 'stuck' as const, dwellers: [{ creatureId: 'ghoul', number: '2d4' }] },
    ];
    const { levels, tables, creatures } = printed(withSite(campaign, rooms, { wanderingTableId }));
    expect(levels[0]?.rooms).toMatchObject([
      {
        title: '2. Vault',
        aside: 'stuck door',
        lines: [{ lead: '2d4 ghouls', text: expect.stringMatching(/^HD\s2,/) }],
      },
      { title: '10', secret: 'If touched, Portents and 3 rats.', lines: [] },
    ]);
    expect(levels[0]?.text).toContain('Wanderers on 1 in 6, every 2 turns: roll on Prowlers.');
    expect(tables.map(({ name }) => name)).toEqual(['Prowlers', 'Portents']);
    expect(creatures.map((each) => each.creature.name)).toEqual(['ghoul', 'rat']);
  });

  it('prints a room as play has left it', () => {
    const dwellers = [
      { creatureId: 'ghoul', number: '6', count: 1, members: [{ hitPoints: 3, maxHitPoints: 9 }] },
      { creatureId: 'rat', number: '6', count: 0 },
    ];
    const { levels } = printed(withSite(campaign, [{ dwellers, treasure: '300 sp', isCounted: true }]));
    expect(levels[0]?.rooms[0]?.lines).toEqual([
      { lead: '1 ghoul', text: expect.stringMatching(/hp 3 of 9\.$/) },
      { lead: 'Rats', text: 'None are left.' },
      { lead: 'Treasure', text: 'None is left.' },
    ]);
  });

  it.each([
    ['bx', {}, [2, 4, 6, 8, 10, 12], [6, 12]],
    ['adnd1e', {}, [3, 6, 9, 12], [6, 12]],
    ['adnd2e', {}, [6, 12], []],
    ['bx', { everyTurns: 5 }, [5, 10], [6, 12]],
    ['bx', { odds: { chance: 0, sides: 6 } }, [], [6, 12]],
  ])('marks checks and rests on the turn track under %s with %j', (ruleSetId, level, checks, rests) => {
    const track = printed(withSite(campaign, [], level), ruleSetId).levels[0]?.track?.slice(0, 12) ?? [];
    expect(track.flatMap(({ turn, isCheck }) => (isCheck ? turn : []))).toEqual(checks);
    expect(track.flatMap(({ turn, isRest }) => (isRest ? turn : []))).toEqual(rests);
  });

  it('is named for its site, and refused where there is none', () => {
    const site = withSite(campaign);
    expect(sheetTitle(site, defaultRequest(site, 'site', 'a4'))).toBe('The Crypt key');
    expect(() => defaultRequest(campaign, 'site', 'a4')).toThrow('no site to print');
  });
});
