import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import {
  builtInOutline,
  GENERATORS,
  generate,
  graphOf,
  readMaze,
  SOLVER_IDS,
  SOLVERS,
  solve,
  writeMaze,
} from '../../shared';
import { drawMaze } from '../../shared/drawing/draw-maze';
import { openingOf } from '../../shared/drawing/ends';
import { routeOf } from '../../shared/drawing/route';
import { Editor } from '../../shared/editing/editor';
import { Lattice } from '../../shared/generators/lattice';
import { SquareCells } from '../../shared/generators/square-cells';
import { geometryOf } from '../../shared/maze/geometry';
import { neighboursOf } from '../../shared/maze/graph';
import { solidMaze } from '../../shared/maze/maze';
import { Random } from '../../shared/maze/random';
import { tilingOf } from '../../shared/maze/tilings/tiling';
import { OUTLINE_IDS } from '../../shared/outlines/built-in-outlines';
import { wordOutline } from '../../shared/outlines/word-outline';
import { silhouetteOf } from '../../shared/puzzles/silhouette';
import { Board } from '../../shared/recording/board';
import { Recorder } from '../../shared/recording/recorder';
import { Replay } from '../../shared/recording/replay';
import { DEFAULT_RULES } from '../../shared/solvers/rules';
import { SHAPE_GENERATORS, shapedMaze, shapedOptions } from '../support/arbitraries';
import { gridOf, shapeOf, textOf } from '../support/oracle';

const openNodes = (maze) => [...Array(geometryOf(maze).count).keys()].filter((node) => maze.squares[node] > 0);

function distancesFrom(maze, from, weight = (_node) => 1) {
  const graph = graphOf(maze);
  const best = new Map([[from, 0]]);
  const changed = [from];
  for (const node of changed) {
    for (const next of neighboursOf(graph, node)) {
      if (best.get(node) + weight(next) >= best.get(next)) continue;
      best.set(next, best.get(node) + weight(next));
      changed.push(next);
    }
  }
  return best;
}

function expectPerfect(maze) {
  const [nodes, graph] = [openNodes(maze), graphOf(maze)];
  expect(distancesFrom(maze, maze.start).size).toBe(nodes.length);
  expect(nodes.reduce((sum, node) => sum + neighboursOf(graph, node).length, 0)).toBe(2 * (nodes.length - 1));
  expect(solve('queue', maze).moves).toBeGreaterThan(0);
}

const everyOutline = () => [...OUTLINE_IDS.map(builtInOutline), wordOutline('Hi 8!')];
const outlined = fc.record({
  shape: fc.constantFrom('square', 'hex', 'triangle'),
  outline: fc.constantFrom(...everyOutline()),
  rows: fc.integer({ min: 13, max: 24 }),
  cols: fc.constant(9),
  seed: fc.nat(),
  ends: fc.constantFrom('corners', 'border', 'centre', 'farthest'),
});

describe.each(SHAPE_GENERATORS)('%s', (id) => {
  test('is perfect on every shape, and fills it', () => {
    fc.assert(
      fc.property(shapedOptions, (options) => {
        const maze = generate(id, options);
        expect(openNodes(maze)).toHaveLength(geometryOf(maze).count);
        expectPerfect(maze);
      }),
    );
  });

  test('is perfect in any outline, however many parts that has', () => {
    fc.assert(
      fc.property(outlined, (options) => expectPerfect(generate(id, options))),
      { numRuns: 40 },
    );
  });

  test('can be watched on any shape', () => {
    fc.assert(
      fc.property(shapedOptions, (options) => {
        const watcher = new Recorder();
        const { squares } = generate(id, { ...options, loops: 0.5, terrain: true }, { watcher });
        const layer = new Uint8Array(squares.length);
        new Replay(watcher.finish(), { flip: (at, bits) => layer.fill(layer[at] ^ bits, at, at + 1) }).seek(Infinity);
        expect(layer).toEqual(squares);
      }),
      { numRuns: 15 },
    );
  });
});

