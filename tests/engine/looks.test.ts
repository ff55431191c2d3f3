import { expect, test } from 'vitest';
import { generate, solve } from '../../shared';
import { drawMaze } from '../../shared/drawing/draw-maze';
import { boxOf, nodesIn } from '../../shared/drawing/drawing';
import { beyond, openingOf } from '../../shared/drawing/ends';
import { piecesIn, routeOf, routeSoFar } from '../../shared/drawing/route';
import { enlargedSvg, sizeOfSvg } from '../../shared/drawing/svg-size';
import { WALL_STYLE_IDS } from '../../shared/drawing/walls';
import { viewDrawing } from '../../shared/exporting/view';
import { inspect } from '../../shared/inspecting/inspect';
import { survey } from '../../shared/inspecting/survey';
import { blankMaze } from '../../shared/maze/maze';
import { builtInOutline, OUTLINE_IDS } from '../../shared/outlines/built-in-outlines';
import { DEFAULT_RULES } from '../../shared/solvers/rules';
import { solveAndMark } from '../../shared/solvers/solve';
import { approve, contactSheet } from '../support/approved';
import { bytesOf, mazeFrom } from '../support/oracle';

const made = (options) => generate('wilson', { rows: 3, cols: 4, seed: 3, ends: 'border', ...options });
const MAZES = {
  square: made({ rows: 7, cols: 9, loops: 1, terrain: true }),
  heart: made({ rows: 13, cols: 13, outline: builtInOutline('heart') }),
  // A ring with no junction, walls that meet at a corner, a lone wall and a block.
  drawn: mazeFrom('#########\n#   #S # \n# # # #  \n#   #    \n##### # #\n##  #   E\n'),
  round: made({ shape: 'round', ends: 'centre' }),
  hex: made({ shape: 'hex', terrain: true }),
  triangle: made({ shape: 'triangle', cols: 6 }),
};

test('every kind of maze is drawn in every look as it was approved', async () => {
  const drawings = Object.entries(MAZES).flatMap(([kind, maze]) =>
    WALL_STYLE_IDS.map((style, index) => {
      const answer = { path: index % 2 === 0 ? solve('astar', maze).path : null, marks: index === 1 };
      return [`${kind}, ${style}`, drawMaze(maze, { style, ...answer })];
    }),
  );
  await approve('looks.svg', contactSheet(Object.fromEntries(drawings), 4));
});

/** Whether a line crosses the segment between two points. */
function crosses(line, from, to) {
  const sideOf = (point, one, other) =>
    Math.sign((other.x - one.x) * (point.y - one.y) - (other.y - one.y) * (point.x - one.x));
  const points = line.flatMap((x, at) => (at % 2 === 0 ? { x, y: line[at + 1] } : []));
  return points.slice(1).some((point, at) => {
    const before = points[at];
    return (
      sideOf(before, from, to) !== sideOf(point, from, to) && sideOf(from, before, point) !== sideOf(to, before, point)
    );
  });
}

test.each(['square', 'hex', 'triangle'])('no wall is drawn across an opening of a %s maze in an outline', (shape) => {
  for (const [seed, name] of OUTLINE_IDS.entries())
    for (const generator of ['puzzle', 'wilson']) {
      const ends = generator === 'puzzle' ? 'varied' : 'border';
      const maze = generate(generator, { shape, rows: 31, cols: 31, seed, ends, outline: builtInOutline(name) });
      const walls = drawMaze(maze, { style: 'thin' }).layers.walls.flatMap(({ lines }) => lines);
      for (const opening of [maze.start, maze.end].map((node) => openingOf(maze, node))) {
        const [inside, outside] = [beyond(opening, -0.3), beyond(opening, 1.2)];
        expect(
          walls.filter((line) => crosses(line, inside, outside)),
          `${generator}, ${name}`,
        ).toEqual([]);
      }
    }
});

function viewOf(maze, pixelsASquare, more = {}, box = boxOf(maze, 1)) {
  const { marks, path } = solveAndMark('astar', maze);
  const { asked } = inspect('astar', maze, {}, { step: Infinity, nodes: nodesIn(maze, box) });
  const scene = { maze, style: 'blocks', marks, facts: new Map(asked.map((each) => [each.node, each])), ...more };
  return viewDrawing({ ...scene, route: more.route && routeOf(maze, path) }, box, 1 / pixelsASquare, 'current' in more);
}

