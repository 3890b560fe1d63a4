import { z } from 'zod';
import { defineCommand, takeId } from '../campaign/command';
import { idSchema, nameSchema, wholeNumber } from '../campaign/fields';
import { recordOf } from '../campaign/refusal';
import { refreshFights } from '../combat/roster-link';
import { noteRuling } from '../journal/commands';
import { campaignRules } from '../rule-sets/registry';
import { characterSchema, normalHuman } from './character';
import { roster } from './roster';

export const characterChangesSchema = characterSchema.omit({ id: true }).partial();
export type CharacterChanges = z.infer<typeof characterChangesSchema>;

export const partyCommands = {
  'add-character': defineCommand({
    label: 'add to the party',
    input: z.object({ name: nameSchema, hitPoints: wholeNumber(1, 9999), role: characterSchema.shape.role.optional() }),
    run({ campaign, before }, { name, hitPoints, role = 'character' }) {
      const id = takeId(campaign, 'character');
      const order = (roster(before).at(-1)?.order ?? 0) + 1;
      const animal = role === 'animal' ? ({ race: 'mule', joinsFights: false } as const) : {};
      campaign.characters[id] = { ...normalHuman(id, name, hitPoints), role, order, ...animal };
    },
  }),

  'edit-character': defineCommand({
    label: 'edit a character',
    input: z.object({ characterId: idSchema, changes: characterChangesSchema }),
    run(context, { characterId, changes }) {
      const { campaign, before } = context;
      const old = recordOf(before.characters, characterId, 'character');
      const edited = { ...old, ...changes };
      if (changes.maxHitPoints !== undefined && changes.hitPoints === undefined) {
        // Someone unhurt stays unhurt, and nobody is left above the new maximum.
        const isUnhurt = old.hitPoints >= old.maxHitPoints;
        edited.hitPoints = isUnhurt ? changes.maxHitPoints : Math.min(old.hitPoints, changes.maxHitPoints);
      }
      if (edited.hitPoints !== old.hitPoints) {
        const rules = campaignRules(before);
        edited.isDead =
          rules.set.harm.stateAt(rules, { kind: 'character', character: edited }, edited.hitPoints, 'up') === 'dead';
      }
      campaign.characters[characterId] = edited;
      if (changes.hitPoints !== undefined && changes.hitPoints !== old.hitPoints) {
        noteRuling(campaign, `${old.name}: hit points changed from ${old.hitPoints} to ${changes.hitPoints}.`);
      }
      refreshFights(context, [edited]);
    },
  }),

  'remove-character': defineCommand({
    label: 'remove from the party',
    input: z.object({ characterId: idSchema }),
    run({ campaign, before }, { characterId }) {
      delete campaign.characters[recordOf(before.characters, characterId, 'character').id];
    },
  }),
};
