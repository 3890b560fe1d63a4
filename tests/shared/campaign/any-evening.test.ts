import { type Campaign, campaignSchema } from '@shared/model/campaign/campaign';
import { brokenReference } from '@shared/model/campaign/references';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Command } from '@shared/play/campaign/commands';
import { answerPrompt, dispatch, openSession, redo, type Transition, undo } from '@shared/play/campaign/session';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { currentStep } from '@shared/rules/combat/combatants/combatants';
import fc from 'fast-check';
import { applyPatches } from 'immer';
import { expect, it } from 'vitest';
import { anyFightCommand } from '../../support/any-fight-command';
import { chooser } from '../../support/chooser';
import { character } from '../../support/sheets';
import { south, southward, tinyCampaign } from '../../support/tiny-campaign';

function among<Item>(items: readonly [Item, ...Item[]], number: number): Item {
  return items[number % items.length] ?? items[0];
}

/** What a referee might do now. Anything can be tried, but the card or fight on the table is the likeliest. */
function commandFor(campaign: Campaign, pick: number, number: number): Command {
  const hex = { q: number % 9, r: number % 11 };
  const characterId = among(['ada', 'bran'], number);
  const encounterId = openEncounter(campaign)?.id;
  const fight = Object.values(campaign.fights).findLast(({ state }) => !state.outcome);
  const commands: [Command, ...Command[]] = [
    { type: 'travel', until: 'watch' },
    { type: 'travel', until: 'dawn' },
    { type: 'travel', until: 'event' },
    { type: 'set-destination', hex, scale: 'local' },
    { type: 'set-destination', hex: { q: number % 3, r: number % 2 }, scale: 'region' },
    { type: 'halt' },
    { type: 'add-waypoint', hex, scale: 'local' },
    { type: 'prefer-route', preference: 'safest' },
    { type: 'give-order', order: among(['forced-march', 'forage', 'explore', 'bed-rest', 'march'], number) },
    { type: 'change-travel', checksNavigation: true, rollsWeather: number % 2 === 0 },
    { type: 'lose-way', side: among(['left', 'right'], number) },
    { type: 'find-way' },
    { type: 'pass-time', fromMinute: campaign.minute, minutes: number % 2000, note: '', wounds: [] },
    { type: 'settle-starvation', isApplied: true },
    { type: 'override-check', watch: 0, shown: 1 },
    { type: 'place-party', hex, scale: 'local' },
    { type: 'set-supply', supply: 'rations', amount: number % 5 },
    { type: 'set-weather', weatherId: among(['fair', 'gale', 'snow'], number) },
    { type: 'switch-checks', areOn: number % 4 > 0 },
    { type: 'paint-terrain', hexes: [hex, south(1)], scale: 'local', terrainId: among(['swamp', 'lake'], number) },
    { type: 'add-character', name: 'Wat', hitPoints: 5 },
    { type: 'edit-character', characterId, changes: { hitPoints: number % 12, unlistedPounds: number % 70 } },
    { type: 'remove-character', characterId },
    { type: 'change-settings', ruleSetId: among(['cyclopedia', 'defence-class'], number) },
    { type: 'change-settings', scale: 'region', travelRulesId: among(['realms', 'classic'], number) },
    { type: 'set-rule-option', ruleSetId: 'defence-class', optionId: 'weapon-speed', isOn: number % 2 === 0 },
    { type: 'rename-campaign', name: `Campaign ${number}` },
    { type: 'write-note', text: 'A note' },
    { type: 'delete-entry', entryId: number % 3 },
    { type: 'roll-dice', dice: '3d6' },
    { type: 'roll-table', tableId: 'forest-night' },
    { type: 'roll-opposed', kind: 'ability', first: { name: 'Ada', number: 15 }, second: { name: 'Orc', number: 12 } },
    { type: 'roll-encounter' },
    { type: 'prepare-fight', creatureId: 'orc', count: 3, distanceYards: number % 20 },
    { type: 'open-fight', creatureId: 'orc', count: 1 + (number % 3), distanceYards: number % 20 },
  ];
  if (encounterId && pick % 3 > 0) {
    const onTheCard: [Command, ...Command[]] = [
      { type: 'reroll-line', encounterId, line: 'creature' },
      { type: 'type-line', encounterId, line: 'distance', shown: 2 },
      { type: 'pick-line', encounterId, line: 'number', optionId: '2' },
      { type: 'settle-encounter', encounterId, outcome: 'talked', minutes: number },
      { type: 'fight-encounter', encounterId },
    ];
    return among(onTheCard, pick);
  }
  const ended = Object.values(campaign.fights).findLast(({ state, spoils }) => state.outcome && !spoils);
  if (ended && pick % 5 === 0) {
    const afterwards: [Command, ...Command[]] = [
      {
        type: 'share-spoils',
        fightId: ended.id,
        experience: number,
        characterIds: ['ada'],
        loot: 'A ring',
        minutes: 10,
      },
      { type: 'reopen-fight', fightId: ended.id },
      { type: 'delete-fight', fightId: ended.id },
    ];
    return among(afterwards, number);
  }
  if (fight?.isPrepared && pick % 3 === 1) return { type: 'start-prepared-fight', fightId: fight.id };
  if (fight && pick % 3 === 2) return anyFightCommand(fight, chooser(pick * 1000 + number));
  if (fight && pick % 3 > 0) {
    const { id: fightId, state } = fight;
    const combatantId = currentStep(state)?.turns[0]?.combatantId ?? characterId;
    const inTheFight: [Command, ...Command[]] = [
      { type: 'play-round', fightId },
      { type: 'play-round', fightId },
      { type: 'begin-round', fightId },
      { type: 'take-turn', fightId, combatantId, choice: { actionId: 'pass', targetIds: [] } },
      { type: 'set-position', fightId, combatantId, positionYards: number % 10 },
      { type: 'set-hit-points', fightId, combatantId, memberNumber: 1, hitPoints: number % 6 },
      { type: 'end-fight', fightId },
    ];
    return among(inTheFight, Math.floor(pick / 3));
  }
  return among(commands, Math.floor(pick / 3));
}

