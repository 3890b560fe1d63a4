import { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { listed } from '../../base/text/wording';
import type { Character } from '../../model/party/character';
import type { Room, Trigger } from '../../model/sites/site';
import { type OutcomeLine, taskSchema } from '../../model/sites/tries';
import { campaignRules } from '../../rule-sets/registry';
import { seesInDark } from '../../rules/combat/effects/darkness';
import { totalLevels } from '../../rules/party/careers';
import { skillsOf } from '../../rules/party/class-abilities';
import { memberOf } from '../../rules/party/roster';
import { livingDwellers } from '../../rules/sites/dwellers';
import { lightAround } from '../../rules/sites/light';
import {
  ableToTry,
  isShut,
  needsSight,
  secretWays,
  skillMinutes,
  skillOdds,
  stillCounts,
  TOO_DARK,
  type Trier,
  termsOf,
  trapFindingOdds,
  triersOf,
  type Venture,
  withBonus,
} from '../../rules/sites/tasks';
import { type CommandContext, defineCommand } from '../command';
import { MOST_CHECK_BONUS } from '../party/checks';
import { atLeisure, draftRoom, rollOdds, showOutcome, takeTime, tellOutcome } from './outcome';
import { tripTraps } from './trip-traps';

const bonusSchema = wholeNumber(-MOST_CHECK_BONUS, MOST_CHECK_BONUS).default(0);

const OPENING: Trigger[] = ['door', 'entry'];

const namesOf = (some: readonly { name: string }[]): string => listed(some.map(({ name }) => name));

function ableMember({ before }: CommandContext, characterId: string): Character {
  const character = memberOf(before, characterId);
  return ableToTry(before).includes(character) ? character : refuse(`${character.name} is in no state to try.`);
}

function noteTries(context: CommandContext, { task, delve, room, trapId }: Venture, triers: readonly Trier[]): void {
  const { characters, minute } = context.before;
  const rules = campaignRules(context.before);
  if (!room || termsOf(rules, task).tries === 0) return;
  draftRoom(context).tries = [
    ...(room.tries ?? []).filter((each) => stillCounts(rules, each, characters[each.characterId], delve)),
    ...triers.map(({ character }) => ({
      task,
      characterId: character.id,
      level: totalLevels(character, rules),
      minute,
      ...(trapId && { trapId }),
    })),
  ];
}

function searchWalls(context: CommandContext, triers: readonly Trier[], behind: Room | null): OutcomeLine {
  const { rolls, passed } = rollOdds(context, 'Search', triers, true);
  const searched = `${namesOf(triers.map(({ character }) => character))} searched`;
  if (passed.length === 0) return { text: `${searched} in vain.`, rolls };
  if (!behind) return { text: `${searched}, and ${namesOf(passed)} would have found anything hidden.`, rolls };
  draftRoom(context, behind.id).isOpen = true;
  return { text: `${namesOf(passed)} found the secret door of room ${behind.number}.`, rolls };
}

function searchForTraps(context: CommandContext, triers: readonly Trier[], room: Room | null): OutcomeLine[] {
  const hidden = room?.traps.filter(({ state }) => !state) ?? [];
  if (hidden.length === 0) return [];
  const { rolls, passed } = rollOdds(context, 'Find traps', triers, true);
  if (passed.length === 0) return [{ text: 'Nobody found a trap.', rolls }];
  for (const trap of draftRoom(context).traps) trap.state ??= 'found';
  return [{ text: `${namesOf(passed)} found ${hidden.length > 1 ? 'traps' : 'a trap'}: ${namesOf(hidden)}.`, rolls }];
}

function listen(context: CommandContext, trier: Trier, room: Room | null): OutcomeLine {
  const { rolls, passed } = rollOdds(context, 'Listen', [trier], true);
  const { before } = context;
  const within = (room ? livingDwellers(before, room) : []).flatMap((each) => before.creatures[each.creatureId] ?? []);
  const heard = within.some(({ tags }) => !tags?.includes('undead'))
    ? 'heard something stir'
    : `would have heard any sound${within.length > 0 ? ', but the undead make none' : ''}`;
  return { text: `${trier.character.name} listened, and ${passed.length > 0 ? heard : 'heard nothing'}.`, rolls };
}

function force(context: CommandContext, trier: Trier, room: Room | null): OutcomeLine {
  if (isShut(room, 'locked')) refuse('This door is locked, not stuck.');
  const { rolls, passed } = rollOdds(context, 'Force a door', [trier], false);
  const { name } = trier.character;
  if (passed.length === 0) {
    if (room) draftRoom(context).alertedAt = context.before.minute;
    return { text: `${name} failed to force the door, and nothing behind it will be surprised.`, rolls };
  }
  if (isShut(room, 'stuck')) draftRoom(context).isOpen = true;
  return { text: `${name} forced the door.`, rolls };
}

function unlock(context: CommandContext, trier: Trier, room: Room | null): OutcomeLine {
  if (!isShut(room, 'locked')) refuse('There is no locked door here.');
  const { rolls, passed } = rollOdds(context, 'Open locks', [trier], false);
  if (passed.length > 0) draftRoom(context).isOpen = true;
  return { text: `${trier.character.name} ${passed.length > 0 ? 'opened' : 'failed to open'} the lock.`, rolls };
}

function disarm(context: CommandContext, trier: Trier, trapId: string | undefined): OutcomeLine {
  const trap = draftRoom(context).traps.find(({ id }) => id === trapId) ?? refuse('There is no such trap here.');
  if (trap.state !== 'found')
    refuse(`“${trap.name}” ${trap.state ? `is already ${trap.state}` : 'has not been found'}.`);
  const { rolls, passed } = rollOdds(context, 'Remove traps', [trier], false);
  if (passed.length > 0) trap.state = 'disarmed';
  const verb = passed.length > 0 ? 'disarmed' : 'failed to disarm';
  return { text: `${trier.character.name} ${verb} a trap: ${trap.name}.`, rolls };
}

export const taskCommands = {
  'try-task': defineCommand({
    label: 'search, listen or try a door or a trap',
    input: z.object({
      task: taskSchema,
      /** Without it, whoever is best placed. */
      characterId: idSchema.optional(),
      bonus: bonusSchema,
      trapId: idSchema.optional(),
      /** The room whose secret door a search can find here. Without it, the likely one. */
      behindId: idSchema.nullable().optional(),
    }),
    run(context, { task, characterId, bonus, trapId, behindId }) {
      const { delve, site, room } = atLeisure(context);
      const rules = campaignRules(context.before);
      const { isDark } = lightAround(context.before);
      const venture = { task, delve, room, isDark, trapId: task === 'disarm' ? trapId : undefined };
      const people = characterId ? [ableMember(context, characterId)] : ableToTry(context.before);
      const proposed = triersOf(rules, people, venture);
      if (typeof proposed === 'string') return refuse(proposed);
      const triers = proposed.map(({ character, odds }) => ({ character, odds: withBonus(odds, bonus) }));

      function search(): OutcomeLine[] {
        const named = behindId ? recordOf(site.rooms, behindId, 'room') : null;
        const behind = behindId === undefined ? secretWays(site, delve.levelId, room).likely : named;
        const finders = triers.map(({ character }) => ({
          character,
          odds: withBonus(trapFindingOdds(rules, character), bonus),
        }));
        return [
          searchWalls(context, triers, isShut(behind, 'secret') ? behind : null),
          ...searchForTraps(context, finders, room),
        ];
      }

      const lines =
        task === 'search'
          ? search()
          : triers.map((trier) =>
              task === 'disarm'
                ? disarm(context, trier, trapId)
                : { listen, force, unlock }[task](context, trier, room),
            );
      noteTries(context, venture, triers);
      const now = room && draftRoom(context);
      const triggers: Trigger[] = task === 'force' || task === 'unlock' ? ['door'] : [];
      if (now?.isOpen && !room?.isOpen) triggers.push(...(task === 'search' ? OPENING : (['entry'] as const)));
      tellOutcome(context, lines, tripTraps(context, now, triggers, triers[0]?.character));
      takeTime(context, termsOf(rules, task).minutes);
    },
  }),

  'try-skill': defineCommand({
    label: 'try a skill',
    input: z.object({ characterId: idSchema, name: nameSchema, bonus: bonusSchema }),
    run(context, { characterId, name, bonus }) {
      atLeisure(context);
      const character = ableMember(context, characterId);
      if (
        needsSight(name) &&
        lightAround(context.before).isDark &&
        !seesInDark(campaignRules(context.before), character)
      )
        refuse(TOO_DARK);
      const skill =
        skillsOf(character, campaignRules(context.before)).find((each) => each.name === name) ??
        refuse(`${character.name} has no skill called “${name}”.`);
      const { rolls, passed } = rollOdds(
        context,
        name,
        [{ character, odds: withBonus(skillOdds(skill), bonus) }],
        false,
      );
      tellOutcome(context, [
        { text: `${character.name}, ${name}: ${passed.length > 0 ? 'success' : 'failure'}.`, rolls },
      ]);
      takeTime(context, skillMinutes(name));
    },
  }),

  'allow-new-tries': defineCommand({
    label: 'allow new tries',
    input: z.object({}),
    run(context) {
      delete draftRoom(context).tries;
    },
  }),

  'set-door': defineCommand({
    label: 'open or shut a door',
    input: z.object({ isOpen: z.boolean() }),
    run(context, { isOpen }) {
      const room = draftRoom(context);
      const risks = isOpen && !room.isOpen ? tripTraps(context, room, OPENING) : [];
      if (risks.length > 0) showOutcome(context, risks);
      if (isOpen) room.isOpen = true;
      else delete room.isOpen;
    },
  }),
};
