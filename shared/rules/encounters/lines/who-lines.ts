import { type Dice, REFEREE } from '../../../base/dice/dice';
import { recordOf } from '../../../base/refusal';
import { capitalised } from '../../../base/text/wording';
import { creatureCount } from '../../../model/bestiary/creature';
import type { Band } from '../../../model/story/story';
import type { Table } from '../../../model/tables/table';
import { livingBands } from '../../story/bands';
import { type Fragment, type Met, rollNumberAppearing, tableRequest } from '../../tables/roll-table';
import { TRACES } from '../card';
import {
  amountReading,
  expansionFor,
  type LineKind,
  type LineSetting,
  NO_ROLL,
  type Reading,
  typedWholeNumber,
} from './line-kind';
import { tableOnCard } from './table-line';

function whoTable(setting: LineSetting): Table | null {
  return tableOnCard(setting, setting.encounter.lines.event?.whoTableId ?? setting.encounter.tableId);
}

export function bandReading({ id, name, creatureId, count, companions = [] }: Band): Reading {
  const others = companions.flatMap((kind) =>
    kind.count > 0 ? { creatureId: kind.creatureId, count: kind.count } : [],
  );
  const reading = { text: name, tag: creatureId, numberDice: String(count), bandId: id };
  return others.length > 0 ? { ...reading, companions: others } : reading;
}

/** Rolls how many there are, adds them to the list, and gives their words. */
export function countAmong(companions: NonNullable<Reading['companions']>, met: Met, dice: Dice): string {
  const count = rollNumberAppearing(dice, met).total;
  companions.push({ creatureId: met.creature.id, count });
  return creatureCount(met.creature, count);
}

/** The first creature is counted on the next line. Any others are counted here. */
function readFragments(fragments: Fragment[], dice: Dice): Reading {
  const first = fragments.find((fragment) => typeof fragment !== 'string');
  const companions: NonNullable<Reading['companions']> = [];
  const words = fragments.map((fragment) => {
    if (typeof fragment === 'string') return fragment;
    const { creature, numberDice } = fragment;
    if (fragment === first) return numberDice === '1' ? creature.name : creature.plural;
    return countAmong(companions, fragment, dice);
  });
  return {
    text: capitalised(words.join('')),
    tag: first?.creature.id ?? null,
    ...(first ? { numberDice: first.numberDice } : {}),
    ...(companions.length > 0 ? { companions } : {}),
  };
}

export const creatureLine: LineKind = {
  label: ({ encounter }) => (encounter.lines.event?.tag === TRACES ? 'Left by' : 'Who'),
  request(setting) {
    const table = whoTable(setting);
    return table ? tableRequest(table) : NO_ROLL;
  },
  read(setting, total, dice) {
    const table = whoTable(setting);
    if (!table) return { text: 'Pick a creature', tag: null };
    return readFragments(expansionFor(setting, dice).ofTotal(table, total), dice);
  },
  options: ({ world, encounter: { kept } }) => [
    // A band that was made from this card is whoever the card says, and so is no choice of its own.
    ...livingBands(world).flatMap(({ id, name }) => (id === kept?.bandId ? [] : { id, label: name })),
    ...Object.values(world.creatures)
      .map(({ id, name, plural }) => ({ id, label: capitalised(plural), otherName: name }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  ],
  pick({ world }, optionId) {
    const band = livingBands(world).find(({ id }) => id === optionId);
    if (band) return bandReading(band);
    const { id, plural, numberAppearing } = recordOf(world.creatures, optionId, 'creature');
    return { text: capitalised(plural), tag: id, numberDice: numberAppearing };
  },
};

export const numberLine: LineKind = {
  label: () => 'Number',
  request: ({ encounter: { lines } }) => ({
    kind: 'number',
    purpose: 'Number appearing',
    roller: REFEREE,
    dice: lines.creature?.numberDice ?? '1',
    note: lines.creature?.text,
  }),
  read: (_, total) => amountReading(Math.max(1, total)),
  options: () => null,
  pick: (_, typed) => amountReading(typedWholeNumber(typed, 1)),
};
