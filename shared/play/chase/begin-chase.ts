import { recordOf, refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import { CHASE_BOOK_ID, type Chase, chaseSchema, type Land } from '../../model/chase/chase';
import { proposeStage, STAGE_NAMES } from '../../model/chase/track';
import { type Combatant, PARTY_SIDE } from '../../model/combat/fight';
import { optionsIn } from '../../model/house-rules';
import { kindOf } from '../../model/powers/condition-kinds';
import { governingHex, terrainAt } from '../../model/world/world';
import { campaignRules } from '../../rule-sets/registry';
import { placeRunners, settlePursuits } from '../../rules/chase/endings';
import { usualChaseOptions } from '../../rules/chase/evasion';
import { type ChaseContext, newPursuit, roleOf, teamOf } from '../../rules/chase/runners';
import { clearMarks, enrolNewcomers, leaveBehind } from '../../rules/chase/stragglers';
import { isStanding, isStandingMember, sideById, yardsBetween } from '../../rules/combat/combatants/combatants';
import { fieldLength } from '../../rules/combat/combatants/lengths';
import { isOnRoster } from '../../rules/combat/combatants/sheets';
import { dropConditions, hasCondition, isHelpless, losesTurns } from '../../rules/combat/effects/conditions';
import { settle } from '../../rules/combat/effects/harm';
import { freeAttacksOn } from '../../rules/combat/morale/flight';
import { characterToCombatant } from '../../rules/combat/opening/muster';
import { closeRound } from '../../rules/combat/turns/rounds';
import { isDown, walkers } from '../../rules/party/roster';
import { carried } from '../../rules/travel/conveyance';
import { catchSleepers } from '../combat/opening/open-fight';
import { playFight } from '../combat/roster-link';
import type { CommandContext } from '../command';
import { noteRuling } from '../journal/record';

/** Runs rule functions on a chase and its fight, closes the pursuits that they decide, and writes both back. */
function playChaseFrom(
  command: CommandContext,
  fightId: string,
  chase: Chase,
  change: (context: ChaseContext) => void,
): void {
  const notes: string[] = [];
  const fight = playFight(command, fightId, (playing) => {
    const context = { ...playing, chase, notes };
    change(context);
    if (chase.pursuits.length === 0 || playing.fight.outcome) return;
    enrolNewcomers(context);
    settlePursuits(context);
    placeRunners(context);
  });
  const isOver = fight.outcome !== null || chase.pursuits.length === 0;
  recordOf(command.campaign.fights, fightId, 'fight').chase = isOver ? null : chase;
  for (const note of notes) noteRuling(command.campaign, note);
}

export function playChase(command: CommandContext, fightId: string, change: (context: ChaseContext) => void): void {
  const { chase } = recordOf(command.before.fights, fightId, 'fight');
  // Parsing makes the copy that the rules may change.
  playChaseFrom(command, fightId, chaseSchema.parse(chase ?? refuse('Nobody is being chased.')), (context) => {
    enrolNewcomers(context);
    change(context);
  });
}

const UNDERGROUND: Land = { terrainId: 'underground', name: 'Underground', kind: 'underground' };

function emptyChase(campaign: Campaign, quarrySideId: string, isInside: boolean): Chase {
  const { id, name, checksAs } = terrainAt(campaign, governingHex(campaign.party.position));
  const options = {
    ...usualChaseOptions(campaignRules(campaign).set),
    ...optionsIn(campaign.settings.houseRules[CHASE_BOOK_ID]),
  };
  return {
    quarrySideId,
    // Evasion is a rule for days in the wilderness. In a site the faster side gets away.
    options: isInside && options.method === 'evasion' ? { ...options, method: 'faster-wins' } : options,
    land: isInside ? UNDERGROUND : { terrainId: id, name, kind: checksAs },
    pursuits: [],
    roundsRun: 0,
    actedIds: [],
    followerIds: [],
  };
}

/** They ran from the fight and are still in sight, unlike those who outran an earlier chase. */
export function hasJustFled(runner: Combatant): boolean {
  return runner.presence === 'fled' && runner.members.some(isStandingMember) && !hasCondition(runner, 'got-away');
}

function bringFollowers({ fight, rules, chase }: ChaseContext, campaign: Campaign): void {
  if (!fight.combatants.some((each) => each.sideId === PARTY_SIDE && isStanding(each))) return;
  for (const follower of walkers(campaign).filter(({ joinsFights }) => !joinsFights)) {
    const row = fight.combatants.find(({ id }) => id === follower.id);
    if (row && (row.presence !== 'left' || hasCondition(row, 'left-behind'))) continue;
    if (row) row.presence = 'fighting';
    else fight.combatants.push(characterToCombatant(rules, follower));
    chase.followerIds.push(follower.id);
  }
}

/** The helpless who were carried on the road have had no row. They get one, so that they can be left behind. */
function setDownCarried({ fight, rules }: ChaseContext, campaign: Campaign): Combatant[] {
  const rows = carried(campaign)
    .filter((each) => !isDown(each) && !fight.combatants.some(({ id }) => id === each.id))
    .map((each) => characterToCombatant(rules, each))
    .filter(isHelpless);
  for (const row of rows) if (row.sheet.kind === 'character') row.sheet = { ...row.sheet, wasCarried: true };
  fight.combatants.push(...rows);
  return rows;
}

/** Drops what is left of the round, and whatever belonged to standing and fighting. */
function leaveTheGround(context: ChaseContext): void {
  const { fight } = context;
  settle(context);
  if (fight.steps[0]?.kind !== 'round-start') closeRound(context);
  fight.steps = [{ kind: 'round-start' }];
  fight.carriedOver = [];
  for (const side of fight.sides) Object.assign(side, { cover: 'none', hasHighGround: false });
  for (const runner of fight.combatants.filter(isStanding)) {
    Object.assign(runner, { spell: null, declared: null, hasMoved: false });
    clearMarks(runner);
    dropConditions(runner, (each) => Boolean(kindOf(each).isStance) || ['broken', 'prone'].includes(each.kind));
  }
}

/** Without the distance of a fresh meeting, the quarry is breaking off a fight, and engaged foes strike at its back. */
export function beginChase(command: CommandContext, fightId: string, quarrySideId: string, metAtYards?: number): void {
  const isInside = Boolean(recordOf(command.campaign.fights, fightId, 'fight').state.inside);
  playChaseFrom(command, fightId, emptyChase(command.before, quarrySideId, isInside), (context) => {
    const { fight, chase, log } = context;
    const side = sideById(fight, quarrySideId);
    const { name } = side;
    const ours = fight.combatants.filter((each) => roleOf(context, each) === 'quarry');
    const theirs = fight.combatants.filter((each) => !ours.includes(each) && isStanding(each));
    // At a fresh meeting only sleepers in camp are out of action, and they are dragged along as they wake.
    const cannotRun = (each: Combatant): boolean => metAtYards === undefined && losesTurns(each);
    const leaving = ours.filter((each) => isStanding(each) && !cannotRun(each));
    const fled = ours.filter(hasJustFled);
    if (leaving.length + fled.length === 0) refuse(`${name} cannot run.`);
    if (theirs.length === 0) refuse('Nobody is left to give chase.');

    const gaps = [...leaving, ...fled].flatMap((runner) => theirs.map((foe) => yardsBetween(runner, foe)));
    const stage = proposeStage(fieldLength(fight, metAtYards ?? Math.min(...gaps)));
    log?.push({ type: 'happened', text: `${name} ran, and the chase began at ${STAGE_NAMES[stage]}` });
    if (metAtYards === undefined) freeAttacksOn(context, leaving);
    if (fight.round > 0 || fled.length > 0) side.wasDrivenOff = true;
    for (const runner of fled) runner.presence = 'fighting';
    leaveTheGround(context);
    // Stone and the charmed are out of the fight already, but the roster has to know that they did not come along.
    const isStranded = (each: Combatant): boolean =>
      ours.includes(each) && isOnRoster(each) && each.presence === 'fighting' && each.members.some(isStandingMember);
    const helpless = fight.combatants.filter((each) => (isStanding(each) || isStranded(each)) && cannotRun(each));
    if (quarrySideId === PARTY_SIDE) helpless.push(...setDownCarried(context, command.before));
    leaveBehind(context, helpless);
    bringFollowers(context, command.before);
    const followers = fight.combatants.filter(({ id }) => chase.followerIds.includes(id));
    catchSleepers(command, followers);
    // Everyone who is left standing is enrolled in it as the command closes.
    chase.pursuits.push(newPursuit(1, stage, teamOf([]), teamOf([])));
  });
}
