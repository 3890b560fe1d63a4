import { type Hex, sameHex } from '../../../base/hex/axial';
import { refuse } from '../../../base/refusal';
import { capitalised } from '../../../base/text/wording';
import { type Creature, creatureCount } from '../../../model/bestiary/creature';
import type { Campaign } from '../../../model/campaign/campaign';
import type { Combatant, Fight } from '../../../model/combat/fight';
import { emptyLog } from '../../../model/combat/fight-log';
import type { FightRecord } from '../../../model/combat/fight-record';
import { openEncounter } from '../../../model/encounters/encounter';
import { labelOfLocal } from '../../../model/map/hex-map';
import { governingHex, groundText, partyHexLabel, partyMap } from '../../../model/world/world';
import { campaignRulesChoice, choiceToRules } from '../../../rule-sets/registry';
import { placeOnField } from '../../../rules/combat/combatants/lengths';
import { addCondition, conditionOf } from '../../../rules/combat/effects/conditions';
import {
  characterToCombatant,
  checkFoesFit,
  hordeToCombatants,
  type Meeting,
  musterToFight,
  readyBows,
} from '../../../rules/combat/opening/muster';
import type { Rules } from '../../../rules/combat/rule-set';
import { spotText, widthAt } from '../../../rules/encounters/inside';
import { circumstancesAt } from '../../../rules/encounters/surroundings';
import { walkers } from '../../../rules/party/roster';
import { sleepers } from '../../../rules/party/watches';
import { kindAmong } from '../../../rules/sites/dwellers';
import { lightAround } from '../../../rules/sites/light';
import { type CommandContext, takeId } from '../../command';
import { takeInHand } from '../paused-fights';
import { homeOf, markRoom, roomAt, unlinkFights } from '../room-link';
import { underRules } from './under-rules';

/** The foes alone, with their hit points rolled. */
export function prepareFight({ campaign, before, dice }: CommandContext, meeting: Meeting): FightRecord {
  const { creature, count, companions = [], band, distanceYards, party, foes, area = [] } = meeting;
  const room = meeting.home && roomAt(before, meeting.home);
  const atHome = ({ id }: Creature) => room && kindAmong(room.dwellers, id).members;
  const hordes = [
    { creature, count, known: band?.members ?? atHome(creature) },
    ...companions.map((kind) => ({
      ...kind,
      known:
        band?.companions?.find(({ creatureId }) => creatureId === kind.creature.id)?.members ?? atHome(kind.creature),
    })),
  ];
  checkFoesFit(hordes);
  const choice = campaignRulesChoice(before);
  const rules = choiceToRules(choice);
  const mobs = hordes.flatMap((horde) =>
    hordeToCombatants(rules, dice, { ...horde, positionYards: distanceYards }, () => takeId(campaign, 'mob')),
  );
  readyBows(rules, mobs, distanceYards);
  const foesName = `The ${count === 1 ? creature.name : creature.plural}`.slice(0, 200);
  const state = musterToFight({ rules: choice, combatants: mobs, foesName, party, foes });
  return {
    id: takeId(campaign, 'fight'),
    partyId: null,
    name: meeting.name ?? (count === 1 ? capitalised(creature.name) : creatureCount(creature, count)).slice(0, 190),
    beganAt: campaign.minute,
    where: 'Prepared',
    area,
    isPrepared: true,
    state,
    chase: null,
    roundsClocked: 0,
    spoils: null,
    ...(band
      ? {
          bands: [
            {
              bandId: band.id,
              absent: Math.max(0, band.count - count),
              absentMembers: band.members.slice(count, band.count),
            },
          ],
        }
      : {}),
    log: emptyLog(),
  };
}

export function partyRows(campaign: Campaign, rules: Rules): Combatant[] {
  const fighters = walkers(campaign).filter(({ joinsFights }) => joinsFights);
  if (fighters.length === 0) refuse('Nobody in the party can fight. Add someone on the Party screen first.');
  return fighters.map((character) => characterToCombatant(rules, character, campaign.minute));
}

