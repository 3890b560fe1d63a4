import type { Dice, RollRequest } from '../../../base/dice/dice';
import type { Hex } from '../../../base/hex/axial';
import { refuse } from '../../../base/refusal';
import { capitalised } from '../../../base/text/wording';
import { type Creature, hitPointDice } from '../../../model/bestiary/creature';
import {
  type Combatant,
  type Fight,
  FOE_SIDE,
  type Member,
  PARTY_SIDE,
  type RulesChoice,
  type Sheet,
  type Side,
} from '../../../model/combat/fight';
import type { Character } from '../../../model/party/character';
import type { Power } from '../../../model/powers/power';
import type { Spot } from '../../../model/sites/delve';
import type { Band } from '../../../model/story/story';
import { numbersOf } from '../combatants/numbers';
import { setConditions } from '../effects/conditions';
import { inRounds } from '../effects/lasting-conditions';
import type { Rules } from '../rule-set';

export const MOST_IN_A_MOB = 500;
export const MOST_FOES = 10_000;
const REAR_RANK_YARDS = -5;

/** From this far off, anyone who has a bow begins with it in hand. */
const BOWSHOT_YARDS = 50;

export function sheetToCombatant(rules: Rules, id: string, name: string, sheet: Sheet, members: Member[]): Combatant {
  return {
    id,
    kinId: id,
    name,
    sideId: PARTY_SIDE,
    sheet,
    members,
    positionYards: 0,
    attackId: numbersOf(sheet, rules).attacks[0]?.id ?? 'unarmed',
    reloading: {},
    declared: null,
    presence: 'fighting',
    conditions: [],
    spell: null,
    isLeader: false,
    hasMoved: false,
    hasActed: false,
    wasHurt: false,
  };
}

function memberOf(number: number, hitPoints: number, maxHitPoints = hitPoints): Member {
  return { number, hitPoints, maxHitPoints, startHitPoints: hitPoints, state: 'up' };
}

/** The rear rank starts a few yards behind the rest. Conditions run out only if told the `minute` at which it begins. */
export function characterToCombatant(rules: Rules, character: Character, minute?: number): Combatant {
  const { id, name, hitPoints, maxHitPoints, rank } = character;
  const sheet: Sheet = { kind: 'character', character };
  const row = {
    ...sheetToCombatant(rules, id, name, sheet, [memberOf(1, hitPoints, maxHitPoints)]),
    positionYards: rank === 'rear' ? REAR_RANK_YARDS : 0,
  };
  const clock = minute === undefined ? undefined : { minute, round: 0, roundSeconds: rules.set.roundSeconds };
  if (character.conditions)
    setConditions(
      row,
      character.conditions.map((each) => inRounds(each, clock)),
    );
  return row;
}

export interface Mob {
  id: string;
  creature: Creature;
  count: number;
  positionYards: number;
  sideId?: string;
  /** Reinforcements carry on from the numbers of those already there. */
  firstNumber?: number;
  /** The hit points of the first few, who have fought before. */
  known?: readonly Pick<Member, 'hitPoints' | 'maxHitPoints'>[] | undefined;
}

export function kinIdOf(creature: Creature, sideId: string): string {
  return `${sideId}/${creature.id}`;
}

/** Rolls each member's hit points, unless the creature's are fixed. */
/** Without the spells that only some of its kind know, unless the dice say that these are among them. */
function withSpellsRolled(dice: Dice, roller: RollRequest['roller'], creature: Creature): Creature {
  const { powers = [] } = creature;
  const chanceOf = (power: Power): number => (power.on === 'cast' && power.chancePercent) || 100;
  const least = Math.min(...powers.map(chanceOf));
  if (least >= 100) return creature;
  const { total } = dice.roll({
    kind: 'knows-spells',
    purpose: 'Knows spells',
    roller,
    dice: 'd100',
    note: `${least} or less`,
  });
  const known = powers.filter((power) => total <= chanceOf(power));
  return {
    ...creature,
    powers: known.map((power) => (power.on === 'cast' ? { ...power, chancePercent: undefined } : power)),
  };
}

