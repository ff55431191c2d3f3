import { graphOf } from '../maze/graph';
import type { Maze } from '../maze/maze';
import { type AnswerKind, Unreadable } from './listing';
import { readAnswer } from './reading/read-answer';

/**
 * What a class's answers list. A faulty search may walk straight to the end and pass for a path, so a tie goes to the
 * visits. A sheet asks for the visits, so its answers are taken for paths only if none is anything else.
 */
export function guessKindOfAll(answers: { bytes: Uint8Array }[], maze: Maze, isForSheets: boolean): AnswerKind {
  const kinds = answers.map(({ bytes }) => guessKind(bytes, maze));
  const count = (kind: AnswerKind): number => kinds.filter((each) => each === kind).length;
  return count('visits') >= Math.max(1, isForSheets ? 0 : count('path')) ? 'visits' : 'path';
}

/** What a text lists, if it is an answer at all: visits jump about, and a path never does. */
export function guessKind(bytes: Uint8Array, maze: Maze): AnswerKind | null {
  const graph = graphOf(maze);
  function passageOf(kind: AnswerKind): ReturnType<typeof readAnswer>[number] | null {
    try {
      return readAnswer(bytes, kind, maze, graph)[0];
    } catch (error) {
      if (error instanceof Unreadable) return null;
      throw error;
    }
  }
  const passage = passageOf('visits') ?? passageOf('path');
  if (!passage) return null;
  const { pairs, axes } = passage.listings[0];
  if (passage.kind || axes === 'exact') return pairs.length > 4 ? (passage.kind ?? 'path') : null;
  // Rows of a few values are a maze in numbers.
  if (
    passage.listings.length > 2 ||
    new Set(Array.from({ length: Math.min(200, pairs.length) }, (_, at) => pairs[at])).size <= 2
  )
    return null;
  let jumps = 0;
  for (let at = 2; at < pairs.length; at += 2)
    if (Math.max(Math.abs(pairs[at] - pairs[at - 2]), Math.abs(pairs[at + 1] - pairs[at - 1])) > 1) jumps++;
  return jumps > 1 ? 'visits' : 'path';
}
