import { type Dice, REFEREE } from '../../../base/dice/dice';
import { recordOf, refuse } from '../../../base/refusal';
import { capitalised } from '../../../base/text/wording';
import { creatureCount } from '../../../model/bestiary/creature';
import { PROMPT_LINES } from '../../../model/encounters/encounter';
import type { Band } from '../../../model/story/story';
import type { RowPart, Table, TableRow } from '../../../model/tables/table';
import { livingBands } from '../../story/bands';
import { THREAD_TABLE_ID, threadTable } from '../../story/threads';
import { creatureOdds } from '../../tables/creature-odds';
import {
  countedText,
  type Fragment,
  linkedTable,
  type Met,
  rollNumberAppearing,
  rowsAt,
  tableRequest,
} from '../../tables/roll-table';
import { isHappening, subjectOf } from '../../tables/row-creatures';
import { describeParts } from '../../tables/write-row';
import { MEETING, TRACES } from '../card';
import { surroundingsWith } from '../surroundings';
import {
  amountReading,
  expansionFor,
  type LineKind,
  type LineSetting,
  NO_ROLL,
  type Reading,
  typedWholeNumber,
} from './line-kind';

function tableOnCard({ world }: LineSetting, tableId: string | null | undefined): Table | null {
  return tableId === THREAD_TABLE_ID ? threadTable(world) : (world.tables[tableId ?? ''] ?? null);
}

interface TableLine {
  label: LineKind['label'];
  tableIn(setting: LineSetting): Table | null;
  readRow?(setting: LineSetting, table: Table, row: TableRow, dice: Dice): Reading;
  rowLabel?(setting: LineSetting, row: TableRow): string;
}

function rowInWords(setting: LineSetting, table: Table, row: TableRow, dice: Dice): Reading {
  const fragments = expansionFor(setting, dice).ofParts(table, row.parts);
  return { text: capitalised(countedText(dice, fragments)), tag: row.tag ?? null };
}

/** A line that is one row of a table. */
export function tableLine({ label, tableIn, readRow = rowInWords, rowLabel }: TableLine): LineKind {
  const present = (setting: LineSetting): Table => tableIn(setting) ?? refuse('That line’s table has been deleted.');
  return {
    label,
    request(setting) {
      const table = tableIn(setting);
      return table && tableRequest(table);
    },
    read(setting, total, dice) {
      const table = present(setting);
      const [row, ...others] = rowsAt(table, total);
      if (row && others.length === 0) return readRow(setting, table, row, dice);
      const text = countedText(dice, expansionFor(setting, dice).ofTotal(table, total));
      return { text: capitalised(text), tag: row?.tag ?? null };
    },
    options: (setting) =>
      (tableIn(setting)?.rows ?? []).map((row) => ({
        id: String(row.min),
        label: capitalised(rowLabel?.(setting, row) ?? describeParts(setting.world, row.parts)),
      })),
    pick(setting, optionId, dice) {
      const table = present(setting);
      const row = table.rows.find(({ min }) => String(min) === optionId) ?? refuse('That row is gone.');
      return readRow(setting, table, row, dice);
    },
  };
}

export function whoTable(setting: LineSetting): Table | null {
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
function countAmong(companions: NonNullable<Reading['companions']>, met: Met, dice: Dice): string {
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
    const who = readFragments(expansionFor(setting, dice).ofTotal(table, total), dice);
    if (who.tag) return who;
    // "3 bog lurkers" are somebody, though the bestiary lacks them.
    const isCounted = subjectOf(who.text).number !== null && !isHappening(who.text);
    return isCounted && !rowsAt(table, total).some((row) => row.isEvent) ? who : { ...who, isEvent: true };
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

// The general table's line. The links that end its row each become a line of their own.

const SEPARATORS = ' \n:;,.';

function withoutSeparator(text: string): string {
  let end = text.length;
  while (end > 0 && SEPARATORS.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function splitRow({ parts }: TableRow): { title: RowPart[]; links: RowPart[] } {
  const title = [...parts];
  const links: RowPart[] = [];
  for (let last = title.at(-1); last && links.length < PROMPT_LINES.length; last = title.at(-1)) {
    if (last.kind === 'table' || last.kind === 'special') links.unshift(last);
    else if (last.kind !== 'text' || withoutSeparator(last.text) !== '') break;
    title.pop();
  }
  return { title, links };
}

function titleOf({ world }: LineSetting, words: string, links: RowPart[]): string {
  return capitalised(withoutSeparator(words) || describeParts(world, links.slice(0, 1)).slice(1, -1));
}

export const eventLine: LineKind = tableLine({
  label: () => 'What',
  tableIn: (setting) => tableOnCard(setting, setting.encounter.generalTableId),
  rowLabel(setting, row) {
    const { title, links } = splitRow(row);
    return titleOf(setting, describeParts(setting.world, title), links);
  },
  readRow(setting, general, row, dice) {
    const library = surroundingsWith(setting.world, tableOnCard(setting, setting.encounter.tableId));
    const { title, links } = splitRow(row);
    const fragments = expansionFor(setting, dice).ofParts(general, title);
    const companions: NonNullable<Reading['companions']> = [];
    const words = fragments.map((each) => (typeof each === 'string' ? each : countAmong(companions, each, dice)));
    const text = titleOf(setting, words.join(''), links);

    const isLocal = (link: RowPart): boolean => link.kind === 'special' && link.link !== 'plot thread';
    const who = links.find((link) => {
      if (companions.length > 0) return false;
      const table = link.kind === 'table' && linkedTable(library, link);
      return table ? creatureOdds(library, table).size > 0 : isLocal(link);
    });
    const promptTableIds = links.flatMap((link) => (link === who ? [] : (linkedTable(library, link)?.id ?? [])));
    if (companions.length > 0) return { text, tag: MEETING, promptTableIds, companions };
    if (!who) return { text, tag: null, promptTableIds };
    const tag = who.kind === 'special' && who.link === 'local traces' ? TRACES : MEETING;
    return { text, tag, promptTableIds, ...(who.kind === 'table' ? { whoTableId: who.tableId } : {}) };
  },
});

export function promptLine(index: number): LineKind {
  const tableIn = (setting: LineSetting) =>
    tableOnCard(setting, setting.encounter.lines.event?.promptTableIds?.[index]);
  return tableLine({ label: (setting) => tableIn(setting)?.name ?? 'Detail', tableIn });
}
