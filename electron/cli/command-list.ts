import type { CliCommand } from './cli-command';
import { chaseCommand } from './commands/chase';
import { checkCommand } from './commands/check';
import { forecastCommand } from './commands/forecast';
import { importCommand } from './commands/import';
import { newCommand } from './commands/new';
import { printCommand } from './commands/print';
import { rollCommand } from './commands/roll';
import { routeCommand } from './commands/route';
import { tableCommand } from './commands/table';
import { toHitCommand } from './commands/to-hit';
import { travelCommand } from './commands/travel';

/** In the order that the help lists them. */
export const COMMANDS: readonly CliCommand[] = [
  newCommand,
  checkCommand,
  rollCommand,
  tableCommand,
  routeCommand,
  travelCommand,
  toHitCommand,
  chaseCommand,
  forecastCommand,
  importCommand,
  printCommand,
];
