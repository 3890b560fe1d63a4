/** A creature's figures as the preview shows them, in the words of the game in use, and as the referee types over them. */
import { describeInvalidField } from '../../../base/invalid-field';
import { refuse } from '../../../base/refusal';
import { creatureSchema, hitDiceText, readHitDice } from '../../../model/bestiary/creature';
import { HOW_TO_WRITE_SAVES, readSavesAs, savesAsText } from '../../../model/bestiary/saves-as';
import { usualArmourType } from '../../../rules/bestiary/usual-figures';
import { experienceWorth } from '../../../rules/combat/aftermath/spoils';
import {
  isMoraleOn2d6,
  spokenArmourClass,
  spokenMorale,
  typedArmourClass,
  typedExperience,
  typedMorale,
} from '../../../rules/combat/combatants/spoken-figures';
import type { Rules } from '../../../rules/combat/rule-set';
import { rateText, typedMovement } from '../../../rules/combat/speech';
import type { CreatureDraft } from '../reading';
import { Account } from './account';
import { spokenPlural } from './block-to-draft';
import { FIGURES, type Figure } from './figure-doubt';
import { readRoutines } from './figures/routines';

type Drafted = CreatureDraft['creature'];

interface FigureText {
  /** Says what scale it is on. */
  hint?(rules: Rules): string;
  write(creature: Drafted, rules: Rules): string;
  read(typed: string, creature: Drafted, rules: Rules): Partial<Drafted>;
}

function ratesText({ walk, fly, swim }: Drafted['movement'], { set: { speech } }: Rules): string {
  return [rateText(speech, walk), fly && `fly ${rateText(speech, fly)}`, swim && `swim ${rateText(speech, swim)}`]
    .filter(Boolean)
    .join(', ');
}

const RATE = String.raw`(\d+)['’′]?(?: ?\(\d+['’′]?\))?`;
const RATES = new RegExp(`^(?:walk )?${RATE}(?:,? (fly|swim) ${RATE})?(?:,? (fly|swim) ${RATE})?$`, 'i');

function typedRates(typed: string, rules: Rules): Drafted['movement'] {
  const [, walk, ...rest] = RATES.exec(typed) ?? [];
  if (!walk)
    refuse(
      `Write it as “${ratesText({ walk: 12 }, rules)}”, or as “${ratesText({ walk: 6, fly: 24, swim: 9 }, rules)}”.`,
    );
  const rate = (text = ''): number => typedMovement(rules.set.speech, text);
  const others = [0, 2].flatMap((at) => (rest[at] ? [[rest[at].toLowerCase(), rate(rest[at + 1])]] : []));
  return { walk: rate(walk), ...Object.fromEntries(others) };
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
  name: { write: ({ name }) => name, read: (name) => ({ name, plural: spokenPlural(name) }) },
  armourClass: {
    hint: (rules) => (rules.set.defence.ascendsFrom?.(rules) ? 'ascending' : 'descending'),
    write: (creature, rules) => String(spokenArmourClass(rules, creature)),
    read(typed, creature, rules) {
      const armourClass = typedArmourClass(rules, creature, typed);
      return { armourClass, armourType: usualArmourType(armourClass) };
    },
  },
  hitDice: {
    write: ({ hitDice, hitPoints }) =>
      hitDiceText(hitDice) + (hitPoints ? ` (${hitPoints.isFixed ? '' : 'about '}${hitPoints.points} hp)` : ''),
    read: typedStrength,
  },
  attacks: {
    write: ({ routines }) =>
      routines
        .map(({ strikes }) => strikes.map(({ count, name, damage }) => `${count} × ${name} (${damage})`).join(', '))
        .join(' or ') || 'none',
    read: (typed) => ({ routines: typedRoutines(typed) }),
  },
  movement: {
    hint: (rules) => `a man’s is ${ratesText({ walk: 12 }, rules)}`,
    write: ({ movement }, rules) => ratesText(movement, rules),
    read: (typed, _creature, rules) => ({ movement: typedRates(typed, rules) }),
  },
  saves: {
    write: ({ savesAs }) => (savesAs ? savesAsText(savesAs) : BY_HIT_DICE),
    read: (typed) => ({ savesAs: typedSaves(typed) }),
  },
  morale: {
    hint: (rules) => (isMoraleOn2d6(rules) ? '2 to 12' : '2 to 20'),
    write: (creature, rules) => String(spokenMorale(rules, creature)),
    read: (typed, creature, rules) => typedMorale(rules, creature, typed),
  },
  experience: {
    write: (creature, rules) => String(experienceWorth(rules, { id: '', ...creature })),
    read: (typed, creature, rules) => typedExperience(rules, creature, typed),
  },
  appearing: {
    write: ({ numberAppearing }) => numberAppearing,
    read: (numberAppearing) => ({ numberAppearing }),
  },
};

const draftedSchema = creatureSchema.partial({ id: true });

/** Refuses what cannot be that figure. */
export function withFigure(creature: Drafted, figure: Figure, typed: string, rules: Rules): Drafted {
  const { data, error } = draftedSchema.safeParse({
    ...creature,
    ...FIGURE_TEXT[figure].read(typed.trim(), creature, rules),
  });
  return data ?? refuse(error.issues[0]?.message ?? `${FIGURES[figure].label}: ${describeInvalidField(error)}`);
}