function placeOf(campaign: Campaign, hex: Hex): Pick<FightRecord, 'where' | 'hexLabel'> {
  if (campaign.party.delve) return { where: spotText(campaign, campaign.party.delve) };
  return { where: groundText(campaign, hex), hexLabel: labelOfLocal(partyMap(campaign), hex, campaign.settings.scale) };
}

/** Nothing, out of doors. */
function insideOf(campaign: Campaign, isAtHome: boolean): Pick<Fight, 'inside'> {
  const { delve } = campaign.party;
  if (!delve) return {};
  const widthFeet = widthAt(campaign, delve, isAtHome);
  return {
    inside: { isDark: lightAround(campaign).isDark, ...(widthFeet && { widthFeet }) },
  };
}

/** A prepared fight, begun here and now: with the party as it stands, under the rules now being played. */
export function withParty(campaign: Campaign, prepared: FightRecord, isAtHome = false): FightRecord {
  const state = { ...underRules(prepared.state, campaignRulesChoice(campaign)), ...insideOf(campaign, isAtHome) };
  const rules = choiceToRules(state.rules);
  const party = partyRows(campaign, rules);
  readyBows(rules, party, Math.min(...state.combatants.map(({ positionYards }) => Math.abs(positionYards))));
  // The log begins afresh, so wounds given while it was being prepared are ones that they came with.
  for (const member of state.combatants.flatMap(({ members }) => members)) member.startHitPoints = member.hitPoints;
  state.combatants.unshift(...party);
  // Those that the referee set while preparing it stand.
  state.circumstances ??= circumstancesAt(campaign, governingHex(campaign.party.position));
  return {
    ...prepared,
    partyId: campaign.party.id,
    beganAt: campaign.minute,
    ...placeOf(campaign, governingHex(campaign.party.position)),
    isPrepared: false,
    state,
    log: emptyLog(),
  };
}

/** Sets the party against its foes, and returns the new record. */
export function openFight(context: CommandContext, meeting: Meeting): FightRecord {
  const isAtHome = Boolean(meeting.home);
  const distanceYards = placeOnField(insideOf(context.before, isAtHome), meeting.distanceYards);
  const begun = withParty(context.before, prepareFight(context, { ...meeting, distanceYards }), isAtHome);
  catchSleepers(context, begun.state.combatants);
  const { before } = context;
  const { hex } = meeting;
  const isBehind = hex && !sameHex(hex, governingHex(before.party.position));
  const home = homeOf(before, meeting);
  const { delve } = before.party;
  const place = delve ? `in ${begun.where}` : `at ${partyHexLabel(before, hex)}`;
  const record = {
    ...begun,
    ...(isBehind && { hex, ...placeOf(before, hex) }),
    ...(home && { home }),
    ...(meeting.personId && { personId: meeting.personId }),
    name: meeting.name ?? `${begun.name} ${place}`.slice(0, 200),
  };
  if (home) unlinkFights(context.campaign, before, home.siteId, home.roomId);
  markRoom(context.campaign, record, record.state);
  context.campaign.fights[record.id] = record;
  takeInHand(context.campaign, record.id);
  return record;
}

/** When the command has just turned an encounter in camp into a fight or chase, those off watch are caught abed. */
export function catchSleepers({ campaign, before }: CommandContext, rows: readonly Combatant[]): void {
  const encounter = openEncounter(before);
  if (!encounter || encounter.inside || encounter.isTalking || campaign.encounters[encounter.id]) return;
  const abed = sleepers(before, encounter.minute);
  for (const row of rows) {
    const sleeper = abed.find(({ id }) => id === row.id);
    if (!sleeper) continue;
    addCondition(row, conditionOf('asleep', 1));
    const isArmoured = sleeper.armour.armourId !== 'none' || sleeper.shield.shieldId !== 'none';
    if (isArmoured) addCondition(row, conditionOf('unarmoured'));
  }
}
