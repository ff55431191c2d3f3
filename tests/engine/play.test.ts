import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../shared';
import { blankMaze } from '../../shared/maze/maze';
import { Walk } from '../../shared/play/walk';
import { anyMaze, shapedMaze } from '../support/arbitraries';
import { mazeFrom } from '../support/oracle';

const [UP, RIGHT, DOWN, LEFT] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const follow = (walk, way) => way.map((node) => walk.step(node));
const FORK = '#######\n#S  # #\n### # #\n#     #\n##### #\n#E    #\n#######\n';

test('a wall stops a key, which otherwise runs round bends to the next junction', () => {
  const walk = new Walk(mazeFrom(FORK));
  expect([walk.run(UP), walk.run(RIGHT)]).toEqual([[], [9, 10, 17, 24]]);
});

test('the trail retracts on the way back, and every step is still counted', () => {
  const walk = new Walk(mazeFrom(FORK));
  for (const key of [RIGHT, LEFT, RIGHT]) follow(walk, walk.run(key));
  expect([walk.trail, walk.steps.length - 1]).toEqual([[8, 9, 10, 17, 24], 8]);
  for (const key of [RIGHT, DOWN]) follow(walk, walk.run(key));
  expect(walk.isFinished).toBe(true);
});

test('in a room, each key goes its own way', () => {
  const room = mazeFrom(`E####\n${'#####\n'.repeat(5)}#   #\n# S #\n#   #\n`);
  expect([UP, RIGHT, DOWN, LEFT].map((key) => new Walk(room).run(key)[0] - room.start)).toEqual([-5, 1, 5, -1]);
});

test('a drag does not go through a wall', () => {
  expect(new Walk(mazeFrom(FORK)).toward({ x: 5.5, y: 1.5 })).toEqual([9, 10]);
});

test('every maze of every shape can be finished with the four keys', () => {
  fc.assert(
    fc.property(fc.oneof(shapedMaze, anyMaze), (maze) => {
      const { path } = solve('queue', maze);
      fc.pre(path !== null);
      const walk = new Walk(maze);
      for (let presses = 0; !walk.isFinished && presses < 9 * path.length; presses++) {
        const wanted = path[path.indexOf(walk.at) + 1];
        const ways = [UP, RIGHT, DOWN, LEFT].map((key) => walk.run(key)).filter((way) => way.length > 0);
        const way = ways.find(([first]) => first === wanted);
        // Where two exits share a key, trying the one brings up the other.
        follow(walk, way ?? ways.flatMap(([first]) => [first, walk.at]));
      }
      expect(walk.isFinished).toBe(true);
    }),
  );
});

test('between the wide walls of a picture, a key goes a corridor and a half its way', () => {
  const walk = new Walk(blankMaze({ rows: 30, cols: 30 }), 4);
  for (const key of [RIGHT, DOWN]) follow(walk, walk.run(key));
  expect(walk.at).toBe(7 * 30 + 7);
});

test('between wide walls, coming near the end is reaching it, and on a plain maze it is not', () => {
  const lastOf = (corridor, col) => {
    const maze = { ...blankMaze({ rows: 9, cols: 30 }), end: 30 + col };
    return new Walk(maze, corridor).toward({ x: 1.5, y: 3.5 }).at(-1);
  };
  expect([lastOf(4, 5), lastOf(4, 6), lastOf(1, 2)]).toEqual([35, 91, 91]);
});

test('a drag is followed for three cells, and a key stops at the start and at the end', () => {
  const walk = new Walk(mazeFrom('   S         E  \n'));
  expect(walk.toward({ x: 15, y: 0.5 })).toEqual([4, 5, 6, 7, 8, 9]);
  follow(walk, [4, 5, 6, 5]);
  expect([walk.trail, walk.run(LEFT), walk.run(RIGHT).at(-1)]).toEqual([[3, 4, 5], [4, 3], 13]);
  follow(walk, [...walk.run(RIGHT), 14]);
  expect(walk.at).toBe(13);
});
