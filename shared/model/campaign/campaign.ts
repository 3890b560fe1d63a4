import { z } from 'zod';
import { answersSchema } from '../../base/dice/dice';
import { idSchema, minuteSchema, nameSchema } from '../../base/fields';
import { recordOf } from '../../base/refusal';
import { creatureSchema } from '../bestiary/creature';
import { calendarSchema, reminderSchema } from '../calendar/calendar';
import { fightRecordSchema } from '../combat/fight-record';
import { encounterSchema } from '../encounters/encounter';
import { pileSchema } from '../goods/pile';
import { journalEntrySchema } from '../journal/entry';
import { hexMapSchema } from '../map/hex-map';
import { terrainSchema } from '../map/terrain';
import { characterSchema } from '../party/character';
import { spellEntrySchema } from '../powers/power';
import { siteSchema } from '../sites/site';
import { personSchema, rumourSchema } from '../story/people';
import { bandSchema, threadSchema } from '../story/story';
import { tableSchema } from '../tables/table';
import { type Party, partySchema, todaySchema } from '../travel/travel-state';
import { weatherTablesSchema } from '../travel/weather-tables';
import { settingsSchema } from '../world/settings';
import { toDoIdSchema } from './to-do';

export const FORMAT_NAME = 'hexmarch-campaign';
export const FORMAT_VERSION = 2;

/** A command that has stopped for real dice. It is checked again each time that it runs. */
const waitingSchema = z.strictObject({ command: z.looseObject({ type: z.string() }), answers: answersSchema });
export type Waiting = z.infer<typeof waitingSchema>;

export const campaignSchema = z.strictObject({
  format: z.literal(FORMAT_NAME),
  formatVersion: z.literal(FORMAT_VERSION),
  name: nameSchema,
  settings: settingsSchema,
  /** What File > New left to do, less what has been dismissed. */
  toDo: z.array(toDoIdSchema).optional(),
  generator: z
    .array(z.int32())
    .length(4)
    .refine((state) => state.some((part) => part !== 0), 'The dice cannot start from four zeros.'),
  /** The number in the next new record's id. */
  nextId: z.number().int().positive(),
  calendar: calendarSchema,
  reminders: z.record(idSchema, reminderSchema),
  weatherTables: weatherTablesSchema,
  minute: minuteSchema,
  today: todaySchema,
  rollsWeather: z.boolean(),
  parties: z.record(idSchema, partySchema),
  shownPartyId: idSchema,
  waiting: waitingSchema.nullable(),
  characters: z.record(idSchema, characterSchema),
  terrains: z.record(idSchema, terrainSchema),
  maps: z.record(idSchema, hexMapSchema),
  creatures: z.record(idSchema, creatureSchema),
  spells: z.record(idSchema, spellEntrySchema),
  tables: z.record(idSchema, tableSchema),
  encounters: z.record(idSchema, encounterSchema),
  threads: z.record(idSchema, threadSchema),
  bands: z.record(idSchema, bandSchema),
  people: z.record(idSchema, personSchema),
  rumours: z.record(idSchema, rumourSchema),
  piles: z.record(idSchema, pileSchema),
  sites: z.record(idSchema, siteSchema),
  fights: z.record(idSchema, fightRecordSchema),
  journal: z.array(journalEntrySchema),
});
export type SavedCampaign = z.infer<typeof campaignSchema>;

/** A class's getter, so that the compiler knows that it cannot be assigned, and that spreading leaves it behind. */
declare class InHand {
  get party(): Party;
}

/** A campaign with one of its parties in hand: the acting one in a command, and elsewhere the one on screen. */
export type Campaign = SavedCampaign & InHand;

/** `party` is not enumerable, so it is never saved, and never goes stale in a copy. */
export function seenBy(saved: SavedCampaign & Partial<InHand>, partyId = saved.shownPartyId): Campaign {
  const party = recordOf(saved.parties, partyId, 'party');
  return (
    saved.party === party ? saved : Object.defineProperty({ ...saved }, 'party', { value: party, enumerable: false })
  ) as Campaign;
}

/** For trying something out on a changed copy of the party in hand, which is then the only one. */
export function withPartyAlone(saved: SavedCampaign, party: Party): Campaign {
  return seenBy({ ...saved, parties: { [party.id]: party }, shownPartyId: party.id });
}

const COLLECTIONS = [
  'reminders',
  'parties',
  'characters',
  'terrains',
  'maps',
  'creatures',
  'tables',
  'encounters',
  'threads',
  'bands',
  'people',
  'rumours',
  'piles',
  'sites',
  'fights',
] as const;

const ON_A_MAP = ['paths', 'places', 'labels', 'areas'] as const;

export type Collection = [name: string, records: Record<string, { id: string }>];

/** Everything that is filed by id. */
export function collectionsOf(campaign: SavedCampaign): Collection[] {
  return [
    ...COLLECTIONS.map((name): Collection => [name, campaign[name]]),
    ...Object.values(campaign.maps).flatMap((map) =>
      ON_A_MAP.map((name): Collection => [`the ${name} of "${map.name}"`, map[name]]),
    ),
    ...Object.values(campaign.sites).flatMap(({ name, levels, rooms }): Collection[] => [
      [`the levels of "${name}"`, levels],
      [`the rooms of "${name}"`, rooms],
    ]),
  ];
}
