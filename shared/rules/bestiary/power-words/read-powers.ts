/** Reads a creature's powers out of its words. Each reading keeps the words, and says what it guessed or left out. */
import { capitalised } from '../../../base/text/wording';
import type { Creature, Routine } from '../../../model/bestiary/creature';
import type { PowerEffect } from '../../../model/powers/effect';
import { type Power, powerSchema, type SpellEntry } from '../../../model/powers/power';
import type { Trait } from '../../../model/powers/trait';
import type { HarmType, Tag } from '../../../model/powers/vocabulary';
import { IS_NOT_ITS_DEED, isBare } from './denials';
import { LONGEST_RULE, type Passage, passagesOf, sentencesOf } from './passages';
import { castsIn, isASpellList } from './spell-lists';
import {
  anyPower,
  BREATH,
  type Described,
  LYCANTHROPY,
  NEEDS_THE_HELPLESS,
  OPENS_WITH,
  type PowerParts,
  REGENERATION,
  strikesOf,
  TOPICS,
  type Topic,
} from './topics';
import { defencesIn, IS_A_DEFENCE, standingTraitsIn } from './traits';
import { isItself, plainWords, Wording } from './wording';

export interface PowerReading {
  /** The creature's own words. */
  words: string;
  /** Their ids are given when they are added. */
  powers: Power[];
  tag?: Tag;
  /** The strikes that are this power, and no blow. */
  replaces: string[];
  /** Sentences on what was guessed, and on figures that the powers do not play. */
  caveats: string[];
}

const MOST_READINGS = 30;
const HITS = /\b(?:hits?|bit(?:es?|ten)|st[iu]ngs?|touch\w*|struck|claws?|attacks?|wounded)\b/;
const MEANS = /\b(?:sting|spit|spray|arrow|dart|tail|tentacle)(?=s?\b)/;
const CLAUSE_END = /[.;()]|,? but |,? and (?=its |the )|, (?=not )/;
const DENIES = /\b(?:not|never|harmless)\b/;
const STOPS_IT =
  /\b(?:stops?|prevents?|halts?) (?:this|it|that)\b|\b(?:not|cannot|never) (?:be )?(?:regenerat|heal|mend|regain)/;
const OUTLASTS_DEATH = /\bonly way to (?:\w+ )?(?:kill|destroy|slay)|\b(?:if|when) (?:killed|slain)\b[^.]*regenerat/;
/** Under such a title is what holds for some of its kind, or in another shape. */
const IS_AN_ASIDE = /avert|mirror|leader|\bking|chief|variant|young|\bforms?\b|gaseous/i;
const HIT_DICE_LIMIT =
  /\b(?:than|under|below|up to) \d\S* (?:hd|hit dice|levels?)\b|\d (?:hd|hit dice) or (?:less|fewer)/;
const HAS_FIGURES = /\d+d\d|\bsave\b|\d (?:round|turn|hour|day|level|hit point|hp|point|times)|\d'|natural \d|\bboth\b/;

/** Figures that no power can hold, such as a natural 30, make no reading. */
function reading(passages: Passage[], caveats: string[], parts: (PowerParts & { name: string })[]): PowerReading[] {
  const powers = parts.flatMap((power) => powerSchema.safeParse({ id: 'power', ...power }).data ?? []);
  if (powers.length === 0 || powers.length < parts.length) return [];
  const words = passages
    .map(({ printed }) => printed)
    .join(passages.some(({ place }) => place === 'attacks') ? ' … ' : ' ');
  return [{ words, powers, replaces: [], caveats }];
}

const names = (text: string, name: string): boolean => text.includes(name.toLowerCase().replace(/^.* |e?s$/g, ''));
const hasAStrikeFor = (means: string, creature: Described): boolean =>
  (strikesOf(creature).length <= 1 && !/spit|spray/.test(means)) ||
  strikesOf(creature).some(({ name }) => name.toLowerCase().includes(means));
const isDefence = ({ title, text }: Passage): boolean => IS_A_DEFENCE.test(title ? plainWords(title) : text);
const topicIn = (text: string): Topic | undefined => TOPICS.find(({ sign }) => sign.test(text));

