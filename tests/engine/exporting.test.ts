import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { exportMaze, generate, readMaze, solve } from '../../shared';
import { boxOf, fill, rectangle, stroke, text } from '../../shared/drawing/drawing';
import { endMarks } from '../../shared/drawing/ends';
import { routeOf } from '../../shared/drawing/route';
import { cssColour, LIGHT } from '../../shared/drawing/theme';
import { pathAsCoordinates } from '../../shared/exporting/coordinates';
import { cutLines } from '../../shared/exporting/cut-lines';
import { EXPORT_FORMATS, formatProblem } from '../../shared/exporting/formats';
import { exportGif } from '../../shared/exporting/gif';
import { parseLength, parseWeight } from '../../shared/exporting/length';
import { isLessonLink, linkTo, readLesson, readLink, readPlace, writeLesson } from '../../shared/exporting/lesson';
import { croppedTo, exportView, viewProblem } from '../../shared/exporting/view';
import { toPicture } from '../../shared/formats/placement';
import { geometryOf } from '../../shared/maze/geometry';
import { blankMaze } from '../../shared/maze/maze';
import { builtInOutline } from '../../shared/outlines/built-in-outlines';
import { DEFAULT_RULES } from '../../shared/solvers/rules';
import { approve } from '../support/approved';
import { cutWallsOf } from '../support/cut';
import { mazeFrom } from '../support/oracle';

const MAZE = mazeFrom('#####\n#S 3#\n### #\n#E  #\n#####\n');
const PLAIN = mazeFrom('S #\n# E\n');
const { path } = solve('queue', MAZE);
const asText = async (...call) => Buffer.from(await exportMaze(...call)).toString();
const asPng = (options, maze = MAZE) => exportMaze(maze, 'png', options, nodePlatform);

