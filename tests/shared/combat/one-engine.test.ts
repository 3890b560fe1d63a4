import { automaticDice } from '@shared/base/dice/dice';
import { stateToGenerator } from '@shared/base/dice/generator';
import { dawnOf } from '@shared/model/calendar/clock';
import type { Combatant, Fight } from '@shared/model/combat/fight';
import { eventsIn } from '@shared/model/combat/fight-log';
import { RULE_SETS } from '@shared/rule-sets/registry';
import type { FightContext } from '@shared/rules/combat/rule-set';
import { playNext } from '@shared/rules/combat/turns/tactics';
import { describe, expect, it } from 'vitest';
import { rulesOf } from '../../support/plain-fight';
import { character, creature } from '../../support/sheets';
import { lastFight, run, tinyCampaign } from '../../support/tiny-campaign';

/** Only the tracker copies wounds on to a character's sheet, for the roster. */
function withWoundsOnSheets(fight: Fight): Fight {
  const combatants = fight.combatants.map((row): Combatant => {
    const [member] = row.members;
    if (row.sheet.kind === 'creature' || !member) return row;
    const isDead = member.state === 'dead';
    const death = isDead && { death: { minute: dawnOf(1) } };
    const character = { ...row.sheet.character, hitPoints: member.hitPoints, isDead, ...death };
    return { ...row, sheet: { kind: 'character', character } };
  });
  return { ...fight, combatants };
}

describe('one engine', () => {
  const party = [
    character({ levels: { fighter: 7 }, hitPoints: 30, armourId: 'chain-mail', shieldId: 'kite', weapons: ['mace'] }),
    character({ id: 'bran', levels: { thief: 3 }, weapons: ['crossbow', 'dagger'] }),
    character({ id: 'cass', levels: { mage: 2 }, hitPoints: 5, weapons: ['staff'] }),
  ];
  const creatures = [creature({ armourClass: 7 })];

  it.each(RULE_SETS.map(({ id }) => id))('a fight on plain objects equals the tracker’s, under %s', (ruleSetId) => {
    for (const seed of [1, 2, 3]) {
      const start = tinyCampaign({ seed, party, creatures, settings: { ruleSetId } });
      let campaign = run(start, { type: 'open-fight', creatureId: 'orc', count: 6, distanceYards: 40 });
      const { id: fightId, state } = lastFight(campaign);
      const [logged, silent] = [[], null].map((log): FightContext => {
        const dice = automaticDice(stateToGenerator(campaign.generator));
        const context = { rules: rulesOf(ruleSetId), fight: structuredClone(state), dice, log };
        while (!context.fight.outcome && context.fight.round < 200) playNext(context);
        return context;
      });
      for (let round = 0; round < 200 && !lastFight(campaign).state.outcome; round++) {
        campaign = run(campaign, { type: 'play-round', fightId });
      }

      const tracked = lastFight(campaign);
      expect(tracked.state.outcome).not.toBeNull();
      expect(logged && withWoundsOnSheets(logged.fight)).toEqual(tracked.state);
      expect(logged?.log).toEqual(eventsIn(tracked.log));
      expect(silent && withWoundsOnSheets(silent.fight)).toEqual(tracked.state);
    }
  });
});
