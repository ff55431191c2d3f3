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
