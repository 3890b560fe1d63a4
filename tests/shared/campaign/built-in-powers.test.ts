import { readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import type { Campaign } from '@shared/model/campaign/campaign';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { describe, expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';

const content = ENGINE.content();
const builtIn = (id: string) => content.creatures.find((creature) => creature.id === id);
const format1 = () => JSON.parse(readFileSync(fixturePath(1), 'utf8'));

function opened(change: (saved: ReturnType<typeof format1>) => void = () => {}): Campaign {
  const saved = format1();
  change(saved);
  return readCampaign(JSON.stringify(saved), 'old', ENGINE).campaign;
}

describe('a campaign of format 1', () => {
  it('gains every built-in spell, and the data of every built-in creature', () => {
    const { creatures, spells } = opened();
    const data = ({ id, tags, powers, special }) => ({ id, tags, powers, special });
    const inFormat1 = content.creatures.filter(({ id }) => !['stirge', 'zombie'].includes(id));
    expect(inFormat1.map(({ id }) => data(creatures[id]))).toEqual(inFormat1.map(data));
    expect(Object.values(spells)).toEqual(content.spells);
  });

  it('keeps other edits beside the data, and gives it to a copy too', () => {
    const { creatures } = opened((saved) => {
      saved.creatures['creature-900'] = { ...saved.creatures.troll, id: 'creature-900', name: 'ice troll' };
      Object.assign(saved.creatures.troll, { name: 'bridge troll', armourClass: 1 });
    });
    const powers = [{ name: 'Regeneration' }];
    expect(creatures.troll).toMatchObject({ name: 'bridge troll', armourClass: 1, special: '', powers });
    expect(creatures['creature-900']).toMatchObject({ name: 'ice troll', special: '', powers });
  });

  it('keeps words and attacks that the referee changed', () => {
    const { ghoul, 'barrow-wight': wight } = opened(({ creatures }) => {
      creatures.ghoul.routines[0].strikes[1].name = 'tongue';
      creatures['barrow-wight'].special = 'Only a man in a sheet.';
    }).creatures;
    expect([ghoul.special, ghoul.powers, ghoul.tags]).toEqual([
      format1().creatures.ghoul.special,
      undefined,
      ['undead'],
    ]);
    expect([wight.special, wight.powers, wight.tags]).toEqual(['Only a man in a sheet.', undefined, undefined]);
  });

  it('does not bring back a deleted creature, or summon it', () => {
    const { wolf, leshy } = opened(({ creatures }) => delete creatures.wolf).creatures;
    expect(wolf).toBeUndefined();
    expect(leshy.powers).toMatchObject([{ name: 'Calls wolves', effects: [] }]);
  });

  it('gives the data to a fight that is waiting for a roll', () => {
    const { id } = Object.values(format1().fights).find(({ name }) => name === 'Paused: odnd');
    const { fights } = opened((saved) => {
      saved.waiting = { command: { type: 'begin-round', fightId: id }, answers: { rolls: {} } };
    });
    expect(fights[id].state.combatants.at(-1).sheet.creature.powers).toHaveLength(1);
  });

  it('gives the data to prepared and paused fights, and not to finished ones', () => {
    const fights = Object.values(opened().fights);
    const goblinIn = (name: string) =>
      fights.find((fight) => fight.name === name)?.state.combatants.at(-1)?.sheet.creature;
    expect(goblinIn('Prepared: odnd').powers).toEqual(builtIn('goblin')?.powers);
    expect(goblinIn('Paused: odnd').powers).toHaveLength(1);
    expect(goblinIn('Finished: odnd').powers).toBeUndefined();
    expect(goblinIn('Finished: odnd').special).toBe('Sees in the dark; −1 to hit in sunlight.');
  });
});
