import { automaticDice, type Dice } from '@shared/base/dice/dice';
import { seedToState, stateToGenerator } from '@shared/base/dice/generator';
import type { Hex } from '@shared/base/hex/axial';
import { localToScale, type Scale, scaleSchema } from '@shared/base/hex/region';
import { refuse } from '@shared/base/refusal';
import { type HexMap, milesAtScale } from '@shared/model/map/hex-map';
import { findDestination } from '@shared/rules/map/find-destination';
import { InvalidArgumentError } from 'commander';
import { randomSeed } from '../storage/seed';

const USUAL_SCALES: Record<string, Scale> = { 6: 'local', 24: 'region' };

/** 6 and 24 mean the local and the region hexes on any map, as do that map's own sizes. */
export function scaleOption(map: HexMap, miles: string | undefined): Scale {
  if (miles === undefined) return map.madeAt;
  const own = scaleSchema.options.find((scale) => String(milesAtScale(map, scale)) === miles);
  const usual = Object.hasOwn(USUAL_SCALES, miles) ? USUAL_SCALES[miles] : undefined;
  return (
    own ??
    usual ??
    refuse(`--scale is ${milesAtScale(map, 'local')} or ${milesAtScale(map, 'region')}, not "${miles}".`)
  );
}

/** A hex number at `scale`, or the name of a place. */
export function hexOption(map: HexMap, text: string, scale: Scale): Hex {
  const found = findDestination(map, text, scale);
  return found.scale === scale ? found.hex : localToScale(found.hex, scale);
}

/** Dice for a command that saves nothing, and so has no use for the campaign's own. */
export function seededDice(seed = randomSeed()): Dice {
  return automaticDice(stateToGenerator(seedToState(seed)));
}

/** A parser for an option such as `--times N`. */
export function wholeNumberFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^[-+]?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`);
  };
}
