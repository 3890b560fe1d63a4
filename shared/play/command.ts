import { isDraft, original } from 'immer';
import type { z } from 'zod';
import type { Dice } from '../base/dice/dice';
import { type Campaign, collectionsOf, type SavedCampaign, seenBy } from '../model/campaign/campaign';
import type { FightEvent } from '../model/combat/fight-log';

/** A roll made for its own sake, on a table or with bare dice. */
export interface Rolled {
  type: 'rolled';
  source: string;
  total: number | null;
  text: string | null;
  /** The control that asked for it, which shows the result beside itself. */
  askedBy?: string | undefined;
}

/** Something that the referee must not miss, such as a reminder that fell due during a fight. */
interface Announced {
  type: 'announced';
  text: string;
}

/** What came of something that the referee asked for, such as a cure in camp. */
interface Done {
  type: 'done';
  text: string;
}

/** What happened, for whoever ran the command. Lasting history goes in the journal or a fight's log. */
export type CampaignEvent = FightEvent | Rolled | Announced | Done;

export interface CommandContext {
  /** An immer draft: change it in place. Its `party`, like that of `before`, is the one that is acting. */
  campaign: Campaign;
  /** The campaign as the command found it. Search and read large things here, where there are no proxies. */
  before: Campaign;
  /** A copy of the draft as it now is. Immer's `current` cannot make one from `campaign`, which only inherits from it. */
  snapshot(): SavedCampaign;
  dice: Dice;
  events: CampaignEvent[];
  /** Asks for this command to be run again, as part of the same undo step. */
  repeat(): void;
  /** The runner supplies the clock, because a fight takes time and a night's sleep reaches into paused fights. */
  spendMinutes(this: CommandContext, minutes: number): void;
  /** And the other groups' orders, which are followed whatever moves the clock. */
  keepOthersUp(this: CommandContext, untilMinute: number): void;
  /** It is for one of those groups. Its `campaign.minute` is its own, and moving that fires nothing. */
  isKeepingUp?: true;
}

/** For a later part of a command, which has to find in `before` what the earlier parts did. */
export function upToDate(context: CommandContext): CommandContext {
  return { ...context, before: seenBy(context.snapshot(), context.before.party.id) };
}

/** Hands a command a party. What it writes goes through to the one draft, which the new `campaign` inherits from. */
export function actingAs(context: CommandContext, partyId: string): CommandContext {
  const campaign = Object.create(context.campaign, { party: { value: context.campaign.parties[partyId] } });
  return { ...context, campaign, before: seenBy(context.before, partyId) };
}

export function everyParty(context: CommandContext): CommandContext[] {
  return Object.keys(context.before.parties).map((id) => actingAs(context, id));
}

export interface CommandDefinition<Input extends z.ZodType = z.ZodType> {
  /** Follows "Undo:". */
  label: string;
  input: Input;
  /** With this added to its input, it is run once more when its dice are cancelled, to close what it has done so far. */
  whenCancelled?: Partial<z.input<Input>>;
  run(context: CommandContext, input: z.output<Input>): void;
}

export function defineCommand<Input extends z.ZodType>(definition: CommandDefinition<Input>): CommandDefinition<Input> {
  return definition;
}

/** It passes over ids that are in use, as they can be in a file that was edited by hand. */
export function takeId(campaign: Campaign, prefix: string): string {
  const collections = collectionsOf((isDraft(campaign) && original(campaign)) || campaign);
  for (;;) {
    const id = `${prefix}-${campaign.nextId++}`;
    if (!collections.some(([, records]) => Object.hasOwn(records, id))) return id;
  }
}

/** A field that is given as `undefined` is left as it was. */
export function assignDefined<Item extends object>(
  draft: Item,
  changes: { [Key in keyof Item]?: Item[Key] | undefined },
): void {
  for (const [key, value] of Object.entries(changes)) {
    // JSON cannot keep −0.
    if (value !== undefined) Object.assign(draft, { [key]: value === 0 ? 0 : value });
  }
}
