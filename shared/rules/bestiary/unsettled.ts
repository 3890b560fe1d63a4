/** Signs that a creature can do something in a fight which none of its powers plays. They are only pointed out. */
import { folded } from '../../base/text/wording';
import { type Creature, hitDiceText } from '../../model/bestiary/creature';
import type { ConditionId } from '../../model/powers/condition-kinds';
import type { PowerEffect } from '../../model/powers/effect';
import type { Power, SpellEntry } from '../../model/powers/power';
import type { Trait } from '../../model/powers/trait';
import type { Threat } from '../../model/powers/vocabulary';
import { affirmed } from './power-words/denials';
import { type PowerReading, readPowers, withReadings } from './power-words/read-powers';

export interface Doubt {
  /** What `settled` holds, once the referee has said that it does not matter. */
  id: string;
  name: string;
  /** The creature's own words that raised it. */
  words: string;
}

type Account = (power: Power) => boolean;

const effectsOf = (power: Power): PowerEffect[] => ('effects' in power ? power.effects : []);
const either =
  (...accounts: Account[]): Account =>
  (power) =>
    accounts.some((account) => account(power));
const trait =
  (...kinds: Trait['kind'][]): Account =>
  (power) =>
    power.on === 'always' && power.traits.some(({ kind }) => kinds.includes(kind));
const effect =
  (...kinds: PowerEffect['kind'][]): Account =>
  (power) =>
    effectsOf(power).some(({ kind }) => kinds.includes(kind));
const gives =
  (...ids: ConditionId[]): Account =>
  (power) =>
    effectsOf(power).some(
      (each) => each.kind === 'condition' && ids.some((id) => id === each.condition || id === each.endsIn),
    );
const saved =
  (threat: Threat): Account =>
  (power) =>
    'save' in power && power.save?.threat === threat;
const on =
  (...triggers: Power['on'][]): Account =>
  (power) =>
    triggers.includes(power.on);
/** A gate that lets only silver past says nothing of cold. */
const againstSome: Account = (power) =>
  power.on === 'always' && power.traits.some((each) => each.kind === 'defence' && each.against);
const takes =
  (share: RegExp): Account =>
  (power) =>
    power.on === 'always' && power.traits.some((each) => each.kind === 'defence' && share.test(each.takes));
const doesSomething: Account = (power) => power.on !== 'always';

type Sign = [id: string, name: string, words: RegExp, account: Account];

/** A clause with one of these tells what the creature withstands, so the poison or charm in it is not its own. */
const DEFENCES: Sign[] = [
  ['glancing', 'Defences', /\b(?:do|does|deals?|inflicts?) only (?:one|1) (?:hit )?point/i, takes(/^one$/)],
  ['magic-resistance', 'Magic resistance', /magic resistance|anti-magic/i, trait('magic-resistance')],
  [
    'defence',
    'Defences',
    /(?:harmed|hurt|hit|damaged|wounded|struck) only|(?:only (?:\w+ ){0,4}|not be )(?:harm|hurt|wound|hit\b|damaged|struck)|\bto (?:be )?hit it|(?:silver|magic) to hit|(?:silver|magic(?:al)?|\+\d|better) weapons?|(?:deals?|takes?|suffers?) (?:only )?half|\bdamage to it\b|\bdamage (?:only )?from (?!its|their)|\bweapons (?:do|deal|cause|inflict)\b/i,
    trait('defence'),
  ],
  [
    'immunity',
    'Immunity',
    /immun|\bunaffected(?![^.]*\bsight\b)|\bunharmed|not affected|invulnerab|\bresist(?:s|ant|ance)\b/i,
    either(trait('immunity'), againstSome),
  ],
  ['weakness', 'Weakness', /\bvulnerab/i, takes(/double|more/)],
];

