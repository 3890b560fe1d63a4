/** What one sentence says is simply true of a creature: what it withstands, and its standing bonuses. */
import type { ConditionId } from '../../../model/powers/condition-kinds';
import type { Trait, TraitOf } from '../../../model/powers/trait';
import type { HarmFact, HarmType } from '../../../model/powers/vocabulary';
import { HARM_WORDS, isItself, UNPLAYED_TERMS, type Wording } from './wording';

const HARMED = '(?:harmed|hurt|hit|damaged|wounded|struck|affected|injured)';
const GATES = [
  `only (?:be )?${HARMED} (?:by|with) (.*)`,
  `${HARMED} only (?:by|with) (.*)`,
  '(?:immune to|unharmed by|unaffected by) all (?:(?:forms of |other )?(?:attacks?|damage|harm|weapons) )?(?:except|but|save) (.*)',
  '(?:only takes damage|takes damage only) from (.*)',
  '(?:immune to|unharmed by) weapons (?:of )?(?:less than|below|under) (.*)',
  String.raw`\bonly ((?:(?!who |and (?:hit|harm))[^.;])*?) (?:can |will |may )?(?:harms?|hurts?|hits?|wounds?|damages?|affects?)(?: it| them| this| an? | the |\.|$)`,
  String.raw`^(?:requires |needs )?(.*?(?:silver|magic|weapons?)(?: or \w+)?(?: weapons?)?) (?:is |are )?(?:needed |required )?to (?:be )?(?:hit|harm)\b(.*)`,
];
const WITHSTANDS = String.raw`\b(?:immun(?:e|ity|ities)|invulnerable|impervious|unharmed|unaffected|(?:cannot|can't|not|never) (?:be )?${HARMED})(?: to| by| from)?:? (.*)`;
const EXCEPT = /\b(?:except|other than|unless|but|not)\b/;
const MUNDANE = /non-?magic|\bnormal\b|mundane|ordinary|unenchanted/;

const FACTS: [HarmFact, RegExp][] = [
  ...HARM_WORDS,
  ['slash', /\bedged|\bslashing|\bsharp|\bcutting/],
  ['pierce', /\bpiercing|\bpointed|\bsharp|\bstabbing/],
  ['bludgeon', /\bblunt|bludgeon/],
  ['missile', /(?<!magic )\b(?:missile|arrow)/],
  ['dart', /magic missile/],
  ['holy', /holy water/],
];
const MATERIALS: [HarmFact, RegExp][] = [
  ['silver', /silver/],
  ['iron', /\biron/],
  ['magic', /(?<!non-?)magic|enchanted|\bspells?\b|\+\d/],
];
const CONDITIONS: [ConditionId, RegExp][] = [
  ['asleep', /\bsleep|\bmind/],
  ['charmed', /\bcharm|\bmind/],
  ['held', /\bhold\b|\bmind/],
  ['frightened', /\bfear/],
  ['paralysed', /paralys/],
  ['petrified', /petrif|to stone/],
  ['diseased', /disease/],
];

const namedIn = <Id>(text: string, signs: [Id, RegExp][]): Id[] =>
  signs.filter(([, sign]) => sign.test(text)).map(([id]) => id);

function gateIn(words: Wording): Trait[] {
  const passing = GATES.map((gate) => new RegExp(gate).exec(words.text)?.slice(1).join(' ')).find(Boolean) ?? '';
  const unless = namedIn(passing.replace(/cold[ -](?:forged |wrought )?iron/, 'iron'), [...MATERIALS, ...FACTS]);
  if (unless.length === 0) return [];
  const plus = words.takeNumber(/\+(\d)\b|to hit \((\d)\)/) ?? 1;
  // No book has a gate that silver or iron passes and magic does not.
  if (unless.some((fact) => fact === 'silver' || fact === 'iron') && !unless.includes('magic')) unless.push('magic');
  // What it takes to hit says nothing of burning oil.
  const isOfWeapons = words.has(/\bhit\b|(?:to|by) (?:all )?weapons/) && namedIn(passing, HARM_WORDS).length === 0;
  return [
    { kind: 'defence', ...(isOfWeapons && { against: ['weapon'] }), unless, ...(plus > 1 && { plus }), takes: 'none' },
  ];
}

/** Each item of a list is mundane or not by itself, as in "normal cold and all fire". */
function defencesAgainst(list: string, takes: TraitOf<'defence'>['takes']): Trait[] {
  const [items = '', exceptions = ''] = list.split(EXCEPT);
  const passing = namedIn(exceptions, MATERIALS);
  const factsOf = (item: string): HarmFact[] => {
    const facts = namedIn(item, [...FACTS, ...MATERIALS.filter(([material]) => material !== 'magic')]);
    return facts.length === 0 && /weapon/.test(item) && !/breath/.test(item) ? ['weapon'] : facts;
  };
  const parts = items.replace(/\b(fire|cold) (?:and|or) (?=\w+-based)/, '$1, ').split(/,| and | or /);
  return [false, true].flatMap((isMundane): Trait | [] => {
    let against = [...new Set(parts.filter((item) => MUNDANE.test(item) === isMundane).flatMap(factsOf))];
    if (against.length > 1)
      against = against.filter(
        (fact) => fact !== 'weapon' || !against.some((each) => /slash|pierce|bludgeon/.test(each)),
      );
    const unless = [...new Set<HarmFact>([...passing, ...(isMundane ? (['magic'] as const) : [])])];
    return against.length > 0 ? { kind: 'defence', against, ...(unless.length > 0 && { unless }), takes } : [];
  });
}

