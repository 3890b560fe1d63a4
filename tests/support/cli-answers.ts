import { expect } from 'vitest';
import { hexmarch } from './run-in-terminal';

/** The JSON answer of a command that has to succeed. */
export async function answerOf<Answer = unknown>(...args: string[]): Promise<Answer> {
  const { status, stdout, stderr } = await hexmarch(...args, '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}
