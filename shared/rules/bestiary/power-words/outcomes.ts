/** What the words say befalls a victim. */
import type { ConditionId } from '../../../model/powers/condition-kinds';
import type { EffectOf, PowerEffect } from '../../../model/powers/effect';
import type { Duration } from '../../../model/powers/scaled';
import type { Trait } from '../../../model/powers/trait';
import type { HarmType, Threat } from '../../../model/powers/vocabulary';
import { AMOUNT, durationIn, harmTypesIn, NAMED_SAVE, type Wording } from './wording';

export const PETRIFIES = /petrif|\bturn(?:s|ed|ing)? (?:\w+ ){0,2}(?:in)?to stone/;
const KILLS =
  /\bor (?:die|be (?:slain|killed))|\b(?:causes?|instant|immediate) death|\bfail[^.;]{0,30}\b(?:dies?|death)\b|\b(?:dies?|death) (?:in|within|after) \d|\bdeath (?:gaze|ray|touch)|\bkills\b(?! (?:it|them)\b)/;
const IS_CALLED_DEADLY = /\b(?:deadly|lethal|fatal)\b/;
const OTHER_FATE = /\bor (?:takes?|suffers?|loses?|falls?|sleeps?|be(?:come)? (?!slain|killed))/;
const LOSES_ABILITY =
  /\d (?:points? )?(?:of )?(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b/;
const EACH_ROUND = String.raw`(?: ?\/ ?(?:round|rd)| (?:per|each|every|a) (?:\w+ )?round)`;
const DAMAGE = `(?: (?:extra|additional|automatic|more|hit points?|hp|points?|of|fire|cold|acid|poison))* ?(?:damage|dmg|hp|hit points?|points?)(?: automatically)?`;

const turns = (amount: string): Duration => ({ amount, unit: 'turns' });
const rounds = (amount: string): Duration => ({ amount, unit: 'rounds' });

/** With its usual save, and how long it usually lasts if it ends by itself. The gravest come first. */
const CONDITIONS: [ConditionId, RegExp, Threat, Duration?][] = [
  ['petrified', PETRIFIES, 'petrification'],
  ['charmed', /\bcharm/, 'spell'],
  ['paralysed', /paralys/, 'paralysis', turns('2d4')],
  ['asleep', /unconscious|\b(?:falls?|be put|puts? \w+) (?:a|to )sleep|\bsleep\b/, 'spell', turns('4d4')],
  ['stunned', /\bstun|unable to act/, 'paralysis', rounds('1d4')],
  ['frightened', /\b(?:or|must) (?:flee|run)\b|\bfear\b|\bterror\b|\bpanic/, 'spell', rounds('2d4')],
  ['blinded', /\bblind(?:s|ed|ness|ing)\b/, 'paralysis', turns('1')],
  ['confused', /\b(?:causes? confusion for|be(?:come)? confused)/, 'spell', rounds('2d4')],
  ['slowed', /\bslow(?:s|ed|ing)\b/, 'spell', rounds('2d4')],
  ['too-weak', /no physical activity|incapacitat|bedridden/, 'poison', turns('1d6')],
];

/** "-2 to attack rolls and saves" */
function penaltiesIn(words: Wording): Trait[] {
  const [value, rolls = ''] =
    words.take(/(?<!\w)(-\d) (?:penalty )?(?:to|on) ((?:all |their )?(?:hit|attack)[^.;\d]*)/) ?? [];
  const kinds = value ? (['attacks', ...(/\bsav/.test(rolls) ? (['saves'] as const) : [])] as const) : [];
  return kinds.map((to) => ({ kind: 'modifier', to, value: Number(value) }));
}

export function lastingIn(words: Wording, usual?: Duration): { lasts?: Duration } {
  const isForGood = words.has(/\bpermanent|\buntil (?:\w+ )?(?:cured|dispelled|removed)/);
  const lasts =
    durationIn(words, String.raw`for|lasts|lasting|\(|paralysis:?|paralysed|sleeps?|flees?|blinded|stun\w*`) ??
    durationIn(words, String.raw`(?:recover|back|return|wears? off|ends?|fades?|restored|regained)\w* (?:after|in)`) ??
    (usual &&
      !isForGood &&
      words.assume(
        usual,
        `how long it lasts, so it is ${usual.amount} ${usual.amount === '1' ? usual.unit.slice(0, -1) : usual.unit}`,
      ));
  return lasts ? { lasts } : {};
}

export function eachRoundIn(words: Wording): string | undefined {
  return words.takeAmount(`${AMOUNT}(?:${DAMAGE})?${EACH_ROUND}`);
}

/** Dice need no word after them, but a plain number does, or it might be a range or a count. */
export function damageIn(words: Wording, hitDice: number): string | undefined {
  const die = words.takeOne(/\b(1?d\d+)(?: points)?(?: of)?(?: damage)? (?:per|for each) (?:hd|hit di)/);
  if (die) return `${Math.max(1, Math.floor(hitDice))}${die.replace(/^1/, '')}`;
  return (
    words.takeAmount(`${AMOUNT}${DAMAGE}`) ??
    words.takeAmount(
      /(?<![\w+-]|\d on (?:an? )?)(\d*d\d+(?: ?[+-] ?\d+)?)(?![\d+]| roll| ?[x×']| (?:\w+ )?(?:yard|round|turn|hour|day|week|month|minute|level))/,
    )
  );
}

export interface Outcome {
  effects: PowerEffect[];
  /** What it is usually saved against. Plain harm has no save. */
  threat?: Threat | undefined;
}

/** The harm to those who save is taken first, so that it is not mistaken for what befalls the rest. */
export function outcomeIn(words: Wording, hitDice: number, type?: HarmType): Outcome | null {
  const dice = words.takeAmount(
    `(?:who save|successful save (?:means|still|reduces))[a-z ]{0,20} ${AMOUNT}${DAMAGE}|${AMOUNT}(?:${DAMAGE})? (?:on a successful save|if (?:the |a )?save (?:is made|succeeds))`,
  );
  const outcome = consumedIn(words) ?? failureIn(words, hitDice, type);
  if (!outcome || !dice) return outcome;
  return { ...outcome, effects: [...outcome.effects, { kind: 'harm', dice, ...(type && { type }), onSave: 'only' }] };
}

/** "Turns flesh into green slime in 1d4 rounds", perhaps after so many rounds of contact. */
function consumedIn(words: Wording): Outcome | null {
  const lasts = durationIn(words, String.raw`\b(?:in)?to (?:\w+ )?(?:slime|ooze) (?:in|within|after)(?: a further)?`);
  if (!lasts) return null;
  const delay = lasts.unit === 'rounds' && words.has(/a further/) && words.takeNumber(/\bfor (\d+) rounds/);
  words.guesses.push('It runs its course as a disease, which you end if it is burnt or scraped off.');
  const amount = delay ? `${lasts.amount}+${delay}` : lasts.amount;
  return { effects: [{ kind: 'condition', condition: 'diseased', lasts: { ...lasts, amount }, endsIn: 'death' }] };
}

function failureIn(words: Wording, hitDice: number, type?: HarmType): Outcome | null {
  const told = words.text.replace(new RegExp(NAMED_SAVE, 'g'), 'save');
  if (LOSES_ABILITY.test(told)) return null;
  if (KILLS.test(told) || (IS_CALLED_DEADLY.test(told) && !OTHER_FATE.test(told))) {
    // Two fates are two powers, or one with more to it than can be read.
    if (OTHER_FATE.test(told)) return null;
    const lasts =
      durationIn(words, '(?:dies?|death) (?:in|within|after)') ??
      durationIn(words, String.raw`\bdies?(?= \S+ \w+ later)`);
    const slow: PowerEffect = { kind: 'condition', condition: 'poisoned', ...(lasts && { lasts }), endsIn: 'death' };
    return { effects: [lasts ? slow : { kind: 'death' }], threat: 'death' };
  }
  // One who is too weak to act is out of the fight at any speed.
  if (!/no physical activity/.test(told)) words.setAside(/half (?:speed|move\w*)/);
  const harmType = harmTypesIn(told)[0] ?? type;
  const isByHitPoints = words.has(/equal to [^.]{0,40}(?:hit point|\bhp\b)/);
  const dice = isByHitPoints ? undefined : damageIn(words, hitDice);
  const harm: EffectOf<'harm'>[] =
    dice || isByHitPoints ? [{ kind: 'harm', ...(dice && { dice }), ...(harmType && { type: harmType }) }] : [];
  const [condition, , threat, usual] = CONDITIONS.find(([, sign]) => sign.test(told)) ?? [];
  if (condition === 'charmed')
    return {
      effects: [{ kind: 'condition', condition, savesAgain: { threat: 'spell', every: 'by-intelligence' } }],
      threat,
    };
  if (condition)
    return { effects: [...harm, { kind: 'condition', condition, ...(usual && lastingIn(words, usual)) }], threat };
  const traits = penaltiesIn(words);
  if (traits.length === 0) return harm.length > 0 ? { effects: harm } : null;
  return { effects: [...harm, { kind: 'condition', condition: 'weakened', ...lastingIn(words, turns('1')), traits }] };
}