test.each(['prims', 'depth-first'])("%s's fast path carves what its plain version does", (id) => {
  const maze = solidMaze({ rows: 31, cols: 45 });
  GENERATORS[id].joinCells(
    new SquareCells(new Lattice({ maze, board: new Board(maze.squares, 1, {}), random: new Random(5) })),
  );
  expect(maze.squares).toEqual(generate(id, { rows: 31, cols: 45, seed: 5 }).squares);
});

/** The digests are version 1's, where this star's entrance stopped two squares short of the border. All else is the same. */
function withShortEntrance(maze) {
  maze.squares[maze.start] = maze.squares[maze.start + maze.cols] = 0;
  return { ...maze, start: maze.start + 2 * maze.cols };
}

test('a seed keeps its maze on every shape and outline', () => {
  const digestOf = (options, amend = (maze) => maze) =>
    SHAPE_GENERATORS.reduce(
      (hash, id) =>
        hash.update(
          writeMaze(amend(generate(id, { rows: 15, cols: 9, seed: 7, loops: 0.2, ends: 'border', ...options }))),
        ),
      createHash('sha256'),
    )
      .digest('hex')
      .slice(0, 12);
  const shapes = ['round', 'hex', 'triangle'].map((shape) => digestOf({ shape, terrain: true }));
  const outlines = everyOutline().map((outline, index) =>
    digestOf({ outline, rows: 31 }, OUTLINE_IDS[index] === 'star' ? withShortEntrance : undefined),
  );
  expect([shapes, outlines]).toMatchSnapshot();
});

test.each(['eller', 'division', 'sidewinder'])('%s says why it makes only rectangles', (id) => {
  expect(() => generate(id, { shape: 'hex', rows: 5, cols: 5, seed: 1 })).toThrow('works along whole rows');
});

test('each way to place the ends does what it says', () => {
  const square = fc.record({
    shape: fc.constant('square'),
    rows: fc.integer({ min: 7, max: 20 }),
    cols: fc.integer({ min: 7, max: 20 }),
    seed: fc.nat(),
    ends: fc.constantFrom('border', 'centre', 'farthest'),
  });
  fc.assert(
    fc.property(fc.oneof(shapedOptions, outlined, square), fc.constantFrom('wilson', 'backtracker'), (options, id) => {
      const maze = generate(id, options);
      const hasOpening = (node) => openingOf(maze, node) !== null;
      expectPerfect(maze);
      if (options.ends === 'border') expect([maze.start, maze.end].map(hasOpening)).toEqual([true, true]);
      if (options.ends === 'centre') expect(hasOpening(maze.start)).toBe(true);
      if (options.ends === 'centre' && options.shape === 'round') expect(maze.end).toBe(0);
      if (options.ends !== 'farthest' || maze.squares.length > 800) return;
      const longest = Math.max(...openNodes(maze).map((node) => Math.max(...distancesFrom(maze, node).values())));
      expect(solve('queue', maze).moves).toBe(longest);
    }),
    { numRuns: 150 },
  );
});

test.each(SOLVER_IDS.filter((id) => id !== 'jps'))('%s keeps its promise on every shape', (id) => {
  fc.assert(
    fc.property(shapedMaze, (maze) => {
      const { path, cost, moves, outcome } = solve(id, maze);
      const graph = graphOf(maze);
      fc.pre(id !== 'wall-follower' || outcome !== 'circling');
      expect([path[0], path.at(-1)]).toEqual([maze.start, maze.end]);
      expect(path.subarray(1).every((node, index) => neighboursOf(graph, path[index]).includes(node))).toBe(true);
      const promise = SOLVERS[id].promise(DEFAULT_RULES, maze.shape);
      if (promise === 'cheapest')
        expect(cost).toBe(distancesFrom(maze, maze.start, (node) => maze.squares[node]).get(maze.end));
      if (promise === 'fewest-moves') expect(moves).toBe(distancesFrom(maze, maze.start).get(maze.end));
    }),
    { numRuns: 60 },
  );
});

