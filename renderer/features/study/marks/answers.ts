import { inNaturalOrder } from '../../../../shared/host/file-names';
import type { Answer } from '../../../../shared/marking/marking';

export const isSame = (one: Answer, other: Answer): boolean =>
  one.bytes.length === other.bytes.length && one.bytes.every((byte, at) => byte === other.bytes[at]);

/** Two students may each hand in an `answer.txt`, so no answer takes the place of another. */
export function joined(earlier: Answer[], added: Answer[]): Answer[] {
  const byName = new Map(earlier.map((answer) => [answer.name, answer]));
  for (const answer of added) {
    let name = answer.name;
    for (let copy = 2; !isSame(byName.get(name) ?? answer, answer); copy++) name = `${answer.name} (${copy})`;
    byName.set(name, { ...answer, name });
  }
  return inNaturalOrder([...byName.keys()]).flatMap((name) => byName.get(name) ?? []);
}
