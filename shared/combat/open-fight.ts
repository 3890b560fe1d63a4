import { type Creature, creatureCount } from '../bestiary/creature';
import { type CommandContext, takeId } from '../campaign/command';
import { refuse } from '../campaign/refusal';
import { governingHex, partyMap, terrainAt } from '../map/ground';
import { labelOfLocal } from '../map/hex-map';
import { travellers } from '../party/roster';
import { campaignRulesChoice, choiceToRules } from '../rule-sets/registry';
import { capitalised } from '../text/wording';
import { hitPointsNow } from './combatants';
import { characterToCombatant, MOST_IN_A_MOB, mobToCombatant, musterToFight } from './muster';

export interface Meeting {
  name?: string;
  creature: Creature;
  count: number;
  distanceYards: number;
  isPartySurprised: boolean;
  areFoesSurprised: boolean;
}

/** Sets the party, as it now stands, against one mob. */
export function openFight({ campaign, before, dice }: CommandContext, meeting: Meeting): void {
  const { creature, count, distanceYards, isPartySurprised, areFoesSurprised } = meeting;
  const fighters = travellers(before).filter(({ joinsFights }) => joinsFights);
  if (fighters.length === 0) refuse('Nobody in the party can fight. Add someone on the Party screen first.');
  if (count > MOST_IN_A_MOB) refuse(`A mob has at most ${MOST_IN_A_MOB} members.`);

  const choice = campaignRulesChoice(before);
  const rules = choiceToRules(choice);
  const mob = mobToCombatant(rules, dice, {
    id: takeId(campaign, 'mob'),
    creature,
    count,
    positionYards: distanceYards,
  });
  const state = musterToFight({
    rules: choice,
    combatants: [...fighters.map((character) => characterToCombatant(rules, character)), mob],
    foesName: `The ${count === 1 ? creature.name : creature.plural}`.slice(0, 200),
    isPartySurprised,
    areFoesSurprised,
  });

  const hex = governingHex(before.party.position);
  const label = labelOfLocal(partyMap(before), hex, before.settings.scale);
  const id = takeId(campaign, 'fight');
  campaign.fights[id] = {
    id,
    name:
      meeting.name ??
      `${count === 1 ? capitalised(creature.name) : creatureCount(creature, count)} at ${label}`.slice(0, 200),
    beganAt: campaign.minute,
    where: `${terrainAt(before, hex).name}, hex ${label}`,
    state,
    log: [],
    hitPointsByRound: [hitPointsNow(state)],
  };
}
