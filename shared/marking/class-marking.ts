// Marks a class in which each student has an exercise of their own.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { wordsOfName } from '../formats/class-list';
import { stemOf } from '../host/file-names';
import type { Exercise } from '../puzzles/exercises';
import type { Assignment } from './assignment';
import { type Answer, type Mark, type Marks, markAnswers, unjudged } from './marking';

/** A name inside an answer is looked for in so many bytes at its head. */
const HEAD_BYTES = 200;

/** The exercises whose name the text holds. Of "Ann Lee" and "Ann Lee Smith", the longer is meant. */
function namedIn(text: string, exercises: Exercise[], names: string[][]): Exercise[] {
  const words = new Set(wordsOfName(text));
  const lengths = names.map((parts) => {
    // Course sites run a name together, often with the family name first.
    const isRunTogether = parts.some((_, turn) => words.has([...parts.slice(turn), ...parts.slice(0, turn)].join('')));
    return isRunTogether || parts.every((part) => words.has(part)) ? parts.join('').length : 0;
  });
  const found = exercises.flatMap((_, index) => (lengths[index] > 0 ? [index] : []));
  const isPartOf = (one: number, other: number): boolean =>
    lengths[one] < lengths[other] && names[one].every((part) => names[other].includes(part));
  return found.filter((one) => !found.some((other) => isPartOf(one, other))).map((index) => exercises[index]);
}

/** A row for each student in the list's order, and then one for each answer that belongs to none. */
export function markClass(exercises: Exercise[], answers: Answer[], assignment: Assignment): Marks {
  const names = exercises.map(({ student }) => wordsOfName(student));
  const matched: (Answer & Exercise)[] = [];
  const strays: Mark[] = [];
  for (const answer of answers) {
    const places = [
      stemOf(answer.name.replace(/.*[/\\]/, '')),
      answer.name,
      legacyHookDecode(answer.bytes.subarray(0, HEAD_BYTES)),
    ];
    const owners = places.reduce<Exercise[]>(
      (found, text) => (found.length > 0 ? found : namedIn(text, exercises, names)),
      [],
    );
    if (owners.length === 1) matched.push({ ...answer, ...owners[0] });
    else {
      const whose = owners.map(({ student }) => student).join(' or ');
      strays.push(
        unjudged(
          answer.name,
          'unclear',
          whose ? `It could be by ${whose}.` : 'Neither its name nor its first lines name anyone on the class list.',
        ),
      );
    }
  }
  const { marks, coordinates } = markAnswers(matched, assignment);
  const rows = exercises.flatMap(({ student }) => {
    const own = marks.filter((_, index) => matched[index].student === student);
    return (own.length > 0 ? own : [unjudged('', 'missing', 'No answer has this name.')]).map((mark) => ({
      ...mark,
      student,
    }));
  });
  return { marks: [...rows, ...strays], coordinates };
}
