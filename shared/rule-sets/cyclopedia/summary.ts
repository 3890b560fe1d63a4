import type { Rules, SummarySection, SummaryTable } from '../../combat/rule-set';
import { ARMOUR_NAMES, idsOf, WEAPON_NAMES } from '../../party/equipment';
import { minus, rangeText, signed } from '../../text/wording';
import { FULL_DAMAGE, REPEATED_TWENTIES } from './options';
import {
  ARMOUR_CLASS,
  abilityModifier,
  monsterThac0,
  NORMAL_MAN_THAC0,
  RANGE_TO_HIT,
  SAVES,
  type SaveTable,
  thac0Bands,
  WEAPONS,
} from './tables';

function roundSection({ set, options }: Rules): SummarySection {
  const lookUp = options[REPEATED_TWENTIES.id]
    ? 'From 20 to 24 the table asks for 20, and past that for 4 less.'
    : 'The table’s repeated 20s are not used.';
  const { withAttack, alone } = set.moveYards(12);
  return {
    title: 'The round',
    formulas: ['d20 needed = THAC0 − AC − attack bonuses'],
    notes: [
      `A round is ${set.roundSeconds} seconds. Surprise on 1–${set.surprise.atMost} on ${set.surprise.dice}: the other side has a free round.`,
      'Each side rolls d6, and the higher goes first: morale, movement, missiles, magic, melee. A tie is simultaneous.',
      `A natural 1 misses, and a natural 20 hits${options[FULL_DAMAGE.id] ? ' for full damage' : ''}. ${lookUp}`,
      `Strength adjusts melee attacks and damage; Dexterity adjusts missiles and AC. Short range ${signed(RANGE_TO_HIT.short)}, long ${signed(RANGE_TO_HIT.long)}. A hit does at least 1. Dead at 0.`,
      `At MV 12, move ${withAttack} yards and attack, or run ${alone}.`,
    ],
  };
}

function thac0Table(): SummaryTable {
  const columns = (['warrior', 'priest', 'wizard'] as const).map(thac0Bands);
  const rows = thac0Bands('warrior').map(([, thac0], step) => [
    minus(thac0),
    ...columns.map((bands) => {
      const last = bands[step]?.[0];
      return last === undefined ? '' : rangeText((bands[step - 1]?.[0] ?? 0) + 1, last);
    }),
  ]);
  return { columns: ['THAC0', 'Fighter', 'Cleric, thief', 'Mage'], rows, wordColumns: 0 };
}

function monsterTable(): SummaryTable {
  const upTo = [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 17, 19];
  const cells = (count = 1): string[] => [`to ${count}`, String(monsterThac0({ count, bonus: 0 }))];
  const rows = upTo.slice(0, 7).map((count, index) => [...cells(count), ...cells(upTo[index + 7])]);
  return { columns: ['Hit dice', 'THAC0', 'Hit dice', 'THAC0'], rows, wordColumns: 0 };
}

function saveTable(): SummaryTable {
  const names: Record<SaveTable, string> = {
    warrior: 'Fighter',
    priest: 'Cleric',
    wizard: 'Mage',
    rogue: 'Thief',
    dwarf: 'Dwarf',
    elf: 'Elf',
    halfling: 'Halfling',
  };
  const rows = idsOf(names).flatMap((table) =>
    SAVES[table].slice(0, 5).map(([last, saves], step, bands) => {
      return [`${names[table]} ${rangeText((bands[step - 1]?.[0] ?? 0) + 1, last)}`, ...saves.map(String)];
    }),
  );
  return { columns: ['', 'Dth', 'Wnd', 'Par', 'Bre', 'Spl'], rows, wordColumns: 1 };
}

export function summary(rules: Rules): SummarySection[] {
  const scores = [
    [3, 3],
    [4, 5],
    [6, 8],
    [9, 12],
    [13, 15],
    [16, 17],
    [18, 18],
  ] as const;
  return [
    roundSection(rules),
    { title: 'THAC0 by level', tables: [thac0Table()], notes: [`A normal man has ${NORMAL_MAN_THAC0}.`] },
    { title: 'Monsters', tables: [monsterTable()], notes: ['Any plus moves a monster up to the next band.'] },
    {
      title: 'Saving throws',
      tables: [saveTable()],
      notes: ['A monster saves as a fighter of its hit dice, or half that if it is a beast.'],
    },
    {
      title: 'Abilities',
      tables: [
        {
          columns: ['Score', 'Modifier'],
          rows: scores.map(([min, max]) => [rangeText(min, max), signed(abilityModifier(max))]),
          wordColumns: 1,
        },
      ],
    },
    {
      title: 'Armour',
      tables: [
        {
          columns: ['', 'AC'],
          rows: idsOf(ARMOUR_CLASS).map((id) => [ARMOUR_NAMES[id], String(ARMOUR_CLASS[id])]),
          wordColumns: 1,
        },
      ],
      notes: ['A shield makes AC 1 better.'],
    },
    {
      title: 'Weapons',
      tables: [
        {
          columns: ['', 'Hands', 'Dmg', 'Yards'],
          rows: idsOf(WEAPONS).map((id) => {
            const { hands, damage, ranges } = WEAPONS[id];
            return [WEAPON_NAMES[id], String(hands), damage, ranges?.join('/') ?? ''];
          }),
          wordColumns: 1,
        },
      ],
    },
  ];
}
