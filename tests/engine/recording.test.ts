import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GENERATOR_IDS, generate, SOLVER_IDS, solve } from '../../shared';
import { Board } from '../../shared/recording/board';
import { Recorder } from '../../shared/recording/recorder';
import { Replay } from '../../shared/recording/replay';
import { solveAndMark } from '../../shared/solvers/solve';
import { anyMaze, richWishes, settings } from '../support/arbitraries';

function replayOf(recording, length) {
  const layer = new Uint8Array(length);
  const flip = (square, bits) => {
    layer[square] ^= bits;
  };
  return { layer, replay: new Replay(recording, { flip }) };
}

function expectReversible(recording, result, pick) {
  const { layer, replay } = replayOf(recording, result.length);
  const middle = pick % (recording.steps + 1);
  replay.seek(middle);
  const [onTheWayOut, current] = [Buffer.from(layer), replay.current];
  replay.seek(recording.steps);
  expect(Buffer.from(result).equals(layer)).toBe(true);
  // In small helpings, as the window does it.
  while (!replay.seek(middle, 7));
  expect([onTheWayOut.equals(layer), replay.current]).toEqual([true, current]);
  replay.seek(0);
  expect(layer.some(Boolean)).toBe(false);
}

test.each(SOLVER_IDS.filter((id) => id !== 'jps'))(
  '%s: forward gives the instant result, backward the clean maze',
  (id) => {
    fc.assert(
      fc.property(anyMaze, settings, fc.nat(), (maze, chosen, pick) => {
        const instant = solveAndMark(id, maze, chosen);
        const watcher = new Recorder();
        solve(id, maze, { ...chosen, watcher });
        const recording = watcher.finish();
        expect(recording.steps).toBe(instant.steps);
        // A solver's notes, and its marks on walls, are not part of the picture.
        expectReversible(
          recording,
          instant.marks.map((mark, square) => (maze.squares[square] ? mark & 15 : 0)),
          pick,
        );
      }),
    );
  },
);

test.each(GENERATOR_IDS)('%s: forward gives the maze, backward solid wall', (id) => {
  fc.assert(
    fc.property(richWishes, fc.nat(), (wish, pick) => {
      const watcher = new Recorder();
      generate(id, wish, { watcher });
      expectReversible(watcher.finish(), generate(id, wish).squares, pick);
    }),
    { numRuns: 40 },
  );
});

test('a recording of many chunks plays both ways', () => {
  const wish = { rows: 801, cols: 801, seed: 1 };
  const watcher = new Recorder();
  const maze = generate('prims', wish, { watcher });
  expect(watcher.finish().chunks.length).toBeGreaterThan(3);
  expectReversible(watcher.finish(), maze.squares, 70_000);
});

test('a change can lie further off than one hop', () => {
  const recorder = new Recorder();
  for (const square of [300_000_000, 5]) recorder.changed(square, 3, true);
  const flipped = [];
  const replay = new Replay(recorder.finish(), { flip: (square, bits) => bits && flipped.push(square) });
  replay.seek(2);
  replay.seek(0);
  expect(flipped).toEqual([300_000_000, 5, 5, 300_000_000]);
});

test('a run past the limit finishes, with no recording', () => {
  const watcher = new Recorder(100_000);
  const maze = generate('prims', { rows: 801, cols: 801, seed: 1 });
  expect(solve('dead-end-filling', maze, { watcher }).outcome).toBe('found');
  expect(watcher.finish()).toBeNull();
});

test('progress is told every million steps or so, as a share of those expected, and never passes 1', () => {
  const told = [];
  const board = new Board(new Uint8Array(1), 2 ** 22, { onProgress: (done) => told.push(done) });
  for (let count = 0; count < 10; count++) board.countSteps(2 ** 19);
  expect(told).toEqual([0.25, 0.5, 0.75, 1, 1]);
});

test('a recording may fill its limit, and not pass it', () => {
  const recorded = (changes) => {
    const recorder = new Recorder(2 ** 16);
    for (let change = 0; change < changes; change++) recorder.changed(0, 1, true);
    return recorder.finish()?.steps;
  };
  expect([recorded(2 ** 16), recorded(2 ** 16 + 1)]).toEqual([2 ** 16, undefined]);
});
