import { capitalised, counted, listed, signed } from '../../base/text/wording';
import { type Creature, hitDiceText } from '../../model/bestiary/creature';
import { CONDITIONS, type ConditionId, kindOf } from '../../model/powers/condition-kinds';
import type { conditionParts, EffectOf, PowerEffect, Save } from '../../model/powers/effect';
import type { Deed, Reach } from '../../model/powers/power';
import { HARM_TYPES, type HarmType, type HitDice, THREATS } from '../../model/powers/vocabulary';
import { lengthIn, lengthText, type Unit } from '../../rules/combat/speech';
import type { Voice } from '../speech';
import { amountText, durationText, rangeText } from './amounts';
import { afflictionName, joined, SIZE_WORDS, tagsText, traitsWords } from './trait-words';

/** For the names of those who are summoned. One that is missing is called by its id. */
export type CreatureNames = Record<string, Pick<Creature, 'name' | 'plural'>>;

const ENDINGS = {
  'source-falls': 'when its source falls',
  'strength-check': 'with a Strength check',
  attacking: 'on attacking or casting',
  wound: 'with a wound',
};

const STATES: Partial<Record<ConditionId, string>> = { asleep: 'put to sleep', prone: 'knocked prone' };
const stateOf = (id: ConditionId): string => STATES[id] ?? CONDITIONS[id].name.toLowerCase();
const damageOf = (type?: HarmType): string => joined([type && HARM_TYPES[type], 'damage']);

export type ConditionParts = Pick<EffectOf<'condition'>, keyof typeof conditionParts>;

/** What a condition does besides what its name says, and what ends it. */
export function conditionWords(parts: ConditionParts, voice: Voice): string[] {
  const {
    traits = [],
    eachRound,
    endsIn,
    endsOn = [],
    severedAt,
    savesAgain,
    resistedAbove,
    killsBelowHitDice,
    burnsFor,
  } = parts;
  const endings = endsOn.map((ending) => ENDINGS[ending]);
  if (severedAt) endings.push(`with a cut of ${severedAt} damage`);
  return [
    ...traitsWords(traits, voice),
    eachRound && `${amountText(eachRound.dice, 1, damageOf(eachRound.type))} each round`,
    killsBelowHitDice && `those under ${killsBelowHitDice} HD save against poison each round or die`,
    resistedAbove && `those above ${hitDiceText(resistedAbove)} HD save each round to act freely`,
    parts.diesToBlade && 'a blade in melee kills',
    burnsFor && `burns away for ${amountText(burnsFor, 1)} damage`,
    endings.length > 0 && `ends ${listed(endings, 'or')}`,
    savesAgain && `a new save ${savesAgain.every === 'round' ? 'each round' : 'at intervals set by Intelligence'}`,
    endsIn && `${endsIn === 'death' ? 'fatal' : `then ${stateOf(endsIn)}`} unless cured`,
  ].filter((words) => typeof words === 'string');
}

/** As it reads after "save or", and as it reads alone. */
type Told = [afterSave: string, alone: string];

function conditionTold(effect: EffectOf<'condition'>, level: number | undefined, voice: Voice): Told {
  const { condition, name, lasts, images, saps, endsIn, breaksOut = [] } = effect;
  const time = lasts && durationText(lasts, level);
  const isPlain = condition === 'enchanted' || condition === 'other';
  const isFuse = endsIn && time && (isPlain || endsIn === 'death');
  const { attacks } = kindOf({ kind: condition });
  const own = attacks ? [{ kind: 'modifier', to: 'attacks', value: attacks } as const] : [];
  const details = [
    images && amountText(images, level, 'false image', 'false images'),
    saps && `loses ${amountText(saps.dice, 1)} ${capitalised(saps.ability)}`,
    ...conditionWords(
      { ...effect, traits: [...own, ...(effect.traits ?? [])], ...(isFuse && { endsIn: undefined }) },
      voice,
    ),
    ...breaksOut.map(({ strength, rounds }) => `Strength ${strength} breaks out in ${counted(rounds, 'round')}`),
  ];
  const does = joined(details, '; ');
  if (isFuse) {
    const rest = joined([`in ${time} unless cured`, does && `(${does})`]);
    return endsIn === 'death'
      ? [`die ${rest}`, `death ${rest}`]
      : [`be ${stateOf(endsIn)} ${rest}`, `${stateOf(endsIn)} ${rest}`];
  }
  const lasting = time && `for ${time}`;
  if (isPlain && does === 'cannot move') return [joined(['be unable to move', lasting]), joined([does, lasting])];
  if (isPlain && time === '1 round' && /^[^;]* each round$/.test(does)) {
    const once = does.replace('each round', 'a round later');
    return [`take ${once}`, once];
  }
  if (isPlain && does) {
    const alone = does.includes(';') ? joined([lasting, does], ', ') : joined([does, lasting]);
    const isPenalty =
      Boolean(effect.eachRound) ||
      effect.traits?.every((trait) => trait.kind === 'modifier' && trait.to !== 'attacks-on');
    return [isPenalty ? joined(['suffer', does, lasting]) : joined(['be affected', lasting, `(${does})`]), alone];
  }
  const state = joined([
    isPlain ? (name ?? 'affected').toLowerCase() : stateOf(condition),
    lasting,
    does && `(${does})`,
  ]);
  return [`be ${state}`, state];
}

