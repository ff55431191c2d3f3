// The engine's own functions, behind checks of what a caller gives them.
import { exportMaze as exportUnchecked } from './exporting/export-maze';
import { toArray as toArrayUnchecked } from './maze/arrays';
import { checkBytes, checked } from './maze/check';
import { graphOf as graphOfUnchecked } from './maze/graph';
import { openMaze as openUnchecked, readMaze as readUnchecked } from './open';
import { difficultyOf as difficultyOfUnchecked } from './puzzles/difficulty';
import { flowField as flowFieldUnchecked, nearestReachable as nearestUnchecked } from './solvers/flood';
import { isAsTabled } from './solvers/jump-table';
import { solve as solveUnchecked } from './solvers/solve';
import { writeMaze as writeUnchecked } from './text/write';

export const solve: typeof solveUnchecked = (id, maze, options = {}) => {
  // Jump point search would compare the squares with its own copy anyway, and that one pass can do for the check too.
  const isMazeUnchanged = options.isMazeUnchanged || isAsTabled(maze, false);
  return solveUnchecked(id, checked(maze, isMazeUnchanged), { isMazeUnchanged, ...options });
};

export const flowField: typeof flowFieldUnchecked = (maze, options) => flowFieldUnchecked(checked(maze), options);

export const nearestReachable: typeof nearestUnchecked = (maze, options) => nearestUnchecked(checked(maze), options);

export const toArray: typeof toArrayUnchecked = (maze, options) => toArrayUnchecked(checked(maze), options);

export const graphOf: typeof graphOfUnchecked = (maze, corners) => graphOfUnchecked(checked(maze), corners);

export const difficultyOf: typeof difficultyOfUnchecked = (maze, cell) => difficultyOfUnchecked(checked(maze), cell);

export const writeMaze: typeof writeUnchecked = (maze) => writeUnchecked(checked(maze));

export const exportMaze: typeof exportUnchecked = async (maze, ...rest) => exportUnchecked(checked(maze), ...rest);

export const readMaze: typeof readUnchecked = (bytes, choices) => {
  checkBytes('bytes', bytes);
  return readUnchecked(bytes, choices);
};

export const openMaze: typeof openUnchecked = async (bytes, ...rest) => {
  checkBytes('bytes', bytes);
  return openUnchecked(bytes, ...rest);
};