const tellsWhenItBreathes = (sentence: string): boolean =>
  OPENS_WITH.test(sentence) || (/\d\S* chance of/.test(sentence) && topicIn(sentence) === BREATH);

/** A title is a topic too, if the line of attacks has it: "1 × oil spray", and then "Oil spray: …". */
function ownTopic({ title, text }: Passage, attacks: Passage[], strikes: Routine['strikes']): Topic {
  // A strike that does no damage is there for its power, so "Blinding spit" is about "1 × spit".
  const harmless = strikes.find(({ name, damage }) => damage === '0' && plainWords(title).endsWith(` ${name}`));
  const sign = new RegExp(String.raw`\b${plainWords(harmless?.name ?? title).replace(/[^\p{L}\d ]/gu, '.')}`);
  const isOnAStrike = !/^see\b/.test(text) && attacks.some((attack) => sign.test(attack.text));
  return { name: title, sign, read: (words, creature) => anyPower(words, creature, isOnAStrike) };
}

const unnamedTopic = (name: string, isOnAStrike: boolean): Topic => ({
  name,
  sign: /\n/,
  read: (words, creature) => anyPower(words, creature, isOnAStrike),
});

/** The passages about each topic. A sentence that has figures and no topic goes with the one before it. */
function gather(passages: Passage[], strikes: Routine['strikes']): Map<Topic, Passage[]> {
  const attacks = passages.filter(({ place }) => place === 'attacks');
  const gathered = new Map<Topic, Passage[]>();
  const add = (topic: Topic, passage: Passage): void =>
    void gathered.set(topic, [...(gathered.get(topic) ?? []), passage]);
  let last: { topic: Topic; line: number } | undefined;
  for (const passage of passages) {
    const { place, title, text, line } = passage;
    if (
      gathered.has(REGENERATION) &&
      (OUTLASTS_DEATH.test(text) ||
        (STOPS_IT.test(text) && (last?.topic === REGENERATION || REGENERATION.sign.test(text))))
    ) {
      add(REGENERATION, passage);
      continue;
    }
    if (IS_NOT_ITS_DEED.test(text) && !/regenerat/i.test(passage.printed)) continue;
    // "Elves are immune" limits the power before it.
    if (last?.line === line && /^elves\b/.test(text)) add(last.topic, passage);
    if (place === 'attacks' || /^elves\b/.test(text) || isDefence(passage) || isASpellList(passage)) continue;
    if (title) {
      const topic = topicIn(plainWords(title)) ?? (LYCANTHROPY.sign.test(text) ? LYCANTHROPY : undefined);
      const habit = !topic && sentencesOf(text).find(tellsWhenItBreathes);
      if (habit) add(BREATH, { ...passage, text: habit });
      else add(topic ?? ownTopic(passage, attacks, strikes), passage);
      continue;
    }
    const follows = last?.line === line && HAS_FIGURES.test(text) ? last.topic : undefined;
    const named =
      topicIn(text) ??
      (/save vs poison/.test(text) && (HITS.test(text) || (place === 'listed' && !follows))
        ? topicIn('poison')
        : undefined);
    // "Those who meet it are turned to stone" is still about the gaze.
    const topic =
      follows && place === 'prose' && (!named || (follows.isOwnAction && !named.isOwnAction && !HITS.test(text)))
        ? follows
        : (named ??
          follows ??
          (place === 'listed' && HAS_FIGURES.test(text) ? unnamedTopic('Special attack', false) : undefined));
    if (topic) add(topic, passage);
    last = topic && { topic, line };
  }
  const own = [...gathered.keys()].filter((topic) => !TOPICS.includes(topic));
  for (const attack of attacks) {
    const topic = own.find(({ sign }) => sign.test(attack.text)) ?? topicIn(attack.text);
    if (topic) add(topic, attack);
    else if (/(?:\+|plus) ?(?:\d*d\d+ )?\p{L}{3}/u.test(attack.text))
      add(unnamedTopic(capitalised(/(\p{L}+)\W*$/u.exec(attack.text)?.[1] ?? ''), true), attack);
  }
  return gathered;
}

