import { builtInContent } from '@node/campaigns/built-in-content';
import { byId } from '@shared/play/campaign/new-campaign';
import { runUnattended } from '@shared/play/campaign/run-command';
import { acceptedReadings, readableCreatures } from '@shared/views/powers/offers';
import { describe, expect, it } from 'vitest';
import { creature } from '../../support/sheets';
import { tinyCampaign } from '../../support/tiny-campaign';

const campaign = tinyCampaign({
  creatures: [
    creature({
      id: 'shade',
      name: 'shade',
      special: 'Only harmed by silver or magic.\nRegenerates 2 hit points a round.',
    }),
    creature({ id: 'adder', name: 'adder', special: 'Poison: save versus poison or die.' }),
    creature({ id: 'orc', name: 'orc', special: '' }),
  ],
});
const accept = (leftOut) =>
  runUnattended(campaign, { type: 'edit-creatures', edits: acceptedReadings(readableCreatures(campaign), leftOut) });
const names = (readable) => readable.map((each) => each.creature.name);

describe('reading the powers of a campaign’s own creatures', () => {
  it('lists those whose powers are only words, and no built-in', () => {
    expect(names(readableCreatures(campaign))).toEqual(['adder', 'shade']);
    const { creatures, spells } = builtInContent();
    expect(readableCreatures({ creatures: byId(creatures), spells: byId(spells) })).toEqual([]);
  });

  it('adds them all at once, and then has nothing to offer', () => {
    const after = accept({});
    expect(after.creatures.adder.powers).toMatchObject([
      { on: 'hit', save: { threat: 'poison' }, effects: [{ kind: 'death' }] },
    ]);
    expect(after.creatures.shade.powers.flatMap(({ traits }) => traits.map(({ kind }) => kind)).sort()).toEqual([
      'defence',
      'regeneration',
    ]);
    expect(readableCreatures(after)).toEqual([]);
  });

  it('leaves what is unticked', () => {
    const after = accept({ adder: ['Poison: save versus poison or die.'] });
    expect(after.creatures.adder).toEqual(campaign.creatures.adder);
    expect(names(readableCreatures(after))).toEqual(['adder']);
  });
});
