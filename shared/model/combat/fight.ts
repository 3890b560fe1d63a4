import { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../base/fields';
import { creatureSchema } from '../bestiary/creature';
import { tableEditsSchema } from '../house-rules';
import { ownClassesSchema } from '../party/career';
import { characterSchema } from '../party/character';
import { itemsSchema } from '../party/inventory';
import { givenParts } from '../powers/effect';
import { spellEntrySchema } from '../powers/power';
import { traitSchema } from '../powers/trait';
import { fightCircumstanceSchema } from '../powers/vocabulary';

export const PARTY_SIDE = 'party';
export const FOE_SIDE = 'foes';

/** A rule set, and its house rules. */
export const rulesChoiceSchema = z.strictObject({
  ruleSetId: idSchema,
  edits: tableEditsSchema.optional(),
  classes: ownClassesSchema.optional(),
});
export type RulesChoice = z.infer<typeof rulesChoiceSchema>;

/** Follows those of the row's conditions that change its abilities, armour or movement. The roster never gets it. */
const altered = z.array(z.strictObject({ name: nameSchema, trait: traitSchema })).optional();

const sheetSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('character'),
    character: characterSchema,
    /** On the roster or in another fight, which has told the journal. */
    diedElsewhere: z.literal(true).optional(),
    /** Helpless before the fight began, so that it was not this fight's doing. */
    wasCarried: z.literal(true).optional(),
    /** Follows the row's `unarmoured` condition. It is beside the character, so the roster never gets it. */
    isUnarmoured: z.literal(true).optional(),
    altered,
  }),
  z.strictObject({ kind: z.literal('creature'), creature: creatureSchema, altered }),
]);
/** The facts that a rule set derives numbers from. A sheet is replaced, never changed. */
export type Sheet = z.infer<typeof sheetSchema>;

/** Less the long texts that no fight shows. A fight that is taken up again has its characters afresh from the roster. */
export function withoutNotes(sheet: Sheet): Sheet {
  if (sheet.kind === 'character') return { ...sheet, character: { ...sheet.character, notes: '' } };
  const { sourceText: _, ...creature } = sheet.creature;
  return { ...sheet, creature };
}

const memberSchema = z.strictObject({
  /** "Goblin 7" keeps its number whatever happens to the others. */
  number: z.number().int(),
  hitPoints: z.number().int(),
  maxHitPoints: z.number().int().positive(),
  startHitPoints: z.number().int(),
  /** Lags behind `hitPoints` until the step settles, so that blows struck together can kill both sides. */
  state: z.enum(['up', 'dying', 'stable', 'dead']),
  /** Of its wounds, those that regeneration does not mend. */
  unmending: z.int().positive().optional(),
  /** For the spells that have a limit: a death by poison, or one before this fight, whose round is below 0. */
  death: z.strictObject({ round: z.int(), isPoison: z.literal(true).optional() }).optional(),
  /** The round of its first wound, where regeneration waits on that, and the round in which it will get up. */
  woundedIn: z.int().optional(),
  risesIn: z.int().optional(),
  /** Whatever it does as it falls has been done. */
  isFallPlayed: z.literal(true).optional(),
});
export type Member = z.infer<typeof memberSchema>;

export const spellSchema = z.strictObject({
  name: nameSchema,
  castingTime: wholeNumber(0, 99),
  /** Which of a character's prepared spells it is, or of a creature's powers, if any. */
  preparedId: idSchema.nullable(),
  /** Without it, the spell is only a name. */
  spellId: idSchema.optional(),
});
export type Spell = z.infer<typeof spellSchema>;

/** What a player called out, in place of an attack roll. */
const calledSchema = z.strictObject({
  hits: wholeNumber(0, 9999).optional(),
  /** In place of `hits`: how many land on each target, by its id. */
  hitsOn: z.record(idSchema, wholeNumber(0, 9999)).optional(),
  /** "I hit DC 5": the best defence that the roll would hit. */
  defence: wholeNumber(-99, 99).optional(),
  /** With the attacker's bonuses, before soak. */
  damage: wholeNumber(0, 9999).optional(),
});
export type Called = z.infer<typeof calledSchema>;

