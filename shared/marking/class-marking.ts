// Marks a class in which each student has an exercise of their own.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { wordsOfName } from '../formats/class-list';
import { stemOf } from '../host/file-names';
import type { Exercise } from '../puzzles/exercises';
import type { Assignment } from './assignment';
import { type Answer, type Mark, type Marks, markAnswers, unjudged } from './marking';

/** A name inside an answer is looked for in so many bytes at its head. */
const HEAD_BYTES = 200;

/** Whether the words hold every part, each alone or run together with the next. */
function holdsAll(words: Set<string>, parts: string[]): boolean {
  const holdsFirst = (count: number): boolean =>
    words.has(parts.slice(0, count).join('')) && holdsAll(words, parts.slice(count));
  return parts.length === 0 || parts.some((_, last) => holdsFirst(last + 1));
}

/** The exercises whose name the text holds. Of "Ann Lee" and "Ann Lee Smith", the longer is meant. */
function namedIn(text: string, exercises: Exercise[], names: string[][]): Exercise[] {
  const typed = wordsOfName(text);
  // A file's name may part what the list has as one word, as in "o_neil".
  const rejoined = typed.map((word, at) => word + (typed[at + 1] ?? '')).filter((word) => !/\d/.test(word));
  const words = new Set([...typed, ...rejoined]);
  const lengths = names.map((parts) => {
    // Course sites run a name together, often with the family name first.
    const isHeld = parts.some((_, turn) => holdsAll(words, [...parts.slice(turn), ...parts.slice(0, turn)]));
    return isHeld ? parts.join('').length : 0;
  });
  const found = exercises.flatMap((_, index) => (lengths[index] > 0 ? [index] : []));
  const isPartOf = (one: number, other: number): boolean =>
    lengths[one] < lengths[other] && names[one].every((part) => names[other].includes(part));
  return found.filter((one) => !found.some((other) => isPartOf(one, other))).map((index) => exercises[index]);
}

/** Those whom an answer's file names or, failing that, its folder or its first lines. */
function ownersOf(
  { name, bytes }: Answer,
  exercises: Exercise[],
  names: string[][],
): { owners: Exercise[]; isByFile: boolean } {
  for (const text of [stemOf(name.replace(/.*[/\\]/, '')), name]) {
    const owners = namedIn(text, exercises, names);
    if (owners.length > 0) return { owners, isByFile: true };
  }
  return { owners: namedIn(legacyHookDecode(bytes.subarray(0, HEAD_BYTES)), exercises, names), isByFile: false };
}

export function namesAnyStudent(exercises: Exercise[], answers: Answer[]): boolean {
  const names = exercises.map(({ student }) => wordsOfName(student));
  return answers.some((answer) => ownersOf(answer, exercises, names).owners.length > 0);
}

/** A row for each student in the list's order, and then one for each answer that belongs to none. */
export function markClass(exercises: Exercise[], answers: Answer[], assignment: Assignment): Marks {
  const names = exercises.map(({ student }) => wordsOfName(student));
  const matched: (Answer & Exercise & { isByFile: boolean })[] = [];
  const strays: Mark[] = [];
  const setAside = (name: string, why: string): void => void strays.push(unjudged(name, 'unclear', why));
  for (const answer of answers) {
    const { owners, isByFile } = ownersOf(answer, exercises, names);
    if (owners.length === 1) matched.push({ ...answer, ...owners[0], isByFile });
    else if (owners.length > 1)
      setAside(answer.name, `It could be by ${owners.map(({ student }) => student).join(' or ')}.`);
    else setAside(answer.name, 'Neither its name nor its first lines name anyone on the class list.');
  }

  const { marks, coordinates } = markAnswers(matched, assignment);
  const owned = marks.flatMap((mark, index): Mark | [] => {
    const { name, student, isByFile } = matched[index];
    if (isByFile || mark.verdict !== 'wrong') return { ...mark, student };
    // A first line may name a friend, on whose maze the answer is bound to be wrong.
    const own = matched.find((other) => other.student === student && other.isByFile);
    if (!own) return { ...mark, student, remark: `${mark.remark} The name is from its first lines.` };
    setAside(
      name,
      `Its first lines name ${student}, who handed in ${own.name}. Put the name of its author in its file name.`,
    );
    return [];
  });
  const rows = exercises.flatMap(({ student }) => {
    const own = owned.filter((mark) => mark.student === student);
    return own.length > 0 ? own : { ...unjudged('', 'missing', 'No answer has this name.'), student };
  });
  return { marks: [...rows, ...strays], coordinates };
}