/** Of "2 × claw (1d3 + paralysis)", only what is not the blow itself. */
function beyondTheBlow({ place, title, text }: Passage, topic: Topic, creature: Described): string {
  if (place !== 'attacks') {
    const told = text.replace(
      /\b(\w+) (?:does|do|deals?|for|inflicts?) (\S+) damage,? (?:and|plus)\b/,
      (all, blow, dice) =>
        strikesOf(creature).some(({ name, damage }) => names(blow, name) && damage === dice) ? blow : all,
    );
    return title ? `${plainWords(title)}: ${told}` : told;
  }
  const uncounted = text.replace(/^\d+(?: to \d+)? ?[x×]? (?=\p{L})/u, '');
  const [blow = '', ...riders] = uncounted.split(/\+ ?(?=\d*d\d|\p{L}|\d level)|\bplus\b/u);
  if (riders.length > 0 && !topic.sign.test(blow)) return riders.join(' ');
  const isABlow = !topic.isOwnAction && strikesOf(creature).some(({ name }) => names(blow, name));
  return isABlow ? uncounted.replace(/\d*d\d+(?: ?[+-] ?\d+)?/, '') : uncounted;
}

/** Those that carry a rider. Empty if any blow does. */
function carriers(passages: Passage[], topic: Topic, creature: Described, power: PowerParts & { on: 'hit' }): string[] {
  const strikes = strikesOf(creature).filter(({ name }) => !(topic.isOwnAction && topic.sign.test(name)));
  const attacks = passages.filter(({ place }) => place === 'attacks');
  const namedIn = (some: { text: string }[]): string[] =>
    strikes.filter(({ name }) => some.some(({ text }) => names(text, name))).map(({ name }) => name);
  const clauses = passages
    .flatMap(({ text }) => text.split(CLAUSE_END))
    .flatMap((text) => (DENIES.test(text) ? [] : { text }));
  const paired = strikes.filter(({ count }) => count >= 2).map(({ name }) => name);
  const byDice = strikes
    .filter(({ damage }) => attacks.some(({ text }) => text.startsWith(`${damage} +`)))
    .map(({ name }) => name);
  const named =
    [
      power.hits ? paired.slice(0, 1) : [],
      namedIn(attacks),
      byDice,
      namedIn(clauses.filter(({ text }) => topic.sign.test(text))),
      namedIn(clauses),
    ].find(({ length }) => length > 0) ?? [];
  return strikes.every(({ name }) => named.includes(name)) && !power.hits ? [] : [...new Set(named)];
}

