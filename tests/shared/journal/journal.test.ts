import { applyChange } from '@shared/model/campaign/apply-change';
import type { Campaign } from '@shared/model/campaign/campaign';
import { dispatch, openSession, undo } from '@shared/play/campaign/session';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { describe, expect, it } from 'vitest';
import { boundFor, TO_DAWN, TO_EVENT } from '../../support/journeys';
import { character } from '../../support/sheets';
import { lastFight, refusalOf, run, south, tinyCampaign } from '../../support/tiny-campaign';

const pages = ({ journal }: Campaign): string[] => journal.map(describeEntry);

describe('the journal', () => {
  it('has one entry each for two fights that were taken up again and end at one blow', () => {
    let campaign = tinyCampaign();
    for (const name of ['The ford', 'The bridge']) {
      campaign = run(campaign, { type: 'open-fight', name, creatureId: 'orc', count: 1, distanceYards: 0 });
      const fightId = lastFight(campaign).id;
      campaign = run(
        campaign,
        { type: 'end-fight', fightId },
        { type: 'reopen-fight', fightId },
        { type: 'begin-round', fightId },
      );
    }
    const fightId = lastFight(campaign).id;
    const { journal } = run(campaign, {
      type: 'set-hit-points',
      fightId,
      combatantId: 'ada',
      memberNumber: 1,
      hitPoints: -20,
    });
    expect(journal).toMatchObject([
      { name: 'The bridge', dead: ['Ada'] },
      { name: 'The ford', dead: [] },
    ]);
  });

  it('tells each day and the arrival, and still does after those it names are gone', () => {
    const start = tinyCampaign({
      terrainId: 'forest',
      rations: 5,
      party: [character({ hitPoints: 9, maxHitPoints: 10 })],
      places: [{ name: 'Ottersby', kind: 'village', hex: south(2) }],
    });
    const after = run(boundFor(start, south(2)), TO_EVENT, TO_DAWN, TO_DAWN, {
      type: 'remove-character',
      characterId: 'ada',
    });
    expect(pages(after)).toEqual([
      'Marched 8 miles from 0507 to 0508 (2 of 6 miles into 0509). Weather: fair. Ate 1 ration, leaving 4. Ada healed 1 hit point.',
      'Arrived at Ottersby (0509).',
      'Marched 4 miles from 0508 to Ottersby (0509). Weather: fair. Ate 1 ration, leaving 3.',
      'Camped 1 day at Ottersby (0509). Ate 1 ration, leaving 2.',
    ]);
  });

  it('is told in region hexes at 24 miles', () => {
    const after = run(boundFor(tinyCampaign({ settings: { scale: 'region' } }), { q: 1, r: 3 }, 'region'), TO_DAWN);
    expect(pages(after)[0]).toContain('Marched 24 miles from 24-mile hex 0202 to 24-mile hex 0203.');
  });

  it('records what the referee overrules', () => {
    const after = run(
      tinyCampaign(),
      { type: 'set-supply', supply: 'rations', amount: 7 },
      { type: 'place-party', hex: south(3), scale: 'local' },
    );
    expect(pages(after)).toEqual(['Rations changed from 100 to 7.', 'The party was placed at 0510.']);
  });

  it('keeps nothing of a deleted entry, and the others keep their ids', () => {
    const notes = ['One', 'Two'].map((text) => ({ type: 'write-note', text }) as const);
    const after = run(tinyCampaign(), ...notes, { type: 'delete-entry', entryId: 0 });
    expect(JSON.stringify(after.journal)).not.toContain('One');
    expect(pages(run(after, { type: 'edit-note', entryId: 1, text: 'Second' }))).toEqual(['Second']);
  });

  it('deletes with one patch, and undoes it with one, however many entries follow', () => {
    const journal = Array.from({ length: 500 }, (_, id) => ({ id, type: 'note', minute: 0, text: `${id}` }) as const);
    const { session } = openSession({ ...tinyCampaign(), journal });
    const deleted = dispatch(session, { type: 'delete-entry', entryId: 3 });
    expect(deleted.patches).toEqual([{ op: 'remove', path: ['journal', 3] }]);
    expect(applyChange(session.campaign, deleted.patches, RULE_SETS)).toEqual(deleted.session.campaign);
    const undone = undo(deleted.session);
    expect(undone.patches).toEqual([{ op: 'add', path: ['journal', 3], value: journal[3] }]);
    expect(undone.session.campaign.journal).toEqual(journal);
  });

  it('refuses a blank note, and to delete what is not there', () => {
    expect(refusalOf(tinyCampaign(), { type: 'write-note', text: '  ' })).toBe('Write something first.');
    expect(refusalOf(tinyCampaign(), { type: 'delete-entry', entryId: 0 })).toContain('not in the journal');
  });
});
