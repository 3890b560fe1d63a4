/** How pursuits end, and the chase with the last of them. */

import { listed, midSentence } from '../../base/text/wording';
import { ROLES } from '../../model/chase/chase';
import { STAGE_YARDS } from '../../model/chase/track';
import { type Combatant, type Outcome, PARTY_SIDE } from '../../model/combat/fight';
import { isStandingMember } from '../combat/combatants/combatants';
import { toTheFoot, unitsAYard } from '../combat/combatants/lengths';
import { changeCharacter, isOnRoster } from '../combat/combatants/sheets';
import { hasCondition } from '../combat/effects/conditions';
import { meleeAttackOf } from '../combat/morale/flight';
import { playPresences } from '../combat/powers/presence';
import { hasRising } from '../combat/powers/traits';
import { endFight, endIfDecided } from '../combat/turns/rounds';
import { type ChaseContext, isContested, roleOf, runnersOf, teamName } from './runners';
import { clearMarks, takeOut } from './stragglers';

/** Pursuits that have split are out of each other's bowshot. */
const YARDS_BETWEEN_PURSUITS = 500;

/** Puts everyone on the fight's line, as far apart as their stage says, with the party on the near side. A stage's yards are feet in a site. */
export function placeRunners(context: ChaseContext): void {
  const farRole = context.chase.quarrySideId === PARTY_SIDE ? 'pursuers' : 'quarry';
  for (const [index, pursuit] of context.chase.pursuits.entries()) {
    for (const role of ROLES) {
      const yards =
        index * YARDS_BETWEEN_PURSUITS +
        (role === farRole ? STAGE_YARDS[pursuit.stage] / unitsAYard(context.fight) : 0);
      for (const runner of runnersOf(context, pursuit[role])) runner.positionYards = toTheFoot(yards);
    }
  }
}

/** A follower who was hurt or lost keeps a row, as a record of it. */
function dismissFollowers({ fight, chase }: ChaseContext): void {
  const followers = fight.combatants.filter(({ id }) => chase.followerIds.includes(id));
  const isUnscathed = (follower: Combatant): boolean =>
    !hasCondition(follower, 'left-behind') &&
    !hasCondition(follower, 'got-away') &&
    follower.members.every(({ hitPoints, startHitPoints }) => hitPoints === startHitPoints);
  for (const follower of followers) if (follower.presence === 'fighting') follower.presence = 'left';
  fight.combatants = fight.combatants.filter((each) => !followers.includes(each) || !isUnscathed(each));
}

/** Those whom a fleeing party left behind no longer travel with it. */
function strikeOffStragglers({ fight, chase, notes }: ChaseContext): void {
  const lost = fight.combatants.filter(
    (each) => each.sideId === chase.quarrySideId && isOnRoster(each) && hasCondition(each, 'left-behind'),
  );
  for (const straggler of lost) changeCharacter(straggler, () => ({ isPresent: false }));
  if (lost.length > 0)
    notes.push(`Left behind in the chase, and marked absent: ${listed(lost.map(({ name }) => name))}.`);
}

export function endChase(context: ChaseContext, outcome: Outcome): void {
  if (outcome.reason === 'escaped') strikeOffStragglers(context);
  for (const runner of context.fight.combatants) {
    // Pursuers who fell behind catch up once the running stops.
    const catchesUp = roleOf(context, runner) === 'pursuers' && hasCondition(runner, 'left-behind');
    if (catchesUp) runner.presence = 'fighting';
    if (catchesUp || hasCondition(runner, 'got-away')) clearMarks(runner);
  }
  dismissFollowers(context);
  endFight(context, outcome);
}

function outcomeOf(context: ChaseContext): Outcome {
  const { fight, chase } = context;
  const standing = fight.combatants.filter(({ members }) => members.some(isStandingMember));
  const pursuer = standing.find((each) => roleOf(context, each) === 'pursuers');
  if (standing.some((each) => roleOf(context, each) === 'quarry' && hasCondition(each, 'got-away'))) {
    return { reason: pursuer ? 'escaped' : 'won', winnerSideId: chase.quarrySideId };
  }
  return pursuer ? { reason: 'won', winnerSideId: pursuer.sideId } : { reason: 'all-fell', winnerSideId: null };
}

/** Felling what will get up again ends the running but not the fight, so that it can be finished or left. */
function goesBackToRising(context: ChaseContext): boolean {
  const { fight, chase, log } = context;
  const [pursuit, another] = chase.pursuits;
  if (!pursuit || another || pursuit.stage === 'outrun' || isContested(context, pursuit)) return false;
  const rising = fight.combatants.find(hasRising);
  if (!rising || ROLES.every((role) => runnersOf(context, pursuit[role]).length === 0)) return false;
  log?.push({ type: 'happened', text: `The chase stopped where ${rising.name} fell` });
  placeRunners(context);
  dismissFollowers(context);
  chase.pursuits = [];
  return true;
}

/** Closes every pursuit that is outrun or has lost a side. */
export function settlePursuits(context: ChaseContext): void {
  const { chase, log } = context;
  playPresences(context);
  if (goesBackToRising(context)) return;
  const over = chase.pursuits.filter((pursuit) => pursuit.stage === 'outrun' || !isContested(context, pursuit));
  for (const { pursuers, quarry } of over) {
    const away = runnersOf(context, quarry);
    if (away.length > 0 && chase.pursuits.length > 1) {
      log?.push({ type: 'happened', text: `${teamName(context, quarry)} got away` });
    }
    takeOut(away, 'got-away');
    takeOut(runnersOf(context, pursuers), 'left-behind');
  }
  chase.pursuits = chase.pursuits.filter((pursuit) => !over.includes(pursuit));
  if (chase.pursuits.length === 0) endChase(context, outcomeOf(context));
}

function drawBlades({ rules }: ChaseContext, runners: readonly Combatant[]): void {
  for (const runner of runners) runner.attackId = meleeAttackOf(runner, rules)?.id ?? runner.attackId;
}

/** Hands everyone back to the fight, between rounds. Pursuits that are still open keep their distance. */
export function turnToFight(context: ChaseContext): void {
  for (const { stage, pursuers, quarry } of context.chase.pursuits) {
    const [hunters, hunted] = [teamName(context, pursuers), teamName(context, quarry)];
    const text = stage === 'close-contact' ? `${hunters} caught ${midSentence(hunted)}` : `${hunted} turned to fight`;
    context.log?.push({ type: 'happened', text });
    if (stage === 'close-contact')
      drawBlades(context, [...runnersOf(context, pursuers), ...runnersOf(context, quarry)]);
  }
  placeRunners(context);
  dismissFollowers(context);
  context.chase.pursuits = [];
  endIfDecided(context);
}
