import { dawnOf, travelDayAt, WATCH_MINUTES, WATCHES_A_DAY } from '../../model/calendar/clock';
import type { Character } from '../../model/party/character';
import { type Members, walkers } from './roster';

export const NIGHT_WATCHES = ['19–23', '23–03', '03–07'] as const;

/** Which of the night's watches it is, from 0; null by day. */
export function nightWatchAt(minute: number): number | null {
  const ofDay = Math.floor((minute - dawnOf(travelDayAt(minute))) / WATCH_MINUTES);
  const ofNight = ofDay - (WATCHES_A_DAY - NIGHT_WATCHES.length);
  return ofNight < 0 ? null : ofNight;
}

/** The charmed march with the rest, but would raise no alarm. */
export function fitToWatch(world: Members): Character[] {
  return walkers(world).filter(
    ({ role, conditions = [] }) => role !== 'animal' && conditions.every(({ kind }) => kind !== 'charmed'),
  );
}

/** Who stands each watch; null when nobody who is here and able stands any. */
export function watchRota(world: Members): Character[][] | null {
  const able = fitToWatch(world);
  const rota = NIGHT_WATCHES.map((_, watch) => able.filter(({ watches }) => watches.includes(watch)));
  return rota.some((sentries) => sentries.length > 0) ? rota : null;
}

/** Those who are awake and armoured, who may be none. Null by day or with no watches set, when everybody is. */
export function onWatch(world: Members, minute: number): Character[] | null {
  const watch = nightWatchAt(minute);
  return watch === null ? null : (watchRota(world)?.[watch] ?? null);
}

/** Animals wake at once. */
export function sleepers(world: Members, minute: number): Character[] {
  const awake = onWatch(world, minute);
  return awake ? walkers(world).filter((each) => each.role !== 'animal' && !awake.includes(each)) : [];
}
