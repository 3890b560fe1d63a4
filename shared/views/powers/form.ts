/** The form of a power, a spell or a trap, drawn from its schema: a line for each part, with only the fields in use. */

import { z } from 'zod';
import { parseDice } from '../../base/dice/parse-dice';
import { refuse } from '../../base/refusal';
import { typedNumber } from '../../base/text/typed-number';
import { capitalised } from '../../base/text/wording';
import { hitDiceText, readHitDice } from '../../model/bestiary/creature';
import { amountDiceSchema, durationSchema, scaledSchema } from '../../model/powers/scaled';
import { hitDiceSchema } from '../../model/powers/vocabulary';
import { lengthIn, rateText, typedMovement, yardsOf } from '../../rules/combat/speech';
import type { Voice } from '../speech';
import { amountText, convertedAmount, durationText } from './amounts';
import { CHOICES, CHOICES_BY_SCHEMA, EFFECT_NAMES, FIELDS, TRAIT_NAMES, TRIGGERS, USUAL_KEYS } from './field-words';
import { readDuration, readScaled } from './typed-amounts';

export interface FormChoice {
  id: string;
  label: string;
}

/** What the fields that name something outside the power can be set to. */
export type FormNames = Record<'strike' | 'spellId' | 'creatureId', FormChoice[]>;

/** The whole record as a change would leave it. It refuses one that cannot be made, with the reason. */
type Change<Whole, Given = void> = (given: Given) => Whole;

type Control<Whole> =
  | { kind: 'text'; text: string; set: Change<Whole, string> }
  | { kind: 'choice' | 'search'; chosen: string; choices: FormChoice[]; set: Change<Whole, string> }
  | { kind: 'choices'; chosen: string[]; choices: FormChoice[]; set: Change<Whole, string[]> }
  | { kind: 'flag' };

export type FormField<Whole> = Control<Whole> & { id: string; label: string; remove: Change<Whole> | null };

export interface FormOffer<Whole> extends FormChoice {
  /** The id of the field or line that it makes. */
  makes: string;
  add: Change<Whole>;
}

export interface FormLine<Whole> {
  id: string;
  label: string;
  /** It belongs to the line above, as a modifier to its condition. */
  isInner: boolean;
  fields: FormField<Whole>[];
  offers: FormOffer<Whole>[];
  remove: Change<Whole> | null;
}

type Path = (string | number)[];
type Part = Record<string, unknown>;
type Shape = Record<string, z.ZodType>;

const KIND_NAMES: Record<string, string> = { ...EFFECT_NAMES, ...TRAIT_NAMES };
const USUAL = new Map<z.ZodType, unknown>([
  [amountDiceSchema, '1d6'],
  [scaledSchema, '1d6'],
  [durationSchema, { amount: '1d6', unit: 'rounds' }],
  [hitDiceSchema, { count: 4, bonus: 0 }],
]);
/** These reach whoever was hit, or struck the blow. */
const AIMLESS_TRIGGERS: unknown[] = ['hit', 'struck'];
const AIMING_KEYS = ['who', 'rangeYards', 'radiusYards', 'shape', 'count', 'hitDice', 'needsHit', 'by'];

// Zod types the parts of a schema as its core's, though they are whole schemas.
const bare = (schema: z.ZodType) => (schema instanceof z.ZodOptional ? schema.unwrap() : schema) as z.ZodType;
const elementOf = (schema: z.ZodType) => (schema instanceof z.ZodArray ? (schema.element as z.ZodType) : null);
const optionsOf = (schema: z.ZodType) => (schema instanceof z.ZodUnion ? (schema.options as z.ZodType[]) : [schema]);
const shapeOf = (schema: z.ZodType): Shape => (schema instanceof z.ZodObject ? schema.shape : {});
const isPart = (schema: z.ZodType): boolean => !USUAL.has(schema) && optionsOf(schema)[0] instanceof z.ZodObject;

function shapeFor(schema: z.ZodType, part: Part): Shape {
  const fits = ({ kind, on }: Shape): boolean => (kind ?? on)?.safeParse(part.kind ?? part.on).success ?? true;
  return optionsOf(schema).map(shapeOf).find(fits) ?? {};
}

function choicesOf(schema: z.ZodType): FormChoice[] {
  return optionsOf(schema).flatMap((option) => {
    const ids = option instanceof z.ZodEnum ? option.options : option instanceof z.ZodLiteral ? [option.value] : [];
    const names = CHOICES_BY_SCHEMA.get(option);
    return ids.map(String).flatMap((id) => {
      const label = names ? names[id] : (CHOICES[id] ?? id.replaceAll('-', ' '));
      return label ? { id, label } : [];
    });
  });
}

