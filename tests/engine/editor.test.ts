import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Editor } from '../../shared/editing/editor';
import { nearestOpen } from '../../shared/editing/nearest-open';
import { generate } from '../../shared/generators/generate';
import { geometryOf } from '../../shared/maze/geometry';
import { graphOf, neighboursOf } from '../../shared/maze/graph';
import { blankMaze, isSameMaze, OPEN, WALL } from '../../shared/maze/maze';

import '../support/arbitraries';
import { mazeFrom, textOf } from '../support/oracle';

function editorOf(maze) {
  const flipped = [];
  const flip = (square, bits) => {
    maze.squares[square] ^= bits;
    flipped.push(square);
  };
  return { editor: new Editor(maze, { flip }), flipped };
}

const position = fc.record({ y: fc.integer({ min: 2, max: 17 }), x: fc.integer({ min: 2, max: 17 }) });

test('a line has no gaps, and undoing it touches only its own squares', () => {
  fc.assert(
    fc.property(position, position, (from, to) => {
      const { editor, flipped } = editorOf(blankMaze({ rows: 20, cols: 20 }));
      editor.paint(from, to, WALL);
      const length = Math.abs(to.y - from.y) + Math.abs(to.x - from.x) + 1;
      expect(
        flipped.slice(1).filter((square, index) => [1, 20].includes(Math.abs(square - flipped[index]))),
      ).toHaveLength(length - 1);
      expect(flipped.at(-1)).toBe(to.y * 20 + to.x);
      editor.undo();
      expect(flipped).toHaveLength(2 * length);
    }),
  );
});

test('undo and redo pass through every state in order', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(position, position, fc.constantFrom(0, 1, 7, 'start', 'end')), { maxLength: 12 }),
      (strokes) => {
        const maze = blankMaze({ rows: 20, cols: 20 });
        const { editor } = editorOf(maze);
        const states = [textOf(maze)];
        for (const [from, to, tool] of strokes) {
          if (typeof tool === 'string') editor.moveEnd(tool, to.y * 20 + to.x);
          else editor.paint(from, to, tool);
          editor.finishStroke();
          if (textOf(maze) !== states.at(-1)) states.push(textOf(maze));
        }
        for (const [way, expected] of [
          ['undo', states.toReversed()],
          ['redo', states],
        ]) {
          for (const state of expected) {
            expect(textOf(maze)).toBe(state);
            editor[way]();
          }
        }
      },
    ),
  );
});

test.each([true, false])('an end moved across walls and terrain leaves them as they were (%#)', (isOneStroke) => {
  const maze = mazeFrom('S#5 #\n####E\n');
  const { editor } = editorOf(maze);
  for (const square of [1, 2, 3]) {
    editor.moveEnd('start', square);
    if (!isOneStroke) editor.finishStroke();
  }
  expect(textOf(maze)).toBe(' #5S#\n####E\n');
});

test('placing an end in the middle of a stroke keeps the stroke', () => {
  const maze = mazeFrom('S   #\n####E\n');
  const { editor } = editorOf(maze);
  for (const col of [1, 2]) {
    editor.paint({ x: col, y: 0 }, { x: col, y: 0 }, WALL);
    editor.moveEnd('end', 5 + col);
  }
  expect(textOf(maze)).toBe('S## #\n##E# \n');
});

test('a click on a wall, or off the maze, goes to the nearest open square that is no end', () => {
  const maze = mazeFrom('###########\n# ######S #\n######### #\n# #######E#\n###########\n');
  const clicks = [
    { x: 3.5, y: 1.5 },
    { x: 7.5, y: 1.5 },
    { x: -9, y: 30 },
    { x: 9.5, y: 3.5 },
  ];
  expect(clicks.map((click) => nearestOpen(maze, click))).toEqual([12, 20, 34, 31]);
});

test('an end cannot be moved off the maze, or onto the other', () => {
  const maze = mazeFrom('S #\n# E\n');
  const { editor } = editorOf(maze);
  for (const square of [-1, maze.end]) editor.moveEnd('start', square);
  expect(textOf(maze)).toBe('S #\n# E\n');
});

