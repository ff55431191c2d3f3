import { type Command, InvalidArgumentError, Option } from 'commander';

/** Exit codes. The first also means that a check did not pass. */
export const NO_PATH = 1;
export const BAD_INPUT = 2;

export function withExample(command: Command, example: string, note?: string): Command {
  return command.addHelpText('after', `\nExample:\n  ${example}\n${note ? `\n${note}\n` : ''}`);
}

export function choice(flags: string, description: string, choices: readonly string[], usual?: string): Option {
  const option = new Option(flags, description).choices(choices);
  return usual === undefined ? option : option.default(usual);
}

export function numberFrom(least: number, most: number, isWhole: boolean = true): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text.replace(/%$/, ''));
    if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

/** Such as `3,4` or `2-9`. */
export function numbers(count: number): (text: string) => number[] {
  return (text) => {
    const values = text
      .replace(/[()]/g, '')
      .trim()
      .split(/\s*[,\s]\s*|(?<=\d)-/)
      .map((word) => (word === '' ? Number.NaN : Number(word)));
    if (values.length === count && values.every(Number.isFinite)) return values;
    throw new InvalidArgumentError(`Give ${count} numbers with commas or dashes between them.`);
  };
}

/** The value that a parser found, or else its problem as an error. Commander names the option in one of its own. */
export function parsed<Value extends object>(
  result: Value | { problem: string },
  Failure: new (message: string) => Error = Error,
): Value {
  if ('problem' in result) throw new Failure(result.problem);
  return result;
}
