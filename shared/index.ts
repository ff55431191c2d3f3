// The library. docs/library.md describes it.
export type { Platform } from './drawing/platform';
export type { ExportOptions } from './exporting/export-maze';
export type { ExportFormat } from './exporting/formats';
export type { Choices, Opened, Unopened } from './formats/reading';
export type { GenerateOptions } from './generators/generate';
export { GENERATOR_IDS, GENERATORS, type GeneratorId } from './generators/registry';
export {
  difficultyOf,
  exportMaze,
  flowField,
  generate,
  graphOf,
  nearestReachable,
  neighboursOf,
  openMaze,
  positionOf,
  readMaze,
  solve,
  toArray,
  writeMaze,
} from './library';
export { fromArray } from './maze/arrays';
export type { Corners, Graph } from './maze/graph';
export type { GridMaze, Maze, Position, Shape, ShapedMaze } from './maze/maze';
export { builtInOutline, type OutlineId } from './outlines/built-in-outlines';
export type { Difficulty } from './puzzles/difficulty';
export type { FlowField } from './solvers/flood';
export { SOLVER_IDS, SOLVERS, type SolverId } from './solvers/registry';
export type { Rules } from './solvers/rules';
export type { Solution } from './solvers/solution';
export type { SolveOptions } from './solvers/task';
