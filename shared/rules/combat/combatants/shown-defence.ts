/** Defence is always worked out descending. These turn it to and from the way that the table speaks of it. */

import { type Modifier, negated, sumOf } from '../../../base/dice/roll';
import { minus } from '../../../base/text/wording';
import { damageTypeSchema } from '../../../model/powers/vocabulary';
import type { Figure } from '../../figure';
import type { Rules } from '../rule-set';

/** It is its own inverse, so it also reads what a person typed. */
export function spokenDefence(rules: Rules, defence: number): number {
  const base = rules.set.defence.ascendsFrom?.(rules) ?? null;
  return base === null ? defence : base - defence;
}

export function shownDefence(rules: Rules, figure: Figure, parts: Modifier[] = figure.parts): Figure {
  const base = rules.set.defence.ascendsFrom?.(rules) ?? null;
  const shown = base === null ? parts : [{ label: 'Ascending', value: base }, ...negated(parts)];
  return { ...figure, parts: shown, value: sumOf(shown) };
}

/**
 * "4C", or "4/4/2" against slash, pierce and bludgeon. A blow of no type meets the first of those, or else the figure
 * in brackets, as in "9/8/7 (8)".
 */
export function figureText({ value, suffix = '', byType }: Figure): string {
  const typed = byType ? damageTypeSchema.options.map((type) => byType[type]) : [];
  if (typed.every((each) => each === value)) return `${minus(value)}${suffix}`;
  return `${typed.map(minus).join('/')}${typed[0] === value ? '' : ` (${minus(value)})`}`;
}

/** Lines to follow a figure's working. */
export function casesOf({ byType }: Figure): Modifier[] {
  return Object.entries(byType ?? {}).map(([type, value]) => ({ label: `Against ${type}`, value }));
}
