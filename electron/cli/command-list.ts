import type { CliCommand } from './cli-command';
import { checkCommand } from './commands/check';
import { newCommand } from './commands/new';
import { printCommand } from './commands/print';

/** In the order that the help lists them. */
export const COMMANDS: readonly CliCommand[] = [newCommand, checkCommand, printCommand];
