// A different search exercise for everyone in a class, each as long as the others.

import { wordsOfName } from '../formats/class-list';
import { generate } from '../generators/generate';
import { safeName } from '../host/file-names';
import type { Maze, Size } from '../maze/maze';
import { seedFrom } from '../maze/random';
import { SOLVERS, type SolverId } from '../solvers/registry';
import type { Rules } from '../solvers/rules';
import { solve } from '../solvers/solve';

export interface Exercise {
  /** Empty for a sheet that the whole class gets. */
  student: string;
  maze: Maze;
}

export interface ClassOrder {
  names: string[];
  seed: string;
  /** In squares, walls included. */
  size: Size;
  solver: SolverId;
  rules: Rules;
}

export const EXERCISE_SIZE = '9,11';
/** The usual number of steps is the median of so many mazes. */
const SAMPLES = 31;
/** How far an exercise's steps may lie from the usual number, as a share of it. */
const SPREAD = 0.05;
const MOST_TRIES = 2000;

/** A student's maze comes from the seed and their own name, so a name added at the end changes nobody else's. */
export function makeExercises({ names, seed, size, solver, rules }: ClassOrder): Exercise[] {
  // With no loops a search has no two ways to weigh, and with no terrain g is only a count of moves.
  const { scores, problem } = SOLVERS[solver];
  const terrain =
    scores?.includes('g') && !problem?.({ shape: 'square', hasTerrain: true, nodes: 0, hasChoiceOfEnds: false }, rules);
  const mazeOf = (words: string): Maze =>
    generate('kruskal', { ...size, seed: seedFrom(`${seed} ${words}`), loops: 1, terrain });
  const stepsIn = (maze: Maze): number => solve(solver, maze, { rules }).steps;
  const usual = Array.from({ length: SAMPLES }, (_, index) => stepsIn(mazeOf(`${index}`))).sort(
    (one, other) => one - other,
  )[SAMPLES >> 1];

  const taken = new Set<string>();
  return names.map((student) => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const maze = mazeOf(`${seedOfName(student)} ${tries}`);
      const key = maze.squares.join('');
      if (taken.has(key) || Math.abs(stepsIn(maze) - usual) > Math.max(1, SPREAD * usual)) continue;
      taken.add(key);
      return { student, maze };
    }
    throw new RangeError('There are not enough different mazes of this size for the class. Choose a larger one.');
  });
}

/** It has no marks of any script. Mazes that were handed out depend on that. */
function seedOfName(name: string): string {
  return wordsOfName(name.normalize('NFKD').replace(/\p{M}/gu, '')).join(' ');
}

export function exerciseFileName({ student }: Exercise): string {
  return safeName(student, 'dat');
}
