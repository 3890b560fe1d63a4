import { z } from 'zod';

/** What the party owns and arranges together. */
export const companySchema = z.strictObject({});
export type Company = z.infer<typeof companySchema>;

export function newCompany(): Company {
  return {};
}