test.each(['round', 'hex', 'triangle'])(
  'a %s cell is where its centre is, and no move is longer than the longest',
  (shape) => {
    const tiling = tilingOf({ shape, rows: 70, cols: 9 });
    for (let cell = 0; cell < tiling.count; cell += 3) {
      const { x, y } = tiling.centreOf(cell);
      const corners = tiling.outlineOf(cell);
      const nearCorners = corners
        .filter((_, at) => at % 2 === 0)
        .map((cornerX, at) => tiling.nodeAt(x + 0.9 * (cornerX - x), y + 0.9 * (corners[2 * at + 1] - y)));
      const beyond = [...Array(tiling.sides).keys()]
        .map((side) => tiling.across(cell, side))
        .filter((next) => next >= 0);
      const longest = Math.max(
        ...beyond.map((next) => Math.hypot(tiling.centreOf(next).x - x, tiling.centreOf(next).y - y)),
      );
      if (nearCorners.some((found) => found !== cell) || longest > tiling.longestMove + 1e-9)
        throw new Error(`Cell ${cell}`);
    }
    expect(tiling.nodeAt(-0.1, 0)).toBe(-1);
  },
);

const piecesOf = (line) => Array.from({ length: line.length / 2 - 1 }, (_, at) => line.slice(2 * at, 2 * at + 4));
const turn = (x0, y0, x1, y1, x, y) => Math.sign((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0));
const cross = ([a, b, c, d], [e, f, g, h]) =>
  turn(a, b, c, d, e, f) !== turn(a, b, c, d, g, h) && turn(e, f, g, h, a, b) !== turn(e, f, g, h, c, d);

