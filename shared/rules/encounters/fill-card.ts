import type { Dice } from '../../base/dice/dice';
import type { Roll } from '../../base/dice/roll';
import type { Encounter, EncounterLine, LineName } from '../../model/encounters/encounter';
import { calledForLines } from './card';
import { LINE_KINDS } from './lines';
import { type LineSetting, NO_ROLL, type Reading } from './lines/line-kind';
import { bandReading } from './lines/table-lines';
import { dwellersAt, tablesAt } from './local-tables';
import { timeOfDay } from './surroundings';

export function rolledLine(setting: LineSetting, name: LineName, roll: Roll, dice: Dice): EncounterLine {
  const source = roll.isTyped ? 'typed' : 'app';
  return { dice: roll.dice, total: roll.total, source, ...LINE_KINDS[name].read(setting, roll.total, dice) };
}

export function pickedLine(setting: LineSetting, name: LineName, reading: Reading): EncounterLine {
  return { dice: (LINE_KINDS[name].request(setting) ?? NO_ROLL).dice, total: null, source: 'picked', ...reading };
}

/** Those that the event's own row names, or those whose lair is in this hex. */
function whoWithoutRolling({
  world,
  encounter: { lines, hex, tableId, minute, kept, inside },
}: LineSetting): Reading | null {
  const [first, ...companions] = lines.event?.companions ?? [];
  if (first)
    return { text: lines.event?.text ?? '', tag: first.creatureId, numberDice: String(first.count), companions };
  const isLocal = !lines.event?.whoTableId && tableId === (tablesAt(world, hex, timeOfDay(minute))?.local?.id ?? null);
  const dwellers = isLocal && !inside && dwellersAt(world, hex, timeOfDay(minute));
  // A lair that was made from this card follows the card, and not the other way about.
  return dwellers && dwellers.id !== kept?.bandId ? bandReading(dwellers) : null;
}

/** How many depends on who, and the books' distances on surprise. The rest are asked for together. */
function isDependent({ world, encounter }: LineSetting, name: LineName): boolean {
  const isByTable = !encounter.inside && (world.settings.distanceMethod ?? 'table') === 'table';
  return name === 'number' || (name === 'distance' && !isByTable);
}

/** The odds hang on who is met and on the ground, so the same dice are read again. A picked result stands. */
function rereadSurprise(setting: LineSetting, dice: Dice): void {
  const { lines } = setting.encounter;
  for (const name of ['partySurprise', 'foeSurprise'] as const) {
    const [line, kind] = [lines[name], LINE_KINDS[name]];
    if (!line || line.total === null || line.dice !== kind.request(setting)?.dice) continue;
    lines[name] = { ...line, ...kind.read(setting, line.total, dice) };
  }
}

/** Rolls whichever lines the card calls for and lacks. */
export function filledCard({ world, rules, encounter: start }: LineSetting, dice: Dice): Encounter {
  const encounter = { ...start, lines: { ...start.lines } };
  const setting = { world, rules, encounter };
  const missing = (): LineName[] => calledForLines(encounter).filter((name) => !encounter.lines[name]);
  function rollThose(isDue: (name: LineName) => boolean): void {
    const due = missing().flatMap((name) => {
      const request = isDue(name) && LINE_KINDS[name].request(setting);
      return request ? { name, request } : [];
    });
    for (const [{ name }, roll] of dice.rollEach(due, ({ request }) => request)) {
      encounter.lines[name] = rolledLine(setting, name, roll, dice);
    }
  }

  rollThose((name) => name === 'event');
  const known = missing().includes('creature') && whoWithoutRolling(setting);
  if (known) encounter.lines.creature = pickedLine(setting, 'creature', known);
  rollThose((name) => !isDependent(setting, name));
  rereadSurprise(setting, dice);
  rollThose(() => true);
  return encounter;
}
