import type { Dice } from '../../base/dice/dice';
import type { Modifier, Roll } from '../../base/dice/roll';
import type { Creature } from '../../model/bestiary/creature';
import type { Choice, Combatant, Fight, Member, MoraleCause, Sheet, Side, Step, Turn } from '../../model/combat/fight';
import type { FightEvent } from '../../model/combat/fight-log';
import type { TableEdits } from '../../model/house-rules';
import type { OwnClass } from '../../model/party/career';
import type { Character } from '../../model/party/character';
import type { ArmourId, Weights } from '../../model/party/equipment';
import type { ConditionId } from '../../model/powers/condition-kinds';
import type { Edition } from '../../model/powers/power';
import type { DamageType, Size, Threat } from '../../model/powers/vocabulary';
import type { Underground } from '../../model/sites/underground';
import type { Settings } from '../../model/world/settings';
import type { Careers } from '../party/careers';
import type { Encumbrance } from '../party/encumbrance';
import type { Attack, Numbers, Strike } from './combatants/derived-numbers';
import type { ConditionEffects } from './effects/conditions';
import type { RuleTable } from './house-rules/rule-table';
import type { Speech } from './speech';

export interface RuleOption {
  id: string;
  label: string;
  explanation: string;
  isOnByDefault: boolean;
  /** It turns on what the target wears, so it is off when only an armour class is known. */
  needsArmourWorn?: boolean;
  /** The heading of a set of options, of which exactly one is on. */
  group?: string;
}

/** A rule set with every option settled. */
export interface Rules {
  set: RuleSet;
  options: Record<string, boolean>;
  /** The house rules in its tables, if there are any. */
  edits?: TableEdits;
  /** The referee's own classes. */
  classes?: OwnClass[];
}

/** Enough to work out a number without rolling. */
export interface FightView {
  rules: Rules;
  fight: Fight;
}

export interface FightContext extends FightView {
  dice: Dice;
  /** Null in a simulation, where `log?.push(…)` then builds nothing. */
  log: FightEvent[] | null;
  /** Adds to the party's stores, and says what was kept. A simulation has none. */
  store?(supply: 'rations' | 'water', days: number): string;
}

export interface Blow {
  actor: Combatant;
  target: Combatant;
  attack: Attack;
  strike: Strike;
  distanceYards: number;
  /** The ids of the rule set's situations that hold. */
  situations: string[];
  /** From the manoeuvre, or the referee. */
  toHit: Modifier[];
  /** Why the damage dice count twice, if they do. */
  doubledBy: string | null;
  /** Where they count more often than that. */
  times?: number;
}

/** Something about a blow that the referee can switch on or off. */
export interface Situation {
  id: string;
  label: string;
  against: 'melee' | 'missile' | 'any';
  /** As printed. `situationToHit` gives it under house rules. */
  toHit: number;
  /** The heading of a set of situations, of which at most one holds. */
  group?: string;
  /** It holds for the free attack at someone who turns and runs. */
  holdsAgainstRunners?: boolean;
  /** Whether the state of the fight suggests it. */
  holds(fight: Fight, actor: Combatant, target: Combatant): boolean;
}

export interface MoraleModifier extends Modifier {
  /** The fight shows that it applies. The rest are for the referee to switch on. */
  isProposed: boolean;
}

export interface Morale {
  /** Holds on the rating or less. */
  dice: string;
  /** Every cause for a check that the side now has. Each is prompted for once. */
  causes(fight: Fight, side: Side): MoraleCause[];
  modifiers(fight: Fight, side: Side): MoraleModifier[];
  /** What one row adds to its own rating, whatever `mostAdjustment` is. */
  ownModifiers?(view: FightView, row: Combatant): Modifier[];
  /** How far the modifiers can move a rating, either way. */
  mostAdjustment: number;
  /** Ratings at which the dice and modifiers do not matter. */
  neverFightsAt?: number;
  neverChecksAt?: number;
  /** Pursuers check as a chase begins, and again after every so many rounds of it. */
  chaseRoundsPerCheck?: number;
}

