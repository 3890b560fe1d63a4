/** What has to hold after any command in any fight. */
import { deepStrictEqual } from 'node:assert';
import { automaticDice } from '@shared/base/dice/dice';
import { thrownDice } from '@shared/base/dice/expression';
import { stateToGenerator } from '@shared/base/dice/generator';
import { parseDice } from '@shared/base/dice/parse-dice';
import type { Campaign } from '@shared/model/campaign/campaign';
import { fightRecordSchema } from '@shared/model/combat/fight-record';
import type { Command } from '@shared/play/campaign/commands';
import { answerPrompt, dispatch, openSession, type Session, undo } from '@shared/play/campaign/session';
import { currentStep, isInFight } from '@shared/rules/combat/combatants/combatants';
import { losesTurns } from '@shared/rules/combat/effects/conditions';
import { expect } from 'vitest';
import { lastFight } from './tiny-campaign';

export const reloaded = (campaign: Campaign): Campaign => JSON.parse(JSON.stringify(campaign));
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
    const expected = { ...sheet.character, hitPoints: member?.hitPoints, isDead: member?.state === 'dead' };
    // A fight that ends takes the rest of its last minute, in which a condition may run out.
    const timeless = fight.outcome ? { conditions: null } : {};
    deepStrictEqual({ ...campaign.characters[id], ...timeless }, { ...expected, ...timeless });
  }
}

/** Checks one command's result against JSON, undo and typed dice, and returns how many prompts the last took. */
export function expectSound(before: Campaign, command: Command, session: Session): number {
  const after = session.campaign;
  expectInOrder(after);
  // A strict comparison tells −0 from 0, NaN from null, and undefined from a missing key.
  deepStrictEqual(fightRecordSchema.parse(JSON.parse(JSON.stringify(lastFight(after)))), lastFight(after));
  deepStrictEqual(undo(session).session.campaign, before);
  const typed = typedByHand(reloaded(before), command);
  expect(unmarked(typed.session.campaign)).toBe(unmarked(after));
  return typed.prompts;
}