function startingCampaign(seed: number): Campaign {
  return tinyCampaign({
    seed,
    terrainId: 'light-forest',
    checksEncounters: true,
    paths: [{ kind: 'road', hexes: southward(0, 6) }],
    places: [{ name: 'Ottersby', kind: 'village', hex: south(2) }],
    party: [
      character({ levels: { fighter: 7 }, hitPoints: 20, armourId: 'chain-mail', weapons: ['long-sword'] }),
      character({ id: 'bran', levels: { thief: 2 }, weapons: ['crossbow'] }),
    ],
  });
}

const anyNumber = fc.noBias(fc.nat(999));
const anyMove = fc.tuple(anyNumber, anyNumber, fc.constantFrom('app', 'players', 'people'));
const anyEvening = fc.array(anyMove, { minLength: 30, maxLength: 30 });

it('any evening can be undone exactly, redone without rolling, replayed from its patches and saved', () => {
  const seen = new Set<string>();
  const holds = fc.property(fc.nat(), anyEvening, (seed, moves) => {
    const start = startingCampaign(seed);
    let { session } = openSession(start);
    let file = structuredClone(start);
    const take = (transition: Transition): void => {
      session = transition.session;
      file = applyPatches(file, JSON.parse(JSON.stringify(transition.patches)));
    };

    const states = [start];
    for (const [pick, number, whoRolls] of moves) {
      const command = commandFor(session.campaign, pick, number);
      take(dispatch(session, command, whoRolls));
      for (let prompts = 1; session.prompt; prompts++) take(answerPrompt(session, {}, prompts === 3));
      if (session.undoSteps.length < states.length) continue;
      states.push(session.campaign);
      seen.add(command.type);
    }
    expect(session.undoSteps).toHaveLength(states.length - 1);
    expect(file).toEqual(session.campaign);
    expect(campaignSchema.parse(JSON.parse(JSON.stringify(session.campaign)))).toEqual(session.campaign);
    expect(brokenReference(session.campaign, RULE_SETS)).toBeNull();

    for (const state of states.toReversed().slice(1)) {
      take(undo(session));
      expect(session.campaign).toEqual(state);
    }
    expect(file).toEqual(start);
    for (const state of states.slice(1)) {
      take(redo(session));
      expect(session.campaign).toEqual(state);
    }
    expect(file).toEqual(states.at(-1));
  });
  fc.assert(holds, { seed: 1, numRuns: 30 });
  // The evenings must reach the fights for the property to say anything about them.
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'travel',
      'fight-encounter',
      'play-round',
      'paint-terrain',
      'start-prepared-fight',
      'take-turn',
      'apply-effect',
      'share-spoils',
      'reopen-fight',
      'delete-fight',
    ]),
  );
});
