import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { builtInOutline, exportMaze, generate, solve } from '../../shared';
import { boxOf, text } from '../../shared/drawing/drawing';
import { coordinates } from '../../shared/drawing/labels';
import { LIGHT } from '../../shared/drawing/theme';
import { toSvg } from '../../shared/drawing/to-svg';
import { isLattice, outsideOf } from '../../shared/drawing/walls';
import { pathAsCoordinates } from '../../shared/exporting/coordinates';
import { exportGif } from '../../shared/exporting/gif';
import { exportView, viewProblem } from '../../shared/exporting/view';
import { inspect } from '../../shared/inspecting/inspect';
import { blankMaze } from '../../shared/maze/maze';
import { solveAndMark } from '../../shared/solvers/solve';
import { writeSolved } from '../../shared/text/write';
import { mazeFrom } from '../support/oracle';

const MAZE = mazeFrom('#######\n#S    #\n##### #\n#E    #\n#######\n');
const { path } = solve('queue', MAZE);

/** Decodes a picture of a maze with half a square of margin, and names the colour at a point of the maze. */
async function coloursOf(maze, bytes) {
  const bitmap = await nodePlatform.decode(bytes);
  const context = nodePlatform.newCanvas(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  const scale = bitmap.width / (maze.cols + 1);
  return (row, col) => {
    const [red, green, blue] = context.getImageData((col + 0.5) * scale, (row + 0.5) * scale, 1, 1).data;
    return { '0,0,0': 'wall', '255,255,255': 'floor', '240,140,0': 'path', '11,138,91': 'start', '200,40,60': 'end' }[
      [red, green, blue].join()
    ];
  };
}

test.each(['png', 'svg'])('in a .%s, thin walls run through the middles of the wall squares', async (format) => {
  const at = await coloursOf(MAZE, await exportMaze(MAZE, format, { style: 'thin', path }, nodePlatform));
  const seen = [at(2.5, 0.5), at(2.5, 3), at(2.1, 3), at(2.5, 5.5), at(1.5, 1), at(3.5, 1)];
  expect(seen).toEqual(['wall', 'wall', 'floor', 'path', 'start', 'end']);
});

test('an SVG of blocks has each square in its place, and the solution and the marks only when asked', async () => {
  const at = await coloursOf(MAZE, await exportMaze(MAZE, 'svg', { marks: false }));
  const drawn = Array.from(MAZE.squares, (_, square) => at(Math.floor(square / 7) + 0.5, (square % 7) + 0.5));
  expect(drawn).toEqual(Array.from(MAZE.squares, (value) => (value ? 'floor' : 'wall')));
});

test('thin walls that meet only at a corner are joined', async () => {
  const maze = mazeFrom('# #  \n #  S\n    E\n');
  const at = await coloursOf(maze, await exportMaze(maze, 'png', { style: 'thin', marks: false }, nodePlatform));
  expect([at(1, 1), at(1, 2), at(2, 2.5)]).toEqual(['wall', 'wall', 'floor']);
});

test('a solution can be had as text and as coordinates', () => {
  const maze = mazeFrom('S #\n# E\n');
  const { path } = solve('queue', maze);
  expect(Buffer.from(writeSolved(maze, path)).toString()).toBe('S*#\n#*E\n');
  expect(pathAsCoordinates(maze, path)).toBe('(0, 0)\n(0, 1)\n(1, 1)\n(1, 2)');
});

test('text stays text in an SVG', () => {
  expect(toSvg({ box: boxOf(MAZE), items: [text(0, 1, { x: 0, y: 0 }, '<b>&')] }, 0, 1)).toContain(
    '>&#60;b&#62;&#38;</text>',
  );
});

const framing = { box: boxOf(MAZE, 9), pixel: 1 / 60, width: 640 };
const labels = { scores: true, visits: true, parents: true };

test('a view has its numbers, its coordinates and its legend, at the size asked', async () => {
  const facts = new Map(inspect('astar', MAZE, {}, { step: 3, nodes: [10] }).asked.map((each) => [each.node, each]));
  const scene = { maze: MAZE, style: 'blocks', marks: solveAndMark('astar', MAZE).marks, labels, facts };
  const svg = Buffer.from(await exportView(scene, framing, 'svg', nodePlatform)).toString();
  const words = [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, each]) => each).join(' ');
  expect(words).toBe('6 2 4 #3 0 1 2 3 4 5 6 0 1 2 3 4 Start End Wall Path Frontier Visited');
  expect(decode(await exportView(scene, framing, 'png', nodePlatform)).width).toBe(640);
});

test('a GIF has a frame for each step', async () => {
  const gif = exportGif({ maze: MAZE, style: 'blocks', labels }, 'astar', {}, framing, nodePlatform);
  expect(Buffer.from(gif).toString('latin1').split('\x00\x21\xf9\x04').length).toBeGreaterThanOrEqual(
    solve('astar', MAZE).steps,
  );
  expect((await nodePlatform.decode(gif)).width).toBe(640);
});

test('a GIF takes as many squares as it says', () => {
  const problemAt = (side) => {
    const maze = blankMaze({ rows: side, cols: side });
    return viewProblem(maze, boxOf(maze, 30), 'animated');
  };
  expect([problemAt(223), problemAt(224)]).toEqual([null, 'Zoom in first: it can show 50,000 squares.']);
});

test('a grid is a lattice only if every post is wall', () => {
  const maze = generate('wilson', { rows: 7, cols: 9, seed: 1 });
  const without = (post) => ({ ...maze, squares: maze.squares.with(post, 1) });
  expect([maze, ...[0, 6, 2 * 9 + 4, 6 * 9 + 8].map(without)].map(isLattice)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
  expect(isLattice(without(9))).toBe(true);
});

test('the outside of an outline is its solid wall, and never a gap or a cell', () => {
  const maze = generate('wilson', { rows: 21, cols: 21, seed: 1, outline: builtInOutline('heart'), ends: 'border' });
  const outside = [...maze.squares.keys()].filter(outsideOf(maze));
  expect(outside).toContain(maze.squares.length - 1);
  expect(outside.filter((square) => maze.squares[square] !== 0)).toEqual([]);
  expect(outsideOf(generate('wilson', { rows: 21, cols: 21, seed: 1 }))).toBeNull();
});

test("columns are numbered as often as their numbers fit, and a row's number keeps within the view", () => {
  const maze = blankMaze({ rows: 1200, cols: 1200 });
  const numbersFrom = (first) =>
    coordinates(maze, { left: first, top: first, right: first + 4, bottom: first + 1 }, LIGHT, 1 / 28.5).filter(
      ({ kind }) => kind === 'text',
    );
  const [near, far] = [2, 1002].map(numbersFrom);
  expect([near, far].map((numbers) => numbers.map(({ text }) => text).join(' '))).toEqual([
    '2 3 4 5 2',
    '1002 1004 1002',
  ]);
  expect(far.at(-1).x - 1002).toBeCloseTo(4 * (near.at(-1).x - 2));
});
