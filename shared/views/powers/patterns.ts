/** The ready patterns that a creature's new power starts from. */
import { z } from 'zod';
import { idSchema, nameSchema } from '../../base/fields';
import { capitalised } from '../../base/text/wording';
import type { Creature } from '../../model/bestiary/creature';
import { surpriseSchema } from '../../model/bestiary/surprise';
import type { Campaign } from '../../model/campaign/campaign';
import { creatureRenamed } from '../../model/powers/named-by-powers';
import { type Power, powerSchema } from '../../model/powers/power';
import { unsettledOf } from '../../rules/bestiary/unsettled';
import type { FormNames } from './form';
import { spellChoices } from './spell-book';

export const patternsSchema = z.array(
  z.strictObject({
    /** One that has a doubt's id is offered to settle it. */
    id: idSchema,
    label: nameSchema,
    otherWords: z.string(),
    power: z.preprocess((power) => ({ id: 'power', ...Object(power) }), powerSchema).optional(),
    surprise: surpriseSchema.optional(),
  }),
);
export type Pattern = z.infer<typeof patternsSchema>[number];

/** Defences differ too much for one pattern to stand for all. */
const DEFENCE_WORDS: [RegExp, string][] = [
  [/silver/i, 'silver'],
  [/magic(?:al)? weapon|only .*magic/i, 'defence'],
];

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

/** Each with the pattern that settles it, or null where the referee has to say which. */
export function doubtsOf(creature: Creature, patterns: readonly Pattern[]) {
  return unsettledOf(creature).map((doubt) => {
    const id = ['defence', 'immunity'].includes(doubt.id)
      ? DEFENCE_WORDS.find(([words]) => words.test(doubt.words))?.[1]
      : doubt.id;
    return { ...doubt, patternId: patterns.find((pattern) => pattern.id === id)?.id ?? null };
  });
}

/** What adding it changes. A summons of something that the bestiary lacks calls the creature's own kind. */
export function withPattern(
  { creatures }: Pick<Campaign, 'creatures'>,
  creature: Creature,
  { power, surprise }: Pattern,
): Pick<Creature, 'powers' | 'surprise'> {
  if (!power) return { surprise: { ...creature.surprise, ...surprise } };
  const { powers = [] } = creature;
  let number = powers.length + 1;
  while (powers.some(({ id }) => id === `power-${number}`)) number += 1;
  const added = creatureRenamed({ powers: [{ ...power, id: `power-${number}` }] }, (kind, id) =>
    kind === 'creatures' && !creatures[id] ? creature.id : id,
  );
  return { powers: [...powers, ...added.powers] };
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
      .map(({ id, name }) => ({ id, label: capitalised(name) }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  };
}

/** A power that casts a spell goes by the spell's name. */
export function namedForSpell({ spells }: Pick<Campaign, 'spells'>, power: Power): Power {
  return power.on === 'cast' ? { ...power, name: spells[power.spellId]?.name ?? power.name } : power;
}
