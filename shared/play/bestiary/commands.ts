import { z } from 'zod';
import { diceRange } from '../../base/dice/expression';
import { parseDice } from '../../base/dice/parse-dice';
import { idSchema, nameSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { asListed, type Creature, creatureSchema } from '../../model/bestiary/creature';
import { pluralOf } from '../../model/bestiary/plurals';
import { surpriseInWords } from '../../model/bestiary/surprise-in-words';
import type { Campaign } from '../../model/campaign/campaign';
import { campaignRules } from '../../rule-sets/registry';
import { ridersFollowing } from '../../rules/bestiary/renamed-strikes';
import { unsettledOf } from '../../rules/bestiary/unsettled';
import { PLAIN_CREATURE } from '../../rules/bestiary/usual-figures';
import { type CommandContext, defineCommand, takeId } from '../command';
import { relink, unlinkCreature } from '../tables/relink';
import { copiesInPlay } from './copies-in-play';
import { forgetNamed } from './forget-named';

const typedName = z.string().trim().pipe(nameSchema);
const { hitPoints, savesAs } = creatureSchema.shape;
/** Null takes a printed figure away. */
const changesSchema = creatureSchema
  .omit({ id: true, isDisplaced: true })
  .extend({ name: typedName, plural: typedName, hitPoints: hitPoints.nullable(), savesAs: savesAs.nullable() })
  .partial();
export type CreatureChanges = z.input<typeof changesSchema>;

/** Leaves room for an ending such as " (copy 2)". */
const LONGEST_STEM = 180;

function namesake({ creatures }: Campaign, name: string): Creature | undefined {
  return Object.values(creatures).find((creature) => asListed(creature).name.toLowerCase() === name.toLowerCase());
}

/** Table rows name a creature to link to it, so no two may share a name. */
function checkName(campaign: Campaign, name: string, ownId?: string): void {
  const other = namesake(campaign, name);
  if (other && other.id !== ownId) refuse(`The bestiary already has "${other.name}".`);
}

function addCreature(context: CommandContext, creature: Omit<Creature, 'id'>): void {
  const id = takeId(context.campaign, 'creature');
  context.campaign.creatures[id] = { ...creature, id };
  relink(context);
}

/** Odds that are written into the powers, or changed or struck out there, are the odds that are used. */
function followWordedOdds(campaign: Campaign, old: Creature, edited: Creature): void {
  const own = [old.surprise?.surprises, old.surprise?.isSurprised].find((odds) => odds?.chance);
  const sides = own?.outOf ?? diceRange(parseDice(campaignRules(campaign).set.surprise.dice)).max;
  const [was, now] = [old, edited].map(({ special }) => surpriseInWords(special, sides));
  for (const key of ['surprises', 'isSurprised', 'only'] as const) {
    if (JSON.stringify(was?.[key]) !== JSON.stringify(now?.[key]))
      edited.surprise = { ...edited.surprise, [key]: now?.[key] };
  }
}

/** A fight keeps the figures that it was given, but what a creature can do is settled once, for every fight to come. */
function passOnPowers(context: CommandContext, edited: Creature, changes: CreatureChanges): void {
  for (const copy of copiesInPlay(context).filter(({ id }) => id === edited.id)) {
    if (changes.powers) copy.powers = ridersFollowing(edited.powers ?? [], edited.routines, copy.routines);
    if (changes.tags) copy.tags = changes.tags;
    if (changes.settled) copy.settled = changes.settled;
    if (changes.special !== undefined) copy.special = changes.special;
  }
}

const editSchema = z.object({ creatureId: idSchema, changes: changesSchema });

function editCreature(context: CommandContext, { creatureId, changes }: z.infer<typeof editSchema>): void {
  const { campaign, before } = context;
  const old = recordOf(before.creatures, creatureId, 'creature');
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const edited: Creature = { ...old, ...Object.fromEntries(given) };
  for (const key of ['hitPoints', 'savesAs'] as const) if (changes[key] === null) delete edited[key];
  for (const id of changes.terrainIds ?? []) if (!old.terrainIds.includes(id)) recordOf(before.terrains, id, 'terrain');
  if (edited.name !== old.name) {
    checkName(before, edited.name, creatureId);
    delete edited.isDisplaced;
    const isSameWord = edited.name.toLowerCase() === old.name.toLowerCase();
    if (!isSameWord) edited.plural = changes.plural ?? pluralOf(edited.name.slice(0, LONGEST_STEM));
  }
  if (!changes.surprise) followWordedOdds(before, old, edited);
  if (changes.routines && edited.powers) edited.powers = ridersFollowing(edited.powers, old.routines, edited.routines);
  campaign.creatures[creatureId] = edited;
  passOnPowers(context, edited, changes);
  if (edited.name !== old.name || edited.plural !== old.plural) relink(context);
}

export const bestiaryCommands = {
  'add-creature': defineCommand({
    label: 'add a creature',
    input: z.object({ name: typedName }),
    run(context, { name }) {
      checkName(context.before, name);
      addCreature(context, { ...PLAIN_CREATURE, name, plural: pluralOf(name.slice(0, LONGEST_STEM)) });
    },
  }),

  'copy-creature': defineCommand({
    label: 'copy a creature',
    input: z.object({ creatureId: idSchema }),
    run(context, { creatureId }) {
      const { isDisplaced: _isDisplaced, ...original } = recordOf(context.before.creatures, creatureId, 'creature');
      const marked = (name: string, copy: number): string =>
        `${name.slice(0, LONGEST_STEM)} (copy${copy > 1 ? ` ${copy}` : ''})`;
      let copy = 1;
      while (namesake(context.before, marked(original.name, copy))) copy += 1;
      addCreature(context, { ...original, name: marked(original.name, copy), plural: marked(original.plural, copy) });
    },
  }),

  'edit-creature': defineCommand({
    label: 'edit a creature',
    input: editSchema,
    run: editCreature,
  }),

  'edit-creatures': defineCommand({
    label: 'edit creatures',
    input: z.object({ edits: z.array(editSchema) }),
    run(context, { edits }) {
      for (const edit of edits) editCreature(context, edit);
    },
  }),

  'settle-creature': defineCommand({
    label: 'settle a creature',
    /** Without `doubtIds`, none of its doubts matters. */
    input: z.object({ creatureId: idSchema, doubtIds: z.array(idSchema).optional() }),
    run(context, { creatureId, doubtIds }) {
      // One that has left the bestiary may still be in a prepared fight.
      const copies = copiesInPlay(context).filter(({ id }) => id === creatureId);
      if (copies.length === 0 || Object.hasOwn(context.before.creatures, creatureId))
        copies.push(recordOf(context.campaign.creatures, creatureId, 'creature'));
      for (const copy of copies) {
        const ids = unsettledOf(copy).flatMap(({ id }) => (!doubtIds || doubtIds.includes(id) ? id : []));
        if (ids.length > 0) copy.settled = [...(copy.settled ?? []), ...ids];
      }
    },
  }),

  'delete-creature': defineCommand({
    label: 'delete a creature',
    input: z.object({ creatureId: idSchema }),
    run(context, { creatureId }) {
      recordOf(context.before.creatures, creatureId, 'creature');
      unlinkCreature(context, creatureId);
      forgetNamed(context, 'creatures', creatureId);
      delete context.campaign.creatures[creatureId];
    },
  }),
};