/** The colour, as CSS writes it, at each of some points of the maze in an exported picture. */
async function coloursAt(bytes, ...points) {
  const bitmap = await nodePlatform.decode(bytes);
  const context = nodePlatform.newCanvas(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  const { placement } = readMaze(bytes).reading;
  return points.map((point) => {
    const { x, y } = toPicture(placement, ...point);
    return Buffer.from(context.getImageData(x, y, 1, 1).data).toString('hex');
  });
}

test('each format has the extension that other programs know it by', () => {
  expect(
    Object.values(EXPORT_FORMATS)
      .map(({ extension }) => extension)
      .join(' '),
  ).toBe('png svg txt dat csv csv json tmj png map');
});

test('the text formats are written as the manual shows them', async () => {
  const written = ['txt', 'dat', 'csv', 'numbers', 'map'].map((format) => asText(PLAIN, format));
  expect(await Promise.all(written)).toEqual([
    'S #\n# E\n',
    'S #\n# E\n',
    'S,.,#\n#,.,E\n',
    '0,0,1\n1,0,0\n',
    'type octile\nheight 2\nwidth 3\nmap\n..@\n@..\n',
  ]);
  expect([await asText(MAZE, 'txt', { path }), await asText(MAZE, 'dat', { path })]).toEqual([
    expect.stringContaining('#E**#'),
    expect.stringContaining('#E  #'),
  ]);
});

test('a Tiled map and an SVG are written as they were approved', async () => {
  await approve('maze.tmj', await asText(MAZE, 'tmj'));
  const options = { style: 'thin', path, width: 60, lineWeight: 3, groundColour: 0xffffee, routeColour: 0x0000ff };
  await approve('maze.svg', await asText(MAZE, 'svg', options));
  await approve('cutter.svg', await asText(PLAIN, 'svg', { isForCutter: true, marks: false, groundColour: null }));
});

test("Tiled's tiles run from wall to the dearest terrain", async () => {
  const { width, height, data } = decode(await exportMaze(MAZE, 'tiles'));
  expect([width, height, data[15], data[16], data[159], data[160]]).toEqual([160, 16, 0, 1, 9, 0]);
});

test('a format says why it cannot take a maze', () => {
  const sized = (rows, cols) => ({ shape: 'square', rows, cols, squares: new Uint8Array(1) });
  const hex = generate('prims', { shape: 'hex', rows: 3, cols: 3, seed: 1 });
  expect([
    formatProblem(hex, 'dat', 'thin'),
    formatProblem(MAZE, 'map', 'blocks'),
    formatProblem(sized(4000, 4001), 'tmj', 'blocks'),
    formatProblem(sized(2000, 2501), 'svg', 'blocks'),
    formatProblem(sized(2000, 2001), 'png', 'thin'),
  ]).toEqual([
    'That format holds only squares. Choose JSON, PNG or SVG.',
    'A Moving AI map cannot hold terrain.',
    'It has 16,004,000 squares. A Tiled map can have 16 million.',
    'It has 5,002,000 squares. An SVG drawing can have 5 million.',
    'It has 4,002,000 squares. A PNG with thin walls can have 4 million.',
  ]);
  expect([
    ...['png', 'svg', 'json'].map((format) => formatProblem(hex, format, 'thin')),
    formatProblem(sized(2000, 2000), 'png', 'thin'),
    formatProblem(sized(9000, 9000), 'png', 'blocks'),
    formatProblem(sized(9000, 9000), 'dat', 'thin'),
  ]).toEqual(Array(6).fill(null));
});

test.each([
  [{ width: 4 }, 'The width in millimetres must be from 5 to 5000.'],
  [{ width: Number.NaN }, 'The width in millimetres must be from 5 to 5000.'],
  [{ width: 50, dpi: 2401 }, 'The DPI must be from 10 to 2400.'],
  [{ style: 'thin', lineWeight: 0 }, 'The line weight in points must be from 0.1 to 50.'],
  [
    { style: 'thin', width: 20, lineWeight: 12 },
    'do not fit the corridors. Choose a larger size, or 11.33 points at most.',
  ],
  [{ width: 5000 }, 'A PNG can be 16,384 pixels long. Choose a smaller size, a lower DPI or SVG.'],
  [{ style: 'wavy' }, 'style must be'],
])('a picture with %j is refused', (options, words) => expect(asPng(options)).rejects.toThrow(words));

test('a format that does not exist is refused, and so is a drawing with nothing to draw on', async () => {
  await expect(exportMaze(MAZE, 'tiff')).rejects.toThrow('The format must be');
  await expect(exportMaze(MAZE, 'png', { style: 'thin' })).rejects.toThrow('needs a platform');
  await expect(exportMaze(MAZE, 'map')).rejects.toThrow('cannot hold terrain');
});

test('a PNG prints at the size asked, in the colours asked, and knows where its maze lies', async () => {
  const bytes = await asPng({
    path,
    width: 50.8,
    dpi: 100,
    wallColour: 0x112233,
    routeColour: 0x0000ff,
    groundColour: null,
  });
  expect(decode(bytes, { checkCrc: true })).toMatchObject({ width: 200, resolution: { x: 3937, y: 3937, unit: 1 } });
  expect(await coloursAt(bytes, [0.1, 0.1], [4.9, 4.9], [-0.1, 2], [2.5, 3.5])).toEqual([
    '112233ff',
    '112233ff',
    '00000000',
    '0000ffff',
  ]);
  expect([decode(await asPng({ width: 25.4 })).width, decode(await asPng({ style: 'thin' })).width]).toEqual([
    300, 192,
  ]);
});

/** The colour and the width in points of each stroke in a layer of an SVG. */
function strokesIn(svg, layer) {
  const [, millimetres, units] = /width="([\d.]+)mm".*viewBox="\S+ \S+ (\S+)/.exec(svg);
  const group = svg.split(`<g id="${layer}"`)[1].split('</g>')[0];
  return [...group.matchAll(/stroke="#(\w+)" stroke-width="([\d.]+)"/g)].map(([, colour, width]) => ({
    colour,
    points: (width * millimetres * 72) / 25.4 / units,
  }));
}

test.each(['square', 'round', 'hex', 'triangle'])('wide %s paths have the weight that is asked for', async (shape) => {
  const maze = generate('prims', { shape, rows: 15, cols: 15, seed: 1 });
  for (const lineWeight of [0.5, 1.5, 3]) {
    const [edges, floor] = strokesIn(await asText(maze, 'svg', { style: 'paths', width: 200, lineWeight }), 'walls');
    expect((edges.points - floor.points) / 2).toBeCloseTo(lineWeight, 1);
  }
});

test.each(['square', 'round', 'hex', 'triangle'])(
  'the heaviest line that a refusal offers leaves the way through a %s maze open',
  async (shape) => {
    const maze = generate('prims', { shape, rows: 9, cols: 9, seed: 1 });
    const options = { style: 'thin', width: 100, marks: false };
    const refusal = await asPng({ ...options, lineWeight: 50 }, maze).catch(({ message }) => message);
    const lineWeight = Number(/([\d.]+) points at most/.exec(refusal)[1]);
    const route = routeOf(maze, solve('queue', maze).path);
    const points = route.flatMap((x, at) => (at % 2 === 0 ? [[x, route[at + 1]]] : []));
    const colours = await coloursAt(await asPng({ ...options, lineWeight }, maze), ...points);
    expect([...new Set(colours)]).toEqual(['ffffffff']);
  },
);

test("a cutter's walls may be as heavy with arrows beside them as without", async () => {
  const maze = generate('prims', { rows: 17, cols: 17, seed: 3, ends: 'border' });
  const svg = await asText(maze, 'svg', { style: 'thin', isForCutter: true, width: 100, lineWeight: 17 });
  expect(cutWallsOf(svg).width).toBeCloseTo(100, 0);
});

test('wide paths in black have grey gaps, and a cutter gets none', async () => {
  const [gaps] = strokesIn(await asText(MAZE, 'svg', { style: 'paths', wallColour: 0 }), 'floor');
  expect(gaps.colour).toBe('a6a6a6');
  expect(await asText(MAZE, 'svg', { style: 'paths', isForCutter: true })).not.toContain('id="floor"');
});

test('a long thin maze keeps cells that can be seen', async () => {
  const word = generate('prims', { rows: 41, cols: 401, seed: 1 });
  expect(decode(await asPng({ style: 'thin' }, word)).height / 41).toBeGreaterThanOrEqual(8);
});

test('an arrow in the notch of an outline turns away from the cells that its door faces', () => {
  const outline = builtInOutline('circle');
  const maze = generate('puzzle', { shape: 'triangle', rows: 16, cols: 16, seed: 3, ends: 'border', outline });
  const arrows = endMarks(maze, LIGHT, 0.68, 0.8).filter(({ width }) => width === 0.36 * 0.8);
  const ends = arrows.flatMap(({ lines: [shaft] }) => [shaft.slice(0, 2), shaft.slice(2)]);
  expect(ends.map((point) => maze.squares[geometryOf(maze).nodeAt(...point)] > 0)).toEqual(Array(4).fill(false));
});

test.each([
  ['1.5', 1.5],
  ['1,5 pt', 1.5],
  ['.5', 0.5],
  ['25.4 mm', 72],
])('the weight %s is %f points', (text, points) => expect(parseWeight(text).weight).toBeCloseTo(points));

test('a PNG of plain blocks has whole pixels a square, and its ends only if asked', async () => {
  const sizeOf = async (rows, cols) => decode(await asPng({}, blankMaze({ rows, cols }))).width;
  expect([await sizeOf(5, 7), await sizeOf(5, 300), await sizeOf(5, 2500)]).toEqual([224, 1800, 2500]);
  const ends = async (marks) => readMaze(await asPng({ marks })).maze.start;
  expect([await ends(true), await ends(false)]).toEqual([MAZE.start, -1]);
});

test.each([
  ['120mm', 120],
  [' 12,5 CM ', 125],
  ['5 inches', 127],
  ['0.5"', 12.7],
  ['10.25in', 260.35],
])('the length %j is read', (text, millimetres) => expect(parseLength(text).length).toBeCloseTo(millimetres));

test.each(['120', 'mm', 'about 5 in', '5 in wide', '5 ft'])('%j is no length', (text) =>
  expect(parseLength(text)).toEqual({ problem: 'Type a width with its unit, such as 120 mm or 5 in.' }),
);

test('a view is cropped to its maze, and counts only the squares in sight', async () => {
  const framing = { box: { left: -50, top: 2, right: 50, bottom: 50 }, pixel: 1 / 22, width: 300 };
  expect(croppedTo({ maze: MAZE }, framing, 'still')).toEqual({ left: -1, top: 2, right: 6, bottom: 6 });
  const large = blankMaze({ rows: 1500, cols: 1500 });
  const problemIn = (right) => viewProblem(large, { left: 500, top: 500, right, bottom: 9000 }, 'still');
  expect([problemIn(1500), problemIn(700)]).toEqual([null, null]);
  expect(() => croppedTo({ maze: large }, { ...framing, box: boxOf(large) }, 'still')).toThrow('1,000,000 squares');
  const svg = Buffer.from(await exportView({ maze: MAZE, style: 'thin', current: 7 }, framing, 'svg')).toString();
  expect([/width="300"/.test(svg), svg.includes('Current'), svg.includes('Terrain')]).toEqual([true, true, true]);
});

test('a GIF takes some seconds however long its run, and rests on the answer', () => {
  const delaysOf = (maze) => {
    const progress = [];
    const framing = { box: boxOf(maze), pixel: 1, width: 60 };
    const gif = exportGif({ maze, style: 'blocks' }, 'queue', {}, framing, nodePlatform, (done) => progress.push(done));
    expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
    const frames = Buffer.from(gif).toString('latin1').split('\x21\xf9\x04').slice(1);
    return frames.map((frame) => frame.charCodeAt(1) + 256 * frame.charCodeAt(2));
  };
  expect(delaysOf(PLAIN)).toEqual([...Array(5).fill(50), 250]);
  expect(delaysOf(blankMaze({ rows: 20, cols: 20 }))).toEqual([...Array(120).fill(6), 250]);
});

const PLACE = {
  tab: 'study',
  settings: {
    solver: 'astar',
    rules: DEFAULT_RULES,
    compared: ['astar', 'queue?order=LDRU'],
    walls: 'thin',
    showsScores: true,
    showsVisits: false,
    showsParents: false,
    showsHeat: true,
    showsAllPaths: false,
    hasFog: false,
    playLook: 'thin',
  },
  run: { seed: 1, step: 4 },
};
const RECIPE = { generator: 'prims', shape: 'square', rows: 5000, cols: 5000, seed: 1, loops: 0, terrain: false };
const LESSON = { name: 'A lesson', maze: RECIPE, ...PLACE };

test('a lesson comes back from its file and its link, and so does a place', () => {
  const link = linkTo('https://example.org/mazes/', LESSON);
  expect([readLesson(` ${writeLesson(LESSON)}\n`), readLink(`<${link}>`), readPlace(writeLesson(PLACE))]).toEqual([
    LESSON,
    LESSON,
    PLACE,
  ]);
  expect([link, ` <${link}>`, `See ${link}`, '#####'].map(isLessonLink)).toEqual([true, true, false, false]);
});

test.each([
  [{ format: 'other' }, 'It is damaged, or is no lesson.'],
  [{ version: 2 }, 'It is version 2 of the format, from a later MazeSolve. This one reads up to version 1.'],
  [{ run: { seed: -1, step: null } }, 'its “run.seed” is missing or wrong'],
  [{ settings: { ...PLACE.settings, compared: ['astar', 'guess'] } }, 'its “settings.compared.1” is missing or wrong'],
  [{ maze: { ...RECIPE, cols: 5001 } }, 'Its maze is too large. A lesson can have 25,000,000 squares.'],
  [{ maze: { ...RECIPE, rows: 5001, cols: 5, outline: 'heart' } }, 'Its maze is too large.'],
])('a lesson with %j is refused', (changes, words) =>
  expect(() => readLesson(writeLesson({ ...LESSON, ...changes }))).toThrow(words),
);

test('a link that claims a huge lesson is refused before it is unpacked', () => {
  expect(() => readLink('#lesson=zzzzzz.0.AA.z')).toThrow('It is too large. A lesson can have 30 MB.');
});

test('a lesson that names no layers opens without them, and its game has the usual look', () => {
  const text = writeLesson(LESSON).replace(/,"(showsHeat|showsAllPaths|playLook)":[^,}]+/g, '');
  expect(readLesson(text).settings).toEqual({ ...LESSON.settings, showsHeat: false, playLook: 'paths' });
});

