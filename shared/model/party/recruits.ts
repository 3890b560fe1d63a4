import { z } from 'zod';
import { nameSchema } from '../../base/fields';
import { carriedWeaponSchema, characterSchema } from './character';
import { itemsSchema } from './inventory';
import { CLASS_GROUPS } from './lineage';

const group = z.enum(CLASS_GROUPS);
const names = z.array(nameSchema).min(1);

const kitSchema = z.strictObject({
  /** Those who fight in these ways. */
  for: z.array(group),
  armourId: characterSchema.shape.armour.shape.armourId,
  hasShield: z.boolean(),
  /** Each with its shots or throws. */
  weapons: z.array(z.tuple([carriedWeaponSchema.shape.weaponId, carriedWeaponSchema.shape.ammunition])).max(12),
});
export type StartingKit = z.infer<typeof kitSchema>;

/** What a character who is rolled up may be called, and may carry. */
export const recruitsSchema = z.strictObject({
  names: z.strictObject({ human: names, elf: names, dwarf: names, halfling: names }),
  kits: z.array(kitSchema).min(1),
  packs: z.array(itemsSchema.max(50)).min(1),
  tools: z.record(group, itemsSchema.max(50)),
});
export type Recruits = z.infer<typeof recruitsSchema>;
