import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Editor } from '../../shared/editing/editor';
import { nearestOpen } from '../../shared/editing/nearest-open';
import { blankMaze, WALL } from '../../shared/maze/maze';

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
