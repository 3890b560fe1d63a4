import { orRefusal } from '@shared/base/refusal';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Room } from '@shared/model/sites/site';
import type { ForecastJob } from '@shared/play/forecast/forecaster';
import { roomTrial } from '@shared/play/forecast/set-up';
import { type ShownDanger, shownDanger, unsettledDanger, unsettledIn } from '@shared/views/forecast/odds';
import { dangerKey } from '@shared/views/sites/dwellers';
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { useForecast } from '../../forecast/use-forecast';

const FIGHTS_A_ROOM = 300;
/** A rough figure is shown from then on, while the rest are played. */
const FIGHTS_FOR_A_GUESS = 30;
/** So that scrolling through a long list starts no worker. */
const SETTLING_MS = 250;

/** The figure is null for a room that cannot be forecast, as when nobody in the party can fight. */
type Dangers = Map<string, { figure: ShownDanger | null; fights: number }>;

/** A list and a page may both be forecasting a room. Both show whichever figure rests on more fights. */
const readers = new Set<() => void>();
let edition = 0;

function subscribe(reader: () => void): () => void {
  readers.add(reader);
  return () => readers.delete(reader);
}

function publish(dangers: Dangers, key: string, figure: ShownDanger | null, fights: number): void {
  if (fights < FIGHTS_FOR_A_GUESS || fights <= (dangers.get(key)?.fights ?? 0)) return;
  dangers.set(key, { figure, fights });
  edition++;
  for (const reader of readers) reader();
}

let cache: { grounds: unknown[]; dangers: Dangers } = { grounds: [], dangers: new Map() };

/** What is known of rooms holds until the party, the creatures or the rules change. A turn changes none of them. */
function dangersFor({ characters, party, creatures, spells, settings }: Campaign): Dangers {
  const grounds = [characters, party.memberIds, party.company, creatures, spells, settings];
  if (grounds.some((each, index) => each !== cache.grounds[index])) cache = { grounds, dangers: new Map() };
  return cache.dangers;
}

interface Batch {
  dangers: Dangers;
  keys: string[];
  job: ForecastJob | null;
}

/** Those that need no fights are settled at once. */
function batchOf(campaign: Campaign, dangers: Dangers, rooms: Map<string, Room>): Batch {
  const due = [...rooms].flatMap(([key, room]) => {
    const trial = orRefusal(() => roomTrial(campaign, room));
    if (typeof trial !== 'string' && unsettledIn(trial).length === 0) return { key, trial };
    const figure = typeof trial === 'string' ? null : unsettledDanger(trial, 'Settle it in the bestiary.');
    publish(dangers, key, figure, FIGHTS_A_ROOM);
    return [];
  });
  const job = due.length > 0 ? { trials: due.map(({ trial }) => trial), fightsEach: FIGHTS_A_ROOM } : null;
  return { dangers, keys: due.map(({ key }) => key), job };
}

/** Forecasts the rooms that are in view, in a worker. */
export function useRoomDangers(campaign: Campaign, inView: readonly Room[]): (room: Room) => ShownDanger | null {
  const dangers = dangersFor(campaign);
  const [batch, setBatch] = useState<Batch | null>(null);
  const { tallies, done } = useForecast(batch?.job ?? null);
  useSyncExternalStore(subscribe, () => edition);
  useEffect(() => {
    if (!batch) return;
    for (const [index, tally] of tallies.entries())
      publish(batch.dangers, batch.keys[index] ?? '', shownDanger(tally), tally.fights);
    if (done === 1) setBatch(null);
  }, [batch, tallies, done]);

  const wanted = new Map<string, Room>();
  for (const room of inView) {
    const key = dangerKey(campaign, room);
    if (key && (dangers.get(key)?.fights ?? 0) < FIGHTS_A_ROOM) wanted.set(key, room);
  }
  const wantedKeys = [...wanted.keys()].join();
  const begin = useEffectEvent((into: Dangers) => setBatch(batchOf(campaign, into, wanted)));
  useEffect(() => {
    if (!wantedKeys) return;
    const timer = setTimeout(() => begin(dangers), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [dangers, wantedKeys]);

  return (room) => dangers.get(dangerKey(campaign, room) ?? '')?.figure ?? null;
}
