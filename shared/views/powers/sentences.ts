/** A power as a referee would write it down, from its data. */

import { capitalised, listed, signed } from '../../base/text/wording';
import type { Creature } from '../../model/bestiary/creature';
import { kindOf } from '../../model/powers/condition-kinds';
import type { Deed, Power, PowerOn } from '../../model/powers/power';
import type { Trait } from '../../model/powers/trait';
import { CIRCUMSTANCES } from '../../model/powers/vocabulary';
import { USUAL_VOICE, type Voice } from '../speech';
import { timesADay } from './amounts';
import {
  type ConditionParts,
  type CreatureNames,
  conditionWords,
  limitsSentence,
  outcomeWords,
  reachWords,
} from './deed-words';
import { joined, traitsWords } from './trait-words';

const sentence = (words: string): string => words && `${capitalised(words)}.`;

export function traitSentence(trait: Trait, voice = USUAL_VOICE): string {
  return sentence(traitsWords([trait], voice).join(''));
}

/** With a level it has the actual dice and range, and without one it says how they grow. */
export function deedSentence(deed: Deed, level?: number, creatures: CreatureNames = {}, voice = USUAL_VOICE): string {
  const words = joined([reachWords(deed, level, voice), outcomeWords(deed, level, creatures, voice)], ': ');
  return joined([sentence(words), limitsSentence(deed.reach)]);
}

/** What a condition does to its bearer, without its name or its end. Empty if it is only a name. */
export function conditionSentence(
  condition: ConditionParts & { kind: string; images?: number },
  voice = USUAL_VOICE,
): string {
  const { attacks, meleeAgainst, missileAgainst, losesTurns, isHelpless, isOut, flees } = kindOf(condition);
  const words = [
    isOut ? 'out of the fight' : isHelpless ? 'helpless' : losesTurns && 'cannot act',
    flees && 'flees',
    attacks && `${signed(attacks)} to hit`,
    meleeAgainst && `foes are at ${signed(meleeAgainst)} to hit it${missileAgainst ? '' : ' in melee'}`,
    condition.images && `false images: ${condition.images}`,
    ...conditionWords(condition, voice),
  ];
  return sentence(joined(words, '; '));
}

function riderTerms({ name, strike, hits, natural, margin }: PowerOn<'hit'>): string {
  const blow = strike?.toLowerCase();
  const rolls = [
    natural && `a natural ${natural}${natural < 20 ? ' or more' : ''}`,
    margin && `a hit by ${margin} or more`,
  ];
  const roll = joined(rolls, ' or ');
  if (hits) return joined([`after ${hits} ${joined([blow, 'hits'])} on one foe`, roll && `with ${roll}`]);
  if (blow && name.toLowerCase().includes(blow)) return roll && `on ${roll}`;
  return joined([`on ${roll || 'a hit'}`, blow && `with its ${blow}`]);
}

const MOMENTS = { round: 'each round', sight: 'at first sight', struck: 'when struck in melee', felled: 'when felled' };

function deedPowerSentence(
  power: Exclude<Power, { on: 'always' | 'cast' }>,
  creatures: CreatureNames,
  voice: Voice,
): string {
  const terms =
    power.on === 'action'
      ? [
          power.uses && timesADay(power.uses),
          power.everyRounds && `once in ${power.everyRounds} rounds`,
          power.isUsedFirst && 'used first',
          power.leastNumber && `when there are ${power.leastNumber} or more`,
        ]
      : [
          power.on === 'hit' ? riderTerms(power) : MOMENTS[power.on],
          power.on === 'hit' && power.when && CIRCUMSTANCES[power.when],
          power.chancePercent && `${power.chancePercent}% of the time`,
        ];
  const { rangeYards, ...around } = power.reach;
  const isAura = power.on !== 'action' && rangeYards === String(around.radiusYards);
  const whom =
    power.on === 'hit' || power.on === 'struck'
      ? ''
      : reachWords(isAura ? { ...power, reach: around } : power, undefined, voice);
  const head = joined([capitalised(power.name), ...terms, whom && `on ${whom}`], ', ');
  return joined([`${head}: ${outcomeWords(power, undefined, creatures, voice)}.`, limitsSentence(power.reach)]);
}

const castTerms = ({ name, uses }: PowerOn<'cast'>): string => joined([name, uses && timesADay(uses)]);

const casterTerms = ({ level, chancePercent }: PowerOn<'cast'>): string =>
  `at level ${level}${chancePercent ? ` (${chancePercent}% of its kind)` : ''}`;

/** `creatures` gives those who are summoned their proper names. */
export function powerSentence(power: Power, creatures: CreatureNames = {}, voice = USUAL_VOICE): string {
  if (power.on === 'always') return sentence(traitsWords(power.traits, voice).join('; '));
  if (power.on === 'cast') return `Casts ${castTerms(power)}, ${casterTerms(power)}.`;
  return deedPowerSentence(power, creatures, voice);
}

/** Its tags, its powers in order, and last its spells, gathered by the level that they are cast at. */
export function creatureSentences(
  { tags = [], powers = [] }: Pick<Creature, 'tags' | 'powers'>,
  creatures: CreatureNames = {},
  voice = USUAL_VOICE,
): string[] {
  const casts = powers.filter((power) => power.on === 'cast');
  return [
    sentence(tags.join(', ')),
    ...powers.map((power) => (power.on === 'cast' ? '' : powerSentence(power, creatures, voice))),
    ...[...new Set(casts.map(casterTerms))].map(
      (terms) => `Casts ${listed(casts.filter((each) => casterTerms(each) === terms).map(castTerms))}, ${terms}.`,
    ),
  ].filter(Boolean);
}
