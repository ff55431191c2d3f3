// Marks a class in which each student has an exercise of their own.

import { wordsOfName } from '../formats/class-list';
import type { Exercise } from '../puzzles/exercises';
import type { Assignment } from './assignment';
import { authorsOf } from './authors';
import { type Answer, type Mark, type Marks, markAnswers, unjudged } from './marking';

export function namesAnyStudent(exercises: Exercise[], answers: Answer[]): boolean {
  const names = exercises.map(({ student }) => wordsOfName(student));
  return answers.some((answer) => authorsOf(answer, names).authors.length > 0);
}

/** A row for each student in the list's order, and then one for each answer that belongs to none. */
export function markClass(exercises: Exercise[], answers: Answer[], assignment: Assignment): Marks {
  const names = exercises.map(({ student }) => wordsOfName(student));
  const listed = (places: number[], joint: string): string =>
    places.map((place) => exercises[place].student).join(joint);
  const matched: (Answer & Exercise)[] = [];
  const strays: Mark[] = [];
  for (const answer of answers) {
    const { authors, mentioned } = authorsOf(answer, names);
    const setAside = (why: string): number => strays.push(unjudged(answer.name, 'unclear', why));
    if (authors.length === 1) matched.push({ ...answer, ...exercises[authors[0]] });
    else if (authors.length > 1) setAside(`It could be by ${listed(authors, ' or ')}.`);
    else if (mentioned.length > 0)
      setAside(
        `It only mentions ${listed(mentioned, ' and ')}. Put its author's name, as the class list has it, in its file's name.`,
      );
    else setAside('Neither its name nor its first lines name anyone on the class list.');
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
