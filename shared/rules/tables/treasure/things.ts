/** The things that a line can name in plain words, and the tables that say what each one is. */
import type { TableRole } from '../../../model/tables/roles';
import type { Library, Table } from '../../../model/tables/table';
import type { Settings } from '../../../model/world/settings';
import { namesOf } from '../names';
import { draftToTable } from '../row-text';
import { byWeight } from '../weights';

export interface Treasury extends Library {
  settings?: Pick<Settings, 'tableRoles'>;
}

export interface Thing {
  role: TableRole;
  words: RegExp;
  name: string;
  isMagic?: true;
  /** Unless its row gives a weight. */
  pounds: number;
  /** Stands in for a table that the campaign lacks, so that nothing is lost. */
  plain?: [weight: number, text: string][];
}

const ARM = '(?:(?:suits? of )?armou?r|swords?|weapons?|shields?)';

function magic(role: TableRole, name: string, words: string, pounds = 1): Thing {
  return { role, name, words: new RegExp(`^(?:${words})$`, 'i'), isMagic: true, pounds };
}

const THINGS: Thing[] = [
  {
    role: 'treasure-gemstones',
    name: 'gem',
    words: /^gem(?:stone)?s?$/i,
    pounds: 0.1,
    plain: [
      [4, 'gem worth 10 gp'],
      [5, 'gem worth 50 gp'],
      [6, 'gem worth 100 gp'],
      [4, 'gem worth 500 gp'],
      [1, 'gem worth 1,000 gp'],
    ],
  },
  {
    role: 'treasure-finery',
    name: 'piece of jewellery',
    words: /^(?:(?:pieces?|items?) of )?jewel(?:s|l?e?ry)?$/i,
    pounds: 1,
    plain: [[1, 'piece of jewellery worth [3d6x100] gp']],
  },
  magic('treasure-any-magic', 'magic item', 'magic(?:(?:al)? items?)?'),
  magic(
    'treasure-no-weapons',
    'magic item other than a weapon',
    String.raw`magic(?:al)? items?,? \(?(?:but )?(?:not?|except|excluding) weapons?\)?`,
  ),
  magic('treasure-weapons', 'magic weapon', 'magic(?:al)? weapons?', 5),
  magic('treasure-armour', 'magic armour', '(?:suits? of )?magic(?:al)? (?:suits? of )?armou?r', 40),
  magic(
    'treasure-arms',
    'magic weapon or armour',
    `(?=.*armou?r)(?:magic(?:al)? )?${ARM}(?:(?:,? or |, |/)${ARM})+`,
    5,
  ),
  magic('treasure-potions', 'potion', '(?:magic )?potions?'),
  magic('treasure-scrolls', 'scroll', '(?:magic |spell )?scrolls?', 0.1),
];

export function thingNamed(words: string): Thing | undefined {
  return THINGS.find((thing) => thing.words.test(words));
}

export function tableOfThing({ tables, settings }: Treasury, { role, name, plain = [[1, name]] }: Thing): Table {
  const chosen = settings?.tableRoles?.[role];
  const table = chosen === null ? undefined : tables[chosen ?? role];
  if (table) return table;
  const { dice, rows } = byWeight(
    plain.map(([weight, text]) => ({ weight, text })),
    ({ weight }) => weight,
  );
  return draftToTable({ id: role, name: `Each ${name}`, dice, rows }, namesOf([], []), 'none');
}
