/** The ready patterns that a creature's new power starts from. */
import { z } from 'zod';
import { idSchema, nameSchema } from '../../base/fields';
import { capitalised } from '../../base/text/wording';
import { asListed, type Creature } from '../../model/bestiary/creature';
import { surpriseSchema } from '../../model/bestiary/surprise';
import type { Campaign } from '../../model/campaign/campaign';
import { creatureRenamed } from '../../model/powers/named-by-powers';
import { type Power, powerSchema } from '../../model/powers/power';
import { withReadings } from '../../rules/bestiary/power-words/read-powers';
import type { FormNames } from './form';
import { spellChoices } from './spell-book';

export const patternsSchema = z.array(
  z.strictObject({
    id: idSchema,
    label: nameSchema,
    otherWords: z.string(),
    power: z.preprocess((power) => ({ id: 'power', ...Object(power) }), powerSchema).optional(),
    surprise: surpriseSchema.optional(),
  }),
);
export type Pattern = z.infer<typeof patternsSchema>[number];

/** One for each of the campaign's spells, cast at the level of its Hit Dice. */
export function castingPatterns({ spells }: Pick<Campaign, 'spells'>, { hitDice }: Creature): Pattern[] {
  const level = Math.min(36, Math.max(1, Math.floor(hitDice.count)));
  return spellChoices(spells).flatMap(({ id, label }) => {
    const spell = spells[id];
    if (!spell || spell.list === 'item') return [];
    const power: Power = { id: 'power', name: spell.name, on: 'cast', spellId: id, level, uses: 1 };
    return { id: `casts-${id}`, label: `Casts ${label}`, otherWords: 'spells', power };
  });
}

/** What adding it changes. A summons of something that the bestiary lacks calls the creature's own kind. */
export function withPattern(
  { creatures }: Pick<Campaign, 'creatures'>,
  creature: Creature,
  { power, surprise }: Pattern,
): Pick<Creature, 'powers' | 'surprise'> {
  if (!power) return { surprise: { ...creature.surprise, ...surprise } };
  const { powers } = creatureRenamed({ powers: [power] }, (kind, id) =>
    kind === 'creatures' && !creatures[id] ? creature.id : id,
  );
  return { powers: withReadings(creature, [{ powers, replaces: [] }]).powers };
}

export function formNames(
  { creatures, spells }: Pick<Campaign, 'creatures' | 'spells'>,
  creature?: Creature,
): FormNames {
  const strikes = new Set(creature?.routines.flatMap(({ strikes }) => strikes.map(({ name }) => name)));
  return {
    strike: [...strikes].map((name) => ({ id: name, label: name })),
    spellId: spellChoices(spells),
    creatureId: Object.values(creatures)
      .map(asListed)
      .map(({ id, name }) => ({ id, label: capitalised(name) }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  };
}

/** A power that casts a spell goes by the spell's name. */
export function namedForSpell({ spells }: Pick<Campaign, 'spells'>, power: Power): Power {
  return power.on === 'cast' ? { ...power, name: spells[power.spellId]?.name ?? power.name } : power;
}
