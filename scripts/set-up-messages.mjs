/** Set-up cannot go on. The message says what to do about it. */
export class SetUpFailure extends Error {
  /** @override */
  name = 'SetUpFailure';
}

/**
 * Set-up talks on standard error only, so that standard output can be piped.
 * @param {string} message
 */
export function announce(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * Runs a script's work, and ends a failed set-up with its advice in place of a stack trace.
 * @param {() => Promise<void>} work
 */
export async function runScript(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof SetUpFailure)) throw error;
    announce(error.message);
    process.exitCode = 1;
  }
}