function readTopic(topic: Topic, passages: Passage[], creature: Described): PowerReading[] {
  // A description may mention poison or a charge in passing, so it counts only with the figures of a rule.
  const isOnlyProse = passages.every(({ place }) => place === 'prose');
  const told = passages.filter(
    ({ place, text }) =>
      place !== 'prose' ||
      HAS_FIGURES.test(text) ||
      (topic === REGENERATION && (STOPS_IT.test(text) || OUTLASTS_DEATH.test(text))) ||
      /^elves\b/.test(text) ||
      (!isOnlyProse && topic.sign.test(text)),
  );
  if (told.length === 0) return [];
  const wording = new Wording(told.map((passage) => beyondTheBlow(passage, topic, creature)).join('. '));
  const power = wording.text.length <= 2 * LONGEST_RULE && topic.read(wording, creature);
  if (!power || (isOnlyProse && (wording.guesses.length > 0 || (power.on === 'hit' && !wording.has(HITS))))) return [];
  if (wording.has(HIT_DICE_LIMIT)) return [];
  const isInWords = told.some(({ place }) => place !== 'attacks');
  const isOnlyNamed = isInWords && power.on === 'hit' && !topic.isOwnAction && !wording.has(/\d|\bsav|\bhalf|½/);
  if (isOnlyNamed && !isBare(wording.text, strikesOf(creature))) return [];
  if (isOnlyProse && power.on === 'hit')
    wording.guesses.push('Only its description has this, and may mean another kind.');
  // "The bite is poisonous: save or die" has a colon, but no title.
  const name =
    told.find(({ title }) => title && !/\d|\bis\b/.test(title) && topic.sign.test(plainWords(title)))?.title ??
    topic.name;
  const strikes = power.on === 'hit' ? carriers(told, topic, creature, power) : [];
  const [means] = MEANS.exec(wording.text) ?? [];
  if (power.on === 'hit' && means && strikes.length === 0 && !hasAStrikeFor(means, creature)) return [];
  // Its sword does not carry what its bite does.
  const isArmedOnly = strikesOf(creature).length > 0 && strikesOf(creature).every((strike) => strike.name === 'weapon');
  if (power.on === 'hit' && isArmedOnly && wording.has(/\bbit(?:es?|ten)\b/)) return [];
  const { aim, ...parts } = power;
  const powers: (PowerParts & { name: string })[] =
    strikes.length > 0 ? strikes.map((strike) => ({ ...parts, name, strike })) : [{ ...parts, name }];
  if (aim) powers.push({ name, on: 'always', traits: [{ kind: 'modifier', to: 'attacks', strike: name, ...aim }] });
  const isThePower = ({ name: strike, damage }: Routine['strikes'][number]): boolean =>
    power.on === 'always'
      ? false
      : topic.sign.test(strike)
        ? Boolean(topic.isOwnAction) || power.on !== 'hit'
        : damage === '0' &&
          power.on !== 'hit' &&
          told.some(({ place, text }) => place === 'attacks' && names(text, strike));
  const replaces = strikesOf(creature)
    .filter(isThePower)
    .map((strike) => strike.name);
  return reading(told, wording.caveats, powers).map((read) => ({ ...read, replaces }));
}

const isTitledUndead = ({ place, title, text }: Passage): boolean =>
  place !== 'prose' && /^undead(?: (?:immunit|trait|creature|monster)\w*)?(?! \w)/.test(plainWords(title) || text);

function readUndead(passages: Passage[], { name }: Described): PowerReading[] {
  const saysSo = ({ place, text }: Passage): boolean => {
    const [, lead] = /^([\p{L} -]{2,30} (?:is|are) )(?:an? )?(?:(?!not|no |like|to )\w+ )?undead\b/u.exec(text) ?? [];
    return place === 'prose' && lead !== undefined && isItself(lead, name);
  };
  const passage = passages.find(isTitledUndead) ?? passages.find(saysSo);
  return passage ? [{ words: passage.printed, powers: [], tag: 'undead', replaces: [], caveats: [] }] : [];
}

/** A description often repeats the line of powers. */
function withoutRepeats(readings: PowerReading[]): PowerReading[] {
  const keyOf = ({ powers }: PowerReading): string => JSON.stringify(powers.map((power) => ({ ...power, name: '' })));
  const keys = readings.map(keyOf);
  return readings.filter((each, index) => each.caveats.length > 0 || keys.indexOf(keyOf(each)) === index);
}

function readTraits(passage: Passage, creature: Described, ownBreath: HarmType | undefined): PowerReading[] {
  const { place, title, text } = passage;
  if (isTitledUndead(passage)) return [];
  if (place === 'attacks' || IS_AN_ASIDE.test(title)) return [];
  const whole = /^magic resistance/i.test(title) && /^\d+%/.test(text) ? `magic resistance ${text}` : text;
  const sentences = sentencesOf(whole.replace(/\(for example[^)]*\)/, '')).map((sentence) => new Wording(sentence));
  const read = sentences.map((words): [Wording, Trait[]] => [
    words,
    [
      ...defencesIn(words, creature.name, ownBreath),
      ...(place === 'prose' ? [] : standingTraitsIn(words, plainWords(title))),
    ],
  ]);
  const traits = [...new Map(read.flatMap(([, each]) => each).map((trait) => [JSON.stringify(trait), trait])).values()];
  const name = title || (traits.some(({ kind }) => kind === 'magic-resistance') ? 'Magic resistance' : 'Defences');
  return reading(
    [passage],
    sentences.flatMap(({ caveats }) => caveats),
    [{ name, on: 'always', traits }],
  );
}

