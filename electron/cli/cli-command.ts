import type { Command } from 'commander';

/** The options that every command takes. */
export interface CommonOptions {
  json?: boolean;
  seed?: number;
}

/** What a command has to say, in both forms. It prints nothing itself, so a refusal leaves no half an answer. */
export interface Answer {
  text: string;
  json: object;
}

/** One command of the command line. `Args` are its arguments in order, and `Options` are named in camel case. */
export interface CliCommand<Args extends unknown[] = never, Options = never> {
  name: string;
  description: string;
  /** Adds the command's own arguments and options. */
  declare(command: Command): void;
  /** Throws a `Refusal` for anything that the user can put right. */
  run(args: Args, options: Options & CommonOptions): Answer | Promise<Answer>;
}
