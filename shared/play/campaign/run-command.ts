import { current, enablePatches, type Patch, produceWithPatches } from 'immer';
import { type Answers, type NeededRoll, type RolledSave, RollsNeeded, tableDice } from '../../base/dice/dice';
import { stateToGenerator } from '../../base/dice/generator';
import { Refusal, refuse } from '../../base/refusal';
import { type Campaign, type SavedCampaign, seenBy } from '../../model/campaign/campaign';
import { spendMinutes } from '../clock/advance-clock';
import { actingAs, type CampaignEvent, type CommandDefinition } from '../command';
import { followLinks } from '../notes/follow-links';
import { keepOthersUp } from '../travel/day/keep-up';
import { COMMANDS, type Command } from './commands';

enablePatches();

const CLOCK = { spendMinutes, keepOthersUp };

export const NO_ANSWERS: Answers = { rolls: {} };

export interface Done {
  status: 'done';
  campaign: Campaign;
  events: CampaignEvent[];
  patches: Patch[];
  inversePatches: Patch[];
  /** The command asks to be run again. */
  repeats: boolean;
  saves: RolledSave[];
}

export interface Needs {
  status: 'needs';
  rolls: NeededRoll[];
  /** What happened before the rolls, so that a prompt for damage can show the hit. */
  events: CampaignEvent[];
}

export interface Refused {
  status: 'refused';
  reason: string;
}

export function definitionOf(type: string): CommandDefinition {
  const definitions: Record<string, CommandDefinition> = COMMANDS;
  return (Object.hasOwn(definitions, type) ? definitions[type] : undefined) ?? refuse(`There is no command "${type}".`);
}

/** A fight, a card or a character brings its own party. Any other command names one, or is for the one on screen. */
export function actingPartyId({ fights, encounters, parties, shownPartyId }: SavedCampaign, command: Command): string {
  const { fightId, encounterId, characterId } = Object(command);
  return (
    (fights[fightId] ?? encounters[encounterId])?.partyId ??
    Object.values(parties).find(({ memberIds }) => memberIds.includes(characterId))?.id ??
    command.partyId ??
    shownPartyId
  );
}

/** Immer would send the whole journal when an entry leaves it. This names only the entries that went and came. */
function narrowed(patches: Patch[], { journal: from }: Campaign, { journal: to }: Campaign): Patch[] {
  const only = (op: Patch['op'], entries: Campaign['journal'], others: Set<unknown>): Patch[] =>
    entries.flatMap((value, index) =>
      others.has(value) ? [] : { op, path: ['journal', index], ...(op === 'add' && { value }) },
    );
  return patches.flatMap((patch) =>
    patch.path.length === 1 && patch.path[0] === 'journal'
      ? [...only('remove', from, new Set(to)).reverse(), ...only('add', to, new Set(from))]
      : patch,
  );
}

/** Pure: the same campaign, command and answers always give the same result, and the campaign is untouched. */
export function runCommand(saved: SavedCampaign, command: Command, answers = NO_ANSWERS): Done | Needs | Refused {
  const events: CampaignEvent[] = [];
  try {
    const definition = definitionOf(command.type);
    const input = definition.input.safeParse(command);
    if (!input.success) refuse(input.error.issues[0]?.message ?? 'That value cannot be used.');

    const before = seenBy(saved, actingPartyId(saved, command));
    const generator = stateToGenerator(before.generator);
    const saves: RolledSave[] = [];
    const dice = tableDice(generator, answers.whoRolls ?? before.settings.whoRolls, answers, saves);
    let repeats = false;
    const repeat = (): void => {
      repeats = true;
    };
    const [changed, forward, back] = produceWithPatches(before, (draft) => {
      const context = { campaign: draft, before, snapshot: () => current(draft), dice, events, repeat, ...CLOCK };
      definition.run(actingAs(context, before.party.id), input.data);
      const state = generator.getState();
      if (state.some((part, index) => part !== before.generator[index])) draft.generator = [...state];
    });
    const [campaign, onward, backward] = followLinks(before, changed, events);
    const patches = [...narrowed(forward, before, changed), ...onward];
    const inversePatches = [...backward, ...narrowed(back, changed, before)];
    return { status: 'done', campaign: seenBy(campaign), events, patches, inversePatches, repeats, saves };
  } catch (error) {
    if (error instanceof RollsNeeded) return { status: 'needs', rolls: error.rolls, events };
    if (error instanceof Refusal) return { status: 'refused', reason: error.message };
    throw error;
  }
}

/** Runs a command and its repeats with the app's dice, for callers that have nobody to ask. Throws a refusal. */
export function runUnattended(before: SavedCampaign, command: Command): Campaign {
  let campaign = seenBy(before);
  for (;;) {
    const result = runCommand(campaign, command, { rolls: {}, whoRolls: 'app' });
    if (result.status === 'needs') throw new Error('The app’s dice never ask for a roll.');
    if (result.status === 'refused') refuse(result.reason);
    campaign = result.campaign;
    if (!result.repeats) return campaign;
  }
}