test('a lesson may hold its maze as text', () => {
  const lesson = { ...LESSON, maze: 'S E\n' };
  expect(readLesson(writeLesson(lesson))).toEqual(lesson);
});

test('a GIF of a tall view is as high as a wide one is wide', () => {
  const maze = blankMaze({ rows: 40, cols: 6 });
  const framing = { box: { left: 0, top: 20, right: 6, bottom: 40 }, pixel: 1, width: 100 };
  const gif = Buffer.from(exportGif({ maze, style: 'blocks' }, 'astar', {}, framing, nodePlatform));
  expect(gif.readUInt16LE(6)).toBe(30);
});

test('a still view may show more squares than a GIF, and no more than its own limit', async () => {
  const viewOf = (side) => {
    const maze = blankMaze({ rows: side, cols: side });
    return exportView({ maze, style: 'blocks' }, { box: boxOf(maze), pixel: 1, width: 50 }, 'svg');
  };
  expect(Buffer.from(await viewOf(230)).toString()).toContain('<svg');
  await expect(viewOf(1001)).rejects.toThrow('Zoom in first: it can show 1,000,000 squares.');
});

test('a path of over a million squares is not copied', () => {
  const copy = (length) => () => pathAsCoordinates(MAZE, new Int32Array(length));
  expect(copy(1_000_001)).toThrow('The path has 1,000,001 squares, and the limit is 1 million.');
  expect(copy(1_000_000)).not.toThrow();
});