const SHARES: [TraitOf<'defence'>['takes'], string][] = [
  ['half', '(?:half|1/2|½)'],
  ['double', '(?:double|twice)'],
  ['none', '(?:none|no damage)'],
];

/** Where a list of what it withstands ends, and something else is said. */
const CLAUSE_END =
  /;|,? but (?!not )|,? and (?=even |[\w -]{3,30} (?:do|does|deals?|inflicts?|causes?) only )|(?:,? and|,) (?=(?:\w+ )?(?:suffers?|takes?|ha(?:s|ve)|is|are|do|does|heals?) |(?:none|half|double|no damage|vulnerable|susceptible|resistant|weak|harmed|hurt|healed) )/;

function sharesIn(clause: string): Trait[] {
  // "Its breath does half damage to those who save" is what it deals.
  if (/\bsav(?:e|ing)|damage (?:to|against|on) (?!it\b|them\b)/.test(clause)) return [];
  return SHARES.flatMap(([takes, share]): Trait[] => {
    if (new RegExp(`^all damage (?:is )?(?:reduced by )?${share}`).test(clause)) return [{ kind: 'defence', takes }];
    const [, after, before] =
      new RegExp(
        String.raw`\b${share}(?: normal)?(?: damage)? (?:from|by) (.*)|^([^:]*?),? (?:which |only )?(?:do|does|deals?|inflicts?|causes?) (?:it )?(?:only )?${share}`,
      ).exec(clause) ?? [];
    // In "all weapons other than silver, which does half", the half is of the exception.
    return defencesAgainst(after ?? before?.split(EXCEPT).at(-1) ?? '', takes);
  });
}

function immunitiesIn(clause: string, ownBreath: HarmType | undefined): Trait[] {
  const list =
    new RegExp(WITHSTANDS).exec(clause)?.[1] ??
    /\bno damage from (.*)/.exec(clause)?.[1] ??
    /^(\w+) immunity$/.exec(clause)?.[1] ??
    '';
  // What is proof against all spells but a few is more than a trait can say, and so is a chance of immunity.
  if (/^all\b.*\b(?:except|but)\b/.test(list) || /\d%/.test(clause)) return [];
  if (/own breath/.test(list) && ownBreath === 'poison') return [{ kind: 'immunity', threats: ['poison'] }];
  if (/own breath/.test(list))
    return ownBreath
      ? [
          { kind: 'defence', against: [ownBreath], unless: ['magic'], takes: 'none' },
          { kind: 'defence', against: [ownBreath], takes: 'always-saves' },
        ]
      : [];
  const [items = ''] = list.split(EXCEPT);
  const conditions = namedIn(items, CONDITIONS);
  const isProof = /poison/.test(items);
  const immunity: Trait = {
    kind: 'immunity',
    ...(conditions.length > 0 && { conditions }),
    ...(isProof && { threats: ['poison'] }),
  };
  return [...defencesAgainst(list, 'none'), ...(conditions.length > 0 || isProof ? [immunity] : [])];
}

/** What may follow a bonus. One that hangs on anything else is left to the referee. */
const TERMS: [RegExp, Partial<TraitOf<'modifier'>>][] = [
  [/^(?:,? (?:due to|because|from) .*)?\.?$/, {}],
  [/^ (?:when )?in (?:full |bright |direct )?(?:day|sun) ?light/, { when: 'sunlight' }],
  [/^ (?:against )?(?:humans?|men|people)\b/, { foes: ['person'] }],
  [/^ (?:against|vs) fire/, { harm: ['fire'] }],
  [/^ (?:against|vs) (?:spells|magic)\.?$/, { threats: ['spell'] }],
  [/^ (?:against|vs) poison\.?$/, { threats: ['poison'] }],
];

function modifiersIn(words: Wording, title: string): Trait[] {
  const pattern =
    /^(?:(?:gains?|suffers?|has|have) (?:an? )?)?([+-]\d) ?(?:bonus|penalty)? ?(?:(?:to|on) (?:all )?(hit|attack|sav|damage|initiative)(?:ing throw|e)?s?(?: rolls)?)?([^;]*)/;
  const [, size, rolls = /initiative/.exec(title)?.[0], rest = ''] = pattern.exec(words.text) ?? [];
  const terms = TERMS.find(([sign]) => sign.test(rest.replace(/^(?=\w)/, ' ')))?.[1];
  if (!size || !rolls || !terms) return [];
  const to = rolls === 'sav' ? 'saves' : rolls === 'damage' || rolls === 'initiative' ? rolls : 'attacks';
  const value = Number(words.take(pattern)?.[0]);
  const isWorse = terms.harm && words.take(/(1) extra (?:point|hp)[^.]* per die/);
  const weakness: Trait[] = isWorse ? [{ kind: 'defence', against: terms.harm ?? [], takes: 'more-a-die' }] : [];
  return [{ kind: 'modifier', to, value, ...terms }, ...weakness];
}