const curing = (conditions: readonly ConditionId[]): string => `ends ${listed(conditions.map(afflictionName))}`;

function raising({ withinDays, poisonedWithinRounds, weakFor }: EffectOf<'raise'>, level?: number): string {
  return joined([
    poisonedWithinRounds
      ? `revives one whom poison killed within ${counted(poisonedWithinRounds, 'round')}`
      : 'raises the dead',
    withinDays && `within ${amountText(withinDays, level, 'day', 'days')}`,
    weakFor && `(too weak to act for ${durationText(weakFor, level)})`,
  ]);
}

function effectTold(effect: PowerEffect, level: number | undefined, creatures: CreatureNames, voice: Voice): Told {
  const same = (words: string): Told => [words, words];
  switch (effect.kind) {
    case 'harm': {
      const damage = damageOf(effect.type);
      const dice = effect.dice ? amountText(effect.dice, level, damage) : `${damage} equal to its hit points`;
      const darts = effect.darts && amountText(effect.darts, level, 'unerring dart', 'unerring darts');
      const harm = darts ? `${darts}, ${darts === '1 unerring dart' ? 'for' : 'each for'} ${dice}` : dice;
      return [`take ${harm}`, harm];
    }
    case 'healing':
      return same(
        joined(
          [
            `heals ${amountText(effect.dice, level, 'hit point', 'hit points')}`,
            effect.orCures && curing(effect.orCures),
          ],
          ', or ',
        ),
      );
    case 'condition': {
      const told = conditionTold(effect, level, voice);
      return effect.isForFoes ? same(`for foes there, ${told[1]}`) : told;
    }
    case 'drain':
      return [`lose ${counted(effect.levels, 'level')}`, `drains ${counted(effect.levels, 'level')}`];
    case 'death': {
      const left = effect.leavesHitPoints && counted(effect.leavesHitPoints, 'hit point');
      return left ? [`be left with ${left}`, `leaves only ${left}`] : ['die', 'kills'];
    }
    case 'cure':
      return same(
        joined([
          curing(effect.conditions),
          effect.saveBonus && `on a new save at +${amountText(effect.saveBonus, level)}`,
        ]),
      );
    case 'dispel':
      return ['lose every spell in effect', 'ends spells'];
    case 'raise':
      return same(raising(effect, level));
    case 'summons': {
      const id = effect.creatureId.replaceAll('-', ' ');
      const { name, plural } = creatures[effect.creatureId] ?? { name: id, plural: `× ${id}` };
      const after = effect.after && `, arriving in ${durationText(effect.after, level)}`;
      return same(`summons ${amountText(effect.count, level, name, plural)}${after ?? ''}`);
    }
    case 'supplies': {
      const what = effect.supply === 'water' ? 'water' : 'food';
      return same(`makes ${amountText(effect.days, level, `day’s ${what}`, `days’ ${what}`)}`);
    }
  }
}

function saveWords({ threat, bonus, bonusByCount = [] }: Save): string {
  const byCount = bonusByCount.flatMap((each, index) =>
    each ? `${signed(each)} for ${counted(index + 1, 'target')}` : [],
  );
  return joined([
    `save against ${THREATS[threat]}`,
    bonus && `at ${signed(bonus)}`,
    byCount.length > 0 && `(${byCount.join(', ')})`,
  ]);
}

