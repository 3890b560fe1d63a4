/** The numbers of the travel rules that a referee can change. A campaign stores only its differences. */
import { idsOf } from '../../base/fields';
import type { HouseRules } from '../house-rules';
import type { TravelRulesId } from './travel-state';
import { WEATHERS, type Weather, type WeatherId } from './weather';

export interface TravelNumber {
  label: string;
  min: number;
  max: number;
  isWhole?: boolean;
  /** Missing for the travel rules that have no use for it. */
  defaults: Partial<Record<TravelRulesId, number>>;
}

function under(secondEdition: number, classic?: number, expert = classic): TravelNumber['defaults'] {
  return { handbook: secondEdition, realms: secondEdition, classic, expert };
}

function whole(label: string, min: number, max: number, defaults: TravelNumber['defaults']): TravelNumber {
  return { label, min, max, isWhole: true, defaults };
}

export const TRAVEL_NUMBERS = {
  'points-per-mv': {
    label: 'Points a day for each point of MV',
    min: 0.1,
    max: 20,
    defaults: { handbook: 2, realms: 1, classic: 2, expert: 2 },
  },
  'forced-march': { label: 'Forced march, times the points', min: 1, max: 5, defaults: under(1.25, 1.5) },
  road: {
    label: 'Points a mile on a road',
    min: 0.1,
    max: 10,
    defaults: { handbook: 1, realms: 0.5, classic: 2 / 3, expert: 2 / 3 },
  },
  'least-cost': { label: 'Least points a mile off a road', min: 0.1, max: 10, defaults: under(1) },
  river: { label: 'Points to wade a river', min: 0, max: 100, defaults: under(1, 0) },
  stream: { label: 'Points to wade a stream', min: 0, max: 100, defaults: under(0.5, 0) },
  'foraging-pace': { label: 'Foraging, times the points', min: 0.1, max: 1, defaults: under(2 / 3, 2 / 3, 1) },
  'foraging-chance': whole('Foraging finds food, in 6', 0, 6, under(3, 3, 1)),
  exploring: { label: 'Crossings to explore a hex', min: 0.1, max: 50, defaults: under(2, 2) },
  'checks-a-day': whole('Encounter checks a day', 1, 4, { expert: 1 }),
  patrolled: whole('Encounter chance in patrolled land', -9, 9, under(1, 1, 0)),
  settled: whole('Encounter chance in settled land', -9, 9, under(2, 2, -2)),
  healing: whole('Hit points healed a day', 0, 99, { ...under(1), classic: 1 }),
  'bed-healing': whole('Hit points healed a day in bed', 0, 99, { ...under(3), classic: 3 }),
  'healing-die': whole('Sides of the die healed by a day’s rest', 1, 20, { expert: 3 }),
} satisfies Record<string, TravelNumber>;
export type TravelNumberId = keyof typeof TRAVEL_NUMBERS;

export const WEATHER_EFFECTS = {
  addedPoints: { suffix: 'adds', label: 'Adds', min: 0, max: 20, isWhole: false },
  multiplier: { suffix: 'times', label: 'Times', min: 1, max: 20, isWhole: false },
  lostPercent: { suffix: 'lost', label: 'Lost, %', min: -100, max: 100, isWhole: true },
};

export function weatherNumberId(weatherId: WeatherId, effect: keyof typeof WEATHER_EFFECTS): string {
  return `${weatherId}-${WEATHER_EFFECTS[effect].suffix}`;
}

export const ALL_TRAVEL_NUMBERS = new Map<string, TravelNumber>([
  ...Object.entries(TRAVEL_NUMBERS),
  ...idsOf(WEATHERS).flatMap((weatherId) =>
    idsOf(WEATHER_EFFECTS).map((effect): [string, TravelNumber] => {
      const { label, min, max, isWhole } = WEATHER_EFFECTS[effect];
      const { name, [effect]: usual } = WEATHERS[weatherId];
      return [
        weatherNumberId(weatherId, effect),
        { label: `${name}: ${label.toLowerCase()}`, min, max, isWhole, defaults: under(usual) },
      ];
    }),
  ),
]);

interface Settled {
  settings: { travelRulesId: TravelRulesId; houseRules: HouseRules };
}

export const travelBookId = (travelRulesId: TravelRulesId): string => `travel-${travelRulesId}`;

export function numberProblem(id: string, value: unknown): string | null {
  const known = ALL_TRAVEL_NUMBERS.get(id);
  if (!known) return 'The travel rules have no such number.';
  const { min, max, isWhole } = known;
  const fits = typeof value === 'number' && value >= min && value <= max && (!isWhole || Number.isInteger(value));
  return fits ? null : `Use a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}.`;
}

export function ownTravelNumber({ settings }: Settled, id: string): number | undefined {
  const value = settings.houseRules[travelBookId(settings.travelRulesId)]?.options?.[id]?.value;
  return typeof value === 'number' ? value : undefined;
}

/** Undefined when these travel rules have no use for it. */
export function travelNumberById(campaign: Settled, id: string): number | undefined {
  return ownTravelNumber(campaign, id) ?? ALL_TRAVEL_NUMBERS.get(id)?.defaults[campaign.settings.travelRulesId];
}

export function travelNumber(campaign: Settled, id: TravelNumberId): number {
  return travelNumberById(campaign, id) ?? 0;
}

export function weatherOf(campaign: Settled, weatherId: WeatherId): Weather {
  const weather: Weather = { ...WEATHERS[weatherId] };
  for (const effect of idsOf(WEATHER_EFFECTS)) {
    weather[effect] = travelNumberById(campaign, weatherNumberId(weatherId, effect)) ?? weather[effect];
  }
  return weather;
}
