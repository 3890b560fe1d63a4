import { readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import { previewToAdditions, readImport } from '@shared/exchange/importers/read-import';
import type { Campaign } from '@shared/model/campaign/campaign';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import type { Power } from '@shared/model/powers/power';
import { unsettledOf } from '@shared/rules/bestiary/unsettled';
import { describe, expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';
import { always } from '../../support/powers';
import { creature } from '../../support/sheets';
import { lastFight, run, tinyCampaign } from '../../support/tiny-campaign';

const paralysis: Power = {
  id: 'numbing',
  name: 'Numbing touch',
  on: 'hit',
  reach: { who: 'foes' },
  save: { threat: 'paralysis' },
  effects: [{ kind: 'condition', condition: 'paralysed' }],
};

function imported(hitDice: string, attacks: string) {
  const content = `Marsh lurker\nAC 6 [13], HD ${hitDice} (9hp), Att ${attacks}, THAC0 18 [+1], MV 90' (30'), ML 9, XP 25`;
  const preview = readImport({ fileName: null, content, terrains: [] });
  // With its powers unticked, so that it has only its words.
  const additions = { ...previewToAdditions(preview), creatures: preview.creatures.map((draft) => draft.creature) };
  const campaign = run(tinyCampaign(), { type: 'import', ...additions });
  return { campaign, creatureId: Object.keys(campaign.creatures).at(-1) ?? '' };
}

const doubtsIn = ({ creatures }: Campaign, id: string) => unsettledOf(creatures[id]).map((doubt) => doubt.id);

describe('a creature is unsettled', () => {
  it.each([
    ['Damage: 1d6 + petrification.', ['petrification']],
    ['Flight (24), SilverToHit, EnergyDrain (1)', ['drain', 'defence']],
    ['Immune to poison and charm.', ['immunity']],
    ['Undead. Regains 2 hit points a round.', ['regeneration', 'undead']],
    ['Magic resistance: 25%', ['magic-resistance']],
    ['Special attacks: See below', ['special-attack']],
    ['Attacks: 1 × bite (1d4 + unconsciousness).', ['unconsciousness']],
    ['Attacks: 2 × claw (1d4 + chill), 1 × bite (1d4 + poison).', ['special-attack', 'poison']],
    ['Holds its breath for three turns. Sees in the dark.', []],
    ['Unless magically summoned, it flees.', []],
  ])('by the words “%s”: %j', (special, ids) => {
    expect(unsettledOf(creature({ special })).map(({ id }) => id)).toEqual(ids);
  });

  it('by an immunity, though it regenerates and only silver harms it', () => {
    const powers = [
      always('Mends', { kind: 'regeneration', hitPoints: 1 }),
      always('Gate', { kind: 'defence', unless: ['silver'], takes: 'none' }),
    ];
    expect(unsettledOf(creature({ special: 'Harmed only by silver. Immune to cold.', powers }))).toMatchObject([
      { words: 'Immune to cold.' },
    ]);
  });

  it('by the name of a strike, and gives the words', () => {
    const strikes = [{ name: 'poison sting', count: 1, damage: '1d4', type: null }];
    expect(unsettledOf(creature({ routines: [{ name: 'Sting', strikes, rangeYards: null }] }))).toEqual([
      { id: 'poison', name: 'Poison', words: 'poison sting' },
    ]);
  });

  it('by an asterisk that neither a power nor its words account for', () => {
    const doubts = (hitDice: string, attacks: string) => {
      const { campaign, creatureId } = imported(hitDice, attacks);
      return doubtsIn(campaign, creatureId);
    };
    expect(doubts('2', '1 × bite (1d6)')).toEqual([]);
    expect(doubts('2*', '1 × bite (1d6)')).toEqual(['asterisks']);
    expect(doubts('2*', '1 × bite (1d6 + paralysis)')).toEqual(['paralysis']);
    expect(doubts('2**', '1 × bite (1d6 + paralysis)')).toEqual(['paralysis', 'asterisks']);
  });

  it('by the asterisks in what it was imported from in format 1', () => {
    const saved = JSON.parse(readFileSync(fixturePath(1), 'utf8'));
    saved.creatures.badger.sourceText = '**AC** 6 [13], **HD** 6+1\\*\\* (28hp), **THAC0** 13';
    saved.creatures.otter.sourceText = '**AC** 6 [13], **HD** 1, **THAC0** 19';
    const { badger, otter } = readCampaign(JSON.stringify(saved), 'old', ENGINE).campaign.creatures;
    expect([badger.asterisks, otter.asterisks]).toEqual([2, undefined]);
  });
});

describe('settling', () => {
  const { campaign: start, creatureId } = imported('2*', '1 × bite (1d6 + paralysis)');
  const prepared = run(start, { type: 'prepare-fight', creatureId, count: 2, distanceYards: 10 });
  const inFight = (campaign: Campaign) => unsettledOf(lastFight(campaign).state.combatants[0].sheet.creature);

  it.each([
    ['a power', { type: 'edit-creature', creatureId, changes: { powers: [paralysis] } }],
    ['not mattering', { type: 'settle-creature', creatureId }],
  ] as const)('as %s takes one step, and reaches a prepared fight', (_, command) => {
    expect(inFight(prepared)).toHaveLength(1);
    const settled = run(prepared, command);
    expect([doubtsIn(settled, creatureId), inFight(settled)]).toEqual([[], []]);
  });

  it('does not cover what is written later, or the doubts that were not chosen', () => {
    const changes = { special: 'Paralysis. Poison. Regenerates.' };
    const later = run(start, { type: 'settle-creature', creatureId }, { type: 'edit-creature', creatureId, changes });
    expect(doubtsIn(later, creatureId)).toEqual(['poison', 'regeneration']);
    expect(doubtsIn(run(later, { type: 'settle-creature', creatureId, doubtIds: ['poison'] }), creatureId)).toEqual([
      'regeneration',
    ]);
  });

  it('works on one that is left only in a prepared fight', () => {
    const settled = run(prepared, { type: 'delete-creature', creatureId }, { type: 'settle-creature', creatureId });
    expect(inFight(settled)).toEqual([]);
  });
});
