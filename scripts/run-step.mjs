import { spawnSync } from 'node:child_process';
import { SetUpFailure } from './set-up-messages.mjs';

/** @typedef {{ cwd?: string, env?: NodeJS.ProcessEnv, timeout?: number }} StepOptions */

/**
 * Runs a program without a shell and keeps what it prints.
 * @param {string} program
 * @param {string[]} args
 * @param {StepOptions} [options]
 */
export function tryStep(program, args, options = {}) {
  const result = spawnSync(program, args, { ...options, encoding: 'utf8', maxBuffer: 256 * 1024 * 1024 });
  return {
    succeeded: result.status === 0,
    stdout: result.stdout ?? '',
    output: [result.stdout, result.stderr, result.error?.message].filter(Boolean).join('\n').trim(),
  };
}

/**
 * Runs a program that has to succeed. What it prints is shown only if it does not.
 * @param {string} advice
 * @param {string} program
 * @param {string[]} args
 * @param {StepOptions} [options]
 */
export function runStep(advice, program, args, options) {
  const { succeeded, stdout, output } = tryStep(program, args, options);
  if (!succeeded) throw new SetUpFailure(`${output}\n\n${advice}`);
  return stdout;
}