function wordsFor(owner: unknown, key: string): (typeof FIELDS)[string] {
  return FIELDS[`${owner}.${key}`] ?? FIELDS[key] ?? [capitalised(key.replace(/[A-Z]/g, ' $&').toLowerCase())];
}

const namesFor = (names: FormNames, key: string): FormChoice[] | undefined => new Map(Object.entries(names)).get(key);

function newPart(shape: Shape, names: FormNames): Part {
  const kind = shape.kind && choicesOf(shape.kind)[0]?.id;
  const wanted = Object.entries(shape).filter(
    ([key, schema]) => !(schema instanceof z.ZodOptional) || USUAL_KEYS[kind ?? '']?.includes(key),
  );
  return Object.fromEntries(wanted.map(([key, schema]) => [key, newValue(bare(schema), kind, key, names)]));
}

function newValue(schema: z.ZodType, owner: unknown, key: string, names: FormNames): unknown {
  const usual = wordsFor(owner, key)[1] ?? USUAL.get(schema) ?? namesFor(names, key)?.[0]?.id;
  if (usual !== undefined && schema.safeParse(usual).success) return usual;
  const element = elementOf(schema);
  if (element) return [newValue(element, owner, '', names)];
  if (schema instanceof z.ZodLiteral) return schema.value;
  if (schema instanceof z.ZodNumber) return Math.max(1, schema.minValue ?? 1);
  return isPart(schema) ? newPart(shapeOf(schema), names) : choicesOf(schema)[0]?.id;
}

/** Undefined takes it out, and an emptied list of a condition's goes with its last entry. */
function withValue(holder: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const inner = withValue(Object(holder)[step], rest, value);
  if (Array.isArray(holder)) return holder.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner]));
  const isEmptied = Array.isArray(inner) && inner.length === 0 && step !== 'effects';
  const { [step]: _old, ...others } = Object(holder);
  return inner === undefined || isEmptied ? others : { ...Object(holder), [step]: inner };
}

/** How a value that is typed is shown, and read back. */
function typing(schema: z.ZodType, value: unknown): [text: string, read: (text: string) => unknown] {
  if (schema === scaledSchema) return [amountText(scaledSchema.parse(value), undefined), readScaled];
  if (schema === durationSchema) {
    const duration = durationSchema.parse(value);
    return [durationText(duration), (text) => readDuration(text, duration.unit)];
  }
  if (schema === hitDiceSchema) {
    const read = (text: string) => readHitDice(text) ?? refuse('Write hit dice like 4, 4+1 or 1/2, up to 100.');
    return [hitDiceText(hitDiceSchema.parse(value)), read];
  }
  if (schema === amountDiceSchema) return [String(value), (text) => parseDice(text) && text];
  if (Array.isArray(value)) return [value.join(', '), (text) => text.split(/[\s,]+/).map(typedNumber)];
  return [String(value), schema instanceof z.ZodNumber ? typedNumber : String];
}

/** A range that is rolled stays in yards. */
function isInFeet({ lengths }: Voice, key: string, value: unknown): boolean {
  if (key === 'radiusYards') return lengths.area === 'feet';
  if (key !== 'rangeYards' || lengths.range !== 'feet') return false;
  return value === undefined || convertedAmount(scaledSchema.parse(value), Number) !== null;
}

