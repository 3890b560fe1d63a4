/** The kinds of power that books word in familiar ways, each with how its words are read. */
import type { Creature, Routine } from '../../../model/bestiary/creature';
import type { EffectOf, PowerEffect, Save } from '../../../model/powers/effect';
import type { Deed, Power, Reach } from '../../../model/powers/power';
import type { Trait, TraitOf } from '../../../model/powers/trait';
import { ABILITY_NAMES, type HarmType, type Threat } from '../../../model/powers/vocabulary';
import { isBare } from './denials';
import { damageIn, eachRoundIn, lastingIn, outcomeIn, PETRIFIES } from './outcomes';
import { AMOUNT, chanceIn, durationIn, harmTypesIn, saveIn, UNPLAYED_TERMS, type Wording, yardsOf } from './wording';

type Unnamed<Kind> = Kind extends unknown ? Omit<Kind, 'id' | 'name'> : never;
/** `aim` is what it adds to the attack rolls that this power makes. */
export type PowerParts = Unnamed<Power> & { aim?: Pick<TraitOf<'modifier'>, 'value' | 'mostSize'> };
export type Described = Pick<Creature, 'name' | 'hitDice' | 'routines' | 'special' | 'description'>;

export interface Topic {
  name: string;
  sign: RegExp;
  /** Null where the words say too little to play it. */
  read(words: Wording, creature: Described): PowerParts | null;
  /** A strike that is named for it is no blow of its own. */
  isOwnAction?: true;
}

export const strikesOf = ({ routines }: Described): Routine['strikes'] => routines.flatMap(({ strikes }) => strikes);

const FOES: Reach = { who: 'foes' };
const EVERY_ROUND = /(?:per|each|every|\/) ?round/;
const always = (...traits: Trait[]): PowerParts => ({ on: 'always', traits });
const saved = (save: Save | undefined): { save?: Save } => (save ? { save } : {});
const around = (yards: number): Reach => ({ ...FOES, rangeYards: String(yards), radiusYards: yards });
const feetIn = (words: Wording, pattern: RegExp): number | undefined => {
  const feet = words.takeNumber(pattern);
  return feet && yardsOf(feet);
};

