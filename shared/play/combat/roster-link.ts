/** The roster owns a character's hit points, ammunition and spells. These keep it and the unfinished fights in step. */

import { isDraft, original } from 'immer';
import { recordOf, refuse } from '../../base/refusal';
import { counted } from '../../base/text/wording';
import { type Combatant, type Fight, withoutNotes } from '../../model/combat/fight';
import { addToLog, type FightEvent } from '../../model/combat/fight-log';
import type { FightRecord } from '../../model/combat/fight-record';
import type { Character } from '../../model/party/character';
import { TURN_MINUTES } from '../../model/sites/delve';
import { campaignRulesChoice, choiceToRules, withClasses } from '../../rule-sets/registry';
import { isOnRoster } from '../../rules/combat/combatants/sheets';
import { copyFight } from '../../rules/combat/copy-fight';
import { setHitPoints, settleMember } from '../../rules/combat/effects/harm';
import {
  ageConditions,
  type FightClock,
  lastingConditions,
  retime,
  takeConditions,
} from '../../rules/combat/effects/lasting-conditions';
import { undergroundOf } from '../../rules/combat/house-rules/underground-tables';
import { minutesBetweenCharmSaves } from '../../rules/combat/powers/charms';
import { stockLibrary } from '../../rules/combat/powers/usables';
import type { FightContext } from '../../rules/combat/rule-set';
import { advance } from '../../rules/combat/turns/rounds';
import { totalLevels } from '../../rules/party/careers';
import { withConditions } from '../../rules/party/with-conditions';
import { withDeath } from '../../rules/party/with-death';
import { lightAround } from '../../rules/sites/light';
import { markBand } from '../../rules/story/bands';
import { type CommandContext, upToDate } from '../command';
import { record as journal } from '../journal/record';
import { markOneOfMany } from '../story/person-band';
import { withBaggage } from './baggage';
import { journalFight } from './journal-fight';
import { storesOf } from './made-supplies';
import { underRules } from './opening/under-rules';
import { takeInHand } from './paused-fights';
import { markRoom } from './room-link';

/** Where a fight in a site takes a whole turn, one that is taken up again first uses what was left of that turn. */
function minutesOwed({ roundsClocked }: FightRecord, { fight, rules }: FightContext): number {
  const least = fight.inside ? undergroundOf(rules).fightTurns * TURN_MINUTES : 0;
  const minutesOf = (rounds: number): number =>
    rounds === 0 ? 0 : Math.max(least, Math.ceil((rounds * rules.set.roundSeconds) / 60));
  return least > 0 ? minutesOf(fight.round) - minutesOf(roundsClocked) : minutesOf(fight.round - roundsClocked);
}

function closeFight(command: CommandContext, record: FightRecord, context: FightContext): void {
  const { campaign } = command;
  const { fight } = context;
  command.spendMinutes(minutesOwed(record, context));
  if (fight.inside && fight.round > 0 && campaign.party.delve) campaign.party.delve.foughtAt ??= campaign.minute;
  record.roundsClocked = fight.round;
  record.chase = null;
  for (const row of fight.combatants) row.sheet = withoutNotes(row.sheet);
  for (const inFight of record.bands ?? []) {
    const band = campaign.bands[inFight.bandId];
    if (band) markBand(band, fight, inFight, campaign.minute);
  }
  if (record.personId) markOneOfMany(campaign, record.personId, fight);
  journalFight(campaign, record, fight);
}

/** The fight as this command has left it so far, free of proxies. */
function stateOf(record: FightRecord): Fight {
  const { state } = record;
  return isDraft(state) ? (original(state) ?? state) : state;
}

/** Runs rule functions on a plain copy of a fight, and writes the copy and its log back into the campaign. */
function changeFight(command: CommandContext, fightId: string, change: (context: FightContext) => void): Fight {
  const { campaign, dice, events } = command;
  const record = recordOf(campaign.fights, fightId, 'fight');
  const fight = record.isPrepared
    ? underRules(stateOf(record), campaignRulesChoice(command.before))
    : copyFight(stateOf(record));
  if (fight.outcome) refuse('This fight is over.');
  const log: FightEvent[] = [];
  const context: FightContext = { rules: choiceToRules(fight.rules), fight, dice, log, store: storesOf(command) };
  ageConditions(fight, campaign.minute - (record.playedAt ?? campaign.minute), context.rules.set.roundSeconds);
  try {
    withBaggage(command, fight, () => {
      stockLibrary(fight, command.before);
      change(context);
      stockLibrary(fight, command.before);
    });
  } finally {
    // A command that stops for dice still reports what led up to them.
    events.push(...log);
  }

  if (log.some(({ type }) => type === 'round-began')) campaign.party.today.hasFought = true;
  markRoom(campaign, record, fight, stateOf(record));
  record.state = fight;
  addToLog(record.log, log);
  if (fight.outcome) closeFight(command, record, context);
  if (!record.isPrepared) record.playedAt = campaign.minute;
  return fight;
}

function clockOf({ campaign }: CommandContext, fightId: string, { rules }: FightContext): FightClock {
  const { roundsClocked } = recordOf(campaign.fights, fightId, 'fight');
  return { minute: campaign.minute, round: roundsClocked, roundSeconds: rules.set.roundSeconds };
}

function setCharacter(combatant: Combatant, character: Character, isFromRoster: boolean): void {
  if (combatant.sheet.kind !== 'character') return;
  const { diedElsewhere, ...sheet } = combatant.sheet;
  const isElsewhere = character.isDead && (diedElsewhere || (isFromRoster && !sheet.character.isDead));
  combatant.sheet = { ...sheet, character, ...(isElsewhere && { diedElsewhere: true }) };
}

