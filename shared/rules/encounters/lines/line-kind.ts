import { type Dice, REFEREE, type RollRequest } from '../../../base/dice/dice';
import { refuse } from '../../../base/refusal';
import type { Encounter, EncounterLine } from '../../../model/encounters/encounter';
import type { World } from '../../../model/world/world';
import type { Rules } from '../../combat/rule-set';
import { Expansion } from '../../tables/roll-table';
import { surroundingsWith } from '../surroundings';

export interface LineSetting {
  world: World;
  rules: Rules;
  encounter: Encounter;
}

export type Reading = Omit<EncounterLine, 'dice' | 'total' | 'source'>;

export interface LineOption {
  id: string;
  label: string;
  /** A search finds it by this too. */
  otherName?: string;
}

export interface LineKind {
  label(setting: LineSetting): string;
  /** Null when there is nothing to roll, as when its table has been deleted. */
  request(setting: LineSetting): RollRequest | null;
  /** What the die has to show, and why, for a line that is a plain chance. */
  odds?(setting: LineSetting): { text: string; reason: string | null } | undefined;
  /** What a total means. It may need further rolls, as a shared slot does. */
  read(setting: LineSetting, total: number, dice: Dice): Reading;
  /** What the referee can pick from; null when any number can be given. */
  options(setting: LineSetting): LineOption[] | null;
  pick(setting: LineSetting, optionId: string, dice: Dice): Reading;
}

/** For a line whose result needs no dice. */
export const NO_ROLL: RollRequest = { kind: 'none', purpose: 'No roll', roller: REFEREE, dice: '1' };

export function expansionFor({ world, encounter }: LineSetting, dice: Dice): Expansion {
  return new Expansion(surroundingsWith(world, world.tables[encounter.tableId ?? '']), dice);
}

export function amountReading(amount: number, tag: string | null = null): Reading {
  return { text: String(amount), amount, tag };
}

export function typedWholeNumber(typed: string, least: number): number {
  const number = Number(typed);
  if (!/^\d{1,15}$/.test(typed) || number < least) refuse(`Use a whole number, ${least} or more.`);
  return number;
}
