import type { SavedCampaign } from './campaign';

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
  ];
}