const RIDERS: Sign[] = [
  [
    'poison',
    'Poison',
    /(?<!^breath weapon: )poison(?! is harmless)|venom/i,
    either(saved('poison'), gives('poisoned')),
  ],
  [
    'paralysis',
    'Paralysis',
    /paraly[sz](?!ation)|(?<!(?:against|vs\.?|versus) )paraly[sz]ation/i,
    either(saved('paralysis'), gives('paralysed', 'held')),
  ],
  [
    'petrification',
    'Petrification',
    /petrif|\bturn(?:s|ed)? (?:\w+ )?(?:in)?to stone/i,
    either(saved('petrification'), gives('petrified')),
  ],
  ['drain', 'Drain', /(?<!blood )\bdrain(?!\w* (?:of )?blood)/i, either(effect('drain'), gives('weakened', 'seized'))],
  ['regeneration', 'Regeneration', /regenerat|regains? \d|grows? back/i, trait('regeneration')],
  [
    'breath',
    'Breath',
    /(?<!(?:its|their|a|against|vs\.?|versus) )\bbreath\b|\bbreathes? (?:fire|frost|a |out)/i,
    on('action'),
  ],
  ['gaze', 'Gaze', /\bgaze/i, on('round', 'sight', 'action')],
  [
    'hold',
    'Hug or hold',
    /\bhugs?\b|constrict|squeez(?!\w* through)|\bclings\b|\bgrab|grappl|\battaches|blood (?:drain|suck)|(?:drain|suck)\w* blood|engulf|entangl|smother/i,
    either(gives('seized', 'swallowed', 'held'), (power) => power.on === 'hit' && !power.save && effect('harm')(power)),
  ],
  ['swallow', 'Swallowing', /\bswallow/i, gives('swallowed', 'seized')],
  ['charm', 'Charm', /\bcharm/i, either(gives('charmed'), on('cast'))],
  [
    'fear',
    'Fear',
    /(?<!to )\bfear\b(?! of)|\bterror\b/i,
    either(gives('frightened', 'paralysed', 'held'), trait('fearless'), on('cast')),
  ],
  ['disease', 'Disease', /disease|lycanthrop|\brot(?:s|ting)?\b/i, gives('diseased')],
  ['acid', 'Acid', /\bacid|corro[ds]|dissolv/i, either(on('hit', 'action', 'struck'), trait('regeneration'))],
  [
    'spells',
    'Spells',
    /(?:^|: )(?:it |can )?casts?\b|(?<!unable to )\bcasts?\b.{0,30}\bspells?\b|(?:^|: |\bor |\+ )spells?\b|spell.?cast|magic(?:al)? powers|psionics/i,
    on('cast', 'action'),
  ],
  ['spells', 'Spells', /\bspells: .*\d(?:%|st|nd|rd|th)/i, on('cast')],
  [
    'summons',
    'Summons',
    /\bsummons?\b(?! (?:a )?(?:storm|weather))|\bcan (?:animate|call forth)\b/i,
    effect('summons'),
  ],
  [
    'charge',
    'Charge or trample',
    /\b(?:charge|swoop|(?<!\d |\d × |or |\d+d\d+ )trampl|stampede)/i,
    either(trait('blows', 'modifier'), on('action')),
  ],
  [
    'unseen',
    'Invisibility',
    /(?<!(?:sees?|detects?|the) )\binvisib/i,
    either(
      trait('unseen', 'modifier'),
      gives('invisible'),
      (power) => power.on === 'cast' && /invisib/i.test(power.name),
    ),
  ],
  ['division', 'Division', /\b(?:to|it|they) (?:divides?|splits?)\b|^divi(?:des|sion)\b/i, effect('summons')],
  ['blink', 'Blinking', /\bteleports? (?:close|next|behind)|^blink(?:s|ing)?\b/i, trait('modifier', 'unseen')],
  [
    'hard-to-hit',
    'Hard to hit',
    /\battacks? (?:rolls )?(?:against|on) [^.]{0,50}(?:penalty|-\d)/i,
    trait('modifier', 'unseen', 'armour'),
  ],
  ['heads', 'Losing heads', /\bhead is (?:disabled|destroyed|severed|killed)/i, () => false],
  [
    'extra-damage',
    'Extra damage',
    /\b(?:inflicts?|deals?) (?:an )?(?:extra|additional) \d*d\d/i,
    either(trait('blows'), on('hit')),
  ],
  ['first-attack', 'First attack', /\bfirst attack\b.{0,30}\+\d/i, trait('modifier', 'blows')],
];

