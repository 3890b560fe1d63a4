import type { Dialect, Fields } from '../stat-block';
import { printedArmour } from './armour';

const ADVANCED_FIELDS = [
  'specialAttacks',
  'specialDefences',
  'magicResistance',
  'intelligence',
  'size',
  'frequency',
] as const;

/** Null when nothing in the block gives it away. The surest signs come first. */
export function dialectOf(fields: Fields): Dialect | null {
  const { morale = '', movement = '', alignment = '', armourClass = '' } = fields;
  const rating = Number.parseInt(morale, 10);
  if ((rating > 12 && rating <= 20) || /^[a-z ]+\(\d+(?:-\d+)?\)|^\d+-\d+$/i.test(morale)) return 'advanced';
  if (/\d'? ?\(\d+'\)|\d0 ?\(\d+\)/.test(movement) || armourClass.includes('[') || (fields.saves && morale))
    return 'basic';
  if (printedArmour(fields).value === 10 || /\d"/.test(movement)) return 'advanced';
  if (/^(?:[LNC][GE]|[LC]N)\b|good|evil/i.test(alignment) || ADVANCED_FIELDS.some((field) => fields[field]))
    return 'advanced';
  if (fields.saves) return 'basic';
  return fields.thac0 && /^\d{1,2}(?![\d'])/.test(movement) ? 'advanced' : null;
}
