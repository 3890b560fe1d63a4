import { InvalidArgumentError } from 'commander';

/** A parser for an option such as `--times N`. */
export function wholeNumberFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^[-+]?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`);
  };
}
