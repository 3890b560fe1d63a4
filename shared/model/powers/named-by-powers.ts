/** The spells and creatures that powers name by id, and keeping those names whole. */
import type { PowerEffect } from './effect';
import { type Deed, EDITIONS, type Power, type SpellEntry } from './power';

export type NamedKind = 'spells' | 'creatures';

/** The id that a spell or creature goes by from now on, or undefined if it is gone. */
export type Renaming = (kind: NamedKind, id: string) => string | undefined;

type Empowered = { powers?: Power[] | undefined };

function deedRenamed<Kind extends Deed>(deed: Kind, renaming: Renaming): Kind {
  const effects = deed.effects.flatMap((effect): PowerEffect | [] => {
    if (effect.kind !== 'summons') return effect;
    const creatureId = renaming('creatures', effect.creatureId);
    return creatureId ? { ...effect, creatureId } : [];
  });
  return { ...deed, effects };
}

/** A power that has lost what it named keeps its own name and uses, and what it does is the referee's to say. */
function powerRenamed(power: Power, renaming: Renaming): Power {
  if (power.on === 'always') return power;
  if (power.on !== 'cast') return deedRenamed(power, renaming);
  const { id, name, uses } = power;
  const spellId = renaming('spells', power.spellId);
  return spellId
    ? { ...power, spellId }
    : { id, name, on: 'action', ...(uses && { uses }), isMagic: true, reach: { who: 'foes' }, effects: [] };
}

export function creatureRenamed<Kind extends Empowered>(creature: Kind, renaming: Renaming): Kind {
  return creature.powers
    ? { ...creature, powers: creature.powers.map((power) => powerRenamed(power, renaming)) }
    : creature;
}

export function spellRenamed<Kind extends Pick<SpellEntry, 'basic' | 'advanced'>>(
  spell: Kind,
  renaming: Renaming,
): Kind {
  const forms = EDITIONS.flatMap((edition) => {
    const form = spell[edition];
    return form ? [[edition, deedRenamed(form, renaming)]] : [];
  });
  return { ...spell, ...Object.fromEntries(forms) };
}

export type Stock = Record<NamedKind, Readonly<Record<string, unknown>>>;

export const keptIn =
  (stock: Stock): Renaming =>
  (kind, id) =>
    Object.hasOwn(stock[kind], id) ? id : undefined;

export function withoutMissing<Kind extends Empowered>(creature: Kind, stock: Stock): Kind {
  return creatureRenamed(creature, keptIn(stock));
}

/** All that a creature's powers, or a spell, name. */
export function namedBy(holder: Empowered & Pick<SpellEntry, 'basic' | 'advanced'>): { kind: NamedKind; id: string }[] {
  const named: { kind: NamedKind; id: string }[] = [];
  const note: Renaming = (kind, id) => {
    named.push({ kind, id });
    return id;
  };
  spellRenamed(creatureRenamed(holder, note), note);
  return named;
}
