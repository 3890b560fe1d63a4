/** A key prints only a line of a known creature's figures. That must not make a ghoul with no paralysis. */
import { capitalised } from '../../base/text/wording';
import type { Creature } from '../../model/bestiary/creature';
import { PLAIN_CREATURE } from '../../rules/bestiary/usual-figures';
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

/** The printed figures stand, and the attacks, powers and habits that it leaves out are its namesake's. */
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
  const filled = { ...draft, ...habits, routines, ...(powers && { powers }), ...(tags && { tags }) };
  const text = `${capitalised(draft.name)}: any attacks, powers and habits that the key leaves out are those of the campaign’s ${known.name}.`;
  if (!isReminderOf(known, filled)) notes.push({ kind: 'assumed', line: null, text });
  return filled;
}