/** The save, and what befalls those who fail it or make it. */
export function outcomeWords(
  { save, effects }: Deed,
  level: number | undefined,
  creatures: CreatureNames,
  voice: Voice,
): string {
  const onSave = (effect: PowerEffect) => ('onSave' in effect ? effect.onSave : undefined);
  const told = (some: PowerEffect[], form: 0 | 1): string => {
    const parts = some.map((effect) => effectTold(effect, level, creatures, voice)[form]);
    return form === 1 ? parts.join('; ') : listed(parts);
  };
  if (!save) return told(effects, 1) || 'as the referee rules';
  const halved = effects.filter((effect) => save.halves && effect.kind === 'harm' && !onSave(effect));
  const failed = effects.filter((effect) => !onSave(effect) && !halved.includes(effect));
  const anyway = effects.filter((effect) => onSave(effect) === 'also');
  const saved = effects.filter((effect) => onSave(effect) === 'only');
  const saving = halved.length > 0 ? `${told(halved, 1)}, ${saveWords(save)} for half` : saveWords(save);
  const failing = failed.length > 0 && `${halved.length > 0 ? ', and on a failure' : ' or'} ${told(failed, 0)}`;
  return joined(
    [
      told(anyway, 1),
      joined([saving, failing], ''),
      saved.length > 0 && `on a save, ${told(saved, 1)}`,
      save.fromHitDice &&
        `a save only with ${save.fromHitDice} HD${save.orIntelligence ? ` or Intelligence ${save.orIntelligence}` : ''} or more`,
    ],
    '; ',
  );
}

function radiusWords(unit: Unit, yards: number): string {
  const length = lengthIn(unit, yards);
  return `in ${/^(8|1[18]$)/.test(String(length)) ? 'an' : 'a'} ${length}${unit === 'feet' ? "'" : '-yard'} radius`;
}

/** Whom it is aimed at, and how far off. */
export function reachWords({ reach, effects }: Deed, level: number | undefined, { lengths }: Voice): string {
  const { who, rangeYards, radiusYards, shape, count, hitDice, needsHit, by } = reach;
  if (who === 'self') return '';
  const [one, many] = { friends: ['friend', 'friends'], foes: ['foe', 'foes'], area: ['creature', 'creatures'] }[who];
  const isShared = effects.some((effect) => effect.kind === 'harm' && effect.darts);
  const all = who === 'area' ? 'everyone' : many;
  const several = count === '1' ? `one ${one}` : count && `up to ${amountText(count, level, one, many)}`;
  const whom = hitDice
    ? `${amountText(hitDice, level, `HD of ${many}`)} (weakest first)`
    : (several ?? (radiusYards || isShared || by ? all : `one ${one}`));
  const radius =
    radiusYards &&
    (rangeYards ? radiusWords(lengths.area, radiusYards) : `within ${lengthText(lengths.area, radiusYards)}`);
  const range = rangeYards && rangeText(shape ? lengths.area : lengths.range, rangeYards, level);
  if (shape && range && radius && !by && !needsHit)
    return `${whom} in a ${shape} of ${range} (played ${radius.replace('in', 'as')})`;
  return joined([
    whom,
    by && (by === 'gaze' ? 'meeting its gaze' : 'hearing it'),
    radius,
    range ? (radius ? `at up to ${range}` : `within ${range}`) : !radius && !by && 'by touch',
    needsHit && '(roll to hit)',
  ]);
}

/** Whom it cannot take, as a sentence of its own. */
export function limitsSentence({ only, except, mostSize, mostHitDice, orOneUpTo }: Reach): string {
  // The data says "whatever its plus" and "however strong" with figures that no creature reaches.
  const limit = ({ count, bonus }: HitDice): string =>
    count >= 100 ? 'any strength' : hitDiceText({ count, bonus: bonus >= 20 ? 0 : bonus });
  const most = mostHitDice && `up to ${limit(mostHitDice)} HD${orOneUpTo ? ` (or one of ${limit(orOneUpTo)})` : ''}`;
  const spared = [except?.length && tagsText(except), mostSize && `anything bigger than ${SIZE_WORDS[mostSize]}`];
  const words = joined(
    [
      (only?.length || most) && joined(['affects only', only?.length ? tagsText(only) : 'those', most && `of ${most}`]),
      spared.some(Boolean) && `spares ${joined(spared, ', and ')}`,
    ],
    '; ',
  );
  return words && `${capitalised(words)}.`;
}