export interface Harm {
  /** Added to the rolled hit points of every monster. */
  extraHitPoints?(rules: Rules): number;
  /** What hit points mean for someone who was in `state`. */
  stateAt(rules: Rules, sheet: Sheet, hitPoints: number, state: Member['state']): Member['state'];
  /** What armour takes off a blow, as negative lines. */
  soak(view: FightView, target: Combatant, type: DamageType | null): Modifier[];
  /** The type of a blow changes its soak, and so is shown with its damage. */
  soaksByType?(rules: Rules): boolean;
  afterWound?(context: FightContext, target: Combatant, member: Member, damage: number): void;
  afterHealing?(context: FightContext, target: Combatant, member: Member): void;
  /** Sees to the dying as each round begins, in place of their bleeding at its end. */
  openRound?(context: FightContext): void;
  /** Takes the place of ordinary healing for someone who is down but not dead, and returns their hit points. */
  revive?(target: Combatant): number;
}

export interface Hit {
  blow: Blow;
  /** Null when no die was rolled. */
  natural: number | null;
}

export interface DamageRoll {
  hit: Hit;
  roll: Roll;
  /** Added on top of `Damage.ofHit`. */
  extra: Modifier[];
}

/** Something about a combatant that changes its initiative, which the referee switches on and off between rounds. */
export interface InitiativeFactor {
  id: string;
  label: string;
  /** As printed. Without one, its effect belongs to the schedule. */
  value?: number;
  /** Shown in place of a value, such as "+d4". */
  effect?: string;
  isForOneRound?: boolean;
  /** It is switched for each row, even where sides roll together. */
  isPersonal?: boolean;
  /** It is this condition and nothing more: switching the one gives or removes the other. */
  condition?: ConditionId;
  /** Whether the state of the fight suggests it. */
  holds?(fight: Fight, combatant: Combatant): boolean;
}

export interface Schedule {
  factors?: InitiativeFactor[];
  /** Whether factors are switched for whole sides, and not for each row. */
  isBySide?(rules: Rules): boolean;
  /** The fixed phases or segments of a round, in which the steps with that `count` are shown. */
  slots?: { count: number; label: string; explanation?: string }[];
  /** It gives each attack a turn itself, so extra ones are not put at the round's end. */
  placesEveryAttack?: boolean;
  /** The highest count goes first. */
  countsDown?: boolean;
  /** The steps of a new round. An `order` step among them is replaced by `orderRound`'s when it is reached. */
  openRound(context: FightContext): Step[];
  orderRound?(context: FightContext): Step[];
  /** What its `automatic` steps do, by id: the parts of a round that need nobody's decision. */
  automatic?: Record<string, (context: FightContext) => void>;
  /** The slot in which extra attacks fall, ahead of anything else there. */
  extraAttackCount?: number;
  /** Puts a turn at the count that the referee names, where not every count has a place in the round. */
  moveTurn?(fight: Fight, turn: Turn, count: number, countsDown?: boolean): void;
  /** Gives a turn to someone who joins in mid-round. Without this they wait for the next. */
  placeLatecomer?(context: FightContext, combatant: Combatant): void;
}

/** What tactics reach for. Of several actions with one purpose, they take the first that is allowed. */
export type Purpose =
  'strike' | 'charge' | 'ready-weapon' | 'recover' | 'approach' | 'escape' | 'cast' | 'turn' | 'use' | 'wait';