const fells = (effect: PowerEffect): boolean =>
  effect.kind === 'condition' && (effect.condition === 'asleep' || effect.condition === 'paralysed');

/** What it does only to the helpless follows from the rider that makes them so, under the same save. */
function withSequelJoined(deeds: PowerReading[]): PowerReading[] {
  const sequel = deeds.find(({ caveats }) => caveats.includes(NEEDS_THE_HELPLESS));
  const cause = deeds.find(({ powers }) => powers.every((power) => power.on === 'hit' && power.effects.some(fells)));
  const [{ effects = [] } = {}] = sequel?.powers.filter((power) => power.on === 'hit') ?? [];
  if (!sequel || !cause || sequel === cause) return deeds;
  const joined: PowerReading = {
    words: `${cause.words} ${sequel.words}`,
    powers: cause.powers.map((power) =>
      power.on === 'hit' ? { ...power, effects: [...power.effects, ...effects] } : power,
    ),
    replaces: [...cause.replaces, ...sequel.replaces],
    caveats: [...cause.caveats, ...sequel.caveats.filter((caveat) => caveat !== NEEDS_THE_HELPLESS)],
  };
  return deeds.filter((deed) => deed !== sequel).map((deed) => (deed === cause ? joined : deed));
}

export function readPowers(creature: Described, spells: readonly SpellEntry[]): PowerReading[] {
  const passages = passagesOf(creature);
  const gathered = gather(passages, strikesOf(creature));
  const deeds = withSequelJoined([...gathered].flatMap(([topic, about]) => readTopic(topic, about, creature)));
  const isPoisonous = gathered.get(BREATH)?.some(({ text }) => /(?<!vs )poison/.test(text));
  const ownBreath =
    deeds
      .flatMap(({ powers }) => powers.flatMap((power) => (power.on === 'action' ? power.effects : [])))
      .find((effect) => effect.kind === 'harm')?.type ?? (isPoisonous ? 'poison' : undefined);
  // "Elves are unaffected" is about a ghoul's paralysis, and no defence of the ghoul's.
  const spent = new Set(
    [...gathered].flatMap(([topic, about]) => (TOPICS.includes(topic) ? about.filter(({ title }) => title) : [])),
  );
  const traits = passages
    .filter((passage) => !spent.has(passage))
    .flatMap((passage) => readTraits(passage, creature, ownBreath));
  const casts = passages
    .filter((passage) => passage.place !== 'attacks' && !isDefence(passage) && isASpellList(passage))
    .flatMap((passage) => {
      const wording = new Wording(`${plainWords(passage.title)}: ${passage.text}`);
      const listed = castsIn(wording, creature.hitDice.count, spells);
      return reading([passage], wording.caveats, listed);
    });
  return [...deeds, ...readUndead(passages, creature), ...withoutRepeats(traits), ...casts].slice(0, MOST_READINGS);
}

/** The creature's fields that change when the readings are added to it. */
export function withReadings(
  { powers = [], tags = [], routines }: Pick<Creature, 'powers' | 'tags' | 'routines'>,
  readings: readonly Pick<PowerReading, 'powers' | 'tag' | 'replaces'>[],
): Pick<Creature, 'powers' | 'tags' | 'routines'> {
  const all = [...powers];
  for (const power of readings.flatMap((each) => each.powers)) {
    let number = all.length + 1;
    while (all.some(({ id }) => id === `power-${number}`)) number += 1;
    all.push({ ...power, id: `power-${number}` });
  }
  const allTags = [...new Set([...tags, ...readings.flatMap(({ tag }) => tag ?? [])])];
  const replaced = readings.flatMap(({ replaces }) => replaces);
  return {
    ...(all.length > 0 && { powers: all }),
    ...(allTags.length > 0 && { tags: allTags }),
    routines: routines
      .map((routine) => ({ ...routine, strikes: routine.strikes.filter(({ name }) => !replaced.includes(name)) }))
      .filter(({ strikes }) => strikes.length > 0),
  };
}
