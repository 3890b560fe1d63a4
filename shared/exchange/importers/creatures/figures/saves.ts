import { NORMAL_MAN, SAVE_CLASSES, SAVES_AS, type SavesAs, savesAsOf } from '../../../../model/bestiary/saves-as';
import type { HitDice } from '../../../../model/powers/vocabulary';
import { saveAs } from '../../../../rule-sets/basic/numbers';
import type { Account } from '../account';
import type { Layout } from '../layouts';

/** Swords & Wizardry's one saving throw, for a monster of less than one Hit Die up to twelve. */
const TARGETS = [18, 17, 16, 14, 13, 12, 11, 9, 8, 6, 5, 4, 3];
const FIVE = /D ?(\d+),? W ?(\d+),? P ?(\d+),? B ?(\d+),? S ?(\d+)|^(\d+)[/, ]+(\d+)[/, ]+(\d+)[/, ]+(\d+)[/, ]+(\d+)$/;
const EVERY_SAVE: SavesAs[] = [
  NORMAL_MAN,
  ...SAVE_CLASSES.flatMap((each) => Array.from({ length: 36 }, (_, index) => ({ class: each, level: index + 1 }))),
];

function least<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
}

/** Null when it saves by its Hit Dice. */
export function readSaves(account: Account, layout: Layout, { count }: HitDice): SavesAs | null {
  const text = account.field('saves');
  const five = text.take(FIVE)?.filter(Boolean).map(Number);
  const named = text.take(SAVES_AS);
  const level = named ? undefined : text.takeNumber(/\((\d+)(?:\)| ?\/| to )/);
  const lone = named || five || level !== undefined ? undefined : text.takeNumber(/^(\d+)(?![\dd])/);
  // Those of its other grades, and a bonus against one thing.
  if (named || (level ?? lone) !== undefined) text.pass(/(?<=#)(?:(?: ?(?:\/|to|-|or|,) ?[A-Z]{0,2}\d+)+)|\+\d/);

  const isTarget = lone !== undefined && layout.loneSave === 'target';
  if (isTarget && lone <= 20)
    return { class: 'fighter', level: TARGETS.indexOf(least(TARGETS, (target) => Math.abs(target - lone))) };
  if (named || (level ?? lone) !== undefined) {
    const savesAs = isTarget ? null : savesAsOf(named ?? [undefined, 'F', String(level ?? lone)]);
    if (!savesAs) account.doubt('saves', 'It is off the scale.');
    else if (lone !== undefined && lone > count + 4) account.doubt('saves', 'It was taken for a fighter’s level.');
    return savesAs;
  }
  if (!five) return null;
  const missBy = (savesAs: SavesAs): number =>
    five.reduce((sum, target, index) => sum + Math.abs(target - saveAs(savesAs, index)), 0);
  // A row of the table covers several levels, of which the nearest to its Hit Dice is meant.
  const nearest = least(EVERY_SAVE, (savesAs) => missBy(savesAs) * 200 + Math.abs(savesAs.level - count));
  if (missBy(nearest) > five.length) account.doubt('saves', 'No class has those five, and this is the nearest.');
  return nearest;
}
