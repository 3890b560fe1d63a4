/** Defence is always worked out descending. These turn it to and from the way that the table speaks of it. */

import { type Modifier, negated, sumOf } from '../../dice/modifier';
import { minus } from '../../text/wording';
import type { Rules } from '../rule-set';
import type { Figure } from './derived-numbers';

/** It is its own inverse, so it also reads what a person typed. */
export function spokenDefence(rules: Rules, defence: number): number {
  const base = rules.set.ascendsFrom?.(rules) ?? null;
  return base === null ? defence : base - defence;
}

export function shownDefence(rules: Rules, figure: Figure, parts: Modifier[] = figure.parts): Figure {
  const base = rules.set.ascendsFrom?.(rules) ?? null;
  const shown = base === null ? parts : [{ label: 'Ascending', value: base }, ...negated(parts)];
  return { ...figure, parts: shown, value: sumOf(shown) };
}

/** "4C" */
export function figureText({ value, suffix = '' }: Figure): string {
  return `${minus(value)}${suffix}`;
}
