import { choiceToRules } from '@shared/rule-sets/registry';
import { isReadyToLevel, leastExperience } from '@shared/rules/party/advancement';
import { isCaster } from '@shared/rules/party/class-abilities';
import { mouthsToFeed, roster } from '@shared/rules/party/roster';
import { partyPace } from '@shared/rules/travel/day/pace';
import { describe, expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { lastFight, refusalOf, run, runScripted, tinyCampaign } from '../../support/tiny-campaign';

const rules = choiceToRules({ ruleSetId: 'adnd2e' });

describe('levels', () => {
  it('that are typed in take experience with them, until it has a figure of its own', () => {
    const edit = (changes: object) => ({ type: 'edit-character', characterId: 'new', changes }) as const;
    const fighter = (level: number) => edit({ classes: [{ classId: 'fighter', level }] });
    const start = tinyCampaign({ party: [character({ id: 'new', classes: [], experience: 0 })] });
    expect(run(start, fighter(4)).characters.new?.experience).toBe(8000);
    expect(run(start, fighter(14), fighter(4)).characters.new?.experience).toBe(8000);
    expect(run(start, edit({ experience: 9400 }), fighter(5)).characters.new?.experience).toBe(9400);
  });

  it.each([
    ['fighter', 2, 2000],
    ['fighter', 9, 250_000],
    ['fighter', 10, 500_000],
    ['ranger', 11, 900_000],
    ['mage', 11, 375_000],
    ['mage', 12, 750_000],
    ['cleric', 6, 27_500],
    ['thief', 12, 440_000],
  ] as const)('%s %i takes %i', (classId, level, experience) => {
    expect(leastExperience(character({ levels: { [classId]: level } }), rules)).toBe(experience);
  });

  it.each([
    [{ fighter: 1 }, 'fighter', 18, 7, 11],
    [{ cleric: 1 }, 'cleric', 18, 7, 9],
    [{ mage: 1 }, 'mage', 3, 1, 1],
    [{ fighter: 8 }, 'fighter', 15, 10, 11],
    [{ fighter: 9 }, 'fighter', 18, 10, 3],
    [{ thief: 9 }, 'thief', 10, 6, 6],
    [{ thief: 10 }, 'thief', 16, 6, 2],
    [{ fighter: 1, mage: 1 }, 'fighter', 17, 8, 5],
  ] as const)(
    '%j rising as a %s with Constitution %i, on a %i, gains %i',
    (levels, classId, constitution, die, gained) => {
      const ada = character({
        levels,
        abilities: { constitution },
        experience: 900_000,
        hitPoints: 4,
        maxHitPoints: 10,
      });
      const command = { type: 'level-up', characterId: 'ada', classId } as const;
      const after = runScripted(tinyCampaign({ party: [ada] }), command, { 'ada/Hit points': die });
      expect(after.characters.ada).toMatchObject({ hitPoints: 4 + gained, maxHitPoints: 10 + gained });
      expect(after.characters.ada?.classes.map(({ level }) => level)).toEqual(
        Object.entries(levels).map(([id, level]) => (id === classId ? level + 1 : level)),
      );
      expect(after.journal).toMatchObject([
        { type: 'event', text: expect.stringContaining(`gained ${gained} hit point`) },
      ]);
    },
  );

  it('share experience evenly between classes', () => {
    const elf = (experience: number) => character({ levels: { fighter: 1, mage: 1 }, experience });
    expect([3999, 4000].map((experience) => isReadyToLevel(elf(experience), rules))).toEqual([false, true]);
    const start = tinyCampaign({ party: [elf(4000)] });
    const rise = { type: 'level-up', characterId: 'ada' } as const;
    expect(refusalOf(start, { ...rise, classId: 'mage' })).toBe('Ada needs 5000 experience for mage 2.');
    expect(refusalOf(start, { ...rise, classId: 'thief' })).toBe('Ada has no thief level to gain.');
  });

  it('are earned by an award to those who are here, with half shares for retainers', () => {
    const party = [character(), character({ id: 'bran', role: 'retainer' }), character({ id: 'cy', isPresent: false })];
    const after = run(tinyCampaign({ party }), { type: 'award-experience', experience: 300 });
    expect(roster(after).map(({ experience }) => experience)).toEqual([200, 100, 0]);
  });
});

describe('the dead and the retired', () => {
  const start = tinyCampaign({ party: [character(), character({ id: 'dwarf', race: 'dwarf' })] });
  const fight = { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 10 } as const;

  it.each([
    ['retire-character', 10],
    ['mark-dead', 1],
  ] as const)('after %s are out of pace, food and fights, and come back with %i hit points', (type, hitPoints) => {
    const gone = run(start, { type, characterId: 'dwarf' });
    expect([partyPace(gone).movement, mouthsToFeed(gone)]).toEqual([12, 1]);
    expect(lastFight(run(gone, fight)).state.combatants.map(({ name }) => name)).toEqual(['Ada', 'Orc']);
    const back = run(gone, { type: 'bring-back', characterId: 'dwarf' });
    expect([partyPace(back).movement, mouthsToFeed(back), back.characters.dwarf?.hitPoints]).toEqual([6, 2, hitPoints]);
  });

  it('cannot retire in the middle of a fight, but can die in one', () => {
    const fighting = run(start, fight);
    expect(refusalOf(fighting, { type: 'retire-character', characterId: 'ada' })).toMatch(/End that fight first/);
    const after = run(fighting, { type: 'mark-dead', characterId: 'ada' });
    expect(lastFight(after).state.combatants[0]?.members[0]?.state).toBe('dead');
  });
});

it('a fighter/thief is no caster, though a ranger is from the first level', () => {
  expect(isCaster(character({ levels: { fighter: 9, thief: 9 } }), rules)).toBe(false);
  expect(isCaster(character({ levels: { ranger: 1 } }), rules)).toBe(true);
});
