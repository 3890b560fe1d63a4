/** What a referee needs in order to run a site on paper. It is printed as play has left it. */

import { idsOf } from '../../base/fields';
import { recordOf } from '../../base/refusal';
import { capitalised, counted, minus, withFullStop } from '../../base/text/wording';
import { creatureCount } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import { type Dwellers, type Level, levelsOf, type Room, roomsOn } from '../../model/sites/site';
import { type Attempt, LIGHT_NAMES, type Odds, type Underground } from '../../model/sites/underground';
import { withLinkedTables } from '../../model/tables/table';
import { campaignRules } from '../../rule-sets/registry';
import { undergroundOf } from '../../rules/combat/house-rules/underground-tables';
import type { Rules } from '../../rules/combat/rule-set';
import { hoardOf } from '../../rules/goods/piles';
import { hoardText } from '../../rules/sites/hoard';
import { levelWandering } from '../../rules/sites/turns';
import { liveSpans } from '../notes/live-text';
import { plainNote } from '../notes/plain-notes';
import { statLine } from '../notes/stat-line';
import { roomTitle } from '../sites/prep';
import { trapSentence } from '../sites/traps';
import { voiceOf } from '../speech';
import type { RequestFor } from './sheet-request';
import { paperTables } from './tables-sheet';

/** Eight hours. */
const TRACK_TURNS = 48;

export interface PaperLine {
  lead: string;
  text: string;
}

const oddsText = ({ chance, sides }: Odds): string => (sides === 100 ? `${chance}%` : `${chance} in ${sides}`);

function attemptText({ byRace, ...odds }: Attempt): string {
  const races = Object.entries(byRace).flatMap(([race, chance]) => (chance === odds.chance ? [] : `${race} ${chance}`));
  return `${oddsText(odds)}${races.length > 0 ? ` (${races.join(', ')})` : ''}`;
}

function figuresOf({
  lights,
  rest,
  listen,
  secretDoors,
  findTraps,
  springTrap,
  distance,
  abreast,
}: Underground): PaperLine[] {
  const flames = idsOf(LIGHT_NAMES).map(
    (flame) => `${LIGHT_NAMES[flame]} ${lights[flame].feet} ft, ${counted(lights[flame].turns, 'turn')}.`,
  );
  const rests = [
    rest.everyTurns > 0 &&
      `One turn in ${rest.everyTurns}${rest.penalty > 0 ? `, or ${minus(-rest.penalty)} to hit and damage` : ''}.`,
    rest.turnsAfterFight > 0 && `${counted(rest.turnsAfterFight, 'turn')} after a fight.`,
  ].filter(Boolean);
  const { usual, oneSurprised } = distance;
  const surprised = oneSurprised === usual ? '' : `, or ${oneSurprised} ft with surprise`;
  return [
    { lead: 'Light', text: flames.join(' ') },
    ...(rests.length > 0 ? [{ lead: 'Rest', text: rests.join(' ') }] : []),
    {
      lead: 'Odds',
      text: `Listen ${attemptText(listen)}. Secret doors ${attemptText(secretDoors)}. Find traps ${attemptText(findTraps)}. A trap springs on ${oddsText(springTrap)}.`,
    },
    {
      lead: 'Meetings',
      text: `At ${usual ? `${usual} ft` : 'the edge of the light'}${surprised}. ${abreast} fight abreast in 10 ft.`,
    },
  ];
}

function turnTrack(checkEvery: number, restEvery: number) {
  const falls = (turn: number, every: number): boolean => every > 0 && turn % every === 0;
  return Array.from({ length: TRACK_TURNS }, (_, index) => ({
    turn: index + 1,
    isCheck: falls(index + 1, checkEvery),
    isRest: falls(index + 1, restEvery),
  }));
}

function dwellersLine(
  campaign: Campaign,
  rules: Rules,
  { creatureId, number, count, members = [] }: Dwellers,
): PaperLine[] {
  const creature = campaign.creatures[creatureId];
  if (!creature) return [];
  if (count === 0) return [{ lead: capitalised(creature.plural), text: 'None are left.' }];
  const now = count ?? Number(number);
  const { figures, attacks } = statLine(creature, rules, campaign);
  const hitPoints = members
    .slice(0, count)
    .map(({ hitPoints, maxHitPoints }) => (hitPoints < maxHitPoints ? `${hitPoints} of ${maxHitPoints}` : hitPoints));
  const parts = [
    figures.map(({ label, text }) => `${label}\u00a0${text}`).join(', '),
    attacks,
    creature.powers?.map(({ name }) => name).join(', '),
    hitPoints.length > 0 && `hp ${hitPoints.join(', ')}`,
  ];
  return [
    {
      lead: Number.isNaN(now) ? `${number} ${creature.plural}` : creatureCount(creature, now),
      text: `${parts.filter(Boolean).join('; ')}.`,
    },
  ];
}

