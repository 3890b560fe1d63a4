import type { Item } from '@shared/model/party/inventory';
import { afterUse, emptyPack } from '@shared/model/party/inventory';
import { openGroundTrial, prospectOf } from '@shared/play/forecast/set-up';
import { choiceToRules } from '@shared/rule-sets/registry';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import { usablesOf } from '@shared/rules/combat/powers/usables';
import { proposeChoice } from '@shared/rules/combat/turns/tactics';
import { castersAmong, paperFight } from '@shared/views/print/fight-sheet';
import { describe, expect, it } from 'vitest';
import { always } from '../../support/powers';
import { fighter } from '../../support/skirmish';
import { SPELLS } from '../../support/spells';
import { type TrackedFight, trackedFight } from '../../support/tracked-fight';

const OIL: Item = { name: 'Flask of oil', count: 4, poundsEach: 1, holds: { spellId: 'burning-oil' } };
const wand = (charges: number): Item => ({
  name: 'Wand',
  count: 1,
  poundsEach: 0,
  holds: { spellId: 'magic-missile', charges },
});

function begun(items: Item[], packed: Item[] = []): TrackedFight {
  const mule = { ...fighter(), id: 'mule', joinsFights: false, pack: { ...emptyPack(), items: packed } };
  const tracked = trackedFight({ party: [{ ...fighter(), items }, mule], count: 4 });
  tracked.campaign = { ...tracked.campaign, spells: SPELLS };
  return tracked.begin();
}

function offered({ fight }: TrackedFight) {
  return usablesOf({ fight, rules: choiceToRules(fight.rules) }, combatantById(fight, 'ada'));
}

function use(tracked: TrackedFight, place: number): void {
  const choice = { actionId: 'use', useId: offered(tracked)[place].id, targetIds: [tracked.orcId] };
  tracked.send({ type: 'take-turn', combatantId: 'ada', choice }, { Damage: 1 });
}

describe('items in a fight', () => {
  it('spends the one that was chosen, of several that hold the same spell', () => {
    const scroll = { name: 'Scroll', count: 1, poundsEach: 0, holds: { spellId: 'magic-missile' } };
    const tracked = begun([scroll, wand(5), wand(9)]);
    use(tracked, 2);
    expect(tracked.campaign.characters.ada.items).toEqual([scroll, wand(5), wand(8)]);
  });

  it('takes a charge from only one of several wands on a line, and offers that one next', () => {
    const tracked = begun([], [{ ...wand(5), count: 3 }]);
    const [{ id }] = offered(tracked);
    use(tracked, 0);
    expect(tracked.campaign.characters.mule.pack?.items).toEqual([wand(4), { ...wand(5), count: 2 }]);
    expect(offered(tracked)[0]).toMatchObject({ id, left: 4 });
  });

  it('refuses to part a wand from its line when the list is full', () => {
    const junk = Array.from({ length: 499 }, (_, index) => ({ name: `Pebble ${index}`, count: 1, poundsEach: 0 }));
    const items = [{ ...wand(5), count: 2 }, ...junk];
    expect(offered(begun(items))[0].obstacle).toBe('has no room in the list for a part-used Wand');
    expect(() => afterUse(items, items[0])).toThrow('A list holds 500 items');
  });

  it('names the wand that is empty', () => {
    expect(offered(begun([wand(0)]))[0].obstacle).toBe('cannot use Wand, which has no charges left');
  });

  it('takes oil from the pack of a mule that stays out of it', () => {
    const rope = { name: 'Rope', count: 1, poundsEach: 5 };
    const tracked = begun([], [rope, OIL]);
    use(tracked, 0);
    expect(tracked.campaign.characters.mule.pack?.items).toEqual([rope, { ...OIL, count: 3 }]);
    expect(offered(tracked).map(({ left }) => left)).toEqual([3]);
    expect(tracked.send({ type: 'end-fight' }).fight.baggage).toBeUndefined();
  });

  it('keeps the mule’s oil while weapons will do', () => {
    const party = [fighter(), { ...fighter(), id: 'mule', joinsFights: false, pack: { ...emptyPack(), items: [OIL] } }];
    const tracked = trackedFight({ party, count: 4, yards: 15 });
    tracked.campaign = { ...tracked.campaign, spells: SPELLS };
    tracked.send({ type: 'play-round' });
    expect(tracked.campaign.characters.mule.pack?.items).toEqual([OIL]);
  });

  it('proposes the mule’s oil against what no weapon harms', () => {
    const { fight } = begun([], [OIL]);
    const powers = [always('Hide', { kind: 'defence', against: ['weapon'], takes: 'none' })];
    const combatants = fight.combatants.map((row) =>
      row.sheet.kind === 'creature'
        ? {
            ...row,
            members: row.members.slice(0, 1),
            sheet: { ...row.sheet, creature: { ...row.sheet.creature, powers } },
          }
        : row,
    );
    const view = { fight: { ...fight, combatants }, rules: choiceToRules(fight.rules) };
    expect(proposeChoice(view, combatants[0])).toMatchObject({ actionId: 'use', useId: 'pack-flask-of-oil' });
  });

  it('takes the mule’s oil into a forecast, and lists it once on a fight sheet', () => {
    const { campaign, fightId, record } = begun([], [OIL]);
    for (const { start } of [openGroundTrial(campaign, [], 10), prospectOf(campaign, { fightId }).trial])
      expect([start.baggage, Object.keys(start.library?.spells ?? {})]).toEqual([[OIL], ['burning-oil']]);
    for (const paper of [record, undefined].map((each) => paperFight(campaign, each, 'adnd2e')))
      expect(castersAmong(paper, paper.party)).toMatchObject([
        { name: 'In the pack', magic: [{ name: 'Flask of oil', left: 4 }] },
      ]);
  });
});