function limitsIn(words: Wording): Partial<Reach> {
  words.setAside(/\b(?:dwar[fv]|halfling|gnome|cleric|paladin)\w* (?:are|is) (?:immune|unaffected)/);
  const isManSized = words.has(/(?:man|human)-?sized? \(?(?:or (?:smaller|less)|creature|victim)/);
  const isSmall =
    words.has(/\b(?:halflings|halfling-sized?|small (?:humanoid|creature|victim)s?)\b/) && words.has(/swallow/);
  return {
    ...(isSmall && { mostSize: 'S' }),
    ...(words.has(/\belves\b[^.]*(?:unaffected|immune|not affected)|(?:except|not|but) elves/) && { except: ['elf'] }),
    ...(words.has(/larger than (?:an? )?ogre|ogre-?sized? or/) ? { mostSize: 'L' } : isManSized && { mostSize: 'M' }),
  };
}

/** Its outcome, and the save against it. */
function deedIn(words: Wording, { hitDice }: Described, threat?: Threat, type?: HarmType): Omit<Deed, 'reach'> | null {
  const outcome = outcomeIn(words, hitDice.count, type);
  if (!outcome) return null;
  const save = saveIn(words, threat ?? outcome.threat);
  const halves =
    outcome.effects.some(({ kind }) => kind === 'harm') &&
    words.has(/(?:\bhal(?:f|ve[sd]?)\b|1\/2|½)(?![ -](?:\w+ )?(?:speed|move|rate|hit points|hp))/);
  return { ...saved(save && { ...save, ...(halves && { halves }) }), effects: outcome.effects };
}

const WHEN_STRUCK =
  /\b(?:if|when) (?:it is )?(?:damaged|struck|hit|wounded) (?:by|with|in)|\bany\w* (?:who )?(?:strik|hit)\w+ it\b/;
const WHEN_FELLED = /(?:^|[:.] |s )when (?:it (?:is )?)?(?:killed|slain|destroyed|dies)/;
const ALL_AROUND = /\b(?:all|any\w*|those|everyone|creatures) within (\d+)'/;

const BY_LOOKING = /\blook\w* (?:at|upon|into)\b|\bmeet\w* \S+ eyes/;

/** It comes with a hit, unless the words give it another way to its victims. */
function rider(words: Wording, deed: Omit<Deed, 'reach'> | null): PowerParts | null {
  if (!deed || words.has(/\b(?:to eat|if eaten|who eats?|ingest|(?:is|if) (?:drunk|eaten)|only (?:the )?(?:fe)?males)/))
    return null;
  if (words.has(WHEN_STRUCK)) {
    if (words.has(/edged|sharp|metal/)) words.guesses.push('It answers any blow in melee, whatever the weapon.');
    return { on: 'struck', reach: FOES, ...deed };
  }
  const isLast = words.has(WHEN_FELLED);
  const yards = feetIn(words, ALL_AROUND) ?? (isLast ? feetIn(words, /(\d+)' radius/) : undefined);
  if (yards && isLast) return { on: 'felled', reach: around(yards), ...deed };
  if (yards && words.has(EVERY_ROUND)) return { on: 'round', reach: around(yards), ...deed };
  if (yards) return { on: 'action', ...usesIn(words), chancePercent: 50, reach: around(yards), ...deed };
  if (isLast) return null;
  const chancePercent = chanceIn(words);
  const natural = words.takeNumber(/(?:roll of|natural) (1\d|20)\b(?!-|d)/);
  return {
    on: 'hit',
    reach: { ...FOES, ...limitsIn(words) },
    ...deed,
    ...(natural && { natural }),
    ...(chancePercent && { chancePercent }),
  };
}

function usesIn(words: Wording): { uses?: number; everyRounds?: number } {
  const everyRounds = words.takeNumber(/(?:(?<=\b)1 times (?:per|every|in)|\bevery) (\d+) rounds/);
  words.pass(/1 times (?:per|every|in) #/);
  const uses = words.takeNumber(/(\d+) ?(?:times|x|×)? ?(?:per |a |each |\/ ?)day|(\d+) times daily/);
  return { ...(uses && { uses }), ...(everyRounds && { everyRounds }) };
}

/** The tracker knows only circles, so a cone or a line becomes one that takes about as many. */
function areaIn(words: Wording): Reach {
  const [shape] = words.take(/' (?:long )?(cone|line|cloud)/) ?? words.take(/\b(cone|line|cloud|bolt)s?\b/) ?? [];
  const across = feetIn(words, /(\d+)' (?:(?:in )?diameter|across)/);
  const radius = feetIn(words, /(\d+)' radius/);
  const length = feetIn(
    words,
    /(\d+)' (?:long|range|(?:cone|line|cloud)\b)|(?:range(?: of)?|within|(?:cone|line)(?: of \w+)?,?|up to) (\d+)'/,
  );
  const width = feetIn(words, /(\d+)' wide/);
  words.pass(/\d+' (?:wide|high|long)|[x×] ?\d+'/);
  const yards = length ?? (radius || words.assume(10, 'how far it reaches, so 10 yards'));
  if (words.has(/\b(?:1|single) (?:target|opponent|victim)/)) {
    words.pass(/1 (?:target|opponent|victim)/);
    return { ...FOES, rangeYards: String(yards) };
  }
  const cloud = length && width ? Math.min(7, Math.round(Math.sqrt((length * width) / Math.PI))) : 7;
  const byShape =
    shape === 'cloud' ? cloud : shape === 'line' || shape === 'bolt' ? 1 : Math.max(2, Math.round(yards / 6));
  return {
    ...FOES,
    rangeYards: String(yards),
    radiusYards: radius ?? (across ? Math.ceil(across / 2) : byShape),
    ...((shape === 'cone' || shape === 'line') && { shape }),
  };
}

export const OPENS_WITH = /\b(?:attacks? first|opens?|begins?) with (?:its|their) breath|\bbreathes? first\b/;

function blast(words: Wording, deed: Omit<Deed, 'reach'> | null): PowerParts | null {
  // A reach cannot be rolled.
  if (words.has(/d\d+(?: ?[x×] ?\d+)?(?:'| yards)/)) return null;
  if (!deed) return null;
  const habits = { chancePercent: chanceIn(words) ?? 50, ...(words.has(OPENS_WITH) && { isUsedFirst: true as const }) };
  return { on: 'action', ...usesIn(words), ...habits, reach: areaIn(words), ...deed };
}

function breath(words: Wording, creature: Described): PowerParts | null {
  const [first, second] = harmTypesIn(words.text);
  const asADragon = (type: HarmType): Omit<Deed, 'reach'> => ({
    save: { threat: 'breath' },
    effects: [words.assume({ kind: 'harm', type }, 'how much harm it does, so as much as it has hit points')],
  });
  const deed = deedIn(words, creature, words.has(PETRIFIES) ? undefined : 'breath');
  const power = blast(words, deed ?? (first && words.has(/\d'/) ? asADragon(first) : null));
  if (power?.on !== 'action' || !power.save || power.effects[0]?.kind !== 'harm') return power;
  if (second && words.has(/ or (?:a )?(?:cone|line|cloud)/))
    words.assume(first, `which of its breaths it uses, so ${first}`);
  return words.has(/to avoid|negat|no damage/) ? power : { ...power, save: { ...power.save, halves: true } };
}

function gaze(words: Wording, creature: Described): PowerParts | null {
  const deed = deedIn(words, creature);
  const reach: Reach = { ...FOES, rangeYards: String(feetIn(words, /(\d+)'/) ?? 10), by: 'gaze' };
  const isAimed = words.take(/\b(1|one|a single) (?:victim|target|opponent|creature|foe)/);
  // The engine has its own rule for averted eyes.
  words.pass(/[^.]*(?:avert|mirror)[^.]*/);
  if (!deed) return null;
  return isAimed || words.has(/\bcharm/)
    ? { on: 'action', isMagic: true, reach: { ...reach, count: '1' }, ...deed }
    : { on: 'round', reach, ...deed };
}

function charm(words: Wording, creature: Described): PowerParts | null {
  const deed = deedIn(words, creature);
  if (words.has(/\btouch|\bkiss|\bbite/) && !words.has(/\bsong|\bsing|\bhear/)) return rider(words, deed);
  const yards = feetIn(words, /(\d+)'/) ?? 20;
  const reach: Reach = words.has(/\bsong|\bsing|\bhear/)
    ? { ...around(yards), by: 'sound' }
    : { ...FOES, rangeYards: String(yards) };
  return deed && { on: 'action', isMagic: true, ...usesIn(words), reach, ...deed };
}

function aura(words: Wording, deed: Omit<Deed, 'reach'> | null, usualYards: number): PowerParts | null {
  // What befalls only those whom it has hold of is no aura.
  if (words.has(/\b(?:caught|held|hugged|seized) (?:in|by) (?!the (?:area|cloud))/)) return null;
  if (words.has(/\b(?:those|any\w+|victims?) (?:hit|touched|struck|bitten)\b/)) return rider(words, deed);
  const reach = around(feetIn(words, /(\d+)'/) ?? usualYards);
  const limits = usesIn(words);
  return deed && (limits.uses ? { on: 'action', ...limits, reach, ...deed } : { on: 'sight', reach, ...deed });
}

function holding(
  words: Wording,
  condition: 'seized' | 'swallowed',
  dice: string | undefined,
  type?: HarmType,
): PowerParts & { on: 'hit' } {
  const endsOn: EffectOf<'condition'>['endsOn'] = words.has(/break\w* free|escape/)
    ? ['source-falls', 'strength-check']
    : ['source-falls'];
  const eachRound = dice && { eachRound: { dice, ...(type && { type }) } };
  return {
    on: 'hit',
    reach: { ...FOES, ...limitsIn(words) },
    effects: [{ kind: 'condition', condition, ...eachRound, endsOn }],
  };
}

export const NEEDS_THE_HELPLESS = 'It follows any hit, whether or not the victim is helpless.';

function hold(words: Wording, { hitDice }: Described): PowerParts | null {
  const dice = eachRoundIn(words) ?? damageIn(words, hitDice.count);
  const natural = words.takeNumber(/(?:roll of|natural) (1\d|20)\b(?!-|d)/);
  if (!dice) return null;
  if (words.has(/\b(?:unconscious|sleeping|helpless|paralysed) victim/)) words.guesses.push(NEEDS_THE_HELPLESS);
  return {
    ...holding(words, 'seized', dice, harmTypesIn(words.text)[0]),
    ...(natural && { natural }),
    ...(words.has(/\bboth\b[^.]*\bhit|\bhit[^.]*\bboth\b/) && { hits: 2 }),
  };
}

function swallow(words: Wording): PowerParts {
  const margin = words.takeNumber(
    /\b(\d) (?:or )?(?:more |higher |greater ){1,2}(?:than|over|above)|\bby (\d) or more/,
  );
  const natural = words.takeNumber(/(?:natural|roll of|on an?) (?:attack roll of )?(1\d|20)\b/);
  words.pass(/(?:,|or|to|-|natural) ?(?:19|20)\b/);
  const dice = eachRoundIn(words) ?? words.assume(undefined, 'what those inside suffer, so nothing');
  // Those who are swallowed strike at -4 by the engine's own rule, and what follows death is no part of a fight.
  words.pass(/-4 to hit|digested in \d+/);
  const roll =
    margin || natural
      ? { ...(margin && { margin }), ...(natural && { natural }) }
      : words.assume({ natural: 20 }, 'on what roll, so a natural 20');
  const held = { ...holding(words, 'swallowed', dice), ...roll };
  const save = words.has(/save vs \w+ or be paralysed/) && saveIn(words, undefined);
  if (!save) return held;
  const numbed: PowerEffect = {
    kind: 'condition',
    condition: 'paralysed',
    endsOn: ['source-falls'],
    ...lastingIn(words),
  };
  return {
    ...held,
    save,
    effects: [...held.effects.map((effect) => ({ ...effect, onSave: 'also' as const })), numbed],
  };
}

function hug(words: Wording, creature: Described): PowerParts | null {
  const hasAPair = creature.routines.some(({ strikes }) => strikes.some(({ count }) => count >= 2));
  const natural = words.takeNumber(/(?:roll of|natural|on(?: an?)?) (1\d|20)\b(?!-|d)/);
  if (!(hasAPair || natural) || words.has(EVERY_ROUND)) {
    // Without a pair of strikes to hang it on, it would follow every hit.
    return words.has(/\bboth\b/) && !hasAPair ? null : hold(words, creature);
  }
  if (!natural && words.has(/\b(?:one|either|any|a single) \w+ hits/)) return null;
  const dice = damageIn(words, creature.hitDice.count) ?? words.takeAmount(/(\d+-\d+)/);
  if (!natural && !words.has(/\bhug|\bboth\b/)) words.assume(2, 'when it happens, so it follows two hits');
  const effects: PowerEffect[] = [{ kind: 'harm', dice: dice ?? '0' }];
  return dice
    ? { on: 'hit', ...(natural ? { natural } : { hits: 2 }), reach: FOES, ...saved(saveIn(words, undefined)), effects }
    : null;
}

function poison(words: Wording, creature: Described): PowerParts | null {
  if (eachRoundIn(words)) return null;
  const deed = deedIn(words, creature, 'poison', 'poison');
  if (deed) return rider(words, deed);
  const save = saveIn(words, 'poison');
  // A weak poison with a bonus to the save kills like any other. Any other hint of less is the referee's to read.
  const isLesser = !isBare(words.text, strikesOf(creature)) || (words.has(/\bweak/) && !save?.bonus);
  if (isLesser || words.caveats.length > 0) return null;
  const effects = words.assume<PowerEffect[]>([{ kind: 'death' }], 'what it does, so it kills');
  return rider(words, { ...saved(save), effects });
}

function drain(words: Wording): PowerParts | null {
  const save = saved(saveIn(words, undefined));
  const ability = ABILITY_NAMES.find((name) => words.has(new RegExp(`\\b(?:${name}|${name.slice(0, 3)})\\b`)));
  if (ability && words.has(/\d (?:\w+ ){0,2}levels?\b/)) return null;
  if (ability) {
    const dice =
      words.takeAmount(`${AMOUNT} (?:points? )?(?:of )?${ability.slice(0, 3)}`) ??
      words.assume('1', 'how much, so 1 point');
    const saps = { ability, dice };
    return rider(words, {
      ...save,
      effects: [
        { kind: 'condition', condition: 'weakened', ...lastingIn(words, { amount: '8', unit: 'turns' }), saps },
      ],
    });
  }
  // A drain is of so many levels, and cannot be rolled.
  if (!words.has(/energy|level|life/) || words.has(/\d[d-]\d+ (?:\w+ ){0,2}levels/)) return null;
  const levels =
    words.takeNumber(/\b(\d) (?:\w+ ){0,2}levels?|drain \((\d)\)/) ??
    (words.has(/\ba level/) ? 1 : words.has(/\bdouble/) ? 2 : words.assume(1, 'how many levels, so one'));
  const toMidpoint = words.has(/half ?way|mid-?point/) || undefined;
  return rider(words, { ...save, effects: [{ kind: 'drain', levels, ...(toMidpoint && { toMidpoint }) }] });
}

const illness = { kind: 'condition', condition: 'diseased' } as const;

function lycanthropy(words: Wording): PowerParts {
  words.pass(/50%|1\/2|\d+d\d+ days/);
  return {
    on: 'hit',
    when: 'bloodied',
    reach: { ...FOES, only: ['person'] },
    effects: [{ ...illness, name: 'Lycanthropy' }],
  };
}

function disease(words: Wording): PowerParts | null {
  const slower =
    words.takeNumber(/(\d+) times (?:slower|as long|longer)/) ?? (words.has(/heal[^.]*\btenth\b/) ? 10 : undefined);
  const traits: Trait[] | undefined = slower
    ? [{ kind: 'slow-healing', percent: Math.round(100 / slower) }]
    : undefined;
  if (!traits && !words.has(/\d|\bsave\b/)) return null;
  const untilDeath = durationIn(words, '(?:dies?|death|fatal|kills? (?:the|its) victim) (?:in|within|after)');
  const course = untilDeath ? { lasts: untilDeath, endsIn: 'death' as const } : lastingIn(words);
  return rider(words, {
    ...saved(saveIn(words, undefined)),
    effects: [{ ...illness, ...course, ...(traits && { traits }) }],
  });
}

function regeneration(words: Wording): PowerParts | null {
  const delayRounds = words.takeNumber(/(\d+) (?:melee )?rounds after/);
  const hitPoints = words.takeNumber(
    /(\d+) ?(?:hp|hit points?|points?)?(?: of damage)?(?: ?\/ ?| (?:per|each|every|a) )(?:round|rd)|regenerat\w+ \(?(\d+)\b(?! ?(?:hp|hit points?)? ?(?:per|\/|a|each) ?(?:turn|hour|day))/,
  );
  if (!hitPoints || words.has(/\d[d-]\d+ (?:hp|hit|point)|(?:every|per) \d+ rounds/)) return null;
  if (words.has(UNPLAYED_TERMS)) return null;
  const limits = words.text
    .split(/[.;]/)
    .filter((clause) =>
      /\b(?:except|not|cannot|never|no|only|unless|but|stop|prevent|halt|kill|destroy|permanent)|^[^:]*\bdamage\b/.test(
        clause,
      ),
    );
  const except = harmTypesIn(
    limits
      .join('.')
      .replace(/\b(?:even|including)\b[^.;]*/g, '')
      .replace(/\bburn\w*/g, 'fire'),
  );
  const risesAfter = durationIn(words, '(?:again|life|rises?) (?:in|after)|disabled for');
  const rises =
    Boolean(risesAfter) ||
    (except.length > 0 && !words.has(/not (?:rise|return|revive)|stays dead|while (?:alive|it lives)/));
  words.pass(/\b0 ?h/);
  return always({
    kind: 'regeneration',
    hitPoints,
    ...(except.length > 0 && { except }),
    ...(rises && { rises }),
    ...(risesAfter && { risesAfter }),
    ...(delayRounds && { delayRounds }),
  });
}

function charge(words: Wording, creature: Described): PowerParts | null {
  // The engine knows how far a charge has to run. A rider's lance is not the mount's own blow.
  words.pass(/\d+(?:'| yards)/);
  if (!words.has(/double damage|damage is doubled/) || words.has(/\blance|\brider/)) return null;
  const doubled = words.takeOne(/(\w+?)s? (?:inflicts?|deals?|do(?:es)?) double/);
  const strike = strikesOf(creature).length > 1 && strikesOf(creature).find(({ name }) => name === doubled)?.name;
  return always({
    kind: 'blows',
    ...(strike && { strike }),
    isDoubled: true,
    when: words.has(/surpris/) ? 'surprise' : 'charge',
  });
}

function trample(words: Wording, creature: Described): PowerParts | null {
  const value = words.takeNumber(/(\+\d) (?:bonus )?to hit/);
  if (creature.routines.some(({ strikes }) => strikes.some(({ name }) => /trampl/.test(name)))) {
    words.pass(/\d+d\d+/);
    return value ? always({ kind: 'modifier', to: 'attacks', value, strike: 'trample', mostSize: 'M' }) : null;
  }
  const [chancePercent, dice] = [chanceIn(words), damageIn(words, creature.hitDice.count)];
  const leastNumber = words.takeNumber(/(\d+) or more/);
  const { mostSize } = limitsIn(words);
  if (!dice) return null;
  return {
    on: 'action',
    ...(leastNumber && { leastNumber }),
    ...(value && { aim: { value, ...(mostSize && { mostSize }) } }),
    chancePercent: chancePercent ?? 50,
    reach: { ...FOES, needsHit: true },
    effects: [{ kind: 'harm', dice, type: 'bludgeon' }],
  };
}

/** Any power at all whose words say when it happens and what it does. */
export function anyPower(words: Wording, creature: Described, isOnAStrike: boolean): PowerParts | null {
  if ([WHEN_STRUCK, WHEN_FELLED, ALL_AROUND].some((way) => words.has(way)))
    return rider(words, deedIn(words, creature));
  if (isOnAStrike) {
    words.pass(/\d+' range|range:? \d+'|within \d+'|1 opponent/);
    return words.has(EVERY_ROUND) ? hold(words, creature) : rider(words, deedIn(words, creature));
  }
  return words.has(/\d' (?:long|cone|line|radius)/) && words.has(/\bsave\b/)
    ? blast(words, deedIn(words, creature))
    : null;
}

/** Whatever befalls those who look at it is a gaze, though the word is not used. */
const plainRider: Topic['read'] = (words, creature) =>
  words.has(BY_LOOKING) ? gaze(words, creature) : rider(words, deedIn(words, creature));

export const REGENERATION: Topic = { name: 'Regeneration', sign: /regenerat/, read: regeneration };

export const LYCANTHROPY: Topic = { name: 'Lycanthropy', sign: /lycanthropy/, read: lycanthropy };

export const BREATH: Topic = {
  name: 'Breath',
  sign: /(?<!(?:its|their|a|vs) )\bbreath\b|\bbreath(?:es?|ing) (?:fire|frost|a |out)/,
  read: breath,
  isOwnAction: true,
};

/** How it is delivered comes before what it does, so that a petrifying gaze is a gaze. */
export const TOPICS: Topic[] = [
  BREATH,
  { name: 'Gaze', sign: /\bgaze/, read: gaze, isOwnAction: true },
  { name: 'Swallows whole', sign: /\bswallow/, read: swallow, isOwnAction: true },
  REGENERATION,
  {
    name: 'Blood drain',
    sign: /blood.?(?:drain|suck)|(?:drain|suck)\w* (?:the )?blood/,
    read: hold,
    isOwnAction: true,
  },
  ...['Hug', 'Crush', 'Rake', 'Rend'].map(
    (name): Topic => ({ name, sign: new RegExp(`\\b${name}s?\\b`, 'i'), read: hug, isOwnAction: true }),
  ),
  {
    name: 'Hold',
    sign: /constrict|\bsqueez(?!e through)|\bholds? on|\+ hold\b|\battaches|\bgrab/,
    read: hold,
    isOwnAction: true,
  },
  { name: 'Charge', sign: /\b(?:charg(?:e|ing)|swoop|dive)\b/, read: charge },
  { name: 'Trample', sign: /\btrampl|stampede/, read: trample },
  { name: 'Charm', sign: /^charm \w+$|\bcharm(?! person| monster|ed \w+s$)/, read: charm, isOwnAction: true },
  {
    name: 'Stench',
    sign: /\bstench|\bnauseat/,
    read: (words, creature) => aura(words, deedIn(words, creature, 'poison'), 3),
  },
  {
    name: 'Fear',
    sign: /(?<!to )\bfear\b(?! of| fire)|\bterror\b/,
    read: (words, creature) => aura(words, deedIn(words, creature), 20),
  },
  { name: 'Slime', sign: /\b(?:in)?to (?:\w+ )?(?:slime|ooze) (?:in|within|after)/, read: plainRider },
  { name: 'Drain', sign: /\bdrain/, read: drain },
  LYCANTHROPY,
  { name: 'Disease', sign: /disease|\brot(?:s|ting)?\b/, read: disease },
  { name: 'Poison', sign: /(?<!vs )poison|venom/, read: poison },
  { name: 'Petrification', sign: new RegExp(`(?<!vs )(?:${PETRIFIES.source})`), read: plainRider },
  { name: 'Paralysis', sign: /(?<!vs )paralys/, read: plainRider },
  { name: 'Acid', sign: /\bacid\b/, read: (words, creature) => anyPower(words, creature, true) },
];
