/** A key prints only a line of a known creature's figures. That must not make a ghoul with no paralysis. */
import { capitalised } from '../../base/text/wording';
import type { Creature } from '../../model/bestiary/creature';
import { PLAIN_CREATURE, usualExperience } from '../../rules/bestiary/usual-figures';
import type { ImportNote } from './import-note';

type Draft = Omit<Creature, 'id'>;

const strikesOf = ({ routines }: Pick<Draft, 'routines'>) => routines.flatMap(({ strikes }) => strikes);
const blowsOf = (creature: Pick<Draft, 'routines'>): string =>
  strikesOf(creature)
    .map(({ count, damage }) => `${count} ${damage}`)
    .join();

/** It says nothing that the campaign's own does not. */
export function isReminderOf(known: Creature, draft: Draft): boolean {
  const figuresOf = (each: Draft): string =>
    [each.armourClass, each.hitDice.count, each.hitDice.bonus, blowsOf(each)].join();
  return figuresOf(known) === figuresOf(draft) && (draft.powers?.length ?? 0) <= (known.powers?.length ?? 0);
}

/** A stirge with no printed movement still flies. A figure is left out if it is the reader's stand-in and has no label. */
function figuresLeftOut(known: Creature, draft: Draft): Partial<Draft> {
  const lacks = (label: RegExp, value: unknown, standIn: unknown): boolean =>
    JSON.stringify(value) === JSON.stringify(standIn) && !label.test(draft.sourceText ?? '');
  const abilities = draft.powers ? 0 : Math.min(3, known.powers?.length ?? 0);
  return {
    ...(lacks(/\b(?:mv|move|movement|speed)\W*\d/i, draft.movement, PLAIN_CREATURE.movement) && {
      movement: known.movement,
    }),
    ...(lacks(/\b(?:ml|morale)(?![a-z])/i, draft.morale, PLAIN_CREATURE.morale) && { morale: known.morale }),
    ...(lacks(/(?<![a-z])(?:xp|experience)(?![a-z])/i, draft.experience, usualExperience(draft.hitDice)) && {
      experience: usualExperience(draft.hitDice, abilities),
    }),
  };
}

/** The printed figures stand, and whatever it leaves out is its namesake's. */
export function filledFrom<Given extends Draft>(known: Creature | undefined, draft: Given, notes: ImportNote[]): Given {
  if (!known) return draft;
  const hasNoAttacks = JSON.stringify(draft.routines) === JSON.stringify(PLAIN_CREATURE.routines);
  const routines = hasNoAttacks ? known.routines : draft.routines;
  const strikes = strikesOf({ routines }).map(({ name }) => name);
  const powers =
    draft.powers ??
    known.powers?.map((power) => {
      if (power.on !== 'hit' || !power.strike || strikes.includes(power.strike)) return power;
      const { strike: _unknown, ...onAnyHit } = power;
      return onAnyHit;
    });
  const tags = draft.tags ?? known.tags;
  const { size, intelligence, frequency, activity, terrainIds, numberAppearing } = known;
  const habits = { size, intelligence, frequency, activity, terrainIds, numberAppearing };
  const filled = {
    ...draft,
    ...habits,
    ...figuresLeftOut(known, draft),
    routines,
    ...(powers && { powers }),
    ...(tags && { tags }),
  };
  const text = `${capitalised(draft.name)}: any movement, morale, attacks, powers and habits that the key leaves out are those of the campaign’s ${known.name}.`;
  if (!isReminderOf(known, filled)) notes.push({ kind: 'assumed', line: null, text });
  return filled;
}
