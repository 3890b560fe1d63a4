import { signed } from '@shared/base/text/wording';
import { ARMOUR_NAMES, SHIELD_NAMES } from '@shared/model/party/equipment';
import type { ReactElement } from 'react';
import { shortened } from '../layout/one-page';
import { SheetTable } from '../layout/sheet-table';
import { attacksShown, type Level } from './levels';
import { Fields } from './panels';
import type { Subject } from './scores';

const COLUMNS = ['Attack', 'To hit', 'Damage', 'Rate', 'Range in yards', 'Shots left'];
const FEWEST_ROWS = 6;

function withPlus(name: string, plus: number): string {
  return plus === 0 ? name : `${name} ${signed(plus)}`;
}

export function Weapons({ character, paper, level }: Subject & { level: Level }): ReactElement {
  const rows = attacksShown(character ? paper.attacks : [], level).map(({ name, isSpecialist, cells }) => [
    `${shortened(name, level.nameLetters)}${isSpecialist ? ' (specialist)' : ''}`,
    ...cells,
  ]);
  const spare = Array.from({ length: Math.max(0, FEWEST_ROWS - rows.length) }, () => COLUMNS.map(() => ''));
  return (
    <section className="weapons" data-is-crowded={rows.length > 10}>
      <h2>Weapons and armour</h2>
      <SheetTable columns={COLUMNS} rows={[...rows, ...spare]} wordColumns={1} />
      <Fields
        fields={[
          ['Armour', character && withPlus(ARMOUR_NAMES[character.armour.armourId], character.armour.plus), 3],
          ['Shield', character && withPlus(SHIELD_NAMES[character.shield.shieldId], character.shield.plus), 2],
          ['Ring or cloak', character?.protectionPlus ? signed(character.protectionPlus) : '', 2],
          ['Carried', character && paper.carried, 2],
          ['Load', character && paper.load, 3],
        ]}
      />
      {character && paper.remarks.length > 0 && <p className="fallbacks">{paper.remarks.join(' ')}</p>}
    </section>
  );
}