function copyIn(context: FightContext, characters: readonly Character[], clock: FightClock): void {
  for (const character of characters) {
    const combatant = context.fight.combatants.find(({ id }) => id === character.id);
    const member = combatant?.members[0];
    if (!combatant || !member) continue;
    combatant.name = character.name;
    takeConditions(combatant, character.conditions ?? [], clock);
    setCharacter(combatant, character, true);
    retime(combatant, clock);
    member.maxHitPoints = character.maxHitPoints;
    if (member.hitPoints === character.hitPoints && (member.state === 'dead') === character.isDead) continue;
    setHitPoints(context, combatant, member, character.hitPoints, 'roster');
    // Unconscious on the roster, though this fight's rules have no such state.
    const { rules } = context;
    const wouldDie = rules.set.harm.stateAt(rules, combatant.sheet, member.hitPoints, member.state) === 'dead';
    if (wouldDie && !character.isDead) member.state = 'stable';
    settleMember(context, combatant, member);
  }
}

/** Carries changes on the roster into every unfinished fight that those characters are in. */
export function refreshFights(context: CommandContext, characters: readonly Character[], exceptFightId?: string): void {
  for (const { id, state } of Object.values(context.before.fights)) {
    if (state.outcome || id === exceptFightId) continue;
    const involved = characters.filter((character) => state.combatants.some((each) => each.id === character.id));
    if (involved.length === 0) continue;
    changeFight(context, id, (fight) => {
      const clock = clockOf(context, id, fight);
      copyIn(fight, involved, clock);
      // The edit may end a round, in which others bleed.
      playAndCopyOut(context, fight, clock, advance);
    });
  }
}

/** The character as the fight has left them, or null when nothing about them has changed. */
function copiedOut(
  { rules }: FightContext,
  row: Combatant,
  clock: FightClock,
  sheetBefore: Combatant['sheet'] | undefined,
): Character | null {
  const {
    sheet,
    members: [member],
  } = row;
  if (sheet.kind === 'creature' || !member) return null;
  const { character } = sheet;
  const isDead = member.state === 'dead';
  const isSame = sheet === sheetBefore && member.hitPoints === character.hitPoints && isDead === character.isDead;
  const conditions = lastingConditions(row, clock).map((each) =>
    each.savesAgain?.every === 'by-intelligence' && each.savesAt === undefined
      ? { ...each, savesAt: clock.minute + minutesBetweenCharmSaves(rules, character) }
      : each,
  );
  if (isSame && JSON.stringify(conditions) === JSON.stringify(character.conditions ?? [])) return null;
  const left = { ...withConditions(character, conditions), hitPoints: member.hitPoints, isDead };
  return withDeath(left, clock.minute, member.death?.isPoison);
}

/** Returns the characters that the change has altered on the roster. */
export function playAndCopyOut(
  context: CommandContext,
  playing: FightContext,
  clock: FightClock,
  change: (context: FightContext) => void,
): Character[] {
  const sheets = new Map(playing.fight.combatants.map(({ id, sheet }) => [id, sheet]));
  for (const row of playing.fight.combatants) retime(row, clock);
  change(playing);
  for (const row of playing.fight.combatants) if (!sheets.has(row.id)) retime(row, clock);
  return playing.fight.combatants.flatMap((combatant) => {
    const character = copiedOut(playing, combatant, clock, sheets.get(combatant.id) ?? combatant.sheet);
    if (character) setCharacter(combatant, character, false);
    if (!character || !context.before.characters[character.id]) return [];
    const was = sheets.get(combatant.id);
    const lost =
      was?.kind === 'character' ? totalLevels(was.character, playing.rules) - totalLevels(character, playing.rules) : 0;
    if (lost > 0)
      journal(context.campaign, { type: 'event', text: `${character.name} was drained of ${counted(lost, 'level')}.` });
    context.campaign.characters[character.id] = character;
    return character;
  });
}

/** Changes a fight, and copies wounds and whatever was used up out to the roster. */
export function playFight(context: CommandContext, fightId: string, change: (context: FightContext) => void): Fight {
  if (!context.campaign.fights[fightId]?.isPrepared) takeInHand(context.campaign, fightId);
  let changed: Character[] = [];
  const fight = changeFight(context, fightId, (playing) => {
    changed = playAndCopyOut(context, playing, clockOf(context, fightId, playing), change);
  });
  // A fight that ends past dawn is followed by the night's healing.
  const latest = fight.outcome ? upToDate(context) : context;
  refreshFights(
    latest,
    fight.outcome ? changed.flatMap(({ id }) => latest.before.characters[id] ?? []) : changed,
    fightId,
  );
  return fight;
}

/** Takes a finished fight up again, between rounds, with the characters as the roster now has them. */
export function reopenFight(context: CommandContext, fightId: string): void {
  const record = recordOf(context.campaign.fights, fightId, 'fight');
  const ended = stateOf(record);
  const rules = withClasses(ended.rules, context.before.settings.classes);
  // A torch may have gone out since, or been lit.
  const inside = ended.inside && { ...ended.inside, isDark: lightAround(context.before).isDark };
  record.state = { ...ended, ...(inside && { inside }), rules, outcome: null, steps: [{ kind: 'round-start' }] };
  takeInHand(context.campaign, fightId);
  const { characters } = context.before;
  changeFight(context, fightId, (playing) => {
    copyIn(playing, Object.values(characters), clockOf(context, fightId, playing));
    for (const row of playing.fight.combatants) {
      if (isOnRoster(row) && (characters[row.id]?.isRetired ?? true)) row.presence = 'left';
    }
  });
}
