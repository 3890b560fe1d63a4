import { type Character, carriedWeapon } from '@shared/model/party/character';
import { choiceToRules } from '@shared/rule-sets/registry';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import { attackOf } from '@shared/rules/combat/combatants/numbers';
import { describe, expect, it } from 'vitest';
import { fighter } from '../../support/skirmish';
import { run } from '../../support/tiny-campaign';
import { type TrackedFight, trackedFight } from '../../support/tracked-fight';

function edit(tracked: TrackedFight, change: (ada: Character) => Partial<Character>): void {
  const changes = change(tracked.campaign.characters.ada);
  tracked.campaign = run(tracked.campaign, { type: 'edit-character', characterId: 'ada', changes });
}

const inHand = ({ fight }: TrackedFight, id = 'ada'): string =>
  attackOf(combatantById(fight, id), choiceToRules(fight.rules)).name;

describe('a list that is edited in mid-fight', () => {
  function withMace(): TrackedFight {
    const tracked = trackedFight({ party: [fighter({ weapons: ['long-sword', 'mace', 'club'] })] });
    return tracked.send({ type: 'ready-attack', combatantId: 'ada', attackId: 'weapon-2-held' });
  }

  it('leaves the same weapon in hand when another is removed or moved', () => {
    const tracked = withMace();
    edit(tracked, ({ weapons }) => ({ weapons: weapons.slice(1) }));
    expect(inHand(tracked)).toBe('Mace');
    edit(tracked, ({ weapons }) => ({ weapons: weapons.toReversed() }));
    expect(inHand(tracked)).toBe('Mace');
  });

  it('does not take a new weapon for one that is gone', () => {
    const tracked = withMace();
    edit(tracked, ({ weapons }) => ({ weapons: weapons.slice(0, 1) }));
    edit(tracked, ({ weapons }) => ({ weapons: [...weapons, carriedWeapon('club'), carriedWeapon('club')] }));
    expect(inHand(tracked)).toBe('Long sword');
    expect(new Set(tracked.campaign.characters.ada.weapons.map(({ id }) => id)).size).toBe(3);
  });

  it('uses up the spell that was begun, under whatever name and in whatever place', () => {
    const spells = ['Light', 'Slep'].map((name) => ({ name, castingTime: 1, isSpent: false }));
    const tracked = trackedFight({ party: [fighter({ spells })] });
    const spell = { name: 'Slep', castingTime: 1, preparedId: 'spell-2' };
    tracked.send({ type: 'begin-spell', combatantId: 'ada', spell }).begin();
    edit(tracked, ({ spells: [light, sleep] }) => ({ spells: [{ ...sleep, name: 'Sleep' }, light] }));
    tracked.send({ type: 'take-turn', combatantId: 'ada', choice: { actionId: 'cast', targetIds: [] } });
    expect(tracked.campaign.characters.ada.spells).toMatchObject([
      { name: 'Sleep', isSpent: true },
      { name: 'Light', isSpent: false },
    ]);
  });

  it('leaves a creature the attack that it has in hand', () => {
    const tracked = trackedFight();
    const [blow] = tracked.campaign.creatures.orc.routines;
    const changes = { routines: [{ ...blow, name: 'Bite' }, blow] };
    tracked.campaign = run(tracked.campaign, { type: 'edit-creature', creatureId: 'orc', changes });
    expect(inHand(tracked, tracked.orcId)).toBe('Blow');
  });
});