const PLAIN_TRAITS: [RegExp, Trait][] = [
  [
    /always (?:loses? (?:the )?initiative|(?:attacks?|strikes?|acts?|go(?:es)?) last)/,
    { kind: 'initiative', goes: 'last' },
  ],
  [
    /always (?:(?:wins?|gains?) (?:the )?initiative|(?:attacks?|strikes?|acts?) first(?! with))/,
    { kind: 'initiative', goes: 'first' },
  ],
  [/\bblood\b.*(?:not|never|no) (?:check )?morale/, { kind: 'fearless', when: 'blood' }],
  [/^(?:never checks? morale|fearless(?:ness)?)\.?$/, { kind: 'fearless' }],
  [/^(?:can )?(?:detects?|sees?) (?:the )?invisib/, { kind: 'finds-the-unseen' }],
];

/** A sentence with one of these is about what the creature withstands, so the poison or charm in it is not its own. */
export const IS_A_DEFENCE = new RegExp(
  `${WITHSTANDS}|${GATES[0]}|${GATES[1]}|immunit|\\bresist(?:s|ant|ance)\\b|(?:half|double) damage from`,
);

export function defencesIn(words: Wording, name: string, ownBreath: HarmType | undefined): Trait[] {
  // "Elves are immune" and "the chief can be hit only by silver" are not of this creature.
  const at = words.text.search(IS_A_DEFENCE);
  if (at > 0 && !isItself(words.text.slice(0, at), name)) return [];
  // A defence that holds only at times, or against some, would be played always.
  // A shape-changer's figures are those of its beast, though.
  const isAtTimes = UNPLAYED_TERMS.test(words.text.replace(/\bin (?:animal|beast|hybrid|were\w*) form/, ''));
  if (isAtTimes || words.has(/%.* (?:against|vs|to) (?!magic|spells|all)|\bcannot\b.*, only by/)) return [];
  if (
    words.has(
      /\bneither\b|\b(?:immune to|unharmed by) (?:magic(?:al)? (?:fire|cold)(?!.*(?:normal|mundane))|[^.;,]* (?:if|when) )/,
    )
  )
    return [];
  const percent = words.takeNumber(/magic resistan\w+\D{0,8}(\d+)|(\d+)% magic resistan|(\d+)% resistant to magic/);
  if (percent) return [{ kind: 'magic-resistance', percent }];
  const gate = gateIn(words);
  words.pass(/1\/2/);
  const clauses = words.text.split(CLAUSE_END).map((clause, index) => {
    const isGate = index === 0 && gate.length > 0;
    return { clause, traits: [...(isGate ? gate : immunitiesIn(clause, ownBreath)), ...sharesIn(clause)] };
  });
  for (const { clause, traits } of clauses) {
    const unread =
      traits.length > 0 ? /\b(?:when|if)\b[^,.]*/ : /.*\b(?:vulnerab|heals?\b|resist|damage|save vs|save or).*/;
    const [left] = unread.exec(clause) ?? [];
    if (left && clauses.some((each) => each.traits.length > 0)) words.leave(left);
  }
  return clauses.flatMap(({ traits }) => traits);
}

/** "Harm creatures in water: Inflict extra 1d8 damage." Foes in a fight are on the ground. */
function extraHarmIn(words: Wording, title: string): Trait[] {
  const [, place] = /\b(?:creatures|foes|opponents|those) (on the ground|in (?:the )?water)$/.exec(title) ?? [];
  const extraDice = place && words.takeOne(/^(?:inflicts?|deals?) (?:an )?(?:extra|additional) (\d+d\d+) damage\.?$/);
  return extraDice ? [{ kind: 'blows', extraDice, ...(place.endsWith('water') && { when: 'water' }) }] : [];
}

export function standingTraitsIn(words: Wording, title: string): Trait[] {
  // "Initiative: Always loses."
  const aboutTitle = `${words.text.replace(/ ?[(.,].*/, '')} ${title}`;
  const plain = PLAIN_TRAITS.filter(([sign]) => words.has(sign) || sign.test(title) || sign.test(aboutTitle)).map(
    ([, trait]) => trait,
  );
  // A fight is fought within the reach of any sense.
  if (plain.some(({ kind }) => kind === 'finds-the-unseen')) words.pass(/\d+'/);
  return [...plain, ...modifiersIn(words, title), ...extraHarmIn(words, title)];
}
