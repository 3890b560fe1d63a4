import type { WeaponId } from '../../model/party/equipment';
import type { AttackTrait } from '../../rules/combat/combatants/derived-numbers';
import type { Rules } from '../../rules/combat/rule-set';
import { WEAPONS as BASIC, type WeaponRow, type WeaponTable } from '../basic/equipment';
import { RELOAD, VARIABLE_DAMAGE } from './options';

const having = (id: WeaponId, ...traits: AttackTrait[]): WeaponRow => ({ ...BASIC.rows[id], traits });

const POLE_ARM = having('halberd', 'slow', 'polearm');
const CROSSBOW: WeaponRow = { ...having('heavy-crossbow', 'slow'), damage: '1d6' };

export const WEAPONS: WeaponTable = {
  ...BASIC,
  note: 'Ranges are in yards. Damage and reloading count while their options are on.',
  rows: {
    ...BASIC.rows,
    'two-handed-sword': having('two-handed-sword', 'slow'),
    'battle-axe': having('battle-axe', 'slow'),
    'battle-hammer': having('battle-hammer', 'slow'),
    staff: { ...having('staff', 'slow'), damage: '1d4' },
    pollaxe: POLE_ARM,
    halberd: POLE_ARM,
    pike: POLE_ARM,
    spear: having('spear', 'polearm'),
    lance: { ...having('lance', 'lance'), damage: '1d6' },
    crossbow: CROSSBOW,
    'heavy-crossbow': CROSSBOW,
    javelin: { ...BASIC.rows.javelin, damage: '1d4' },
  },
};

export function underOptions({ options }: Rules, row: WeaponRow, weaponId: WeaponId): WeaponRow {
  return {
    ...row,
    ...(!options[VARIABLE_DAMAGE.id] && weaponId !== 'unarmed' && { damage: '1d6' }),
    ...(!options[RELOAD.id] && { reloadActions: 0 }),
  };
}
