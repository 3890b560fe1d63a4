import { sumOf } from '@shared/base/dice/roll';
import type { Choice } from '@shared/model/combat/fight';
import { eventsIn } from '@shared/model/combat/fight-log';
import { choiceToRules, RULE_SETS } from '@shared/rule-sets/registry';
import { previewOf } from '@shared/rules/combat/attacks/preview';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import type { FightView } from '@shared/rules/combat/rule-set';
import { expect, it } from 'vitest';
import { anyLegalTurn } from '../../support/any-fight-command';
import { chooser } from '../../support/chooser';
import { mixedFight } from '../../support/mixed-fight';
import { eventsOf, plainFight, rulesOf } from '../../support/plain-fight';
import { fighter } from '../../support/skirmish';
import { lastFight, run } from '../../support/tiny-campaign';

function fallsOf(view: FightView, actorId: string, choice: Partial<Choice>): Record<string, unknown> {
  const { lines } = previewOf(view, combatantById(view.fight, actorId), {
    actionId: 'attack',
    targetIds: [],
    ...choice,
  });
  return Object.fromEntries(lines.map(({ blow, falls }) => [blow.target.id, falls]));
}

const party = [fighter(), fighter({ id: 'bran', weapons: ['longbow'] })];
const mob = { hitPoints: Array(8).fill(5) };

it.each([0, 5])('under 1e, blows from %i yards are shown falling at random on everyone in the melee', (yards) => {
  const played = plainFight({ rules: rulesOf('adnd1e'), party, foes: [{ ...mob, yards }] });
  expect(fallsOf(played, 'orc', { targetIds: ['ada'] })).toEqual({ ada: { chance: 0.5 }, bran: { chance: 0.5 } });
});

it('blows that are aimed are counted, and those left to chance are not', () => {
  const played = plainFight({ party, foes: [mob] });
  expect(fallsOf(played, 'orc', { targetIds: ['ada'] })).toEqual({ ada: { count: 8 } });
  expect(fallsOf(played, 'orc', { targetIds: ['ada', 'bran'], isRandom: true }).bran).toEqual({ chance: 0.5 });
});

it('a shot into a melee is shown with everyone whom it may find', () => {
  const played = plainFight({ party, foes: [{ hitPoints: [5, 5, 5] }] });
  combatantById(played.fight, 'bran').positionYards = -20;
  expect(fallsOf(played, 'bran', { targetIds: ['orc'] })).toEqual({ ada: { chance: 0.25 }, orc: { chance: 0.75 } });
});

it.each(RULE_SETS.map(({ id }) => id))(
  'under %s, every blow that is rolled was previewed, with its number',
  (ruleSetId) => {
    let checked = 0;
    for (let seed = 1; seed <= 10; seed++) {
      const choose = chooser(seed);
      let campaign = mixedFight(seed, { ruleSetId });
      for (let step = 0; step < 30 && !lastFight(campaign).state.outcome; step++) {
        const { state: fight, log } = lastFight(campaign);
        const command = anyLegalTurn(lastFight(campaign), choose);
        campaign = run(campaign, command);
        if (command.type !== 'take-turn' || command.choice.called) continue;
        const actor = combatantById(fight, command.combatantId);
        const { lines } = previewOf({ fight, rules: choiceToRules(fight.rules) }, actor, command.choice);
        const played = { log: eventsIn(lastFight(campaign).log).slice(log.events.length) };
        // A mob that overbears is met by a free attack, and whoever that fells no longer helps.
        const fallen = eventsOf(played, 'fell').filter(({ target }) => target.id === actor.id);
        if (command.choice.actionId === 'overbear' && fallen.length > 0) continue;
        // Running away draws free attacks, which are nobody's choice.
        const rolled = eventsOf(played, 'attacked').filter((event) => lines.length > 0 && event.actor.id === actor.id);
        for (const { target, needed, blows } of rolled) {
          const line = lines.find((each) => each.blow.target.id === target.id && sumOf(each.needed) === sumOf(needed));
          expect(line, JSON.stringify({ seed, command, needed })).toBeDefined();
          if (line && 'count' in line.falls) expect(blows).toHaveLength(line.falls.count);
          checked += 1;
        }
      }
    }
    expect(checked).toBeGreaterThan(20);
  },
);
