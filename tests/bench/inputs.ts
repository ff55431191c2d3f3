import { generate, solve } from '../../shared';
import { blankMaze, OPEN, squareAt, WALL } from '../../shared/maze/maze';
import { Random } from '../../shared/maze/random';

function forInnerSquares(maze, change) {
  for (let row = 1; row < maze.rows - 1; row++) {
    for (let col = 1; col < maze.cols - 1; col++) change(squareAt(maze, row, col));
  }
  return maze;
}

export const INPUTS = {
  "Prim's": (side, seed) => generate('prims', { rows: side, cols: side, seed }),

  'depth-first, 10% of walls removed'(side, seed) {
    const maze = generate('depth-first', { rows: side, cols: side, seed });
    const random = new Random(seed + 1000);
    return forInnerSquares(maze, (square) => {
      if (maze.squares[square] === WALL && random.chance(0.1)) maze.squares[square] = OPEN;
    });
  },

  '25% random walls'(side, seed) {
    const random = new Random(seed);
    for (;;) {
      const maze = blankMaze({ rows: side, cols: side });
      forInnerSquares(maze, (square) => {
        if (random.chance(0.25) && square !== maze.start && square !== maze.end) maze.squares[square] = WALL;
      });
      if (solve('queue', maze).path) return maze;
    }
  },
};

/** A search must visit all of it, and nearly every square can be waiting at once. */
export function walledOffRoom(side) {
  const maze = blankMaze({ rows: side, cols: side });
  for (const beside of [maze.end - 1, maze.end - side]) maze.squares[beside] = WALL;
  return maze;
}

/** Stretches a maze's cells to `width` squares, and leaves its walls one square thick. */
function widened(thin, width) {
  const side = (thin.rows >> 1) * (width + 1) + 1;
  const thinLine = (line) => 2 * Math.floor(line / (width + 1)) + Math.sign(line % (width + 1));
  const maze = blankMaze({ rows: side, cols: side });
  return forInnerSquares(maze, (square) => {
    maze.squares[square] = thin.squares[squareAt(thin, thinLine(Math.floor(square / side)), thinLine(square % side))];
  });
}

function withPillars(side, count) {
  const maze = blankMaze({ rows: side, cols: side });
  const random = new Random(side);
  for (let pillar = 0; pillar < count; pillar++) {
    const corner = squareAt(maze, 3 + random.below(side - 9), 3 + random.below(side - 9));
    for (let row = 0; row < 3; row++) maze.squares.fill(WALL, corner + row * side, corner + row * side + 3);
  }
  return maze;
}

/** Maps of the kinds in Moving AI's benchmarks, each with about as many scenarios as such a map has there. */
export const MAPS = {
  'maze, corridors of 32': () => [widened(generate('depth-first', { rows: 33, cols: 33, seed: 1 }), 32), 4000],
  'maze with loops, corridors of 8': () => [
    widened(generate('prims', { rows: 115, cols: 115, seed: 1, loops: 0.5 }), 8),
    1000,
  ],
  'small room with pillars': () => [withPillars(49, 8), 160],
};
