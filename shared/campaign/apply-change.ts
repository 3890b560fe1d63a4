import { enablePatches, Immer, type Patch } from 'immer';
import { z } from 'zod';
import { type Campaign, campaignSchema } from './campaign';
import { describeInvalidField } from './invalid-field';
import { brokenReference } from './references';
import { refuse } from './refusal';

enablePatches();

// Freezing would walk the whole of a long campaign on its first change.
const patcher = new Immer({ autoFreeze: false });

type Field = keyof Campaign;

/**
 * The campaign after the patches, or a refusal if it would not open again. The given campaign is left alone.
 * Immer keeps the identity of whatever is untouched, so only new objects are validated, however long the campaign.
 */
export function applyChange(campaign: Campaign, patches: readonly Patch[]): Campaign {
  const fields = new Set(patches.map(({ path }) => fieldNamed(path[0])));
  const changed = patched(campaign, patches);
  for (const field of fields) validateField(field, campaign[field], changed[field]);
  const broken = brokenReference(changed);
  return broken ? refuse(broken) : changed;
}

function fieldNamed(name: string | number | undefined): Field {
  const isField = typeof name === 'string' && Object.hasOwn(campaignSchema.shape, name);
  return isField ? (name as Field) : refuse(`A campaign has no field called "${name}".`);
}

function patched(campaign: Campaign, patches: readonly Patch[]): Campaign {
  try {
    return patcher.applyPatches(campaign, patches);
  } catch {
    return refuse('The change is to something that is not in the campaign.');
  }
}

function validateField(field: Field, before: unknown, after: unknown): void {
  const schema: z.core.$ZodType = campaignSchema.shape[field];
  if (schema instanceof z.ZodArray && Array.isArray(before) && Array.isArray(after)) {
    for (let index = 0; index < after.length; index++) {
      const isUntouched = index < before.length && after[index] === before[index];
      if (!isUntouched) validate(schema.element, after[index], [field, index]);
    }
  } else if (schema instanceof z.ZodRecord && isCollection(before) && isCollection(after)) {
    const touched = Object.entries(after).filter(([id, record]) => record === undefined || record !== before[id]);
    validate(schema, Object.fromEntries(touched), [field]);
  } else {
    validate(schema, after, [field]);
  }
}

function isCollection(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function validate(schema: z.core.$ZodType, value: unknown, path: readonly PropertyKey[]): void {
  const { error } = z.safeParse(schema, value);
  if (error) refuse(`There is an invalid field ${describeInvalidField(error, path)}`);
}
