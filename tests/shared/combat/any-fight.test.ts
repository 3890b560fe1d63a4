import { deepStrictEqual } from 'node:assert';
import { automaticDice } from '@shared/base/dice/dice';
import { thrownDice } from '@shared/base/dice/expression';
import { stateToGenerator } from '@shared/base/dice/generator';
import { parseDice } from '@shared/base/dice/parse-dice';
import { type Campaign, campaignSchema } from '@shared/model/campaign/campaign';
import { fightRecordSchema } from '@shared/model/combat/fight-record';
import type { Command } from '@shared/play/campaign/commands';
import { answerPrompt, dispatch, openSession, type Session, undo } from '@shared/play/campaign/session';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { currentStep, isInFight } from '@shared/rules/combat/combatants/combatants';
import { losesTurns } from '@shared/rules/combat/effects/conditions';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyInterference, anyLegalTurn } from '../../support/any-fight-command';
import { type Chooser, chooser } from '../../support/chooser';
import { creature } from '../../support/sheets';
import { fighter } from '../../support/skirmish';
import { lastFight, run, tinyCampaign } from '../../support/tiny-campaign';

const STEPS = 40;
const spells = ['Sleep', 'Light'].map((name) => ({ name, castingTime: 2, isSpent: false }));
const party = [
  fighter({
    levels: { fighter: 7 },
    armourId: 'chain-mail',
    shieldId: 'kite',
    weapons: [{ weaponId: 'spear', isSpecialist: true }, 'mace'],
  }),
  fighter({
    id: 'bran',
    hitPoints: 6,
    abilities: { dexterity: 17 },
    weapons: [{ weaponId: 'heavy-crossbow', ammunition: 2 }, 'dagger'],
  }),
  fighter({ id: 'cass', hitPoints: 3, levels: { mage: 2 }, weapons: ['staff'], spells }),
  fighter({ id: 'wat', hitPoints: 4, role: 'retainer', joinsFights: false, weapons: ['lance'] }),
];
const strikes = [{ name: 'blow', count: 1, damage: '1d8', type: null }];
const orc = creature({
  armourClass: 8,
  routines: [
    { name: 'Spear', strikes, rangeYards: null },
    { name: 'Bow', strikes, rangeYards: [10, 20, 60] },
  ],
});

function opened(seed: number, { id: ruleSetId, options }: (typeof RULE_SETS)[number], choose: Chooser): Campaign {
  return run(
    tinyCampaign({ seed, party, creatures: [orc], settings: { ruleSetId } }),
    ...options.map(
      ({ id }): Command => ({ type: 'set-rule-option', ruleSetId, optionId: id, isOn: choose.below(3) > 0 }),
    ),
    { type: 'open-fight', creatureId: 'orc', count: 3 + choose.below(4), distanceYards: choose.among([0, 6, 15, 60]) },
  );
}

const reloaded = (campaign: Campaign): Campaign => JSON.parse(JSON.stringify(campaign));
const unmarked = (campaign: Campaign): string =>
  JSON.stringify(campaign).replaceAll('"isTyped":true', '"isTyped":false').replaceAll(',"typed"]', ']');

/** Types what the campaign's generator would roll, with a restart at every prompt. */
function typedByHand(before: Campaign, command: Command): { session: Session; prompts: number } {
  const dice = automaticDice(stateToGenerator(before.generator));
  let { session } = dispatch(openSession(before).session, command, 'people');
  let prompts = 0;
  for (; session.prompt; prompts++) {
    const shown = session.prompt.rolls.map((request) => {
      const { factor, constant } = thrownDice(parseDice(request.dice));
      return [request.key, (dice.roll(request).total - constant) / factor];
    });
    session = answerPrompt(openSession(reloaded(session.campaign)).session, Object.fromEntries(shown)).session;
  }
  return { session, prompts };
}

function expectInOrder(campaign: Campaign): void {
  const { state: fight } = lastFight(campaign);
  const actions = fight.steps
    .flatMap((step) => ('turns' in step ? step.turns : []))
    .filter(({ kind, isCarried }) => kind === 'action' && !isCarried);
  expect(new Set(actions.map(({ combatantId }) => combatantId)).size, 'one action each').toBe(actions.length);

  const able = fight.combatants.filter((row) => isInFight(row) && !losesTurns(row)).map(({ id }) => id);
  const waiting = currentStep(fight)?.turns.map(({ combatantId }) => combatantId);
  if (waiting)
    expect(able, 'a step waits for someone who can act').toEqual(expect.arrayContaining([waiting[0], ...waiting]));
  else expect(fight.steps).toEqual(fight.outcome ? [] : [{ kind: 'round-start' }]);

  const members = fight.combatants.flatMap(({ kinId, members }) => members.map(({ number }) => `${kinId} ${number}`));
  expect(new Set(members).size, 'nobody is in two rows').toBe(members.length);
  for (const {
    id,
    sheet,
    members: [member],
  } of fight.combatants) {
    if (sheet.kind === 'creature') continue;
    deepStrictEqual(campaign.characters[id], {
      ...sheet.character,
      hitPoints: member?.hitPoints,
      isDead: member?.state === 'dead',
    });
  }
}

it.each(RULE_SETS)('any legal play under $name survives JSON, typed dice and undo', (ruleSet) => {
  const taken = new Set<string>();
  let prompts = 0;
  const holds = fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
    const choose = chooser(seed);
    let { session } = openSession(opened(seed, ruleSet, choose));
    for (let step = 0; step < STEPS && !lastFight(session.campaign).state.outcome; step++) {
      const before = session.campaign;
      const isTurn = step === 0 || choose.below(3) > 0;
      const command = (isTurn ? anyLegalTurn : anyInterference)(lastFight(before), choose);
      const played = dispatch(session, command, 'app');
      if (isTurn) expect(played.refusal).toBeNull();
      if (played.patches.length === 0) continue;
      session = played.session;
      taken.add(command.type === 'take-turn' ? command.choice.actionId : command.type);

      const after = session.campaign;
      expectInOrder(after);
      // A strict comparison tells −0 from 0, NaN from null, and undefined from a missing key.
      deepStrictEqual(fightRecordSchema.parse(JSON.parse(JSON.stringify(lastFight(after)))), lastFight(after));
      deepStrictEqual(undo(session).session.campaign, before);
      const typed = typedByHand(reloaded(before), command);
      expect(unmarked(typed.session.campaign)).toBe(unmarked(after));
      prompts += typed.prompts;
    }
    deepStrictEqual(campaignSchema.parse(reloaded(session.campaign)), session.campaign);
  });
  fc.assert(holds, { seed: 1, numRuns: 30 });
  // The play has to reach everything for the property to say anything about it.
  const wanted = [...ruleSet.actions.map(({ id }) => id), 'split-mob', 'merge-mobs', 'apply-effect', 'add-creatures'];
  expect(wanted.filter((each) => !taken.has(each))).toEqual([]);
  expect(prompts).toBeGreaterThan(0);
});
