/** A creature's figures as the preview shows them, and as the referee types over them. */
import { describeInvalidField } from '../../../base/invalid-field';
import { refuse } from '../../../base/refusal';
import { typedNumber } from '../../../base/text/typed-number';
import { creatureSchema, hitDiceText, readHitDice } from '../../../model/bestiary/creature';
import { HOW_TO_WRITE_SAVES, readSavesAs, savesAsText } from '../../../model/bestiary/saves-as';
import { usualArmourType } from '../../../rules/bestiary/usual-figures';
import type { CreatureDraft } from '../reading';
import { Account } from './account';
import { spokenPlural } from './block-to-draft';
import { FIGURES, type Figure } from './figure-doubt';
import { readRoutines } from './figures/routines';

type Drafted = CreatureDraft['creature'];

interface FigureText {
  /** Says what scale it is on. */
  hint: string;
  write(creature: Drafted): string;
  read(typed: string, creature: Drafted): Partial<Drafted>;
}

function typedMovement(typed: string): Drafted['movement'] {
  const [, walk, ...rest] = /^(?:walk )?(\d+)(?:,? (fly|swim) (\d+))?(?:,? (fly|swim) (\d+))?$/i.exec(typed) ?? [];
  if (!walk) refuse('Write it as “12”, or as “6, fly 24, swim 9”.');
  const others = [0, 2].flatMap((at) => (rest[at] ? [[rest[at].toLowerCase(), Number(rest[at + 1])]] : []));
  return { walk: Number(walk), ...Object.fromEntries(others) };
}

function typedStrength(typed: string): Partial<Drafted> {
  const [, dice = typed, about, points] = /^(.*?) ?\((about )?(\d+) ?hp\)$/i.exec(typed) ?? [];
  return {
    hitDice:
      readHitDice(dice) ?? refuse('Write them as “3”, “3+1”, “1-1” or “1/2”, or as “5 (22 hp)” to fix its hit points.'),
    hitPoints: points ? { points: Number(points), isFixed: !about } : undefined,
  };
}

const BY_HIT_DICE = 'by Hit Dice';

function typedSaves(typed: string): Drafted['savesAs'] {
  return typed === '' || typed === BY_HIT_DICE ? undefined : (readSavesAs(typed) ?? refuse(HOW_TO_WRITE_SAVES));
}

function typedRoutines(attacks: string): Drafted['routines'] {
  const account = new Account({ attacks }, () => {});
  const routines = readRoutines(account) ?? [];
  const [doubt] = account.close();
  return doubt ? refuse(`${doubt.why} Write it as “2 × claw (1d4), 1 × bite (1d8) or 1 × sling (1d4)”.`) : routines;
}

export const FIGURE_TEXT: Record<Figure, FigureText> = {
  name: { hint: '', write: ({ name }) => name, read: (name) => ({ name, plural: spokenPlural(name) }) },
  armourClass: {
    hint: 'descending',
    write: ({ armourClass }) => String(armourClass),
    read: (typed) => ({ armourClass: typedNumber(typed), armourType: usualArmourType(typedNumber(typed)) }),
  },
  hitDice: {
    hint: '',
    write: ({ hitDice, hitPoints }) =>
      hitDiceText(hitDice) + (hitPoints ? ` (${hitPoints.isFixed ? '' : 'about '}${hitPoints.points} hp)` : ''),
    read: typedStrength,
  },
  attacks: {
    hint: '',
    write: ({ routines }) =>
      routines
        .map(({ strikes }) => strikes.map(({ count, name, damage }) => `${count} × ${name} (${damage})`).join(', '))
        .join(' or ') || 'none',
    read: (typed) => ({ routines: typedRoutines(typed) }),
  },
  movement: {
    hint: 'a man’s is 12',
    write: ({ movement: { walk, fly, swim } }) =>
      [walk, fly && `fly ${fly}`, swim && `swim ${swim}`].filter((rate) => rate !== undefined).join(', '),
    read: (typed) => ({ movement: typedMovement(typed) }),
  },
  saves: {
    hint: '',
    write: ({ savesAs }) => (savesAs ? savesAsText(savesAs) : BY_HIT_DICE),
    read: (typed) => ({ savesAs: typedSaves(typed) }),
  },
  morale: { hint: '2 to 20', write: ({ morale }) => String(morale), read: (typed) => ({ morale: typedNumber(typed) }) },
  experience: {
    hint: '',
    write: ({ experience }) => String(experience),
    read: (typed) => ({ experience: typedNumber(typed) }),
  },
  appearing: {
    hint: '',
    write: ({ numberAppearing }) => numberAppearing,
    read: (numberAppearing) => ({ numberAppearing }),
  },
};

const draftedSchema = creatureSchema.partial({ id: true });

/** Refuses what cannot be that figure. */
export function withFigure(creature: Drafted, figure: Figure, typed: string): Drafted {
  const { data, error } = draftedSchema.safeParse({ ...creature, ...FIGURE_TEXT[figure].read(typed.trim(), creature) });
  return data ?? refuse(error.issues[0]?.message ?? `${FIGURES[figure].label}: ${describeInvalidField(error)}`);
}
