/** What the form calls each field and choice of a power. What a field can hold comes from its schema. */
import type { z } from 'zod';
import { CONDITIONS, type ConditionKind } from '../../model/powers/condition-kinds';
import type { PowerEffect } from '../../model/powers/effect';
import { conditionIdSchema, type Trait } from '../../model/powers/trait';
import {
  CIRCUMSTANCES,
  circumstanceSchema,
  HARM_FACTS,
  harmFactSchema,
  harmTypeSchema,
  sizeSchema,
  TAGS,
  THREATS,
  tagSchema,
  threatSchema,
} from '../../model/powers/vocabulary';
import { SIZE_WORDS } from './trait-words';

/** By key, or by "owner.key" where one key has two meanings: its label, and the value that it starts with. */
export const FIELDS: Record<string, [label: string, usual?: unknown]> = {
  name: ['Name', 'Affected'],
  on: ['When'],
  strike: ['Only with'],
  hits: ['Hits needed', 2],
  natural: ['Natural roll', 20],
  margin: ['Hit by', 4],
  chancePercent: ['Chance, %', 50],
  uses: ['Uses a day', 3],
  everyRounds: ['Once in, rounds', 3],
  volleys: ['Volleys', 5],
  leastNumber: ['Least of its kind', 20],
  isMagic: ['Is magic'],
  isUsedFirst: ['Opens with it'],
  spellId: ['Spell'],
  'cast.level': ['Cast at level'],
  level: ['Spell level'],
  castingTime: ['Casting time'],

  reach: ['Whom'],
  who: ['Aimed at'],
  rangeYards: ['Range, yards', '30'],
  radiusYards: ['Radius, yards', 5],
  count: ['How many', '1d4'],
  hitDice: ['Hit Dice in all', '2d8'],
  mostHitDice: ['Each up to, HD'],
  orOneUpTo: ['Or one of, HD'],
  mostSize: ['No bigger than', 'M'],
  only: ['Only'],
  except: ['Spares', ['undead']],
  needsHit: ['Needs a hit'],
  by: ['Works by'],

  save: ['Save', { threat: 'spell' }],
  threat: ['Against'],
  bonus: ['Bonus', 2],
  bonusByCount: ['For 1, 2… targets', [-2]],
  halves: ['Halves damage'],
  fromHitDice: ['Only from, HD', 6],
  orIntelligence: ['Or Intelligence', 13],

  dice: ['Dice'],
  type: ['Type', 'fire'],
  darts: ['Unerring darts', '1'],
  onSave: ['Befalls'],
  orCures: ['Or ends', ['paralysed']],
  condition: ['Condition', 'paralysed'],
  'condition.name': ['Own name', 'Affected'],
  lasts: ['Lasts'],
  eachRound: ['Each round'],
  endsIn: ['Ends in'],
  endsOn: ['Ended by'],
  severedAt: ['Cut free by, damage', 6],
  savesAgain: ['New save'],
  every: ['How often'],
  resistedAbove: ['Resisted above, HD'],
  killsBelowHitDice: ['Kills under, HD', 5],
  diesToBlade: ['A blade kills'],
  burnsFor: ['Burns away for'],
  images: ['False images', '1d4'],
  breaksOut: ['Breaking out', [{ strength: 18, rounds: 4 }]],
  isForFoes: ['Falls on foes instead'],
  saps: ['Saps'],
  toMidpoint: ['Leaves half a level’s experience'],
  leavesHitPoints: ['Leaves hit points'],
  'cure.conditions': ['Ends', ['poisoned']],
  saveBonus: ['On a save, with', '4'],
  withinDays: ['Dead at most, days', '4'],
  poisonedWithinRounds: ['Poisoned within, rounds', 10],
  weakFor: ['Too weak for'],
  creatureId: ['Creature'],
  after: ['Arriving in'],

  'defence.against': ['From', ['fire']],
  unless: ['Unless', ['magic']],
  plus: ['Plus needed', 2],
  'immunity.conditions': ['To being'],
  'immunity.threats': ['To any'],
  'modifier.conditions': ['Against being'],
  threats: ['Saves against'],
  harm: ['Against harm by'],
  foes: ['Against'],
  'modifier.value': ['Bonus'],
  'ability.value': ['Change'],
  when: ['Only'],
  hitPoints: ['Hit points a round', 3],
  'regeneration.except': ['Not from', ['fire', 'acid']],
  rises: ['Rises if felled'],
  risesAfter: ['Rises after'],
  delayRounds: ['Delay, rounds', 3],
  percent: ['Per cent', 25],
  armourClass: ['Armour class', 4],
  againstMissiles: ['To missiles', 2],
  isDoubled: ['Doubled'],
  extraDice: ['Extra dice'],
  countAs: ['Count as', 'magic'],
  movement: ['Movement', 6],
  isHalved: ['Halved'],
};

export const EFFECT_NAMES: Record<PowerEffect['kind'], string> = {
  harm: 'Damage',
  healing: 'Healing',
  condition: 'Condition',
  drain: 'Drain',
  death: 'Death',
  cure: 'Cure',
  dispel: 'Dispel',
  raise: 'Raising',
  summons: 'Summons',
  supplies: 'Supplies',
};

export const TRAIT_NAMES: Record<Trait['kind'], string> = {
  defence: 'Defence',
  immunity: 'Immunity',
  modifier: 'Modifier',
  regeneration: 'Regeneration',
  'magic-resistance': 'Magic resistance',
  armour: 'Armour',
  ability: 'Ability',
  blows: 'Blows',
  initiative: 'Initiative',
  fearless: 'Fearless',
  unseen: 'Unseen',
  volleys: 'Limited missiles',
  'finds-the-unseen': 'Finds the unseen',
  ward: 'Ward',
  movement: 'Movement',
  'slow-healing': 'Slow healing',
};

/** Fields that a new effect or trait starts with, though it could do without them. */
export const USUAL_KEYS: Record<string, string[]> = {
  harm: ['dice'],
  condition: ['lasts'],
  defence: ['against'],
  immunity: ['conditions'],
  blows: ['isDoubled'],
  movement: ['movement'],
};

export const TRIGGERS = {
  hit: 'on a hit',
  action: 'as an action',
  round: 'each round',
  sight: 'at first sight',
  struck: 'when struck',
  felled: 'when felled',
};

const CONDITION_NAMES = Object.fromEntries(
  Object.entries<ConditionKind>(CONDITIONS)
    .filter(([, { isStance, isMark }]) => !isStance && !isMark)
    .map(([id, { name }]) => [id, name.toLowerCase()]),
);

/** Only those that are named here are offered. */
export const CHOICES_BY_SCHEMA = new Map<z.ZodType, Record<string, string>>([
  [tagSchema, TAGS],
  [threatSchema, THREATS],
  [harmFactSchema, HARM_FACTS],
  [harmTypeSchema, HARM_FACTS],
  [circumstanceSchema, CIRCUMSTANCES],
  [sizeSchema, SIZE_WORDS],
  [conditionIdSchema, CONDITION_NAMES],
]);

/** By id, for the rest. One that is not here reads well enough as it is. */
export const CHOICES: Record<string, string> = {
  self: 'itself',
  area: 'friend and foe',
  also: 'even those who save',
  only: 'only those who save',
  'source-falls': 'its source falling',
  'strength-check': 'a Strength check',
  wound: 'a wound',
  round: 'each round',
  'by-intelligence': 'by Intelligence',
  none: 'no damage',
  one: '1 damage',
  'less-a-die': '1 less a die',
  'more-a-die': '1 more a die',
  'attacks-on': 'attacks on it',
};
