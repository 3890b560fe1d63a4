import { z } from 'zod';
import { type Creature, creatureSchema } from '../../bestiary/creature';
import { withoutMissing } from '../../powers/named-by-powers';
import type { Content } from '../content';
import type { RawCampaign } from '../raw-campaign';
import { BUILT_IN_WORDS } from './built-in-words';

const savedSchema = creatureSchema.pick({ id: true, name: true, special: true, routines: true }).loose();
type Worded = Pick<Creature, 'name' | 'special' | 'routines'> & { id?: string | undefined };

const attacksOf = ({ routines }: Worded): string =>
  JSON.stringify(routines.map(({ strikes }) => strikes.map(({ name, count, damage }) => [name, count, damage])));

/** What a creature of format 1 gains from the built-in that it is, or is a copy of. */
export function builtInGains(creature: Worded, builtIns: readonly Creature[]): Partial<Creature> {
  const own = builtIns.find(({ id, name }) => (creature.id ? id === creature.id : name === creature.name));
  const copied = creature.special === '' ? [] : builtIns;
  const original = [own ?? [], copied]
    .flat()
    .find(
      (each) => (BUILT_IN_WORDS.get(each.id) ?? '') === creature.special && attacksOf(each) === attacksOf(creature),
    );
  if (original) {
    const { special, tags, powers, settled } = structuredClone(original);
    return { special, ...(tags && { tags }), ...(powers && { powers }), ...(settled && { settled }) };
  }
  // A goblin with other arms is still a person, but "Undead" was in the words, and may have been struck out.
  const tags = own?.tags?.filter((tag) => tag !== 'undead' || /\bundead\b/i.test(creature.special));
  return own?.name === creature.name && tags?.length ? { tags } : {};
}

/** Those of the fights that are still to be played. A command that waits for a roll is run again, as after any edit. */
export function creaturesInPlay({ creatures, fights }: RawCampaign): unknown[] {
  const rows = Object.values(Object(fights))
    .map((fight) => Object(fight))
    .filter(({ state }) => !state?.outcome)
    .flatMap(({ state }) => Object.values(Object(state?.combatants)));
  return [...Object.values(Object(creatures)), ...rows.map((row) => Object(row).sheet?.creature)];
}

/** Format 1 had no spells, and powers only in words. Words or attacks that the referee changed are theirs, and stay. */
export function giveBuiltInPowers(campaign: RawCampaign, content: Content): void {
  const spells = Object.fromEntries(content.spells.map((spell) => [spell.id, spell]));
  campaign.spells = spells;
  for (const creature of creaturesInPlay(campaign)) {
    // A damaged creature is left for validation to name.
    if (!z.validate(savedSchema, creature)) continue;
    const gains = builtInGains(creature, content.creatures);
    Object.assign(creature, withoutMissing(gains, { spells, creatures: Object(campaign.creatures) }));
  }
}
