export { readMaze } from './formats/read';
export { writeMaze } from './formats/write';
export { generate } from './generators/generate';
export { GENERATOR_IDS, GENERATORS, type GeneratorId } from './generators/registry';
export type { Maze } from './maze/maze';
export { SOLVER_IDS, SOLVERS, type SolverId } from './solvers/registry';
export { solve } from './solvers/solve';