export const choiceSchema = z.strictObject({
  actionId: idSchema,
  targetIds: z.array(idSchema),
  /** Which of a mob is struck; otherwise the most wounded. */
  memberNumber: z.number().int().optional(),
  /** A mob picks among its targets by the dice, in place of sharing them out evenly. */
  isRandom: z.boolean().optional(),
  /** Otherwise whatever is in hand. */
  attackId: idSchema.optional(),
  /** Situations switched on or off, in place of what the ground suggests. */
  situations: z.record(idSchema, z.boolean()).optional(),
  /** The referee's own modifier to the roll. */
  bonus: wholeNumber(-99, 99).optional(),
  called: calledSchema.optional(),
  spell: spellSchema.optional(),
  /** The power or item that is used, among `usablesOf` the row. */
  useId: idSchema.optional(),
  /** How many of a mob a spell or power is aimed at, by its id, where not all. */
  targetCounts: z.record(idSchema, wholeNumber(1, 9999)).optional(),
  /** `test` is "attack", an ability, the id of a save, or "none". */
  stunt: z.strictObject({ name: z.string().max(200), test: idSchema }).optional(),
  /** The referee allows it although the rules do not. */
  isOverruled: z.boolean().optional(),
  /** This once, no gate, immunity, resistance or exemption stops it. */
  ignoresDefences: z.boolean().optional(),
  /** This once, a hit deals its damage and nothing more. */
  omitsRiders: z.boolean().optional(),
});
/** What a combatant does with a turn. */
export type Choice = z.infer<typeof choiceSchema>;

const conditionSchema = z.strictObject({
  /** One of `CONDITIONS`, or `other` for one that is only a reminder. */
  kind: idSchema,
  name: nameSchema,
  /** Null while it lasts until it is removed. */
  lastRound: z.number().int().nullable(),
  /** For `disarmed`: what was dropped. */
  attackId: idSchema.optional(),
  carriedId: idSchema.optional(),
  ...givenParts,
});
export type Condition = z.infer<typeof conditionSchema>;

export const presenceSchema = z.enum(['fighting', 'fled', 'surrendered', 'left']);

/** What has become of one member, in the order that fates are told. */
export const fateSchema = z.enum([
  'dead',
  'unconscious',
  'asleep',
  'held',
  'paralysed',
  'petrified',
  'charmed',
  'too-weak',
  'fled',
  'surrendered',
  'left-behind',
  'left',
  'standing',
]);

const combatantSchema = z.strictObject({
  id: idSchema,
  /** Shared by the rows that one kind of creature is split into, which can merge and are reported together. */
  kinId: z.string(),
  name: z.string(),
  /** What the players' window calls it. Without this, a creature has a neutral label. */
  shownAs: nameSchema.optional(),
  sideId: idSchema,
  sheet: sheetSchema,
  members: z.array(memberSchema).min(1),
  /** Everyone stands on one line. Foes at the same position are in a melee. */
  positionYards: z.number(),
  /** The attack in hand, which sets initiative and whether a shield can be used. */
  attackId: idSchema,
  /** The attack that the referee last put in its hand. A bow given so is shot even into a melee. */
  chosenAttackId: idSchema.optional(),
  /** Actions still to be spent on reloading, by attack. */
  reloading: z.record(idSchema, z.number().int()),
  declared: choiceSchema.nullable(),
  presence: presenceSchema,
  /** They hold for the whole row: a mob is split when only some of it is affected. */
  conditions: z.array(conditionSchema),
  /** Begun before initiative, and not yet cast. */
  spell: spellSchema.nullable(),
  isLeader: z.boolean(),
  /** Initiative factors that the referee has switched on or off. It is replaced, never changed. */
  factors: z.record(idSchema, z.boolean()).optional(),
  /** By power: how often it has been used, and in which round last. It is replaced, never changed. */
  uses: z.record(idSchema, z.strictObject({ count: z.int(), round: z.int() })).optional(),
  /** By kin and power: the round in which it last met a gaze, an aura or the like. It is replaced, never changed. */
  met: z.record(z.string(), z.int()).optional(),
  /** By power and victim: hits this round that wait for a follow-up. It is replaced, never changed. */
  hitsLanded: z.record(z.string(), z.int()).optional(),
  isSummoned: z.literal(true).optional(),
  /** This round. */
  hasMoved: z.boolean(),
  hasActed: z.boolean(),
  wasHurt: z.boolean(),
});
/** One row of the tracker: a character, a lone monster or a mob. */
export type Combatant = z.infer<typeof combatantSchema>;

export const coverSchema = z.enum(['none', 'soft', 'hard']);

