import type { Item } from '@shared/model/party/inventory';
import { emptyPack } from '@shared/model/party/inventory';
import { choiceToRules } from '@shared/rule-sets/registry';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import { usablesOf } from '@shared/rules/combat/powers/usables';
import { describe, expect, it } from 'vitest';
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

  it('takes oil from the pack of a mule that stays out of it', () => {
    const rope = { name: 'Rope', count: 1, poundsEach: 5 };
    const tracked = begun([], [rope, OIL]);
    use(tracked, 0);
    expect(tracked.campaign.characters.mule.pack?.items).toEqual([rope, { ...OIL, count: 3 }]);
    expect(offered(tracked).map(({ left }) => left)).toEqual([3]);
    expect(tracked.send({ type: 'end-fight' }).fight.baggage).toBeUndefined();
  });
});
