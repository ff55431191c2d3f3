// The engine's own functions, behind checks of what a caller gives them.
import { exportMaze as exportUnchecked } from './exporting/export-maze';
import { generate as generateUnchecked } from './generators/generate';
import { toArray as toArrayUnchecked } from './maze/arrays';
import {
  checkBytes,
  checkEndsArePlain,
  checked,
  checkedPath,
  checkNode,
  checkOptions,
  checkPosition,
  checkSwitches,
} from './maze/check';
import { geometryOf } from './maze/geometry';
import { CORNER_RULES, graphOf as graphOfUnchecked, neighboursOf as neighboursUnchecked } from './maze/graph';
import type { Maze, Position } from './maze/maze';
import { oneOf } from './maze/one-of';
import { openMaze as openUnchecked, readMaze as readUnchecked } from './open';
import { difficultyOf as difficultyOfUnchecked } from './puzzles/difficulty';
import { flowField as flowFieldUnchecked, nearestReachable as nearestUnchecked } from './solvers/flood';
import { hasCurrentJumpTable } from './solvers/jump-table';
import { solve as solveUnchecked } from './solvers/solve';
import type { SolveOptions } from './solvers/task';
import { writeMaze as writeUnchecked } from './text/write';

const OPTIONS = {
  generate: ['rows', 'cols', 'seed', 'shape', 'outline', 'ends', 'loops', 'terrain'],
  solve: ['start', 'end', 'diagonals', 'rules', 'seed', 'goals', 'isMazeUnchanged'],
  solveUnlisted: ['isUntuned', 'tour', 'watcher', 'onProgress'],
  export: [
    'path',
    'style',
    'marks',
    'width',
    'dpi',
    'lineWeight',
    'wallColour',
    'groundColour',
    'routeColour',
    'isForCutter',
  ],
};

function checkedSearch<Options extends SolveOptions>(options: Options): Options {
  checkOptions(options, OPTIONS.solve, OPTIONS.solveUnlisted);
  checkSwitches(options, ['diagonals', 'isMazeUnchanged']);
  checkPosition('start', options.start);
  checkPosition('end', options.end);
  return options;
}

export const generate = ((id, options, observers) => {
  checkOptions(options, OPTIONS.generate);
  checkSwitches(options, ['terrain']);
  if (options.outline && !options.outline.inside) throw new TypeError('outline must come from `builtInOutline`.');
  return generateUnchecked(id, options, observers);
}) as typeof generateUnchecked;

export const solve: typeof solveUnchecked = (id, maze, options = {}) => {
  checkedSearch(options);
  // Jump point search would compare the squares with its own copy anyway, and that one pass can do for the check too.
  const isMazeUnchanged = options.isMazeUnchanged || hasCurrentJumpTable(maze, false);
  return solveUnchecked(id, checked(maze, isMazeUnchanged), { isMazeUnchanged, ...options });
};

export const flowField: typeof flowFieldUnchecked = (maze, options = {}) =>
  flowFieldUnchecked(checked(maze), checkedSearch(options));

export const nearestReachable: typeof nearestUnchecked = (maze, options = {}) =>
  nearestUnchecked(checked(maze), checkedSearch(options));

export const toArray: typeof toArrayUnchecked = (maze, options) => toArrayUnchecked(checked(maze), options);

export const graphOf: typeof graphOfUnchecked = (maze, corners = null) =>
  graphOfUnchecked(checked(maze), corners === null ? null : oneOf('corners', CORNER_RULES, corners));

export const neighboursOf: typeof neighboursUnchecked = (graph, node) => {
  if (!graph?.openSides) throw new TypeError('graph must come from `graphOf`.');
  checkNode('node', node, graph.count);
  return neighboursUnchecked(graph, node);
};

/** It is called for each node of a path, so it makes no pass over the maze. */
export function positionOf(maze: Maze, node: number): Position {
  const geometry = geometryOf(checked(maze, true));
  checkNode('node', node, geometry.count);
  return geometry.positionOf(node);
}

export const difficultyOf: typeof difficultyOfUnchecked = (maze, cell) => difficultyOfUnchecked(checked(maze), cell);

export const writeMaze: typeof writeUnchecked = (maze) => {
  checkEndsArePlain(checked(maze));
  return writeUnchecked(maze);
};

export const exportMaze: typeof exportUnchecked = async (maze, format, options = {}, platform = undefined) => {
  checkOptions(options, OPTIONS.export);
  checkSwitches(options, ['marks', 'isForCutter']);
  for (const name of ['wallColour', 'groundColour', 'routeColour'] as const) {
    const colour = options[name] ?? 0;
    if (colour !== (colour & 0xffffff))
      throw new TypeError(`${name} must be a number, such as 0x1a2b3c, not ${JSON.stringify(colour)}.`);
  }
  checked(maze);
  if (['dat', 'txt', 'csv', 'json'].includes(format)) checkEndsArePlain(maze);
  return exportUnchecked(maze, format, { ...options, path: options.path && checkedPath(maze, options.path) }, platform);
};

export const readMaze: typeof readUnchecked = (bytes, choices) => {
  checkBytes('bytes', bytes);
  return readUnchecked(bytes, choices);
};

export const openMaze: typeof openUnchecked = async (bytes, ...rest) => {
  checkBytes('bytes', bytes);
  return openUnchecked(bytes, ...rest);
};
