import { REFEREE } from '../../base/dice/dice';
import type { ChaseOptions, Land, Pursuit } from '../../model/chase/chase';
import type { Combatant, Member } from '../../model/combat/fight';
import { rollerOf, standingMembers } from '../combat/combatants/combatants';
import { splitOff } from '../combat/combatants/mobs';
import { abilityScoreOf } from '../combat/combatants/sheets';
import { type ChaseContext, type ChaseState, headCount, roleOf, runnersOf } from './runners';
import { enrolNewcomers, leaveBehind } from './stragglers';

const OBSTACLE_DIE = 'd6';

type Six = [string, string, string, string, string, string];

export const OBSTACLES: Record<Land['kind'], Six> = {
  plain: [
    'A drainage ditch',
    'A thorn hedge',
    'A rabbit warren',
    'A dry-stone wall',
    'Startled cattle',
    'A sunken lane',
  ],
  underground: [
    'A door swung shut',
    'Slimy steps',
    'Fallen masonry',
    'A low arch',
    'A flooded stretch',
    'A blind corner',
  ],
  scrub: ['A gorse thicket', 'A dry gully', 'Loose stones', 'Tangled heather', 'A hidden burrow', 'A stand of briars'],
  forest: [
    'A fallen trunk',
    'Low branches',
    'A mesh of roots',
    'A bramble brake',
    'A steep-banked brook',
    'A leaf-filled hollow',
  ],
  desert: [
    'A sliding dune',
    'A crust over soft sand',
    'A dry watercourse',
    'A field of sharp rocks',
    'A whirl of dust',
    'A thicket of spines',
  ],
  hills: [
    'A slope of wet grass',
    'A rocky outcrop',
    'A sheepfold wall',
    'A beck in spate',
    'A sudden drop',
    'Chest-high bracken',
  ],
  mountains: [
    'A fan of scree',
    'A narrow ledge',
    'A cleft to leap',
    'Falling stones',
    'An icy slab',
    'A torrent between boulders',
  ],
  swamp: [
    'Sucking mud',
    'A rotten causeway',
    'A mat of floating weed',
    'Drowned roots',
    'A wall of reeds',
    'A deep black pool',
  ],
  jungle: [
    'A curtain of vines',
    'Buttress roots',
    'A slick clay bank',
    'A log over a ravine',
    'A column of biting ants',
    'A cane brake',
  ],
  ocean: [
    'A breaking wave',
    'A cross-current',
    'A raft of weed',
    'A half-sunk reef',
    'Drifting timber',
    'A sudden squall',
  ],
  arctic: [
    'A deep drift',
    'Glare ice',
    'A snow-bridged crevasse',
    'A ridge of broken ice',
    'A thinly frozen pool',
    'Blowing snow',
  ],
};

interface Failure {
  runner: Combatant;
  members: Member[];
}

/** The book methods have no next roll for a penalty to fall on. */
export function obstacleCostOf({ chase: { options } }: ChaseState): ChaseOptions['obstacleCost'] {
  return options.method === 'track' ? options.obstacleCost : 'out';
}

export function drawObstacle({ chase: { land }, dice, log }: ChaseContext): string {
  const roll = dice.roll({
    kind: 'obstacle',
    purpose: 'Obstacle',
    roller: REFEREE,
    dice: OBSTACLE_DIE,
    note: land.name,
  });
  const name = OBSTACLES[land.kind][roll.total - 1] ?? 'Rough ground';
  const workings = [{ label: `Row for ${land.name}`, parts: [{ label: OBSTACLE_DIE, value: roll.total }] }];
  log?.push({ type: 'checked', text: `Obstacle: ${name}`, rolls: [{ roll, isPassed: false }], workings });
  return name;
}

/** A mob checks once when only time is at stake, and member by member when those who fail drop out. */
function checkDexterity(context: ChaseContext, runners: readonly Combatant[], obstacle: string): Failure[] {
  const checks = runners.flatMap((runner) => {
    const members = standingMembers(runner).slice(0, obstacleCostOf(context) === 'out' ? undefined : 1);
    return members.map((member) => ({ runner, member }));
  });
  const rolled = context.dice.rollEach(checks, ({ runner }) => ({
    kind: 'footing',
    purpose: 'Dexterity check',
    roller: rollerOf(runner),
    dice: 'd20',
    note: `${obstacle}: ${abilityScoreOf(runner, 'dexterity').value} or less`,
  }));
  return runners.flatMap((runner) => {
    const score = abilityScoreOf(runner, 'dexterity');
    const results = rolled
      .filter(([check]) => check.runner === runner)
      .map(([{ member }, roll]) => ({ member, roll, isPassed: roll.total <= score.value }));
    const members = results.filter(({ isPassed }) => !isPassed).map(({ member }) => member);
    const alone = `${runner.name} ${members.length > 0 ? 'stumbled' : 'got past'}`;
    context.log?.push({
      type: 'checked',
      text: results.length > 1 ? `${runner.name}: ${members.length} of ${results.length} stumbled` : alone,
      rolls: results.map(({ roll, isPassed }) => ({ roll, isPassed })),
      workings: [{ label: 'At most', parts: [score] }],
    });
    return members.length > 0 ? { runner, members } : [];
  });
}

function dropOut(context: ChaseContext, pursuit: Pursuit, failures: readonly Failure[]): void {
  const fallen = failures.map(({ runner, members }) => splitOff(context.fight, runner, members));
  enrolNewcomers(context);
  const quarry = fallen.filter((runner) => roleOf(context, runner) === 'quarry');
  const isWholeQuarry = headCount(quarry) === headCount(runnersOf(context, pursuit.quarry));
  leaveBehind(context, isWholeQuarry ? fallen.filter((runner) => !quarry.includes(runner)) : fallen);
  if (!isWholeQuarry) return;
  pursuit.stage = 'close-contact';
  pursuit.isCornered = true;
}

export function meetObstacle(
  context: ChaseContext,
  pursuit: Pursuit,
  runners: readonly Combatant[],
  obstacle: string,
): void {
  const failures = checkDexterity(context, runners, obstacle);
  pursuit.news = `${obstacle}: ${failures.length > 0 ? 'not everyone' : 'everyone'} got past`;
  if (obstacleCostOf(context) === 'out') {
    dropOut(context, pursuit, failures);
    return;
  }
  const value = context.chase.options.obstaclePenalty;
  for (const { runner } of failures) {
    pursuit[roleOf(context, runner)].stumbles.push({ runnerId: runner.id, obstacle, value });
  }
}
