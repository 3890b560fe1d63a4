import type { Scale } from '@shared/base/hex/region';
import { refuse } from '@shared/base/refusal';
import { counted } from '@shared/base/text/wording';
import { type Campaign, withPartyAlone } from '@shared/model/campaign/campaign';
import { labelOfLocal } from '@shared/model/map/hex-map';
import { normalHuman } from '@shared/model/party/character';
import type { Position } from '@shared/model/travel/travel-state';
import { localOnMap, partyMap } from '@shared/model/world/world';
import { byId } from '@shared/play/campaign/new-campaign';
import { outlookOf } from '@shared/play/forecast/outlook';
import { legsAlong, milesOf, pointsOf } from '@shared/rules/travel/day/legs';
import { partyPace } from '@shared/rules/travel/day/pace';
import { findRoute } from '@shared/rules/travel/route/find-route';
import { keepingToWays, stepCosts } from '@shared/rules/travel/route/step-cost';
import { pointsADayAt } from '@shared/rules/travel/travel-rules';
import { ENGINE } from '../../campaigns/engine';
import { readCampaignFile } from '../../storage/campaign-file';
import type { CliCommand } from '../cli-command';
import { hexOption, scaleOption, wholeNumberFrom } from '../options';

interface Options {
  to: string;
  from?: string;
  move?: number;
  scale?: string;
}

function startOf(campaign: Campaign, from: string | undefined, scale: Scale): Position {
  if (from === undefined) return campaign.party.position;
  const map = partyMap(campaign);
  return { hex: localOnMap(map, hexOption(map, from, scale), scale), step: null };
}

/** A plain march from that start. One walker stands in for the party at another pace. */
function settingOut(campaign: Campaign, position: Position, movement: number | undefined): Campaign {
  const party = { ...campaign.party, position, lost: null, order: 'march' as const };
  if (movement === undefined) return withPartyAlone(campaign, party);
  const walker = { ...normalHuman('walker', 'Walker', 1), movementOverride: movement };
  const onFoot = { ...party, memberIds: [walker.id], company: { ...party.company, wagons: [] } };
  return withPartyAlone({ ...campaign, characters: byId([walker]) }, onFoot);
}

export const routeCommand: CliCommand<[file: string], Options> = {
  name: 'route',
  description: 'find the quickest way to a hex, and how long it is likely to take',
  declare: (command) =>
    command
      .argument('<FILE>', 'the campaign')
      .requiredOption('--to <HEX>', 'a hex number or the name of a place')
      .option('--from <HEX>', 'where to start; by default, where the party is')
      .option('--move <MV>', "the pace; by default, the party's", wholeNumberFrom(1, 99))
      .option('--scale <MILES>', '6 or 24: the scale at which hexes are numbered'),

  async run([file], options) {
    const { campaign } = await readCampaignFile(file, ENGINE);
    const map = partyMap(campaign);
    const scale = scaleOption(map, options.scale);
    const start = startOf(campaign, options.from, scale);
    const pace = partyPace(campaign);
    const movement = options.move ?? pace.movement;
    const costs = stepCosts(campaign, 'fair', { ...pace, movement });
    const destination = hexOption(map, options.to, scale);
    const route = findRoute(campaign, keepingToWays(campaign, costs), start, destination, scale);
    if (movement === 0) refuse(`${pace.setBy} cannot move. Lighten the load, or give --move.`);

    const legs = legsAlong(costs, start, route);
    // Six places hide the dust that thirds and sixths leave in a sum.
    const tidy = (value: number): number => Number(value.toFixed(6));
    const miles = tidy(milesOf(legs));
    const days = tidy(pointsOf(legs) / pointsADayAt(campaign, movement));
    const labels = [start.hex, ...route].map((hex) => labelOfLocal(map, hex, scale));
    const hexes = labels.filter((label, index) => label !== labels[index - 1]);
    const outlook = outlookOf(settingOut(campaign, start, options.move), {
      destination,
      scale,
      hexes: [start.hex, ...route],
      reached: 0,
      waypoints: [],
      preference: 'quickest',
      orderedAt: campaign.minute,
    });
    const [usualDays, slowDays] = miles === 0 ? [0, 0] : [outlook?.usual.days ?? null, outlook?.slow.days ?? null];
    return {
      text: [
        `${counted(miles, 'mile')}, ${counted(days, 'day')} at MV ${movement} in fair weather.`,
        hexes.join(' '),
        usualDays === null
          ? 'With weather and getting lost, it is unlikely ever to arrive.'
          : `With weather and getting lost, usually ${counted(usualDays, 'day')}; nine times in ten, within ${slowDays}.`,
      ].join('\n'),
      json: { miles, days, usualDays, slowDays, hexes, movement },
    };
  },
};