export function mobToCombatant(rules: Rules, dice: Dice, mob: Mob): Combatant {
  const { id, creature, count, positionYards, sideId = FOE_SIDE, firstNumber = 1 } = mob;
  const name = capitalised(count === 1 ? creature.name : creature.plural);
  const known = (mob.known ?? []).slice(0, count);
  const members: Member[] = [];
  for (const each of known) members.push(memberOf(firstNumber + members.length, each.hitPoints, each.maxHitPoints));
  const numbers: number[] = [];
  for (let index = known.length; index < count; index++) numbers.push(firstNumber + index);
  const request = {
    kind: 'hit-points',
    purpose: 'Hit points',
    roller: { id, name, isPlayer: false },
    dice: hitPointDice(creature.hitDice),
  };
  const extra = rules.set.harm.extraHitPoints?.(rules) ?? 0;
  if (creature.hitPoints?.isFixed)
    for (const number of numbers) members.push(memberOf(number, creature.hitPoints.points + extra));
  else
    for (const [number, roll] of dice.rollEach(numbers, () => request))
      members.push(memberOf(number, Math.max(1, roll.total) + extra));
  const row = sheetToCombatant(
    rules,
    id,
    name,
    { kind: 'creature', creature: withSpellsRolled(dice, request.roller, creature) },
    members,
  );
  return Object.assign(row, { kinId: kinIdOf(creature, sideId), sideId, positionYards });
}

/** A horde too big for one row takes several. */
export function hordeToCombatants(rules: Rules, dice: Dice, horde: Omit<Mob, 'id'>, nextId: () => string): Combatant[] {
  const rows: Combatant[] = [];
  for (let placed = 0; placed < horde.count; placed += MOST_IN_A_MOB) {
    const count = Math.min(MOST_IN_A_MOB, horde.count - placed);
    const known = horde.known?.slice(placed);
    rows.push(mobToCombatant(rules, dice, { ...horde, id: nextId(), count, known, firstNumber: placed + 1 }));
  }
  return rows;
}

export function checkFoesFit(mobs: readonly Pick<Mob, 'count'>[]): void {
  const total = mobs.reduce((sum, { count }) => sum + count, 0);
  if (total > MOST_FOES)
    refuse(`A fight holds at most ${MOST_FOES} foes, not ${total}. Give the number that take part.`);
}

export function readyBows(rules: Rules, combatants: readonly Combatant[], distanceYards: number): void {
  for (const combatant of distanceYards >= BOWSHOT_YARDS ? combatants : []) {
    const bow = numbersOf(combatant.sheet, rules).attacks.find(
      ({ rangeYards, traits }) => rangeYards && rangeYards.long >= distanceYards && !traits.includes('by-choice'),
    );
    if (bow) combatant.attackId = bow.id;
  }
}

/** How a side stands as the fight begins. */
export type Footing = Pick<Side, 'isSurprised' | 'cover' | 'hasHighGround'>;

export function sideOn(id: string, name: string, footing: Partial<Footing> = {}): Side {
  return {
    id,
    name,
    isSurprised: false,
    cover: 'none',
    hasHighGround: false,
    hasLostToMagic: false,
    moraleSeen: [],
    ...footing,
  };
}

export interface Muster {
  rules: RulesChoice;
  combatants: Combatant[];
  foesName: string;
  party?: Partial<Footing>;
  foes?: Partial<Footing>;
}

export function musterToFight({ rules, combatants, foesName, party, foes }: Muster): Fight {
  return {
    rules,
    sides: [sideOn(PARTY_SIDE, 'The party', party), sideOn(FOE_SIDE, foesName, foes)],
    combatants,
    round: 0,
    steps: [{ kind: 'round-start' }],
    carriedOver: [],
    rowsMade: 0,
    outcome: null,
  };
}

export interface Meeting {
  name?: string;
  creature: Creature;
  count: number;
  companions?: { creature: Creature; count: number }[];
  /** They have been met before, and bring their wounds. */
  band?: Band | undefined;
  /** Someone among them who has a record. */
  personId?: string | undefined;
  /** The room that they live in. */
  home?: Spot;
  /** Its card's, which a corrected check can put behind the party. */
  hex?: Hex;
  distanceYards: number;
  party?: Partial<Footing>;
  foes?: Partial<Footing>;
  area?: string[];
}