test("the drawn walls are exactly the model's, and the drawn path crosses none", () => {
  fc.assert(
    fc.property(shapedMaze, (maze) => {
      const [tiling, graph] = [tilingOf(maze), graphOf(maze)];
      const walls = drawMaze(maze, { marks: false })
        .items.filter(({ kind }) => kind === 'stroke')
        .flatMap(({ lines }) => lines.flatMap(piecesOf));
      const crossings = (piece) => walls.filter((wall) => cross(wall, piece)).length;
      for (const cell of openNodes(maze).filter((node) => node % 3 === 0)) {
        const centre = tiling.centreOf(cell);
        for (let side = 0; side < tiling.sides; side++) {
          const [x0, y0, x1, y1] = tiling.wallOf(cell, side);
          if (x0 === undefined) continue;
          // A short line from inside the cell, out through this side.
          const [x, y] = [0.3 * x0 + 0.7 * x1, 0.3 * y0 + 0.7 * y1];
          const probe = [
            x + (centre.x - x) / 20,
            y + (centre.y - y) / 20,
            x - (centre.x - x) / 20,
            y - (centre.y - y) / 20,
          ];
          const isOpening =
            tiling.across(cell, side) < 0 && maze.squares[tiling.count + cell * tiling.sides + side] > 0;
          expect(crossings(probe)).toBe((graph.openSides(cell) >> side) & 1 || isOpening ? 0 : 1);
        }
      }
      expect(
        piecesOf(routeOf(maze, solve('queue', maze).path)).filter(
          (piece) => Math.hypot(piece[2] - piece[0], piece[3] - piece[1]) > 1e-6 && crossings(piece) > 0,
        ),
      ).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

test('a stroke across cells opens the walls between them, or gives them terrain', () => {
  const maze = generate('prims', { shape: 'hex', rows: 3, cols: 6, seed: 1 });
  const editor = new Editor(maze, { flip: (at, bits) => maze.squares.fill(maze.squares[at] ^ bits, at, at + 1) });
  const [from, to] = [6, 11].map((cell) => geometryOf(maze).centreOf(cell));
  editor.paint(from, to, 1);
  expect([...solve('queue', maze, { start: { row: 1, col: 0 }, end: { row: 1, col: 5 } }).path]).toEqual([
    6, 7, 8, 9, 10, 11,
  ]);
  editor.paint(from, to, 4);
  // The end stays plain.
  expect([maze.end, ...maze.squares.subarray(5, 13)]).toEqual([11, 1, 4, 4, 4, 4, 4, 1, 1]);
});

test('a click toggles the nearest wall from both sides, and undo puts it back', () => {
  const maze = generate('prims', { shape: 'hex', rows: 3, cols: 3, seed: 1 });
  const editor = new Editor(maze, { flip: (at, bits) => maze.squares.fill(maze.squares[at] ^ bits, at, at + 1) });
  const areJoined = () => [neighboursOf(graphOf(maze), 4).includes(5), neighboursOf(graphOf(maze), 5).includes(4)];
  const [before] = areJoined();
  const { x, y } = geometryOf(maze).centreOf(4);
  editor.toggleWall({ x: x + 0.8, y });
  expect(areJoined()).toEqual([!before, !before]);
  editor.undo();
  expect(areJoined()).toEqual([before, before]);
});

test.each([
  [(text) => text.slice(0, 150), 'damaged'],
  [(text) => text.replace('"version": 1', '"version": 3'), 'version 3 of the format, from a later MazeSolve'],
  [(text) => text.replace('"rows": 3', '"rows": 4'), '“cells” has 3 rows, not 4'],
  [(text) => text.replace('"rows": 3', '"rows": 1e9'), '2,000 cells a side'],
  [(text) => text.replace('"hex"', '"oval"'), '“shape” is missing or wrong'],
  [(text) => text.replace(/("passages": \[\s*")./, '$1A'), 'open from one side only'],
  [(text) => text.replace(/("start": \[\s*)\d/, '$17'), 'start is not on a plain open cell'],
])('a damaged file says what is wrong (%#)', (damage, cause) => {
  const text = Buffer.from(writeMaze(generate('prims', { shape: 'hex', rows: 3, cols: 3, seed: 1 }))).toString();
  expect(readMaze(Buffer.from(damage(text))).problem).toContain(cause);
});

test('a file that was pasted with a comment and a fence opens', () => {
  const maze = generate('prims', { shape: 'hex', rows: 3, cols: 3, seed: 1 });
  expect(readMaze(Buffer.from(`// Mine\n\`\`\`json\n${Buffer.from(writeMaze(maze))}\`\`\`\n`)).maze).toEqual(maze);
});

test('a silhouette is what stands out from its background, cropped', async () => {
  const context = nodePlatform.newCanvas(200, 200);
  context.fillStyle = '#123';
  context.fillRect(0, 0, 200, 200);
  context.fillStyle = '#fc0';
  for (const left of [20, 120]) context.fillRect(left, 50, 50, 50);
  const outline = await silhouetteOf(await nodePlatform.encodePng(context), nodePlatform);
  expect([outline.width / outline.height, outline.inside.filter(Boolean).length / outline.inside.length]).toEqual([
    expect.closeTo(3, 1),
    expect.closeTo(2 / 3, 1),
  ]);
  expectPerfect(generate('kruskal', { rows: 11, cols: 11, seed: 1, outline }));
});

test('a word says which letters the font lacks', () => {
  expect(() => wordOutline('Maze 迷路')).toThrow('but not these: 迷 路');
});

test.each(OUTLINE_IDS)('both openings of a square-celled %s are on the border', (id) => {
  for (const rows of [21, 31, 41, 51]) {
    const maze = generate('prims', { rows, cols: 61, seed: 1, outline: builtInOutline(id), ends: 'border' });
    const lines = textOf(maze).trimEnd().split('\n');
    expect([lines[0].includes('S'), lines.at(-1).includes('E')]).toEqual([true, true]);
    expect(shapeOf(gridOf(maze))).toMatchObject({ cutOff: 0, loops: 0 });
  }
});
