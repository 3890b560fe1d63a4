import type { Modifier } from '../../../base/dice/roll';
import type { CarriedWeapon } from '../../../model/party/character';
import type { WeaponId } from '../../../model/party/equipment';
import type { DamageType } from '../../../model/powers/vocabulary';
import type { Figure } from '../../figure';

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
  /** In place of `damage` against anything larger than a man. */
  largeDamage?: string;
  weaponId?: WeaponId;
  /** The character's weapon that deals it. */
  carried?: Pick<CarriedWeapon, 'weaponId' | 'plus' | 'material'>;
  type: DamageType | null;
  toHit: Modifier[];
  toDamage: Modifier[];
}

/** `by-choice` is never proposed unless it is in hand: nobody throws a dagger away by default. */
export type AttackTrait = 'by-choice' | 'two-weapons' | 'specialist' | 'polearm' | 'lance' | 'slow';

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
  traits: AttackTrait[];
  /** Which of the character's weapons it uses. */
  carriedId: string | null;
}

/** A combatant's numbers under one rule set. */
export interface Numbers {
  /** THAC0, or whatever stands for it. */
  thac0: Figure;
  /** Defence Class or armour class: whatever a melee attack is rolled against. */
  defence: Figure;
  /** Other figures that the rule set shows beside those two, such as soak. */
  others: Figure[];
  saves: Figure[];
  movement: Figure;
  /** Null for a player's character, who never checks. */
  morale: Figure | null;
  /** Never empty. */
  attacks: Attack[];
  /** What this rule set lacks and what stands in, such as "Pollaxe counts as halberd." */
  fallbacks?: string[];
}
