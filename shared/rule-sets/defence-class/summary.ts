import { chaseSummary } from '../../chase/summary';
import { RANGE_BAND_NAMES } from '../../combat/aim';
import type { Rules, SummarySection } from '../../combat/rule-set';
import { ARMOUR_NAMES, idsOf, SHIELD_NAMES, WEAPON_NAMES, type WeaponId } from '../../party/equipment';
import type { ClassGroup } from '../../party/lineage';
import { capitalised, minus, signed } from '../../text/wording';
import { groupThac0 } from '../common/second-edition';
import { DEATHS_DOOR } from '../common/second-edition-harm';
import { STANDING_STILL } from '../common/situations';
import { classDefence } from './numbers';
import { SOAK_BY_TYPE, TWO_SHOTS, WEAPON_SPEED } from './options';
import {
  ARMOUR,
  CROSSBOW_TO_HIT,
  LOAD_EFFECTS,
  QUICK_BOWS,
  RANGE_DC,
  SHIELDS,
  SPECIALIST,
  TWO_WEAPONS,
  WEAPONS,
  type WeaponUse,
} from './tables';

const GROUPS: ClassGroup[] = ['warrior', 'rogue', 'priest', 'wizard'];

function roundSection({ set, options }: Rules): SummarySection {
  const speed = options[WEAPON_SPEED.id] ? ' + weapon and shield speed, or' : ', plus any';
  return {
    title: 'The round',
    notes: [
      `A round is ${set.roundSeconds} seconds: one action and one free move of half MV, in yards. Moving as the action adds full MV.`,
      `Surprise on 1–${set.surprise.atMost} on ${set.surprise.dice}: the other side has a free round, and the surprised lose their Dexterity bonus.`,
      `Initiative each round, lowest first: d10${speed} casting time; a plain d10 for monsters. Ties act together. Extra attacks come after everyone has acted.`,
      'A natural 20 hits and a natural 1 misses.',
      options[DEATHS_DOOR.id]
        ? 'Down at 0 hit points, losing 1 a round until bound up; dead at −10.'
        : 'Dead at 0 hit points.',
    ],
  };
}

function meleeSection(): SummarySection {
  return {
    title: 'Melee',
    formulas: [
      'DC = class + armour + shield + Dex + load',
      'd20 needed = THAC0 − DC − attack bonuses',
      'Damage = weapon + Strength − soak',
    ],
    notes: [
      `Strength adds nothing to hit. Dexterity adds +1 at 17 and +2 from 19. A specialist has ${signed(SPECIALIST.toHit)} to hit and ${signed(SPECIALIST.damage)} damage.`,
      'A monster’s DC is its THAC0 − 10, and its soak is 10 − its book AC. Spells, fire, poison and falls ignore soak.',
    ],
  };
}

/** Those that the page has no need to explain. */
const PLAIN_ACTIONS = ['attack', 'advance', 'reload', 'recover', 'aid', 'stunt', 'pass'];

function actionSection({ set }: Rules): SummarySection {
  const explained = set.actions.filter(({ id }) => !PLAIN_ACTIONS.includes(id));
  return {
    title: 'Actions',
    terms: explained.map(({ label, explanation, costsOneAttack }) => [
      `${label}${costsOneAttack ? '†' : ''}`,
      explanation,
    ]),
    notes: ['† Costs one attack, not the whole action.'],
  };
}

function opposedSection(): SummarySection {
  return {
    title: 'Opposed rolls and styles',
    notes: [
      'Whoever fails loses. If both pass, the higher die wins an ability check, and the lower an attack or save. A tie or a double failure does nothing.',
      `Two weapons strike at ${minus(TWO_WEAPONS.first)} and ${minus(TWO_WEAPONS.second)}. A shield allows its manoeuvres, and a free hand a trip.`,
    ],
  };
}

function levelSection(rules: Rules): SummarySection {
  const levels = Array.from({ length: 20 }, (_, index) => index + 1);
  const cell = (group: ClassGroup, level: number): string =>
    `${groupThac0(group, level)} / ${minus(classDefence(rules, group, level))}`;
  return {
    title: 'THAC0 / DC by level',
    tables: [
      {
        columns: ['Level', ...GROUPS.map(capitalised)],
        rows: levels.map((level) => [String(level), ...GROUPS.map((group) => cell(group, level))]),
        wordColumns: 0,
      },
    ],
  };
}

