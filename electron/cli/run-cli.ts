import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refusal, refuse } from '@shared/base/refusal';
import { capitalised } from '@shared/base/text/wording';
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { hasDisplay } from '../../scripts/runtime/display.mjs';
import { SetUpFailure } from '../../scripts/set-up-messages.mjs';
import { ENGINE } from '../campaigns/engine';
import { readCampaignFile } from '../storage/campaign-file';
import { MAX_SEED } from '../storage/seed';
import type { CliCommand, CommonOptions } from './cli-command';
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
import { wholeNumberFrom } from './options';
import { runElectron } from './run-electron';

/** In the order that the help lists them. */
const COMMANDS: readonly CliCommand[] = [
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

/** `hexmarch [FILE]`, given every word that no command claimed. */
async function openApp(words: readonly string[], { seed }: CommonOptions): Promise<void> {
  const [file, surplus] = words;
  if (file?.startsWith('-')) refuse(`Unknown option '${file}'. See hexmarch --help.`);
  if (file !== undefined && !existsSync(file))
    refuse(`"${file}" is neither a command nor a file. See hexmarch --help.`);
  if (surplus !== undefined) refuse(`The app opens one file, so "${surplus}" was not expected. See hexmarch --help.`);
  if (!hasDisplay()) {
    // With no window to say what is wrong with the file, it is said here.
    if (file) await readCampaignFile(file, ENGINE);
    refuse('There is no display, so the app cannot open. See hexmarch --help for what works without one.');
  }
  await runElectron('main', file ? [resolve(file)] : [], seed === undefined ? {} : { HEXMARCH_SEED: String(seed) });
}

/**
 * PowerShell drops a bare `--` on its way to an older npm, which then takes our options for its own. It leaves a
 * trace of them in the environment, but not of which word was whose value, so going on would give a wrong answer.
 */
function refuseSwallowedOptions(program: Command, args: readonly string[], env: NodeJS.ProcessEnv): void {
  const script = env.npm_lifecycle_event;
  if ((script !== 'cli' && script !== 'start') || args.some((word) => word.startsWith('--'))) return;
  const command = program.commands.find((each) => each.name() === args[0]);
  const swallowed = [...program.options, ...(command?.options ?? [])]
    .filter((option) => env[`npm_config_${option.name().replaceAll('-', '_')}`])
    .map(({ long }) => long);
  if (swallowed.length > 0) {
    refuse(`npm kept ${swallowed.join(' and ')} for itself. Begin with: npm run -s ${script} "--" (quotes and all).`);
  }
}

export interface Terminal {
  out(text: string): void;
  error(text: string): void;
}

/** Runs one command and gives its exit status. Every refusal and usage error becomes one line here. */
export async function runCli(args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    const program = buildProgram(terminal);
    refuseSwallowedOptions(program, args, process.env);
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    if (error instanceof SetUpFailure) terminal.error(`${error.message}\n`);
    else if (error instanceof CommanderError) terminal.error(oneLine(usageProblem(error)));
    else if (error instanceof Refusal) terminal.error(oneLine(error.message));
    else throw error;
    return 1;
  }
}

function buildProgram(terminal: Terminal): Command {
  const program = new Command('hexmarch')
    .description(description)
    .version(version)
    .usage('[FILE] | COMMAND [options]')
    .helpCommand(true)
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: () => {} })
    .configureHelp({ showGlobalOptions: true })
    .option('--json', 'answer with one JSON object')
    .option('--seed <N>', 'make the dice repeat', wholeNumberFrom(0, MAX_SEED))
    .argument('[FILE]', 'the campaign to open in the app (default: the last one)')
    // Otherwise a mistyped command would be reported as a surplus of arguments or an unknown option.
    .allowExcessArguments()
    .allowUnknownOption()
    .action((_file, options: CommonOptions) => openApp(program.args, options));

  for (const { name, description, declare, run } of COMMANDS) {
    const command = program.command(name).description(description).allowExcessArguments(false);
    declare(command);
    command.action(async () => {
      // Commander has checked both against what the command declared.
      const answer = await run(command.processedArgs as never, command.optsWithGlobals() as never);
      const { json } = program.opts<CommonOptions>();
      terminal.out(`${json ? JSON.stringify(answer.json) : withoutControlCodes(answer.text)}\n`);
    });
  }
  return program;
}

function usageProblem({ code, message }: CommanderError): string {
  if (code === 'commander.help') return 'There is no such command. See hexmarch --help.';
  return capitalised(message.replace(/^error: /, ''));
}

function oneLine(message: string): string {
  return `${withoutControlCodes(message).replace(/\s*\n\s*/g, ' ')}\n`;
}

/** Campaigns come from strangers, and a terminal obeys the escape codes in a name. */
function withoutControlCodes(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, '');
}
