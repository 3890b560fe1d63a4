import { enablePatches, Immer, type Patch } from 'immer';
import { z } from 'zod';
import { describeInvalidField } from '../../base/invalid-field';
import { refuse } from '../../base/refusal';
import { type Campaign, campaignSchema, type SavedCampaign, seenBy } from './campaign';
import { brokenReference, type KnownRuleSets } from './references';

enablePatches();

// Freezing would walk the whole of a long campaign on its first change.
const patcher = new Immer({ autoFreeze: false });

type Field = keyof SavedCampaign;

/**
 * The campaign after the patches, or a refusal if it would not open again. The given campaign is left alone.
 * Immer keeps the identity of whatever is untouched, so only new objects are validated, however long the campaign.
 */
export function applyChange(campaign: Campaign, patches: readonly Patch[], ruleSets: KnownRuleSets): Campaign {
  const fields = new Set(patches.map(({ path }) => fieldNamed(path[0])));
  const changed = patched(campaign, patches);
  for (const field of fields) validateChanged(campaignSchema.shape[field], campaign[field], changed[field], [field]);
  const broken = brokenReference(changed, ruleSets, campaign);
  return broken ? refuse(broken) : seenBy(changed);
}

function fieldNamed(name: string | number | undefined): Field {
  const isField = typeof name === 'string' && Object.hasOwn(campaignSchema.shape, name);
  return isField ? (name as Field) : refuse(`A campaign has no field called "${name}".`);
}

function patched(campaign: Campaign, patches: readonly Patch[]): SavedCampaign {
  try {
    return patcher.applyPatches(campaign, patches);
  } catch {
    return refuse('The change is to something that is not in the campaign.');
  }
}

/** Goes down to the parts that differ. A schema with checks of its own may compare its parts, and so is given them all. */
function validateChanged(schema: z.core.$ZodType, before: unknown, after: unknown, path: readonly PropertyKey[]): void {
  const hasOwnChecks = Boolean(schema._zod.def.checks?.length);
  if (hasOwnChecks) {
    validate(schema, after, path);
  } else if (schema instanceof z.ZodArray && Array.isArray(before) && Array.isArray(after)) {
    for (let index = 0; index < after.length; index++) {
      // What follows an item that was removed or put back has only moved by one.
      const item = after[index];
      const isUntouched =
        item !== undefined && (item === before[index] || item === before[index + 1] || item === before[index - 1]);
      if (!isUntouched) validate(schema.element, item, [...path, index]);
    }
  } else if (
    schema instanceof z.ZodRecord &&
    schema.keyType instanceof z.ZodString &&
    isCollection(before) &&
    isCollection(after)
  ) {
    for (const id of Object.keys(after)) {
      if (!Object.hasOwn(before, id)) validate(schema, { [id]: after[id] }, path);
      else if (after[id] !== before[id]) validateChanged(schema.valueType, before[id], after[id], [...path, id]);
    }
  } else if (schema instanceof z.ZodObject && isCollection(before) && isCollection(after) && fitsShape(schema, after)) {
    for (const [name, part] of Object.entries<z.core.$ZodType>(schema.shape)) {
      if (after[name] !== before[name]) validateChanged(part, before[name], after[name], [...path, name]);
    }
  } else {
    validate(schema, after, path);
  }
}

function fitsShape({ shape }: z.ZodObject, value: object): boolean {
  return Object.keys(value).every((name) => Object.hasOwn(shape, name));
}

function isCollection(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function validate(schema: z.core.$ZodType, value: unknown, path: readonly PropertyKey[]): void {
  const { error } = z.safeParse(schema, value);
  if (error) refuse(`There is an invalid field ${describeInvalidField(error, path)}`);
}
