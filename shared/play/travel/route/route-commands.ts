import { z } from 'zod';
import { idSchema } from '../../../base/fields';
import { hexSchema } from '../../../base/hex/axial';
import { scaleSchema } from '../../../base/hex/region';
import { recordOf, refuse } from '../../../base/refusal';
import { checkOnTheRoad, journeySchema } from '../../../model/travel/travel-state';
import { localOnMap } from '../../../model/world/world';
import { townHexIn } from '../../../rules/goods/safety';
import { isMarching } from '../../../rules/travel/day/orders';
import { carryingOn } from '../../../rules/travel/day/progress';
import { believedPosition, type Plan, planJourney, planNamed, planOf } from '../../../rules/travel/route/plan-journey';
import { endStayForOrders } from '../../clock/other-groups';
import { type CommandContext, defineCommand } from '../../command';
import { findWay, loseWay } from '../navigation/navigation';
import { placeParty } from '../place-party';

const MOST_WAYPOINTS = 20;
const scaledHex = z.object({ hex: hexSchema, scale: scaleSchema });

function setOut({ campaign, before }: CommandContext, plan: Plan): void {
  checkOnTheRoad(before.party);
  const journey = planJourney(before, plan);
  if (journey.hexes.length === 1 && !believedPosition(before.party).step) refuse('The party is already there.');
  campaign.party.journey = carryingOn(before.party, journey);
  delete campaign.party.halted;
  endStayForOrders(campaign);
  if (!isMarching(before.party.order)) campaign.party.order = 'march';
}

function standingPlan({ before }: CommandContext): Plan {
  return planOf(before.party.journey ?? refuse('Choose a destination first.'));
}

export const routeCommands = {
  'set-destination': defineCommand({
    label: 'choose a destination',
    input: scaledHex,
    run(context, { hex, scale }) {
      setOut(context, { destination: hex, scale, waypoints: [], preference: 'quickest' });
    },
  }),

  'add-waypoint': defineCommand({
    label: 'add a waypoint',
    input: scaledHex,
    run(context, waypoint) {
      const plan = standingPlan(context);
      if (plan.waypoints.length >= MOST_WAYPOINTS) refuse(`A route has at most ${MOST_WAYPOINTS} waypoints.`);
      setOut(context, { ...plan, waypoints: [...plan.waypoints, waypoint] });
    },
  }),

  'remove-waypoint': defineCommand({
    label: 'remove a waypoint',
    /** Its place among those that are still ahead. */
    input: z.object({ place: z.number().int().nonnegative() }),
    run(context, { place }) {
      const plan = standingPlan(context);
      setOut(context, { ...plan, waypoints: plan.waypoints.toSpliced(place, 1) });
    },
  }),

  'prefer-route': defineCommand({
    label: 'choose a route',
    input: z.object({ preference: z.enum([...journeySchema.shape.preference.options, 'direct']) }),
    run: (context, { preference }) => setOut(context, planNamed(standingPlan(context), preference)),
  }),

  halt: defineCommand({
    label: 'halt',
    input: z.object({}),
    run({ campaign, before }) {
      const { journey, lost } = before.party;
      if (journey && !lost) campaign.party.halted = journey;
      campaign.party.journey = null;
    },
  }),

  'place-party': defineCommand({
    label: 'move the party by hand',
    input: scaledHex.extend({ mapId: idSchema.optional() }),
    run(context, { hex, scale, mapId }) {
      checkOnTheRoad(context.before.party);
      const map = recordOf(context.before.maps, mapId ?? context.before.party.mapId, 'map');
      placeParty(context, map, townHexIn(map, hex, scale) ?? localOnMap(map, hex, scale), scale);
    },
  }),

  'lose-way': defineCommand({
    label: 'get lost',
    input: z.object({ side: z.enum(['left', 'right']) }),
    run(context, { side }) {
      checkOnTheRoad(context.before.party);
      const { lost } = context.campaign.party;
      const veer = side === 'left' ? -1 : 1;
      context.campaign.party.today.hasNavigated = true;
      if (lost) lost.veer = veer;
      else loseWay(context, veer);
    },
  }),

  'find-way': defineCommand({
    label: 'find the way',
    input: z.object({}),
    run(context) {
      checkOnTheRoad(context.before.party);
      if (!context.before.party.lost) refuse('The party is not lost.');
      context.campaign.party.today.hasNavigated = true;
      context.campaign.party.today.stop = findWay(context);
    },
  }),
};