function paperRoom(campaign: Campaign, rules: Rules, siteId: string, room: Room) {
  const { door, widthFeet, isCounted, traps, dwellers, notes = '' } = room;
  const hoard = hoardOf(campaign, siteId, room.id);
  const treasure = hoard ? hoardText(hoard.goods) : isCounted ? 'None is left' : plainNote(campaign, room.treasure);
  return {
    title: roomTitle(room),
    aside: [
      door && `${door} door${room.isOpen ? ', opened' : ''}`,
      widthFeet && `${widthFeet} ft wide`,
      room.seenAt !== undefined && 'seen',
    ]
      .filter(Boolean)
      .join(' · '),
    readAloud: plainNote(campaign, room.readAloud),
    secret: plainNote(campaign, room.secret),
    lines: [
      ...dwellers.flatMap((each) => dwellersLine(campaign, rules, each)),
      ...traps.map((trap) => ({
        lead: trap.state ? `Trap, ${trap.state}` : 'Trap',
        text: trapSentence(trap, voiceOf(rules)),
      })),
      { lead: 'Treasure', text: treasure.trim() && withFullStop(treasure.trim()) },
      { lead: 'Notes', text: plainNote(campaign, notes) },
    ].filter(({ text }) => text.trim()),
  };
}

const LIT = { always: 'It needs no light.', 'by-day': 'It needs no light by day.' };

function levelText({ tables }: Campaign, level: Level, wandering: Underground['wandering'] | null): string {
  const table = tables[level.wanderingTableId ?? ''];
  const often = wandering?.everyTurns === 1 ? 'every turn' : `every ${wandering?.everyTurns} turns`;
  return [
    wandering
      ? `Wanderers on ${oddsText(wandering)}, ${often}${table ? `: roll on ${table.name}` : ''}.`
      : 'No wanderers.',
    `Corridors are ${level.widthFeet ?? 10} ft wide.`,
    level.lit && LIT[level.lit],
  ]
    .filter(Boolean)
    .join(' ');
}

export function paperSite(campaign: Campaign, { siteId, ruleSetId }: Pick<RequestFor<'site'>, 'siteId' | 'ruleSetId'>) {
  const site = recordOf(campaign.sites, siteId, 'site');
  const rules = campaignRules(campaign, ruleSetId);
  const underground = undergroundOf(rules);
  const levels = levelsOf(site);
  const rooms = Object.values(site.rooms);
  const links = [
    ...liveSpans(campaign, site.notes),
    ...rooms.flatMap(({ readAloud, secret, treasure, notes = '', dwellers }) =>
      [readAloud, secret, treasure, notes].flatMap((text) => liveSpans(campaign, text, dwellers)),
    ),
  ].flatMap(({ link }) => link ?? []);
  const tableIds = [
    ...levels.flatMap(({ wanderingTableId }) => wanderingTableId ?? []),
    ...links.flatMap((link) => (link.kind === 'table' ? link.tableId : [])),
  ];
  const creatureIds = [
    ...rooms.flatMap(({ dwellers }) => dwellers),
    ...links.filter((link) => link.kind === 'creature'),
  ];
  const intervals = levels.map((level) => levelWandering(level, underground)?.everyTurns ?? 0);
  return {
    name: site.name,
    notes: plainNote(campaign, site.notes),
    roomCount: rooms.length,
    figures: figuresOf(underground),
    levels: levels.map((level, index) => {
      const wandering = levelWandering(level, underground);
      const everyTurns = wandering?.everyTurns ?? 0;
      return {
        level,
        text: levelText(campaign, level, wandering),
        /** Levels that are checked as often share one. */
        track: intervals.indexOf(everyTurns) === index ? turnTrack(everyTurns, underground.rest.everyTurns) : null,
        rooms: roomsOn(site, level.id).map((room) => paperRoom(campaign, rules, site.id, room)),
      };
    }),
    ...paperTables(
      campaign,
      { ruleSetId, tableIds: withLinkedTables(campaign.tables, tableIds).map(({ id }) => id) },
      creatureIds.map(({ creatureId }) => creatureId),
    ),
  };
}

export type PaperSite = ReturnType<typeof paperSite>;
