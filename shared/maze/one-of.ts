/** Checks an argument that came from outside, where the types do not hold. */
export function oneOf<Value>(name: string, choices: readonly Value[], value: Value): Value {
  if (choices.includes(value)) return value;
  throw new RangeError(`${name} must be one of ${choices.join(', ')}, not “${value}”.`);
}
