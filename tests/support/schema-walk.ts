import { z } from 'zod';

type Schema = z.core.$ZodType;

export interface Field {
  schema: Schema;
  /** Such as "maps.*.places.*.name". */
  path: string;
}

function variantName(union: z.ZodUnion, variant: Schema, index: number): string {
  if (!(union instanceof z.ZodDiscriminatedUnion && variant instanceof z.ZodObject)) return String(index);
  const tag: Schema = variant.shape[union.def.discriminator];
  return [...(tag._zod.values ?? [])].join('|');
}

/** The schemas directly inside one, by field name. "*" is any member of a list or collection. */
function innerFields({ schema, path }: Field): Map<string, Field> {
  const under = (name: string, inner: Schema, step = `.${name}`) =>
    [name, { schema: inner, path: path + step }] as const;
  if (schema instanceof z.ZodObject) {
    return new Map(Object.entries<Schema>(schema.shape).map(([name, inner]) => under(name, inner)));
  }
  if (schema instanceof z.ZodArray) return new Map([under('*', schema.element)]);
  if (schema instanceof z.ZodRecord) return new Map([under('*', schema.valueType)]);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable)
    return new Map([under('?', schema.unwrap(), '')]);
  if (schema instanceof z.ZodUnion) {
    return new Map(
      schema.options.map((each, index) => under(String(index), each, `<${variantName(schema, each, index)}>`)),
    );
  }
  return new Map();
}

/** Every field that a schema allows. A part that is used in several places is entered at the first of them only. */
export function allFields(schema: Schema): Field[] {
  const entered = new Set<Schema>();
  const from = (field: Field): Field[] => {
    if (entered.has(field.schema)) return [field];
    entered.add(field.schema);
    return [field, ...[...innerFields(field).values()].flatMap(from)];
  };
  return from({ schema, path: '' });
}

/** A copy of a valid value, in which `change` has been given each part, innermost first, with the field that it fills. */
export function mapFields(schema: Schema, value: unknown, change: (part: unknown, field: Field) => unknown): unknown {
  const visit = (field: Field | undefined, part: unknown): unknown => {
    if (!field || part === null || part === undefined) return part;
    const inner = innerFields(field);
    if (inner.has('?')) return change(visit(inner.get('?'), part), field);
    if (field.schema instanceof z.ZodUnion) {
      const variant = [...inner.values()].find((each) => z.validate(each.schema, part));
      return change(visit(variant, part), field);
    }
    if (typeof part !== 'object') return change(part, field);
    const entries = Object.entries(part).map(([name, each]) => [name, visit(inner.get('*') ?? inner.get(name), each)]);
    return change(Array.isArray(part) ? entries.map(([, each]) => each) : Object.fromEntries(entries), field);
  };
  return visit({ schema, path: '' }, value);
}