/** The same for a length, a rate or an armour class, as the game in use gives it. Null for any other value. */
function spokenTyping(speech: Voice, key: string, value: unknown): ReturnType<typeof typing> | null {
  if (key === 'armourClass' || key === 'againstMissiles')
    return [String(speech.armourClass(Number(value))), (text) => speech.armourClass(typedNumber(text))];
  if (key === 'movement') return [rateText(speech, Number(value)), (text) => typedMovement(speech, text)];
  if (!isInFeet(speech, key, value)) return null;
  const unmarked = (text: string): string => text.replace(/['’′]|\s*(feet|ft)\b/gi, '');
  const kept = (feet: number): number => (feet > 0 ? Math.max(1, yardsOf('feet', feet)) : feet);
  if (key === 'radiusYards')
    return [String(lengthIn('feet', Number(value))), (text) => kept(typedNumber(unmarked(text)))];
  const yards = scaledSchema.parse(value);
  return [
    amountText(convertedAmount(yards, (each) => lengthIn('feet', each)) ?? yards, undefined),
    (text) =>
      convertedAmount(readScaled(unmarked(text)), kept) ?? refuse('Give the range in feet, like 120, with no dice.'),
  ];
}

export function formFor<Whole extends Part>(schema: z.ZodType<Whole>, whole: Whole, names: FormNames, speech: Voice) {
  const lines: FormLine<Whole>[] = [];
  /** Whole lines that can be added: a save, an effect or a trait. */
  const offers: FormOffer<Whole>[] = [];
  const isTrap = !('on' in whole || 'castingTime' in whole);

  function changed(path: Path, value: unknown): Whole {
    const read = schema.safeParse(withValue(whole, path, value));
    return read.data ?? refuse(read.error?.issues[0]?.message ?? 'That value cannot be used.');
  }

  /** It keeps all that the new trigger has a use for. */
  function triggered(on: string): Whole {
    const shape = shapeFor(schema, { on });
    return changed([], Object.fromEntries(Object.entries({ ...whole, on }).filter(([key]) => key in shape)));
  }

  function control(field: z.ZodType, value: unknown, path: Path, isOptional: boolean): Control<Whole> {
    const key = String(path.at(-1));
    const set = (given: unknown): Whole => changed(path, given);
    const chosen = String(value);
    if (key === 'on') {
      const choices = Object.entries(TRIGGERS).map(([id, label]) => ({ id, label }));
      return { kind: 'choice', chosen, choices, set: triggered };
    }
    if (value === true) return { kind: 'flag' };
    const named = namesFor(names, key);
    if (named) {
      const choices = named.some(({ id }) => id === value) ? named : [{ id: chosen, label: chosen }, ...named];
      return { kind: key === 'strike' ? 'choice' : 'search', chosen, choices, set };
    }
    const choices = choicesOf(elementOf(field) ?? field);
    if (choices.length > 0 && Array.isArray(value)) {
      const setAll = (ids: string[]): Whole =>
        ids.length > 0 || isOptional ? set(ids) : refuse('It needs at least one.');
      return { kind: 'choices', chosen: value, choices, set: setAll };
    }
    if (choices.length > 0) return { kind: 'choice', chosen, choices, set };
    const [text, read] = spokenTyping(speech, key, value) ?? typing(field, value);
    return { kind: 'text', text, set: (typed) => set(isOptional && !typed.trim() ? undefined : read(typed.trim())) };
  }

  function isHidden(path: Path, key: string): boolean {
    if (key === 'id' || key === 'kind') return true;
    if (key === 'castingTime') return !speech.has.includes('casting-time');
    if (key === 'on') return !(String(whole.on) in TRIGGERS);
    if (path[0] !== 'reach') return key === 'name' && whole.on === 'cast';
    if (isTrap) return key === 'who';
    if (AIMLESS_TRIGGERS.includes(whole.on)) return AIMING_KEYS.includes(key);
    return key !== 'who' && Object(whole.reach).who === 'self' && !(key in Object(whole.reach));
  }

  function addLine(partSchema: z.ZodType, part: Part, path: Path, label: string, canGo: boolean): void {
    const remove = canGo ? () => changed(path, undefined) : null;
    const line: FormLine<Whole> = {
      id: path.join('.'),
      label,
      isInner: path.length > 2,
      fields: [],
      offers: [],
      remove,
    };
    lines.push(line);
    const owner = part.kind ?? part.on;
    for (const [key, given] of Object.entries(shapeFor(partSchema, part))) {
      if (isHidden(path, key)) continue;
      const [field, value, at] = [bare(given), part[key], [...path, key]];
      const [usualLabel] = wordsFor(owner, key);
      const label = isInFeet(speech, key, value) ? usualLabel.replace('yards', 'feet') : usualLabel;
      const [element, isOptional, id] = [elementOf(field), field !== given, at.join('.')];
      const isList = element && isPart(element);
      const offered = path.length === 0 && (isList || isPart(field)) ? offers : line.offers;
      if (isList) {
        const list: Part[] = Array.isArray(value) ? value : [];
        const canLoseOne = field.safeParse(list.slice(1)).success;
        for (const [index, each] of list.entries())
          addLine(element, each, [...at, index], KIND_NAMES[String(each.kind)] ?? label, canLoseOne);
        for (const option of optionsOf(element)) {
          const added = newPart(shapeOf(option), names);
          const name = KIND_NAMES[String(added.kind)] ?? label;
          const add = () => changed(at, [...list, added]);
          offered.push({ id: `${id} ${name}`, label: name, makes: `${id}.${list.length}`, add });
        }
      } else if (value === undefined) {
        const added = newValue(field, owner, key, names);
        if (added !== undefined) offered.push({ id, label, makes: id, add: () => changed(at, added) });
      } else if (isPart(field)) addLine(field, Object(value), at, label, isOptional);
      else {
        const remove = isOptional ? () => changed(at, undefined) : null;
        line.fields.push({ id, label, remove, ...control(field, value, at, isOptional) });
      }
    }
  }

  addLine(schema, whole, [], 'castingTime' in whole ? 'Spell' : isTrap ? 'Trap' : 'Power', false);
  return { lines, offers };
}
