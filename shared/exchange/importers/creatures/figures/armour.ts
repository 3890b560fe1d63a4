import type { Creature } from '../../../../model/bestiary/creature';
import { usualArmourType } from '../../../../rules/bestiary/usual-figures';
import { quoted } from '../../reading';
import type { Account } from '../account';
import type { Layout } from '../layouts';
import { ARMOUR_FIGURE, bareArmourClass } from './printed-armour';

type Armour = Pick<Creature, 'armourClass' | 'armourBase' | 'armourType'>;

const WHOLE = '(?:overall|body|normally|base)';
const PAIR = String.raw`${ARMOUR_FIGURE} ?\[ ?(-?\d{1,3}) ?\]|^(-?\d) ?/ ?([12]\d)\b`;
const OF_THE_WHOLE = new RegExp(
  String.raw`${WHOLE}:? (?:AC )?${ARMOUR_FIGURE}|${ARMOUR_FIGURE}(?: ?\[\d+\])? \(?${WHOLE}`,
  'i',
);

const numberOf = (figure: string): number => Number(figure.replace(' ', '')) + 0;

/** The class that most blows meet, on either scale or both. */
function takeClasses(account: Account): { plain: number | undefined; ascending: number | undefined } {
  const text = account.field('armourClass');
  const ofTheWhole = text.takeOne(OF_THE_WHOLE);
  const pair = ofTheWhole ? [] : (text.take(PAIR) ?? []).flatMap((figure) => (figure ? numberOf(figure) : []));
  if (pair.length > 0) return { plain: Math.min(...pair), ascending: Math.max(...pair) };
  const ascending = account.field('ascendingArmour').takeNumber(/(\d+)/) ?? text.takeNumber(/^\[ ?(\d+)/);
  const plain = ofTheWhole ?? text.takeOne(/^\+ ?(\d+)(?!\d| [a-z])/i) ?? text.takeOne(ARMOUR_FIGURE);
  if (plain && !ofTheWhole && text.has(/^[a-z][^\d]*\d+\D+\d/i))
    account.doubt('armourClass', 'It has several, and the first was taken.');
  return { plain: plain === undefined ? undefined : numberOf(plain), ascending };
}

export function readArmour(account: Account, layout: Layout): Armour & { printed: number | null } {
  const text = account.field('armourClass');
  const { plain, ascending } = takeClasses(account);
  const printed = plain ?? ascending;
  if (printed === undefined) {
    account.doubt('armourClass', `${text.text ? 'It is not a number' : 'None is given'}, so it is unarmoured.`);
    return { armourClass: layout.unarmoured, armourBase: layout.unarmoured, armourType: 'G', printed: null };
  }

  if (text.has(/^-?\d+(?:-| to )-?\d/)) account.doubt('armourClass', 'It is a span, and its first figure was taken.');
  if (text.has(/^\(\d\)$|^\d+-$/)) account.doubt('armourClass', 'A spreadsheet may mean a minus by that.');
  const hasOthers = text.unread.length > 0;
  if (hasOthers) account.note('assumed', `armour class ${quoted(text.text)} was taken as ${printed}.`);
  // Other classes, for a part or a form or other armour, and the pluses of what it wears.
  text.pass(/(?<![\w.#])(?:1?\d|2\d)(?![\d%'"]|d\d| ?(?:HD|hp|ft)\b)/i);

  const sums = [19, layout.unarmoured + 10];
  if (plain !== undefined && ascending !== undefined && !sums.includes(plain + ascending))
    account.doubt('armourClass', `Ascending ${ascending} is descending ${layout.unarmoured + 10 - ascending}.`);

  const ascendsFrom = plain === undefined ? 10 : bareArmourClass(account.fields) === null ? null : layout.ascendsFrom;
  const descending = ascendsFrom ? layout.unarmoured + ascendsFrom - printed : printed;
  const armourClass = Math.max(-20, Math.min(12, descending));
  if (armourClass !== descending) account.doubt('armourClass', `${printed} is off the scale.`);
  else if (descending > 10) account.doubt('armourClass', 'That is worse than no armour.');
  else if (hasOthers && descending >= layout.unarmoured)
    account.doubt('armourClass', 'The first was taken, which is with no armour.');
  return { armourClass, armourBase: layout.unarmoured, armourType: usualArmourType(armourClass), printed };
}
