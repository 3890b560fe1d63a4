import type { z } from 'zod';
import type { FightEvent } from '../combat/fight-event';
import type { Dice } from '../dice/dice';
import type { Campaign } from './campaign';

/** A roll made for its own sake, on a table or with bare dice. */
export interface Rolled {
  type: 'rolled';
  source: string;
  total: number | null;
  text: string | null;
}

/** What happened, for whoever ran the command. Lasting history goes in the journal or a fight's log. */
export type CampaignEvent = FightEvent | Rolled;

export interface CommandContext {
  /** An immer draft: change it in place. */
  campaign: Campaign;
  /** The campaign as the command found it. Search and read large things here, where there are no proxies. */
  before: Campaign;
  dice: Dice;
  events: CampaignEvent[];
  /** Asks for this command to be run again, as part of the same undo step. */
  repeat(): void;
}

export interface CommandDefinition<Input extends z.ZodType = z.ZodType> {
  /** Follows "Undo:". */
  label: string;
  input: Input;
  run(context: CommandContext, input: z.output<Input>): void;
}

export function defineCommand<Input extends z.ZodType>(definition: CommandDefinition<Input>): CommandDefinition<Input> {
  return definition;
}

export function takeId(campaign: Campaign, prefix: string): string {
  return `${prefix}-${campaign.nextId++}`;
}