test('a search is shown at each distance as it was approved', async () => {
  const { square, heart, hex } = MAZES;
  const yard = mazeFrom('S 3 \n 9# \n   E\n');
  const room = mazeFrom('S    \n ### \n    E\n');
  const every = { scores: true, visits: true, parents: true };
  const wide = blankMaze({ rows: 5, cols: 120 });
  const endless = { ...yard, end: -1 };
  const views = {
    'every label': viewOf(yard, 60, { labels: every, current: 1, pointed: 0 }),
    'scores, with no corners': viewOf(yard, 30, { labels: { scores: true } }),
    visits: viewOf(yard, 60, { labels: { visits: true } }),
    parents: viewOf(yard, 60, { labels: { parents: true }, route: true }),
    'too far for labels': viewOf(square, 9, { labels: every, current: square.start, pointed: 10, route: true }),
    'lines, with arrows': viewOf(
      square,
      20,
      { style: 'thin', facts: null, route: true, hasArrows: true },
      boxOf(square, 3),
    ),
    'soft colour': viewOf(square, 20, { style: 'colour', facts: null }),
    distances: viewOf(square, 12, { marks: null, heat: survey(square, DEFAULT_RULES).heat }),
    'an outline': viewOf(heart, 10),
    hexagons: viewOf(hex, 30, { labels: { scores: true }, current: 5 }),
    'jump points': viewOf(room, 20, { jumpPoints: solve('jps', room).jumpPoints, route: true }),
    'a part': viewOf(wide, 30, { facts: null, marks: null }, { left: 97.5, top: 0.5, right: 104, bottom: 4 }),
    'ends to choose from': viewDrawing(
      { maze: endless, style: 'blocks', candidates: { start: [], end: [3, 11] } },
      boxOf(yard, 1),
      1 / 20,
      false,
    ),
  };
  await approve('views.svg', contactSheet(views, 4));
});

test('a box on a shaped maze holds the cells that it touches, and not the far ones', () => {
  const maze = made({ shape: 'hex', rows: 12, cols: 12 });
  const cells = nodesIn(maze, { left: 0, top: 0, right: 2, bottom: 2 });
  expect([cells.includes(0), cells.includes(13), cells.includes(5), cells.includes(72)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('of a long route, only the pieces in sight are drawn, and no finer than can be seen', () => {
  const box = { left: 0, top: 0, right: 10, bottom: 10 };
  const outAndBack = [1, 1, 1.1, 1, 5, 1, 20, 1, 20, 5, 5, 5, 5, 5.1];
  expect(piecesIn(outAndBack, box, 0.5)).toEqual([
    [1, 1, 5, 1, 20, 1, 20, 1],
    [20, 5, 5, 5, 5, 5.1],
  ]);
  for (const beside of [
    [-5, 1, -1, 9],
    [11, 1, 15, 9],
    [1, -5, 9, -1],
    [1, 11, 9, 15],
  ])
    expect(piecesIn(beside, box, 0.5)).toEqual([]);
});

test("a tour's route grows by a leg at a time", () => {
  const maze = { ...mazeFrom('E S  E\n'), goals: 'all' };
  const solution = solve('astar', maze);
  const [first, second] = solution.tour.legs;
  const lastX = (step) => routeSoFar(maze, solution, step)?.at(-2);
  expect([first.steps - 1, first.steps, second.steps - 1, second.steps].map(lastX)).toEqual([undefined, 0.5, 0.5, 5.5]);
});

test.each([
  ['width="200" height="100"', 200, 100],
  ["width = '200px' height='100px'", 200, 100],
  ['width="2in" height="25.4mm"', 192, 96],
  ['width="2.54cm" height="72pt"', 96, 96],
  ['width="100%" height="100%" viewBox=" 0,0, 30 40 "', 30, 40],
  ['width="10cm" height="5cm" viewBox="0 0 20 10"', 20, 10],
  ['stroke-width="3"', 1600, 1600],
  ['width="800" viewBox="0 0 40 20"', 800, 400],
  ['width="100%" height="300px" viewBox="0 0 40 20"', 600, 300],
])('an SVG with %s has a size', (attributes, width, height) => {
  const size = sizeOfSvg(bytesOf(`<?xml version="1.0"?>\n<svg ${attributes}><rect width="7"/></svg>`));
  expect([size.width, size.height]).toEqual([expect.closeTo(width), expect.closeTo(height)]);
});

test('an SVG is enlarged whole, whatever its units', () => {
  expect(enlargedSvg(bytesOf('<svg id="a" width="2in" height=\'1in\'><rect width="7"/></svg>'))).toBe(
    '<svg width="1600" height="800" viewBox="0 0 192 96" id="a"><rect width="7"/></svg>',
  );
});

test.each(['square', 'round', 'hex', 'triangle'])('the route through a small %s maze has no corners', (shape) => {
  const maze = generate('backtracker', { shape, rows: 7, cols: 7, seed: 3 });
  const line = routeOf(maze, solve('astar', maze).path);
  const headings = [];
  for (let at = 2; at < line.length; at += 2) {
    const [x, y] = [line[at] - line[at - 2], line[at + 1] - line[at - 1]];
    if (Math.hypot(x, y) > 1e-6) headings.push(Math.atan2(y, x));
  }
  const turns = headings.slice(1).map((heading, at) => Math.acos(Math.cos(heading - headings[at])));
  expect((Math.max(...turns) * 180) / Math.PI).toBeLessThan(25);
});

test('a route that repeats a square is drawn all the same', () => {
  expect(routeOf(mazeFrom('S \n#E\n'), [0, 1, 1, 3]).filter(Number.isNaN)).toEqual([]);
});