test("a cutter's lines go round what is painted in the first colour, less what another paints over it", () => {
  const areasOf = (...items) =>
    cutLines(items, 5)[0].lines.map((line) => {
      let twice = 0;
      for (let at = 0; at + 2 < line.length; at += 2) twice += line[at] * line[at + 3] - line[at + 2] * line[at + 1];
      return Math.round(Math.abs(5 * twice)) / 10;
    });
  const square = (colour, from, to) => fill(colour, [rectangle({ left: from, top: from, right: to, bottom: to })]);
  expect(areasOf(square(7, 0, 4), square(7, 2, 6), text(7, 1, { x: 0, y: 0 }, 'S'))).toEqual([28]);
  expect(areasOf(square(7, 0, 4), square(9, 1, 3))).toEqual([16, 4]);
  expect(['square', 'round'].flatMap((cap) => areasOf(stroke(7, 2, [[0, 0, 5, 0]], cap)))).toEqual([14, 13.1]);
  expect(cutLines([square(7, 0, 4)], 5)).toMatchObject([{ kind: 'stroke', colour: 7, width: 0.005 }]);
});

test('a PNG may be 16,384 pixels along its longer side, whichever that is', async () => {
  const [wide, tall] = [`S${' '.repeat(400)}E\n`, `S\n${' \n'.repeat(400)}E\n`.replaceAll('\n', '#\n')].map(mazeFrom);
  const sizeOf = async (maze, pixels) => {
    const png = Buffer.from(await asPng({ width: 254, dpi: pixels / 10 }, maze));
    return Math.max(png.readUInt32BE(16), png.readUInt32BE(20));
  };
  expect(await sizeOf(wide, 16_383)).toBe(16_383);
  await expect(sizeOf(wide, 16_385)).rejects.toThrow('A PNG can be 16,384 pixels long. Choose a smaller size');
  await expect(sizeOf(tall, 1000)).rejects.toThrow('A PNG can be 16,384 pixels long.');
});

