import { minus, signed } from '../../base/text/wording';
import { WEAPON_NAMES } from '../../model/party/equipment';
import { conditionEffects } from '../../rules/combat/house-rules/common-tables';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import type { Rules, SummarySection } from '../../rules/combat/rule-set';
import * as shared from '../common/advanced-summary';
import { DEAD_AT, KILLING_BLOW_AT, SCARRED_AT } from './harm';
import { COMPONENTS_BY_SEGMENT, HIT_POINTS, MISSILE_SEGMENTS, TIMING } from './numbers';
import { KICKER, PENETRATION } from './options';
import { FACTORS, SEARCHING } from './situations';

const ROUND: SummarySection = {
  title: 'The round: ten segments',
  formulas: ['Segment = d10 − Dex + speed', 'Needed = THAC0 − AC − bonuses'],
  notes: [
    'Six seconds. Roll for each attack, and reroll your own ties. Above 10 carries into the next round.',
    `A readied spell takes its casting time from segment 0, +d4 for components. Done before ${COMPONENTS_BY_SEGMENT}, ready the next one’s.`,
  ],
};

function shotSection(rules: Rules): SummarySection {
  const rows = MISSILE_SEGMENTS.map((segments, index) => [
    index === 0 ? 'Under 2' : `${index + 1}`,
    segments.join(', '),
  ]);
  return {
    title: 'Readied missiles',
    tables: [{ columns: ['Rate', 'Segments'], rows, wordColumns: 2 }],
    notes: [`Readying takes ${numberIn(rules, TIMING, 'readying')} − rate segments, or a round for a rate under 1.`],
  };
}

function harmSection(rules: Rules): SummarySection {
  const notes = [
    `A blow that leaves 0 to ${minus(KILLING_BLOW_AT + 1)} fells, and a worse one kills. Bleed 1 as each round begins; half-Con check to stay awake. Scarred at ${minus(SCARRED_AT)}, dead at ${minus(DEAD_AT)}. Magic, a healing skill or a half-Wis check stops it.`,
    rules.options[PENETRATION.id] && PENETRATION.explanation,
    rules.options[KICKER.id] && `Kicker: ${signed(numberIn(rules, HIT_POINTS, 'kicker'))} hit points.`,
  ];
  return { title: 'Damage and dying', notes: notes.filter((note) => typeof note === 'string') };
}

function withFistSpeed(rules: Rules, { tables = [], ...section }: SummarySection): SummarySection {
  const speed = minus(numberIn(rules, TIMING, 'natural'));
  const timed = (row: string[]): string[] => (row[0] === WEAPON_NAMES.unarmed ? row.with(-1, speed) : row);
  return { ...section, tables: tables.map((table) => ({ ...table, rows: table.rows.map(timed) })) };
}

export function summary(rules: Rules): SummarySection[] {
  const timing = (id: 'natural' | 'tenth'): string => signed(numberIn(rules, TIMING, id));
  const atSleeper = signed(conditionEffects(rules, { kind: 'asleep' }).missileAgainst);
  const toldInWords = FACTORS.flatMap((factor) => (factor.effect && factor !== SEARCHING ? factor.id : []));
  return [
    ROUND,
    shared.initiativeSection(
      rules,
      [`Natural weapons and fists ${timing('natural')}. Each tenth of MV moved ${timing('tenth')}.`],
      toldInWords,
    ),
    shotSection(rules),
    shared.situationSection(rules, [
      'Flank: no shield. Rear flank or behind: no Dexterity either. Stunned, motionless or prone: neither. An invisible target has no flank.',
      `Asleep or held: melee hits, missiles ${atSleeper}, dice at maximum. Called shot: a 20 can miss; a hit on 19 or 20 is a critical.`,
    ]),
    shared.actionSection(rules, [shared.chargeNote(rules)], ['cast', 'draw']),
    harmSection(rules),
    shared.armourSection(rules),
    withFistSpeed(rules, shared.meleeWeaponSection(rules)),
    shared.withoutSpeeds(shared.missileWeaponSection(rules)),
    shared.saveSection(),
    shared.moraleSection(),
  ];
}
