import { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { counted } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { MOST_EXPERIENCE } from '../../model/party/career';
import { type Character, characterSchema, normalHuman } from '../../model/party/character';
import { withKitLinked } from '../../model/party/kit';
import { linkNewItems, linkNewSpells } from '../../model/party/link-names';
import { campaignRules } from '../../rule-sets/registry';
import { experienceAfterEdit } from '../../rules/party/advancement';
import { lineageAfterEdit } from '../../rules/party/careers';
import { ownSpellList } from '../../rules/party/class-abilities';
import { everyone, isActive, travellers } from '../../rules/party/roster';
import { rolledHitPoints } from '../combat/rolled-hit-points';
import { defineCommand, takeId } from '../command';
import { noteRuling, record } from '../journal/record';
import { classCommands } from './class-commands';
import { companyCommands } from './company-commands';
import { awardExperience, gainLevel } from './experience';
import { rollUpCommands } from './roll-up';
import { releaseFrom, storeCharacters, weightsShown } from './store-characters';
import { afterTypingPurse } from './treasure-spent';

const ofCharacter = z.object({ characterId: idSchema });

function noteEvent(campaign: Campaign, text: string): void {
  record(campaign, { type: 'event', text });
}

export function activeCharacter(campaign: Campaign, characterId: string): Character {
  const character = recordOf(campaign.characters, characterId, 'character');
  return isActive(character) ? character : refuse(`${character.name} is ${character.isDead ? 'dead' : 'retired'}.`);
}

const careerCommands = {
  'award-experience': defineCommand({
    label: 'award experience',
    input: z.object({ experience: wholeNumber(1, MOST_EXPERIENCE) }),
    run(context, { experience }) {
      const sharers = travellers(context.before).filter(({ role, joinsFights }) => role !== 'animal' && joinsFights);
      if (sharers.length === 0) refuse('Nobody who adventures is here to share it.');
      const shares = awardExperience(context, experience, sharers);
      if (shares.length === 0) refuse('That is too little to share.');
      record(context.campaign, { type: 'spoils', shares, loot: '' });
    },
  }),

  'level-up': defineCommand({
    label: 'gain a level',
    input: ofCharacter.extend({ classId: idSchema }),
    run(context, { characterId, classId }) {
      const { name } = activeCharacter(context.before, characterId);
      const { className, level, hitPoints, working } = gainLevel(context, characterId, classId);
      const text = `${name} reached ${className} ${level} and gained ${counted(hitPoints, 'hit point')}`;
      noteEvent(context.campaign, `${text} (${working}).`);
      context.events.push({ type: 'rolled', source: working, total: hitPoints, text });
    },
  }),

  'mark-dead': defineCommand({
    label: 'record a death',
    input: ofCharacter,
    run(context, { characterId }) {
      const character = activeCharacter(context.before, characterId);
      storeCharacters(context, [{ ...character, isDead: true, hitPoints: Math.min(0, character.hitPoints) }]);
    },
  }),

  'bring-back': defineCommand({
    label: 'bring back a character',
    input: ofCharacter,
    run(context, { characterId }) {
      const character = recordOf(context.before.characters, characterId, 'character');
      const { name, isDead } = character;
      if (isActive(character)) refuse(`${name} is neither dead nor retired.`);
      const hitPoints = isDead ? Math.max(1, character.hitPoints) : character.hitPoints;
      storeCharacters(context, [{ ...character, hitPoints, isDead: false, isRetired: false, isPresent: true }]);
      noteEvent(context.campaign, `${name} came ${isDead ? 'back from the dead' : 'out of retirement'}.`);
    },
  }),
};

/** What is left out has a command of its own, which keeps the rest of the party in step. */
const characterChangesSchema = characterSchema
  .omit({ id: true, pack: true, conveyanceId: true, isRetired: true })
  .partial();
export type CharacterChanges = z.infer<typeof characterChangesSchema>;

/** Whatever is new to a list gets an id that nothing in it ever had, which a fight might still be holding. */
function withOwnIds<Entry extends { id: string }>(
  campaign: Campaign,
  kind: string,
  list: Entry[],
  old: Entry[],
): Entry[] {
  const unclaimed = new Set(old.map(({ id }) => id));
  return list.map((entry) => (unclaimed.delete(entry.id) ? entry : { ...entry, id: takeId(campaign, kind) }));
}

export const partyCommands = {
  ...careerCommands,
  ...classCommands,
  ...companyCommands,
  ...rollUpCommands,

  'add-character': defineCommand({
    label: 'add to the party',
    input: z.object({
      name: nameSchema,
      hitPoints: wholeNumber(1, 9999),
      role: characterSchema.shape.role.optional(),
      armourId: characterSchema.shape.armour.shape.armourId.optional(),
    }),
    run({ campaign, before }, { name, hitPoints, role = 'character', armourId = 'none' }) {
      const id = takeId(campaign, 'character');
      const order = (everyone(before).at(-1)?.order ?? 0) + 1;
      const animal = role === 'animal' ? ({ race: 'mule', joinsFights: false } as const) : {};
      campaign.party.memberIds.push(id);
      campaign.characters[id] = {
        ...normalHuman(id, name, hitPoints),
        role,
        order,
        armour: { armourId, plus: 0 },
        ...animal,
      };
    },
  }),

  'edit-character': defineCommand({
    label: 'edit a character',
    input: z.object({ characterId: idSchema, changes: characterChangesSchema, hitPointDice: z.string().optional() }),
    run(context, { characterId, changes: typed, hitPointDice }) {
      const { campaign, before } = context;
      const old = recordOf(before.characters, characterId, 'character');
      const changes = hitPointDice ? { ...typed, hitPoints: rolledHitPoints(context.dice, hitPointDice, old) } : typed;
      const edited = withKitLinked({ ...old, ...changes }, weightsShown(before));
      if (changes.weapons) edited.weapons = withOwnIds(campaign, 'carried', changes.weapons, old.weapons);
      if (changes.items) edited.items = linkNewItems(edited.items, old.items, before.spells);
      if (changes.purse && edited.foundGold) {
        edited.foundGold = afterTypingPurse(context, { ...edited, purse: changes.purse }).foundGold;
        if (!edited.foundGold) delete edited.foundGold;
      }
      if (changes.spells) {
        const rules = campaignRules(before);
        const ownList = ownSpellList(edited, rules);
        const linked = linkNewSpells(edited, old.spells, before.spells, rules.set.magic.edition, ownList);
        edited.spells = withOwnIds(campaign, 'prepared', linked, old.spells);
      }
      if (changes.maxHitPoints !== undefined && changes.hitPoints === undefined) {
        // Someone unhurt stays unhurt, and nobody is left above the new maximum.
        const isUnhurt = old.hitPoints >= old.maxHitPoints;
        edited.hitPoints = isUnhurt ? changes.maxHitPoints : Math.min(old.hitPoints, changes.maxHitPoints);
      }
      if (changes.classes || changes.race) Object.assign(edited, lineageAfterEdit(old, edited, campaignRules(before)));
      if ((changes.classes || changes.race) && changes.experience === undefined)
        edited.experience = experienceAfterEdit(old, edited, campaignRules(before));
      if (edited.hitPoints !== old.hitPoints && (!old.isDead || edited.hitPoints > old.hitPoints)) {
        const rules = campaignRules(before);
        // Mending someone who has bled low is no blow, and must not kill them.
        const was = !old.isDead && edited.hitPoints > old.hitPoints ? 'stable' : 'up';
        edited.isDead =
          rules.set.harm.stateAt(rules, { kind: 'character', character: edited }, edited.hitPoints, was) === 'dead';
      }
      if ((edited.role === 'animal') !== (old.role === 'animal')) {
        edited.race = changes.race ?? (edited.role === 'animal' ? 'mule' : 'human');
        edited.conveyanceId = null;
        releaseFrom(context, characterId);
      }
      if (changes.hitPoints !== undefined && changes.hitPoints !== old.hitPoints) {
        noteRuling(campaign, `${old.name}: hit points changed from ${old.hitPoints} to ${changes.hitPoints}.`);
      }
      if (edited.fatigue !== old.fatigue) {
        noteRuling(campaign, `${old.name}: fatigue changed from ${old.fatigue} to ${edited.fatigue}.`);
      }
      storeCharacters(context, [edited]);
    },
  }),

  'move-in-order': defineCommand({
    label: 'change the marching order',
    input: z.object({ characterId: idSchema, toward: z.enum(['front', 'back']) }),
    run(context, { characterId, toward }) {
      const member = recordOf(context.before.characters, characterId, 'character');
      if (!isActive(member)) refuse(`${member.name} is not on the march.`);
      const all = everyone(context.before);
      const column = all.filter(isActive);
      const neighbour =
        column[column.indexOf(member) + (toward === 'front' ? -1 : 1)] ??
        refuse(`${member.name} is already at the ${toward}.`);
      // Everyone is numbered afresh, because a file edited by hand may give two the same place.
      const swapped = all.with(all.indexOf(member), neighbour).with(all.indexOf(neighbour), member);
      storeCharacters(
        context,
        swapped.flatMap((each, index) => (each.order === index + 1 ? [] : { ...each, order: index + 1 })),
      );
    },
  }),
};
