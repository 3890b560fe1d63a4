import { idsOf } from '../../base/fields';
import { capitalised, signed } from '../../base/text/wording';
import type { ClassGroup } from '../../model/party/lineage';
import { chaseSummary } from '../../rules/chase/summary';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import type { Rules, SummarySection } from '../../rules/combat/rule-set';
import * as shared from '../common/advanced-summary';
import { groupThac0 } from '../common/second-edition';
import { deathNote, MASSIVE_DAMAGE } from '../common/second-edition-harm';
import { SIZE_SPEEDS } from './initiative';
import { INDIVIDUAL_INITIATIVE, MONSTER_SIZE, PARRY, WEAPON_SPEED } from './options';

const GROUPS: ClassGroup[] = ['warrior', 'priest', 'rogue', 'wizard'];

function roundSection({ set, options }: Rules): SummarySection {
  const roller = options[INDIVIDUAL_INITIATIVE.id] ? 'each' : 'a side';
  const death = deathNote(options);
  return {
    title: 'The round',
    formulas: ['d20 needed = THAC0 − AC − bonuses'],
    notes: [
      'A round is one minute. Move MV × 10 feet, or half that with a melee attack or with missiles at half rate.',
      `Surprise on 1–${set.surprise.atMost} on ${set.surprise.dice} gives the other side a free round.`,
      `Initiative: d10 ${roller}, lowest first; ties act together. A routine or two weapons land at once. Second attacks wait until everyone has acted.`,
      `A natural 20 hits and a natural 1 misses. ${death} ${MASSIVE_DAMAGE} damage at once forces a save against death.`,
    ],
  };
}

function initiativeNote(rules: Rules): string {
  const sizes = idsOf(SIZE_SPEEDS.rows).map(
    (id) => `${SIZE_SPEEDS.rowLabel(id).toLowerCase()} ${signed(numberIn(rules, SIZE_SPEEDS, id))}`,
  );
  const speed = rules.options[WEAPON_SPEED.id] ? ', and anyone else weapon speed' : '';
  return `A caster adds casting time${speed}.${rules.options[MONSTER_SIZE.id] ? ` Monsters: ${sizes.join(', ')}.` : ''}`;
}

function levelSection(): SummarySection {
  const levels = Array.from({ length: 12 }, (_, index) => index + 1);
  const rows = levels.map((level) => [String(level), ...GROUPS.map((group) => String(groupThac0(group, level)))]);
  return {
    title: 'THAC0 by level',
    tables: [{ columns: ['Level', ...GROUPS.map(capitalised)], rows, wordColumns: 0 }],
    notes: ['Monsters: 20 under 1 HD, 19 at 1–2, and 2 better for every 2 more, to 5.'],
  };
}

export function summary(rules: Rules): SummarySection[] {
  return [
    roundSection(rules),
    shared.initiativeSection(rules, [initiativeNote(rules)]),
    shared.actionSection(rules, [shared.chargeNote(rules)], rules.options[PARRY.id] ? [] : ['parry']),
    shared.situationSection(rules, ['A shot into a melee picks its target by size: T 1/3, S 1/2, M 1, L 2, H 4, G 6.']),
    levelSection(),
    shared.saveSection(),
    shared.armourSection(rules),
    shared.moraleSection(),
    shared.meleeWeaponSection(rules),
    shared.missileWeaponSection(rules),
    chaseSummary(),
  ];
}
