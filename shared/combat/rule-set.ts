import type { DamageType } from '../bestiary/creature';
import type { Dice, Roll } from '../dice/dice';
import type { Modifier } from '../dice/modifier';
import type { Choice, Combatant, Fight, Member, Sheet, Step } from './fight';
import type { FightEvent } from './fight-event';

/** A derived number with its working. */
export interface Figure {
  /** The key under which it is overridden. */
  id: string;
  label: string;
  /** The sum of `parts`. */
  value: number;
  parts: Modifier[];
  isOverridden: boolean;
}

export interface RangeYards {
  /** Null for anyone who has no point-blank range. */
  pointBlank: number | null;
  short: number;
  medium: number;
  long: number;
}

export interface Strike {
  name: string;
  damage: string;
  type: DamageType | null;
  toHit: Modifier[];
  toDamage: Modifier[];
}

/** One way of attacking: a weapon as it is held, or a monster's routine. */
export interface Attack {
  id: string;
  name: string;
  /** They all land with one action. */
  strikes: Strike[];
  hands: number;
  speed: number;
  /** Null for melee. */
  rangeYards: RangeYards | null;
  /** 2 for one a round, 3 for three in two rounds. */
  attacksInTwoRounds: number;
  reloadActions: number;
}

/** A combatant's numbers under one rule set. */
export interface Numbers {
  thac0: Figure;
  /** Defence Class or armour class: whatever a melee attack is rolled against. */
  defence: Figure;
  /** Other figures that the rule set shows beside those two, such as soak. */
  others: Figure[];
  saves: Figure[];
  movement: Figure;
  /** Never empty. */
  attacks: Attack[];
}

export interface RuleOption {
  id: string;
  label: string;
  explanation: string;
  isOnByDefault: boolean;
}

/** A rule set with every option settled. */
export interface Rules {
  set: RuleSet;
  options: Record<string, boolean>;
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
}

export interface Blow {
  actor: Combatant;
  target: Combatant;
  attack: Attack;
  strike: Strike;
  distanceYards: number;
}

export interface Schedule {
  /** The steps of a new round. An `order` step among them is replaced by `orderRound`'s when it is reached. */
  openRound(context: FightContext): Step[];
  orderRound?(context: FightContext): Step[];
}

export interface Action {
  id: string;
  label: string;
  /** The letter that chooses it in the tracker. */
  key: string;
  needsTargets: boolean;
  /** It can be done with an extra attack, and not only with the round's action. */
  costsOneAttack: boolean;
  /** Why the rules forbid it, or null. The referee can overrule that. */
  obstacle(view: FightView, actor: Combatant, choice: Choice): string | null;
  perform(context: FightContext, actor: Combatant, choice: Choice): void;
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
  tables?: SummaryTable[];
  notes?: string[];
}

/** A rule set is a record of parts. Only the registry looks at its id. */
export interface RuleSet {
  id: string;
  name: string;
  credit: string;
  roundSeconds: number;
  options: RuleOption[];
  /** "DC" or "AC" */
  defenceName: string;
  surprise: { dice: string; atMost: number };

  deriveNumbers(sheet: Sheet, rules: Rules): Numbers;
  /** How far a combatant can go and still attack, and how far by doing nothing else. */
  moveYards(movement: number): { withAttack: number; alone: number };
  schedule: Schedule;
  actions: Action[];

  /** The combatant's defence against melee as things stand. */
  defenceNow(view: FightView, combatant: Combatant): Modifier[];
  /** Sums to the number needed on the d20. */
  needed(view: FightView, blow: Blow): Modifier[];
  isHit(natural: number, needed: number): boolean;
  /** Sums to the damage done. */
  damage(view: FightView, blow: Blow, roll: Roll, natural: number): Modifier[];
  /** What a member's hit points mean. */
  stateAt(view: FightView, combatant: Combatant, member: Member): Member['state'];

  /** The printed page, drawn from the same tables as the rest. */
  summary(rules: Rules): SummarySection[];
}
