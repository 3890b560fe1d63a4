/** Armour class and movement, as powers and conditions leave them. */
import type { Sheet } from '../../../model/combat/fight';
import type { Figure } from '../../figure';
import type { Numbers } from './derived-numbers';

function broughtTo(figure: Figure, label: string, value: number): Figure {
  if (value === figure.value) return figure;
  return { ...figure, value, parts: [...figure.parts, { label, value: value - figure.value }] };
}

/** Of several rates the slowest holds, and any doubling or halving comes after. */
export function withAlterations(numbers: Numbers, sheet: Sheet): Numbers {
  const powers = sheet.kind === 'creature' ? (sheet.creature.powers ?? []) : [];
  const all = [
    ...powers.flatMap((power) =>
      power.on === 'always' ? power.traits.map((trait) => ({ name: power.name, trait })) : [],
    ),
    ...(sheet.altered ?? []),
  ];
  if (all.length === 0) return numbers;
  let { defence, movement } = numbers;
  let slowest = Infinity;
  for (const { name, trait } of all) {
    if (trait.kind === 'armour') defence = broughtTo(defence, name, Math.min(defence.value, trait.armourClass));
    if (trait.kind !== 'movement' || trait.movement === undefined) continue;
    slowest = Math.min(slowest, trait.movement);
    movement = broughtTo(movement, name, slowest);
  }
  for (const { name, trait } of all)
    if (trait.kind === 'movement' && trait.isDoubled) movement = broughtTo(movement, name, movement.value * 2);
  for (const { name, trait } of all)
    if (trait.kind === 'movement' && trait.isHalved)
      movement = broughtTo(movement, name, Math.ceil(movement.value / 2));
  return { ...numbers, defence, movement };
}
