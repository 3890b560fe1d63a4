import type { Fields, StatBlock } from '../stat-block';
import { looksLikeField } from './block-names';
import { fieldsHeaded } from './sheet-blocks';

export type Pair = readonly [label: string, value: string];

/** A record's stat block, or null when it has too few figures. A label may be in any case, as `hit_dice` or `hitDice`. */
export function blockFromPairs(pairs: readonly Pair[], line: number, fallbackName: string): StatBlock | null {
  const filled = pairs.filter(([, value]) => value.trim() !== '');
  const fields: Fields = {};
  for (const [index, field] of fieldsHeaded(filled.map(([label]) => label)).entries())
    if (field) fields[field] = filled[index]?.[1].trim() ?? '';
  const hasArmour = Boolean(fields.armourClass ?? fields.ascendingArmour);
  const hasDice = Boolean(fields.hitDice ?? fields.hitPoints);
  const fights = Boolean(fields.attacks ?? fields.damage);
  if ([hasArmour, hasDice, fights].filter(Boolean).length < 2) return null;
  return {
    line,
    name: fields.name ?? fallbackName,
    isNameGuessed: fields.name === undefined || looksLikeField(fields.name),
    fields,
    sourceText: filled.map(([label, value]) => `${label}: ${value}`).join('\n'),
  };
}