export interface Action {
  id: string;
  label: string;
  /** The letter that chooses it in the tracker. */
  key: string;
  /** One line for the tracker and the printed page. */
  explanation: string;
  /** Without one it is never proposed, and is left to the referee. */
  purpose?: Purpose;
  /** Whom it is aimed at. A mob can spread over several `foes`. */
  targets: 'foes' | 'foe' | 'fallen-friend' | null;
  /** It can be done with an extra attack, and not only with the round's action. */
  costsOneAttack?: boolean;
  /** It can be done ahead of the combatant's place in the round, using up that turn. */
  isReaction?: boolean;
  /** It is listed only while nothing stands in its way, as reloading is. */
  isOccasional?: boolean;
  /** Choosing it draws a melee weapon, where a missile was proposed. */
  drawsBlade?: boolean;
  /** An occasional action is still listed for these, with what stands in its way, so that it can be overruled. */
  isFor?(view: FightView, actor: Combatant): boolean;
  /** In place of `explanation`, for one with a roll of its own: what is needed now. */
  needs?(view: FightView, actor: Combatant): string;
  /** It casts the choice's spell, or else the one that was begun. */
  castsSpell?: boolean;
  /** What the tracker asks for besides a target. Without this, a bonus to the roll. */
  details?: ('bonus' | 'stunt')[];
  /** What it does is the referee's to apply, as a spell's is. */
  hasEffect?: boolean;
  /** The blows that it would roll, so that the number needed can be shown first. */
  blows?(view: FightView, actor: Combatant, choice: Choice): Blow[];
  /** Why the rules forbid it, or null. The referee can overrule that. */
  obstacle(view: FightView, actor: Combatant, choice: Choice): string | null;
  perform(context: FightContext, actor: Combatant, choice: Choice, turn: Turn): void;
  /** For a spell that can miss once it is cast. Its effect follows only if this succeeds. */
  rollToLand?(context: FightContext, actor: Combatant, choice: Choice): boolean;
}

/** The way that a rule set works a blow out, for those who like to see it done. */
export interface ShownAttack {
  /** "THAC0 17 − AC 4 = 13" */
  sum?: string;
  /** A row of an attack table. */
  row?: { headings: [top: string, bottom: string]; cells: { top: string; bottom: string; isMarked: boolean }[] };
}

/** How far a combatant can go and still attack, and how far by doing nothing else. */
export interface MoveYards {
  withAttack: number;
  alone: number;
}

export interface Movement {
  yards(movement: number): MoveYards;
  /** Its missiles' yards are feet in a site. */
  shootsInFeetInside?: boolean;
  /** Whose weights for arms and armour it goes by. */
  weights: Weights;
  /** Where it is not the usual one for those weights. */
  encumbrance?(options: Rules['options']): Encumbrance;
  /** Whoever has moved this round shoots at half rate. */
  halvesShots?: boolean;
}

/** Whether a blow hits. */
export interface Attacking {
  /** The heading of `Numbers.thac0`, when it is not THAC0. */
  name?: string;
  situations: Situation[];
  /** The blind get no free attack either. */
  needsSight?: boolean;
  /** Where it differs from `CONDITIONS`. */
  conditionEffects?: Partial<Record<ConditionId, Partial<ConditionEffects>>>;
  /** How likely each size is to take a shot into a melee, in whole numbers, where it differs from `SIZE_WEIGHTS`. */
  sizeWeights?: Record<Size, number>;
  /** In place of a d20. */
  dice?(rules: Rules): { dice: string; isRollUnder: boolean };
  /** Sums to the number needed on the dice. */
  needed(view: FightView, blow: Blow): Modifier[];
  isHit(natural: number, needed: number, rules: Rules, blow: Blow): boolean;
  /** The descending defence that a player has to say they hit, where that is not THAC0 less their roll. */
  defenceToCall?(view: FightView, blow: Blow): number;
  show?(view: FightView, blow: Blow): ShownAttack;
  /** What the log says of one roll, such as "AC 5" for the best that it hits. */
  describeRoll?(view: FightView, blow: Blow, natural: number): string | null;
}

export interface Defence {
  /** "DC" or "AC" */
  name: string;
  /** It is shown as this less its value; null while it is shown descending. */
  ascendsFrom?(rules: Rules): number | null;
  /** The figure of its armour table that protects, signed so that more is better. */
  armourWorth(rules: Rules, armourId: ArmourId): number;
  /** The combatant's defence against melee as things stand. */
  now(view: FightView, combatant: Combatant): Modifier[];
  /** Lets the targets turn hits aside, and returns those that land. */
  turnAside?(context: FightContext, hits: Hit[]): Hit[];
}