/** `kind` is one of `MORALE_CAUSES`, or a `further-loss`, which is a new cause whenever its figures change. */
const moraleCauseSchema = z.strictObject({ kind: idSchema, lost: z.int().optional(), total: z.int().optional() });
export type MoraleCause = z.infer<typeof moraleCauseSchema>;

const sideSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  isSurprised: z.boolean(),
  cover: coverSchema,
  hasHighGround: z.boolean(),
  hasLostToMagic: z.boolean(),
  /** The causes for a morale check that have been rolled for or waved away. */
  moraleSeen: z.array(moraleCauseSchema),
  /** Causes that were waiting when newcomers changed the count of losses. */
  moraleOwed: z.array(moraleCauseSchema).optional(),
  /** It was chased from a fight, and not from a mere meeting. */
  wasDrivenOff: z.literal(true).optional(),
});
export type Side = z.infer<typeof sideSchema>;

const turnSchema = z.strictObject({
  combatantId: idSchema,
  /** A `charge-blow` is the end of a charge whose target got to act first. */
  kind: z.enum(['action', 'extra-attack', 'charge-blow']),
  /** A charge has brought it forward, and a second does not do so again. */
  isHastened: z.boolean().optional(),
  /** For a routine that is spread over the round: the one strike that this turn is for. */
  strikeIndex: z.int().nonnegative().optional(),
  /** Where the weapon sets the turn's place in the round: the attack that it was timed for. */
  attackId: idSchema.optional(),
  /** It is left over from an earlier round, and comes on top of this round's turns. */
  isCarried: z.boolean().optional(),
});
export type Turn = z.infer<typeof turnSchema>;

const turnStepSchema = z.strictObject({
  kind: z.enum(['declare', 'act']),
  label: z.string(),
  /** The initiative count, phase or segment; null when the step has none. */
  count: z.number().nullable(),
  /** For a step of extra attacks: 2 for everyone's second, and so on. */
  attackNumber: z.int().optional(),
  /** Those still to go, in any order. */
  turns: z.array(turnSchema),
});
export type TurnStep = z.infer<typeof turnStepSchema>;

const stepSchema = z.discriminatedUnion('kind', [
  turnStepSchema,
  z.strictObject({ kind: z.enum(['round-start', 'order', 'settle', 'round-end']) }),
  z.strictObject({ kind: z.literal('automatic'), id: idSchema }),
]);
export type Step = z.infer<typeof stepSchema>;

const outcomeSchema = z.strictObject({
  /** `called`: the referee stopped it. `escaped`: the winner outran a chase. */
  reason: z.enum(['won', 'all-fell', 'called', 'escaped']),
  winnerSideId: idSchema.nullable(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

export const fightInsideSchema = z.strictObject({
  /** Without it, all can strike. */
  widthFeet: wholeNumber(1, 999).optional(),
  isDark: z.boolean(),
});

/** The small, mutable state that rule functions work on. It knows nothing of the campaign. */
export const fightSchema = z.strictObject({
  rules: rulesChoiceSchema,
  sides: z.array(sideSchema),
  combatants: z.array(combatantSchema),
  /** 0 until the first round begins. */
  round: z.number().int().nonnegative(),
  /** What is left of this round. The first step is the one that waits. */
  steps: z.array(stepSchema),
  /** Turns that a schedule has put off to the next round. */
  carriedOver: z.array(turnStepSchema),
  /** Counts the rows made by joining and splitting, to give each its id. */
  rowsMade: z.number().int().nonnegative(),
  outcome: outcomeSchema.nullable(),
  /** Those that hold. It is replaced, never changed. */
  circumstances: z.array(fightCircumstanceSchema).optional(),
  /** It is in a site, where lengths are told in feet. It is replaced, never changed. */
  inside: fightInsideSchema.optional(),
  /** Those who have been summoned and are on their way. It is replaced, never changed. */
  arrivals: z
    .array(
      z.strictObject({
        creature: creatureSchema,
        count: wholeNumber(1, 999),
        round: z.int(),
        sideId: idSchema,
        positionYards: z.number(),
      }),
    )
    .optional(),
  /** What is in the party's pack, when its bearer is not in the fight and something in it can be used. */
  baggage: itemsSchema.optional(),
  /** The spells that its rows can cast and the creatures that they can summon, until it ends. */
  library: z
    .strictObject({ spells: z.record(idSchema, spellEntrySchema), creatures: z.record(idSchema, creatureSchema) })
    .optional(),
});
export type Fight = z.infer<typeof fightSchema>;