test("a GIF's numbers are those of its own run", () => {
  const maze = mazeFrom('S  \n  E\n');
  const written = new Set();
  const newCanvas = (...size) =>
    Object.assign(nodePlatform.newCanvas(...size), { fillText: (words) => written.add(words) });
  const scene = { maze, style: 'blocks', labels: { scores: true } };
  const framing = { box: boxOf(maze), pixel: 1 / 120, width: 90 };
  exportGif(scene, 'astar', { rules: { weight: 7 } }, framing, { ...nodePlatform, newCanvas });
  expect([...written].join(' ')).toMatch(/\b15\b/);
});

test('a GIF ends on its path, drawn as a line, and also ends where there is none', () => {
  const linesIn = (text) => {
    const maze = mazeFrom(text);
    const frames = [];
    function newCanvas(...size) {
      const colours = frames[frames.push([]) - 1];
      const context = nodePlatform.newCanvas(...size);
      return Object.assign(context, { stroke: () => colours.push(context.strokeStyle) });
    }
    exportGif(
      { maze, style: 'blocks' },
      'queue',
      {},
      { box: boxOf(maze), pixel: 1, width: 60 },
      { ...nodePlatform, newCanvas },
    );
    return frames.slice(-2).map((colours) => colours.includes(cssColour(LIGHT.path)));
  };
  expect([linesIn('S  E\n####\n'), linesIn('S #E\n####\n')]).toEqual([
    [false, true],
    [false, false],
  ]);
});