test('both ends are placed in one stroke, even each where the other was', () => {
  const maze = mazeFrom('S4E\n');
  const { editor } = editorOf(maze);
  editor.paint({ x: 1, y: 0 }, { x: 1, y: 0 }, 7);
  editor.placeEnds(2, 0);
  expect(textOf(maze)).toBe('E7S\n');
  editor.undo();
  expect(textOf(maze)).toBe('S7E\n');
});

test('of several ends, the one that was grabbed moves, and none is touched for the move of another', () => {
  const maze = mazeFrom('S 5  E\nE     \n');
  const { editor, flipped } = editorOf(maze);
  editor.moveEnd('end', 2, 11);
  editor.finishStroke();
  expect(textOf(maze)).toBe('S E   \nE     \n');
  editor.moveEnd('start', 1);
  expect([textOf(maze), flipped]).toEqual([' SE   \nE     \n', [2]]);
});

test('a maze with no start can have its end moved', () => {
  const maze = { ...mazeFrom('S3E\n'), start: -1 };
  const { editor, flipped } = editorOf(maze);
  editor.moveEnd('end', 1);
  expect([maze.start, maze.end, flipped]).toEqual([-1, 1, [1]]);
});

const hexagons = () => generate('wilson', { shape: 'hex', rows: 5, cols: 5, seed: 1 });

test('a stroke across hexagons walls off or joins the cells that it passes between, up to its very end', () => {
  const maze = hexagons();
  const { editor } = editorOf(maze);
  const [from, to] = [11, 12].map((cell) => geometryOf(maze).centreOf(cell));
  const justInside = { x: from.x + 0.51 * (to.x - from.x), y: from.y };
  const areJoined = () => neighboursOf(graphOf(maze), 11).includes(12) && neighboursOf(graphOf(maze), 12).includes(11);
  const after = [OPEN, WALL, 5].map((value) => {
    editor.paint(from, justInside, value);
    return areJoined();
  });
  expect([after, maze.squares[11], maze.squares[12]]).toEqual([[true, false, false], 5, 5]);
  editor.paint(to, to, 3);
  expect(maze.squares[12]).toBe(3);
});

test('a click by a wall of the border opens and closes it, and one off the maze does nothing', () => {
  const maze = hexagons();
  const { editor, flipped } = editorOf(maze);
  const { x, y } = geometryOf(maze).centreOf(10);
  editor.toggleWall({ x: -9, y: -9 });
  expect(flipped).toEqual([]);
  expect([0, 1].map(() => editor.toggleWall({ x: x - 0.6, y }))).toEqual([OPEN, WALL]);
  expect([flipped.length, maze.squares]).toEqual([2, hexagons().squares]);
});

test('two mazes are the same if their squares are, whatever their ends', () => {
  const maze = mazeFrom('S #\n  E\n');
  const others = [{ start: 1 }, { squares: maze.squares.with(1, 2) }, { rows: 3 }, { cols: 2 }, { shape: 'hex' }].map(
    (change) => ({ ...maze, ...change }),
  );
  expect(others.map((other) => isSameMaze(maze, other))).toEqual([true, false, false, false, false]);
});

test('the start opens the wall that it is put on, which closes again behind it', () => {
  const maze = mazeFrom('S# E\n');
  const { editor } = editorOf(maze);
  const after = [1, 2].map((square) => {
    editor.moveEnd('start', square);
    editor.finishStroke();
    return maze.squares[1];
  });
  expect(after).toEqual([OPEN, WALL]);
});

test('a click changes nothing where a shape has no cell, or where the walls are squares', () => {
  const holed = hexagons();
  holed.squares[12] = WALL;
  for (const maze of [holed, mazeFrom('S  \n  E\n')]) {
    const { editor, flipped } = editorOf(maze);
    editor.toggleWall(geometryOf(maze).centreOf(maze === holed ? 12 : 1));
    expect(flipped).toEqual([]);
  }
});