export interface Damage {
  /** Sums to the damage done. */
  ofHit(view: FightView, blow: Blow, roll: Roll, natural: number | null): Modifier[];
  /** In place of one plain roll of each hit's damage dice. */
  rolls?(context: FightContext, hits: Hit[]): DamageRoll[];
  /** The exact mean of what `rolls` adds to a hit. */
  meanExtra?(view: FightView, blow: Blow): number;
}

/** The number needed, or turned or destroyed with no roll. `D*` takes more of them, and null is beyond the cleric. */
export type TurningResult = number | 'T' | 'D' | 'D*' | null;

export interface Turning {
  dice: string;
  /** The headings of its table, from the weakest undead up. */
  ranks: string[];
  /** Null for what cannot be turned. */
  rankOf(creature: Creature): number | null;
  result(level: number, rank: number): TurningResult;
  /** Whether its 2d6 counts creatures or their Hit Dice. */
  counts: 'creatures' | 'Hit Dice';
  /** What `D*` destroys in place of 2d6, or turns besides. */
  starred?: { destroys: string } | { alsoTurns: string };
  /** In place of 2d6, for fiends. */
  fiends?: string;
  /** Without it, they run for good. */
  fleeRounds?: string;
  /** Otherwise a cleric may go on until a try fails. */
  isOnceAFight?: boolean;
}

export interface Magic {
  turning: Turning;
  /** Whose figures its spells have. */
  edition: Edition;
  /** The id of the save that meets each threat. */
  saves: Record<Threat, string>;
  /** What helps this save because the threat is magical, besides what its figure holds. */
  againstMagic?(rules: Rules, row: Combatant, saveId: string): Modifier[];
  afterFailedSave?(context: FightContext, row: Combatant): void;
  /** The chance that magic resistance stops a caster of this level. */
  resistance(percent: number, level: number): number;
  /** The plus that a monster's own blows count as, against what only magic harms. */
  plusOfHitDice?(hitDice: number): number;
}

/** The settings that a new campaign of this game starts with. */
export interface GoesWith extends Pick<Settings, 'travelRulesId' | 'distanceMethod'> {
  /** They come with it even where only the combat rules are named, as in `hexmarch new --rules`. */
  isImplied?: boolean;
}

/** A rule set is a record of parts. Only the registry looks at its id. */
export interface RuleSet {
  id: string;
  name: string;
  credit: string;
  /** Without it, the Handbook's travel, and distances from their table. */
  goesWith?: GoesWith;
  options: RuleOption[];
  /** Its own editable tables. Those for situations, conditions and initiative are made for it. */
  tables?: RuleTable[];
  /** The printed page, drawn from the same tables as the rest. */
  summary(rules: Rules): SummarySection[];
  speech: Speech;
  /** Whose price list it has, where that is not AD&D 2e's. */
  prices?: 'basic' | 'first-edition';

  careers: Careers;
  characterNumbers(character: Character, rules: Rules): Numbers;
  creatureNumbers(creature: Creature, rules: Rules): Numbers;

  // A round: who goes when, and what they can do.
  roundSeconds: number;
  surprise: { dice: string; atMost: number };
  schedule: Schedule;
  actions: Action[];
  movement: Movement;

  // A blow, from the roll to what comes of it.
  attack: Attacking;
  defence: Defence;
  damage: Damage;
  harm: Harm;
  morale: Morale;
  magic: Magic;

  // Before and after a fight.
  underground: Underground;
  /** What someone who speaks for the party adds to a reaction roll. */
  reactionBonus?(character: Character): Modifier;
  /** Its chases are settled by evasion, which surprise decides. After a failed roll, only the faster may catch up. */
  evasion?: { catchUpPercent: number };
  /** In place of the bestiary's figure. */
  experienceFor?(creature: Creature): number;
}

export interface SummaryTable {
  columns: string[];
  rows: string[][];
  /** How many columns, from the left, hold words and not figures. */
  wordColumns: number;
}

export interface SummarySection {
  title: string;
  formulas?: string[];
  terms?: [term: string, meaning: string][];
  tables?: SummaryTable[];
  notes?: string[];
}