function armourSection({ options }: Rules): SummarySection {
  const kinds = options[SOAK_BY_TYPE.id] ? (['soak', 'slash', 'pierce', 'bludgeon'] as const) : (['soak'] as const);
  const headings = { soak: 'Soak', slash: 'S', pierce: 'P', bludgeon: 'B' };
  const worn = idsOf(ARMOUR).filter((id) => id !== 'none');
  return {
    title: 'Armour',
    tables: [
      {
        columns: ['', ...kinds.map((kind) => headings[kind]), 'DC'],
        rows: worn.map((id) => [
          ARMOUR_NAMES[id],
          ...kinds.map((kind) => String(ARMOUR[id][kind])),
          signed(ARMOUR[id].penalty),
        ]),
        wordColumns: 1,
      },
    ],
    notes: ['Ring mail counts as studded leather; splint and banded as plated mail. Magic adds to soak.'],
  };
}

function shieldSection(): SummarySection {
  const carried = idsOf(SHIELDS).filter((id) => id !== 'none' && id !== 'kite');
  return {
    title: 'Shields',
    tables: [
      {
        columns: ['', 'Melee', 'Missile', 'Speed'],
        rows: carried.map((id) => {
          const { melee, missile, speed } = SHIELDS[id];
          return [id === 'heater' ? 'Heater, kite' : SHIELD_NAMES[id], minus(melee), minus(missile), String(speed)];
        }),
        wordColumns: 1,
      },
    ],
    notes: ['Unskilled, the melee bonus is halved. No help from behind.'],
  };
}

function weaponRows(keep: (use: WeaponUse) => boolean, cells: (use: WeaponUse, id: WeaponId) => string[]): string[][] {
  return idsOf(WEAPONS).flatMap((id) =>
    WEAPONS[id].filter(keep).map((use) => [`${WEAPON_NAMES[id]}${use.isAddition ? '*' : ''}`, ...cells(use, id)]),
  );
}

function weaponSection(): SummarySection {
  return {
    title: 'Melee weapons',
    tables: [
      {
        columns: ['', 'Hands', 'Type', 'Dmg', 'Speed'],
        rows: weaponRows(
          (use) => !use.ranges,
          (use) => [String(use.hands), use.type.charAt(0).toUpperCase(), use.damage, String(use.speed)],
        ),
        wordColumns: 1,
      },
    ],
    notes: ['S slash, P pierce, B bludgeon. * Not in the author’s list.'],
  };
}

function missileSection({ options }: Rules): SummarySection {
  const rate = (use: WeaponUse, id: WeaponId): string => {
    if (use.reloadActions) return `1/${use.reloadActions + 1}`;
    return String(options[TWO_SHOTS.id] && QUICK_BOWS.includes(id) ? 2 : (use.shotsARound ?? 1));
  };
  const bands = idsOf(RANGE_DC).map(
    (band) => `${RANGE_BAND_NAMES[band].replace(' range', '').toLowerCase()} ${RANGE_DC[band]}`,
  );
  return {
    title: 'Missiles',
    formulas: ['DC = range DC + shield’s missile bonus'],
    tables: [
      {
        columns: ['', 'Dmg', 'Spd', 'Rate', 'Yards'],
        rows: weaponRows(
          (use) => use.ranges !== undefined,
          (use, id) => [use.damage, String(use.speed), rate(use, id), use.ranges?.join('/') ?? ''],
        ),
        wordColumns: 1,
      },
    ],
    notes: [
      `Range DC: ${bands.join(', ')}. Point blank is for specialists: 30 yards with a bow, 60 with a crossbow.`,
      `Crossbow ${signed(CROSSBOW_TO_HIT)}; target standing still ${signed(STANDING_STILL.toHit)}.`,
    ],
  };
}

function loadSection(): SummarySection {
  const movement = { light: '× 2/3', moderate: '× 1/2', heavy: '× 1/3', severe: '1' };
  return {
    title: 'Load and movement',
    tables: [
      {
        columns: ['', 'MV', 'Attack', 'DC'],
        rows: idsOf(movement).map((load) => [
          capitalised(load),
          movement[load],
          signed(LOAD_EFFECTS[load].attack),
          signed(LOAD_EFFECTS[load].defence),
        ]),
        wordColumns: 1,
      },
    ],
    notes: ['MV 12 for humans and elves; 6 for dwarves, gnomes and halflings.'],
  };
}

export function summary(rules: Rules): SummarySection[] {
  return [
    roundSection(rules),
    meleeSection(),
    actionSection(rules),
    opposedSection(),
    levelSection(rules),
    armourSection(rules),
    shieldSection(),
    loadSection(),
    weaponSection(),
    missileSection(rules),
    chaseSummary(),
  ];
}