/** For a clause that says that there is something, but not what. */
const UNNAMED: Sign[] = [
  ['special-defence', 'Special defence', /^(?:special defences|weaknesses):/i, on('always', 'struck')],
  [
    'special-attack',
    'Special attack',
    /^special attacks:|\bspecial\b(?! defences)|\bsee below|confusion|stench|displacement|immolat|whirlwind|\bweb\b|\bexplod|\bsplits? in|\brusts?\b|\bages\b|\bnatural (?:1\d|20)|\bif both\b|\bdouble damage|\d (?:\w+ )?damage (?:per|each|every) round|\bmust (?:save|make a sav)|\bsav(?:es?|ing throw) (?:against|vs|versus|or)\b|^(?:attacks|damage):.*(?:(?:\+|\bplus) ?(?:\p{L}{3}|\d+ (?:point|level|fire|cold|acid|heat))|\d(?:\/| per )round)/iu,
    doesSomething,
  ],
];

const LONGEST_WORDS = 160;
/** The referee checks an offer against its words, so more of them are shown. */
const LONGEST_READ_WORDS = 500;

const cut = (words: string, most: number): string => (words.length > most ? `${words.slice(0, most)}…` : words);

function clausesIn(words: string): string[] {
  // A spreadsheet may run its words together, as in "EnergyDrain". Other kinds, odds of surprise, herbs that repel it
  // and what a rider does are no powers.
  return words
    .replace(/^(?:variants|leaders?|surprise|reversion|wol(?:fs|ves)bane|garlic): .*/gim, '')
    .replace(/^charge[\w ]*: .*(?:rider['’]s lance|when mounted).*/gim, '')
    .replace(/^attacks: .*/gim, (line) => line.replace(/, (?=\d)/g, '\nAttacks: '))
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .split(/\n| … |(?<!\bvs|\be\.g)[.;](?: |$)|, (?=\p{Lu}|immun|resist|vulnerab|only)/u)
    .map((clause) => clause.trim())
    .filter(Boolean);
}

/** "Poison dart" and "gaze" are strikes' names, but so is "trample", which is no more than its dice. */
const tellingStrikes = ({ routines }: Creature): string[] =>
  routines.flatMap(({ strikes }) => strikes.map(({ name }) => name)).filter((name) => !/trampl|squeez/i.test(name));

const IS_A_RULE =
  /\b(?:must (?:save|make a sav)|save (?:vs|versus|or)\b|(?<!no )saving throw\b|regenerates?\b|(?:is|are) immune to|only be (?:hit|harmed)|(?:hit|harmed) only|penalty of -\d|\blevels? (?:is|are) drained|\bdrains? \w+ (?:\w+ )?levels?|only (?:one|1) (?:hit )?point|can call forth|can summon|damage (?:per|each) round)/i;

/** A description is mostly lore, but not where it uses the terms of the rules. */
const rulesDescribed = ({ description }: Creature): string[] =>
  clausesIn(description).filter((clause) => IS_A_RULE.test(clause));

/** What stands among the dice of its attacks and is no strike, as in "1d4, chill". */
function strayInDamage({ special, routines }: Creature): string[] {
  const own = routines.flatMap(({ name, strikes }) => [name, ...strikes.map((strike) => strike.name)]).join(' ');
  const isStray = (word: string): boolean =>
    !/^(?:weapons?|none|each|points?|damage|special|below|varies|both)$/.test(word) &&
    !own.toLowerCase().includes(word.slice(0, 3));
  return [...special.matchAll(/^(?:attacks|damage): .*/gim)].flatMap(([line]) =>
    [...line.matchAll(/\d ?(?:[,;&]|and) ?(\p{L}{4,}(?: \p{L}+)?)(?=[).]|$|, )/gu)].flatMap(([, words = '']) =>
      words.toLowerCase().split(' ').every(isStray) ? words : [],
    ),
  );
}

/** What a trait or an effect is about, apart from its figures. */
function kindsOf(each: Trait | PowerEffect): string[] {
  if (each.kind === 'defence') return [`defence ${each.against?.filter((fact) => fact !== 'weapon').toSorted() ?? ''}`];
  if (each.kind === 'immunity')
    return [...(each.conditions ?? []), ...(each.threats ?? [])].map((id) => `immunity ${id}`);
  if (each.kind === 'modifier') return [`modifier ${each.to}`];
  if (each.kind === 'harm') return [`harm ${each.type ?? ''}`];
  return [each.kind === 'condition' ? each.condition : each.kind];
}

const shareAKind = (read: (Trait | PowerEffect)[], own: (Trait | PowerEffect)[]): boolean =>
  read.flatMap(kindsOf).some((kind) => own.flatMap(kindsOf).includes(kind));

/** The referee may have changed its figures since, so only its kind has to agree. */
function isAlike(read: Power, power: Power): boolean {
  if (read.on === 'always') return power.on === 'always' && shareAKind(read.traits, power.traits);
  if (read.on === 'cast') return power.on === 'cast' && power.spellId === read.spellId;
  return power.name === read.name || (power.on === read.on && shareAKind(read.effects, effectsOf(power)));
}

function isPlayed({ powers = [], tags = [] }: Creature, reading: PowerReading): boolean {
  return (
    (!reading.tag || tags.includes(reading.tag)) &&
    reading.powers.every((read) => powers.some((power) => isAlike(read, power)))
  );
}

/** The books give a second asterisk for what takes someone out at a stroke. */
const asterisksFor = (power: Power): number =>
  either(effect('death', 'drain'), gives('petrified'), saved('breath'))(power) ? 2 : 1;

function signsIn(clause: string): Sign[] {
  const matching = (signs: Sign[]): Sign[] => signs.filter(([, , words]) => words.test(affirmed(clause)));
  const defences = matching(DEFENCES).slice(0, 1);
  const named = [...defences, ...matching(RIDERS).filter(([id]) => defences.length === 0 || id === 'regeneration')];
  return named.length > 0 ? named : matching(UNNAMED).slice(0, 1);
}

const idFor = (name: string): string =>
  folded(name)
    .match(/[a-z]+/g)
    ?.join('-') ?? 'power';

function doubtsOf(creature: Creature, readings: PowerReading[]): Doubt[] {
  const { powers = [], asterisks = 0, routines } = creature;
  const doubts = new Map<string, Doubt>();
  const raise = (id: string, name: string, words: string): void => {
    if (!doubts.has(id)) doubts.set(id, { id, name, words: cut(words, LONGEST_WORDS) });
  };
  const read = readings.flatMap(({ words, powers: its }) => clausesIn(words).map((clause) => ({ clause, its })));
  // The breath that plays one reading cannot stand for a gaze as well, nor for a save that is called for elsewhere.
  const spare = powers.filter((power) => !readings.some((each) => each.powers.some((read) => isAlike(read, power))));
  const doubt = (clause: string, signs: Sign[]): void => {
    for (const [id, name, , account] of signs) {
      const isItsOwnRule =
        id === 'special-attack' && /\b(?:must save|(?<!automatically )save (?:vs|versus|or))\b/i.test(clause);
      if (!(isItsOwnRule ? spare : powers).some(account)) raise(id, name, clause);
    }
  };
  for (const clause of [...clausesIn(creature.special), ...rulesDescribed(creature), ...tellingStrikes(creature)]) {
    // Among the words that were read as a power, only a second rider is in doubt. "Elves are unaffected" is not.
    const within = read.filter((each) => clause.includes(each.clause));
    const mayHideARider = within.some(({ its }) => its.some(doesSomething));
    doubt(
      clause,
      signsIn(clause).filter((sign) => within.length === 0 || (mayHideARider && RIDERS.includes(sign))),
    );
    // One item of a list being read says nothing of the others.
    const others = within.reduce((rest, each) => rest.replace(each.clause, ''), clause);
    if (within.length > 0)
      for (const item of others.split(','))
        doubt(
          item.trim(),
          signsIn(item).filter((sign) => !UNNAMED.includes(sign)),
        );
  }
  for (const reading of readings.filter((each) => !isPlayed(creature, each))) {
    const [{ name = 'Undead', on: trigger = 'always' } = {}] = reading.powers;
    const signs = clausesIn(reading.words).flatMap(signsIn);
    const [sign] = reading.tag ? [] : signs.filter((each) => !UNNAMED.includes(each));
    // Any poison may be the referee's own version of this one, but no other immunity stands for this one.
    if (sign && trigger !== 'always' && spare.some(sign[3])) continue;
    raise(sign?.[0] ?? idFor(name), sign?.[1] ?? name, reading.words);
  }
  // Basic Fantasy stars the name of whatever only special weapons can harm.
  if (creature.name.endsWith('*') && !powers.some(trait('defence'))) raise('defence', 'Defences', creature.name);
  const isUnread = (words: string): boolean =>
    signsIn(words).length === 0 && !readings.some((each) => each.words.includes(words));
  if (!spare.some(doesSomething))
    for (const words of strayInDamage(creature).filter(isUnread)) raise('special-attack', 'Special attack', words);
  // The poison of a bite is not what a harmless spit is for.
  const isFor =
    (strike: string): Account =>
    (power) =>
      power.on === 'hit' ? (power.strike ?? strike) === strike : doesSomething(power);
  const harmless = routines
    .flatMap(({ strikes }) => strikes)
    .find(({ name, damage }) => damage === '0' && !powers.some(isFor(name)));
  if (harmless && doubts.size === 0)
    raise('special-attack', 'Special attack', `${harmless.name}, which does no damage`);
  // A doubt in words is taken to be what an asterisk stands for, so that settling it settles both.
  const accounted = powers.reduce(
    (sum, power) => sum + asterisksFor(power),
    doubts.size + (creature.tags?.includes('undead') ? 1 : 0),
  );
  if (asterisks > accounted)
    raise('asterisks', 'Asterisk', `Hit Dice ${hitDiceText(creature.hitDice)}${'*'.repeat(asterisks)}`);
  return [...doubts.values()].filter(({ id }) => !creature.settled?.includes(id));
}

/** Empty when a forecast of it can be trusted. */
export function unsettledOf(creature: Creature): Doubt[] {
  return doubtsOf(creature, readPowers(creature, []));
}

export interface Offer extends Doubt {
  /** The powers in its own words that would settle it. Null where the referee has to choose one. */
  reading: PowerReading | null;
}

export function unplayedReadings(creature: Creature, spells: readonly SpellEntry[]): PowerReading[] {
  return readPowers(creature, spells).filter((reading) => !isPlayed(creature, reading));
}

export function offersFor(creature: Creature, spells: readonly SpellEntry[]): Offer[] {
  const readings = unplayedReadings(creature, spells);
  const doubted = readPowers(creature, []);
  const left = readings.map((reading) => doubtsOf({ ...creature, ...withReadings(creature, [reading]) }, doubted));
  return doubtsOf(creature, doubted).map((doubt) => {
    const reading = readings.find(
      (_, index) => !left[index]?.some(({ id, words }) => id === doubt.id && words === doubt.words),
    );
    return reading ? { ...doubt, words: cut(reading.words, LONGEST_READ_WORDS), reading } : { ...doubt, reading: null };
  });
}
