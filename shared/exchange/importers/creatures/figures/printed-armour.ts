import type { Fields } from '../stat-block';

/** A figure that is no part of dice, a plus on a shield, a share or a spreadsheet's error. */
export const ARMOUR_FIGURE = String.raw`(?<![\w.+#]|#DIV/)((?:- ?)?\d{1,3})(?!\d|d\d|%)`;

/** The armour class that is printed first, if nothing beside it says which way it runs. */
export function bareArmourClass({ armourClass = '', ascendingArmour }: Fields): number | null {
  if (ascendingArmour || /\[ ?\d|^-?\d ?\/ ?[12]\d\b/.test(armourClass)) return null;
  const [, figure] = new RegExp(ARMOUR_FIGURE).exec(armourClass.replace(/^\+(?!\d+ [a-z])/i, '')) ?? [];
  return figure === undefined ? null : Number(figure.replace(' ', ''));
}
