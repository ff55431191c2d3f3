import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Editor } from '../../shared/editing/editor';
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

const position = fc.record({ row: fc.integer({ min: 2, max: 17 }), col: fc.integer({ min: 2, max: 17 }) });

test('a line has no gaps, and undoing it touches only its own squares', () => {
  fc.assert(
    fc.property(position, position, (from, to) => {
      const { editor, flipped } = editorOf(blankMaze({ rows: 20, cols: 20 }));
      editor.paint(from, to, WALL);
      const length = Math.abs(to.row - from.row) + Math.abs(to.col - from.col) + 1;
      expect(
        flipped.slice(1).filter((square, index) => [1, 21].includes(Math.abs(square - flipped[index]))),
      ).toHaveLength(length - 1);
      expect(flipped.at(-1)).toBe((to.row + 1) * 21 + to.col);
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
          if (typeof tool === 'string') editor.moveEnd(tool, to);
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

test('an end dragged across walls and terrain leaves them as they were', () => {
  const maze = mazeFrom('S#5 #\n####E\n');
  const { editor } = editorOf(maze);
  for (const col of [1, 2, 3]) editor.moveEnd('start', { row: 0, col });
  expect(textOf(maze)).toBe(' #5S#\n####E\n');
});

test('placing an end in the middle of a stroke keeps the stroke', () => {
  const maze = mazeFrom('S   #\n####E\n');
  const { editor } = editorOf(maze);
  for (const col of [1, 2]) {
    editor.paint({ row: 0, col }, { row: 0, col }, WALL);
    editor.moveEnd('end', { row: 1, col });
  }
  expect(textOf(maze)).toBe('S## #\n# E# \n');
});
