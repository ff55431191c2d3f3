// The stages that tell wall from floor, each on a few pixels.

import { expect, test } from 'vitest';
import { scaling } from '../../shared/formats/placement';
import { backdropFor, backdropOf } from '../../shared/pictures/backdrop';
import { blotsIn } from '../../shared/pictures/blots';
import { colourSeparationsOf, isBlackOnWhite } from '../../shared/pictures/colour-clusters';
import { BLUE, coloursOf, GREEN, OTHER, RED, withColoursAsInk } from '../../shared/pictures/colours';
import { Components } from '../../shared/pictures/components';
import { edgesExplained, edgesOf } from '../../shared/pictures/edges';
import { withFaintLines } from '../../shared/pictures/faint-lines';
import { findWalls } from '../../shared/pictures/find-walls';
import { withWallsFilled } from '../../shared/pictures/hollow-walls';
import { darknessOf, darkShareOf, greyOf } from '../../shared/pictures/ink';
import { looseInkOf } from '../../shared/pictures/loose-ink';
import { colouredMarksOf } from '../../shared/pictures/marks';
import { mazeRegionsOf } from '../../shared/pictures/maze-regions';
import { framesAmong, hullOfParts, isBareLoop, outliersAmong } from '../../shared/pictures/outer-ink';
import { penStrokesOf } from '../../shared/pictures/pen-strokes';
import { areaOf } from '../../shared/pictures/polygons';
import { touchesEdge } from '../../shared/pictures/region';
import { repeats } from '../../shared/pictures/same-walls';
import { withoutShadows } from '../../shared/pictures/shadows';
import { sheetIn, withLostBorders, withoutTable } from '../../shared/pictures/sheet';
import { contrastOf, depthsOf, hasPaperAround, pencilIn, stepsOf } from '../../shared/pictures/strokes';
import { blendedRows, filtered, tilesOf } from '../../shared/pictures/tiles';
import { widthsIn } from '../../shared/pictures/widths';
import { cornersOf, gridFrom, painted, paintedInColour, valueAt } from '../support/rasters';

const frame = (value, left, top, side, pen) => [
  [value, left, top, side, pen],
  [value, left, top + side - pen, side, pen],
  [value, left, top, pen, side],
  [value, left + side - pen, top, pen, side],
];
/** Upright bars, joined along their top. */
const comb = (value, left, top, side, pen, pitch) => [
  [value, left, top, side, pen],
  ...Array.from({ length: side / pitch }, (_, at) => [value, left + at * pitch, top, pen, side]),
];
const redsOf = ({ data }) => [...data.filter((_, at) => at % 4 === 0)];
const redAt = ({ width, data }, x, y) => data[4 * (y * width + x)];

test('a backdrop blends its pixels, and is clear wherever it lies off the picture', () => {
  const image = paintedInColour(2, 2, [0x000000, 0, 0, 1, 1], [0x804020, 1, 0, 1, 1]);
  const level = { matrix: [1, 0, 0, 0, 1, 0, 0, 0, 1] };
  const whole = backdropOf(image, level, { left: -1, top: -1, right: 3, bottom: 3 }, 1).image;
  expect(
    Array.from(
      whole.data.filter((_, at) => at % 4 === 3),
      Math.sign,
    ).join(''),
  ).toBe('0000011001100000');
  const between = backdropOf(image, level, { left: 0.5, top: 0, right: 1.5, bottom: 1 }, 1).image;
  expect([...between.data]).toEqual([64, 32, 16, 255]);
  expect(redsOf(backdropOf(image, level, { left: 0, top: 0.25, right: 1, bottom: 1.25 }, 1).image)).toEqual([63]);
  expect(
    redsOf(backdropOf(image, level, { left: -0.5, top: -0.5, right: 2.5, bottom: 2.5 }, 1).image).map(Math.sign),
  ).toEqual([0, 1, 0, 1, 1, 0, 0, 0, 0]);
});

test('a backdrop is no sharper than its picture or larger than its limit, and only cells get a margin', () => {
  const sizeOf = (side, scale, kind) => {
    const maze = gridFrom(...Array(side / 2).fill(' '.repeat(side)));
    const { image, box } = backdropFor(
      maze,
      { matrix: [scale, 0, 0, 0, scale, 0, 0, 0, 1] },
      kind,
      paintedInColour(side * scale, (side * scale) / 2),
    );
    return [image.width, image.height, box.left + 0];
  };
  expect([
    sizeOf(10, 4, 'grid'),
    sizeOf(80, 2, 'grid'),
    sizeOf(10, 4, 'free-form'),
    sizeOf(100, 40, 'free-form'),
    sizeOf(600, 4, 'free-form'),
  ]).toEqual([
    [52, 32, -1.5],
    [168, 88, -2],
    [40, 20, 0],
    [1500, 750, 0],
    [1800, 900, 0],
  ]);
});

test('the backdrop of corridors ends where their picture does, unless they miss it altogether', () => {
  const maze = gridFrom(...Array(10).fill(' '.repeat(10)));
  const boxAt = (x) => backdropFor(maze, { matrix: scaling(2, x, -4) }, 'free-form', paintedInColour(12, 40)).box;
  expect(boxAt(-2)).toEqual({ left: 1, top: 2, right: 7, bottom: 10 });
  expect(boxAt(50)).toMatchObject({ right: 10, bottom: 10 });
});

test('a blot is ink far wider than a wall, with the wall beside it', () => {
  const ink = painted(40, 20, [1, 0, 9, 40, 2], [1, 20, 5, 10, 10]);
  const squares = ink.data.map((isInk) => 1 - isInk);
  const columnsWith = (thickness, reach) =>
    new Set(blotsIn(ink, squares, thickness, reach).map((square) => square % 40));
  expect([columnsWith(2, 0).size, columnsWith(2, 3).size, columnsWith(6, 3).size]).toEqual([10, 16, 0]);
});

test('a faint line becomes as dark as a wall, but not the edge of a shadow or a ripple', () => {
  const along = [
    [60, 5, 0, 1, 30],
    [30, 6, 0, 1, 30],
    [20, 12, 0, 1, 30],
    [60, 20, 0, 10, 30],
  ];
  const across = along.map(([value, left, top, width, height]) => [value, top, left, height, width]);
  const [upright, level] = [along, across].map((boxes) => withFaintLines(painted(30, 30, ...boxes), 3));
  for (const at of [(place) => valueAt(upright, place, 15), (place) => valueAt(level, 15, place)])
    expect([4, 5, 6, 12, 19, 20, 22].map(at)).toEqual([0, 255, 128, 20, 0, 60, 60]);
});

test('a pen stroke is followed where it pales, and a speck or a stroke that is never bold is not', () => {
  const strokes = [
    [120, 20, 20, 200, 3],
    [220, 220, 20, 20, 3],
    [220, 40, 60, 20, 3],
    [120, 150, 60, 1, 1],
  ];
  const found = penStrokesOf(painted(400, 100, [250, 0, 0, 400, 100], ...strokes));
  expect(
    [
      [100, 21],
      [230, 21],
      [50, 61],
      [100, 40],
      [150, 60],
    ].map((at) => valueAt(found, ...at)),
  ).toEqual([255, 255, 0, 0, 0]);
  expect(penStrokesOf(painted(400, 100, [250, 0, 0, 400, 100], [244, 20, 20, 200, 3]))).toBeNull();
});

/** The walls among some ink, which is black on white. */
function wallsAmong(boxes, ...bounds) {
  const ink = painted(300, 300, ...boxes);
  return findWalls(new Components(ink, true), { ...ink, data: ink.data.map((isInk) => (isInk ? 20 : 240)) }, ...bounds);
}
const MAZE = comb(1, 60, 60, 160, 3, 20);
const isWallAt = (walls, x, y) => valueAt(walls.ink, x, y) === 1;

test('a maze takes in long strokes a corridor away, and leaves out what is far, short or a slab', () => {
  const walls = wallsAmong([
    ...MAZE,
    [1, 60, 235, 160, 3],
    [1, 60, 5, 160, 3],
    [1, 40, 100, 3, 20],
    [1, 230, 100, 50, 40],
  ]);
  expect(
    [
      [100, 236],
      [100, 6],
      [41, 110],
      [250, 120],
    ].map((at) => isWallAt(walls, ...at)),
  ).toEqual([true, false, false, false]);
  expect(walls).toMatchObject({
    corridor: 17,
    thickness: 3,
    box: { left: 60, top: 60, right: 220, bottom: 238 },
    signs: null,
    dots: [],
  });
  expect(wallsAmong([])).toBeNull();
});

test('inside a maze, a dot and a letter are no walls, and a short stroke is', () => {
  const walls = wallsAmong([...MAZE, [1, 67, 100, 10, 10], ...frame(1, 86, 100, 12, 1), [1, 110, 100, 2, 12]]);
  expect(
    [
      [70, 105],
      [86, 105],
      [110, 105],
    ].map((at) => isWallAt(walls, ...at)),
  ).toEqual([false, false, true]);
  expect([walls.dots, valueAt(walls.signs, 86, 105)]).toEqual([[{ x: 72, y: 105 }], 1]);
});

test('a desk all round the page is no wall, unless the user draws the bounds round it', () => {
  const boxes = [...MAZE, ...frame(1, 0, 0, 300, 12)];
  expect(
    [wallsAmong(boxes), wallsAmong(boxes, cornersOf(0, 0, 300, 300))].map((walls) => isWallAt(walls, 5, 150)),
  ).toEqual([false, true]);
});

test('of two mazes, the more intricate is taken, unless the clicks or the bounds are on the other', () => {
  const boxes = [...comb(1, 10, 10, 120, 2, 10), ...comb(1, 190, 190, 100, 2, 10)];
  const chosen = [[], [undefined, [{ x: 240, y: 240 }]], [cornersOf(180, 180, 299, 299)]].map((bounds) =>
    wallsAmong(boxes, ...bounds),
  );
  expect(chosen.map(({ box }) => box.left)).toEqual([10, 190, 180]);
});

test('a frame close round a maze can be peeled away', () => {
  const walls = wallsAmong([...MAZE, ...frame(1, 40, 40, 200, 3)]);
  expect([walls.box.left, walls.inner().box.left, walls.inner().inner()]).toEqual([40, 60, null]);
});

function marksAmong(...boxes) {
  const walls = {
    ink: painted(300, 300, ...MAZE),
    box: { left: 60, top: 60, right: 220, bottom: 220 },
    hull: cornersOf(60, 60, 220, 220),
    corridor: 17,
    thickness: 3,
  };
  return colouredMarksOf({ hues: painted(300, 300, ...boxes), darkness: painted(300, 300) }, walls);
}
const dot = (hue, left, top, side = 10) => [hue, left, top, side, side];

test.each([
  [
    'green, blue and red',
    [dot(GREEN, 65, 70), dot(BLUE, 65, 100), dot(RED, 65, 130)],
    ['start 75', 'none 105', 'end 135'],
  ],
  ['blue with no green', [dot(BLUE, 65, 100), dot(OTHER, 65, 130)], ['start 105', 'none 135']],
  ['a fringe, a large patch, a far dot', [dot(RED, 65, 70, 2), dot(GREEN, 100, 100, 62), dot(BLUE, 5, 100)], []],
  [
    'a drawn route',
    [
      [RED, 65, 70, 1, 50],
      [RED, 65, 70, 20, 1],
    ],
    [],
  ],
  [
    'two alike and a smaller',
    [dot(RED, 65, 70), dot(RED, 65, 130), dot(RED, 65, 180, 6)],
    ['end 75 of 2', 'end 135 of 2'],
  ],
  ['two that touch nearly', [dot(RED, 65, 70), dot(RED, 65, 82)], ['end 75']],
  ['a pattern', [70, 100, 130, 160, 190].map((top) => dot(RED, 65, top)), []],
  ['one inside and a larger outside', [dot(RED, 65, 70), dot(RED, 35, 130, 16)], ['end 75']],
  ['one inside and a far larger outside', [dot(RED, 65, 70, 4), dot(RED, 35, 130, 16)], ['end 138 outside']],
  [
    'a stroke on a wall, and one apart',
    [
      [RED, 63, 70, 10, 2],
      [GREEN, 66, 100, 10, 2],
    ],
    ['start 101', 'end 71 wall'],
  ],
])('the marks among %s', (_, boxes, marks) => {
  const said = ({ end = 'none', place, alike, isOutside, isWallLike }) =>
    [end, place.y, alike > 1 && `of ${alike}`, isOutside && 'outside', isWallLike && 'wall'].filter(Boolean).join(' ');
  expect(marksAmong(...boxes).marks.map(said)).toEqual(marks);
});

test('a coloured corridor does not cover the wall in its bend', () => {
  const { marks, covered } = marksAmong(dot(RED, 65, 70, 24), [0, 73, 70, 8, 16]);
  expect([marks.length, valueAt(covered, 68, 78), valueAt(covered, 77, 78)]).toEqual([1, 255, 0]);
});

test('a mark covers the letter inside it', () => {
  const { covered } = marksAmong(dot(RED, 65, 70, 14), dot(0, 68, 73, 8));
  expect(
    [
      [65, 70],
      [68, 73],
      [75, 80],
      [64, 75],
      [79, 75],
    ].map((at) => valueAt(covered, ...at)),
  ).toEqual([255, 255, 255, 0, 0]);
});

test('a reading explains the edges that lie on its walls, by their energy', () => {
  const [wall, inside, outside] = [
    [0, 40, 0, 4, 200],
    [0x808080, 70, 0, 4, 200],
    [0, 160, 0, 4, 200],
  ];
  const view = {
    image: paintedInColour(200, 200, wall, inside, outside, [0xf0f0f0, 20, 0, 4, 200]),
    matrix: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  };
  const shares = edgesExplained(edgesOf(view), view, {
    ink: painted(200, 200, [1, ...wall.slice(1)]),
    hull: cornersOf(0, 0, 100, 200),
  });
  expect(shares).toEqual({ within: expect.closeTo(1 / 1.25, 1), overall: expect.closeTo(1 / 2.25, 1) });
});

test('paths of one colour are taken for walls and for floor, and where they stick out are the tips', () => {
  const paths = [...frame(0x20a040, 50, 50, 100, 8), ...comb(0x20a040, 50, 50, 100, 8, 20), [0x20a040, 10, 96, 40, 8]];
  const [asWalls, asFloor] = colourSeparationsOf(paintedInColour(200, 200, [0xc08050, 0, 0, 200, 200], ...paths));
  const darknessIn = ({ darkness }) =>
    [
      [74, 100],
      [84, 100],
      [190, 10],
    ].map((at) => valueAt(darkness, ...at));
  expect([darknessIn(asWalls), darknessIn(asFloor)]).toEqual([
    [255, 0, 0],
    [0, 255, 0],
  ]);
  expect(asFloor.tips).toEqual([{ x: expect.closeTo(11, -1), y: expect.closeTo(100, -1) }]);
});

test('grey counts green most, and can be had with light and dark exchanged', () => {
  const image = paintedInColour(4, 1, [0xff0000, 0, 0, 1, 1], [0x00ff00, 1, 0, 1, 1], [0x0000ff, 2, 0, 1, 1]);
  expect([false, true].map((isInverted) => [...greyOf(image, isInverted).data])).toEqual([
    [63, 159, 31, 255],
    [192, 96, 224, 0],
  ]);
});

test('walls are as dark in shade as in light, and a blank page has none', () => {
  const grey = painted(
    400,
    100,
    [240, 0, 0, 200, 100],
    [120, 200, 0, 200, 100],
    ...comb(60, 10, 10, 80, 3, 10),
    ...comb(30, 300, 10, 80, 3, 10),
  );
  const darkness = darknessOf(grey);
  expect(
    [
      [41, 50],
      [46, 50],
      [331, 50],
      [336, 50],
    ].map((at) => Math.round(valueAt(darkness, ...at) / 255)),
  ).toEqual([1, 0, 1, 0]);
  expect(darknessOf(painted(50, 50, [240, 0, 0, 50, 50], [225, 10, 10, 3, 30]))).toBeNull();
});

test.each([2, 5, 8])('lines %i pixels wide in every 10 take up that share', (pen) =>
  expect(darkShareOf(painted(200, 200, [255, 0, 0, 200, 200], ...comb(0, 0, 0, 200, pen, 10)))).toBeCloseTo(
    pen / 10,
    1,
  ),
);

test('tiles sum up their pixels, are filtered with the edge repeated, and blend back into rows', () => {
  const tiles = tilesOf(painted(10, 6, [8, 0, 0, 2, 4], [40, 4, 0, 6, 6], [20, 9, 5, 1, 1]));
  expect([tiles.lowest, tiles.highest, tiles.mean].map((values) => [...values])).toEqual([
    [0, 40, 40, 0, 40, 20],
    [8, 40, 40, 0, 40, 40],
    [4, 40, 40, 0, 40, 35],
  ]);
  const values = Float32Array.of(1, 2, 4, 8, 16, 32);
  expect(['least', 'most', 'sum'].map((filter) => [...filtered(values, tiles, 1, filter)])).toEqual([
    [1, 1, 2, 1, 1, 2],
    [16, 32, 32, 16, 32, 32],
    [40, 70, 100, 68, 119, 170],
  ]);
  const rowAt = blendedRows(values, tiles, 10);
  expect([[...rowAt(0).subarray(0, 4)], rowAt(3)[0], rowAt(5)[9]]).toEqual([[1, 1, 1.125, 1.375], 3.625, 26.71875]);
});

const withMarks = (pen, paper, ...colours) => {
  const boxes = comb(pen, 0, 0, 120, 6, 20);
  const image = paintedInColour(
    120,
    120,
    [paper, 0, 0, 120, 120],
    ...boxes,
    ...colours.map((colour, at) => [colour, 9, 10 + 10 * at, 8, 8]),
  );
  const hues = coloursOf(image, painted(120, 120, ...comb(255, 0, 0, 120, 6, 20)), 120, false);
  return { image, hues, found: colours.map((_, at) => valueAt(hues, 13, 14 + 10 * at)) };
};

test('a mark has the hue that people would call it, and a pale or a grey one has none', () => {
  const hues = {
    [RED]: [0xe02020, 0xe02070, 0xe05020],
    [GREEN]: [0x20b040, 0x80c020],
    [BLUE]: [0x2040e0, 0x20a0e0],
    [OTHER]: [0xe09020, 0xe020c0, 0xd8e020, 0x9020e0],
  };
  for (const [hue, colours] of Object.entries({ ...hues, 0: [0x808080, 0xffd0d0, 0x402020] }))
    expect(withMarks(0, 0xffffff, ...colours).found).toEqual(colours.map(() => Number(hue)));
});

test("the pen's own colour and the paper's are no marks", () => {
  expect(withMarks(0x2030c0, 0xffffff, 0x2030c0, 0x8088e0, 0xe02020).found).toEqual([0, 0, RED]);
  expect(withMarks(0, 0xffe060, 0xffe060, 0xa08c3c, 0x2040e0).found).toEqual([0, 0, BLUE]);
});

test("a mark is found beside walls of its own hue, if its tint is far from the pen's", () => {
  expect(withMarks(0x904820, 0xffffff, 0x904820, 0xc8a490, 0xf01060).found).toEqual([0, 0, RED]);
  expect(withMarks(0x206030, 0xf0e0ff, 0x206030, 0xa0f000).found).toEqual([0, GREEN]);
});

test('among walls of many colours, only a hue that the walls hardly have is a mark', () => {
  const bars = Array.from({ length: 12 }, (_, at) => [[0xe02020, 0x2040e0, 0xe0a020][at % 3], 20 * at + 8, 0, 5, 100]);
  const marks = [
    [0xe02020, 18, 20, 6, 6],
    [0x20b040, 18, 60, 6, 6],
  ];
  const darkness = painted(250, 100, ...[...bars, ...marks].map(([, ...box]) => [255, ...box]));
  const hues = coloursOf(paintedInColour(250, 100, ...bars, ...marks), darkness, 120, false);
  expect(
    [
      [10, 50],
      [30, 50],
      [50, 50],
      [21, 23],
      [21, 63],
    ].map((at) => valueAt(hues, ...at)),
  ).toEqual([0, 0, 0, 0, GREEN]);
});

test('every colour can be made as strong as ink, unless there is hardly any', () => {
  const { image, hues } = withMarks(0, 0xffffff, 0xe0e020);
  expect([false, true].map((isInverted) => redAt(withColoursAsInk(image, hues, isInverted), 13, 14))).toEqual([
    0x20, 0xe0,
  ]);
  expect(withColoursAsInk(image, painted(120, 120, [RED, 0, 0, 3, 3]), false)).toBeNull();
});

test('an outlined wall is filled in, and plain lines are left alone', () => {
  const filledBy = (boxes, isInverted = false) => {
    const ink = painted(60, 60, ...boxes);
    return withWallsFilled(
      paintedInColour(60, 60, [0x808080, 0, 0, 60, 60]),
      { ink, allInk: ink, corridor: 8 },
      isInverted,
    );
  };
  const ring = [...frame(1, 10, 10, 40, 1), ...frame(1, 16, 16, 28, 1)];
  const across = (image) => [5, 10, 13, 30].map((x) => redAt(image, x, 30));
  expect([across(filledBy(ring)), across(filledBy(ring, true))]).toEqual([
    [128, 0, 0, 128],
    [128, 255, 255, 128],
  ]);
  expect(filledBy(comb(1, 10, 10, 40, 1, 10))).toBeNull();
});

test('a shadow across a maze is lifted, and a picture with none is left alone', () => {
  const walls = { corridor: 8, thickness: 2, hull: cornersOf(0, 0, 100, 100) };
  const shaded = (tone, left) =>
    paintedInColour(200, 100, [0x010101 * tone, left, 0, 200 - left, 100], [0x202020, 80, 0, 2, 100]);
  const lit = withoutShadows(shaded(128, 50), walls);
  expect([20, 60, 80].map((x) => redAt(lit, x, 50))).toEqual([255, 255, 64]);
  expect([withoutShadows(shaded(235, 50), walls), withoutShadows(shaded(128, 150), walls)]).toEqual([null, null]);
});

test('a sheet is found on a dark table, unless it is a mere label or fills the picture', () => {
  const table = (...boxes) => paintedInColour(200, 200, [0x303030, 0, 0, 200, 200], ...boxes);
  const photo = table([0xf0e8e0, 40, 50, 120, 100], [0x101010, 99, 50, 3, 100], [0xffffff, 5, 5, 25, 1]);
  const sheet = sheetIn(photo);
  expect(areaOf(sheet) / (120 * 100)).toBeCloseTo(1, 1);
  expect([...withoutTable(photo, sheet).data.subarray(0, 4)]).toEqual([0xf0, 0xe8, 0xe0, 255]);
  expect(redAt(withoutTable(photo, sheet), 100, 100)).toBe(0x10);
  expect(
    [
      [38, 38],
      [190, 190],
    ].map((size) => sheetIn(table([0xffffff, 5, 5, ...size]))),
  ).toEqual([null, null]);
});

test('a side of a sheet that shows no border takes a strip of the table for one', () => {
  const photo = paintedInColour(
    300,
    300,
    [0x202020, 0, 0, 300, 300],
    [0xffffff, 50, 50, 200, 200],
    [0x202020, 50, 50, 6, 200],
  );
  const rounded = withLostBorders(photo, cornersOf(50, 50, 250, 250)).map(({ x, y }) => ({
    x: Math.round(x),
    y: Math.round(y),
  }));
  expect(rounded).toEqual(cornersOf(50, 45, 255, 255));
});

test('a wall has paper on both sides, and the rim of a shadow has not', () => {
  const grey = painted(
    60,
    40,
    [240, 0, 0, 60, 40],
    [16, 10, 5, 4, 30],
    [176, 20, 5, 4, 30],
    [128, 30, 0, 30, 40],
    [0, 5, 5, 2, 2],
  );
  const ink = new Components(
    painted(60, 40, [1, 10, 5, 4, 30], [1, 20, 5, 4, 30], [1, 30, 5, 4, 30], [1, 5, 5, 2, 2]),
    true,
  );
  const [, speck, wall, pale, rim] = stepsOf(grey, ink);
  expect([speck, wall, pale].map(contrastOf)).toEqual([0, 28.5, 8.5]);
  expect([speck, wall, pale, rim].map((steps) => hasPaperAround(steps, 28.5))).toEqual([false, true, true, false]);
  expect(hasPaperAround(pale, 60)).toBe(false);
});

test('a region knows its depth, and whether it reaches the edge', () => {
  const ink = painted(30, 20, [1, 0, 2, 3, 5], [1, 8, 3, 9, 9], [1, 20, 0, 1, 4], [1, 27, 8, 3, 3], [1, 5, 17, 3, 3]);
  const parts = new Components(ink, true);
  expect(parts.regions.map((region) => touchesEdge(region, ink))).toEqual([true, true, false, true, true]);
  expect([...depthsOf(parts)].slice(0, 4)).toEqual([0, 1, 3, 5]);
});

test('pencil is told from print by its width, where the print is wide enough and there is some pencil', () => {
  const walls = comb(1, 0, 0, 120, 10, 40);
  const pencil = pencilIn(painted(120, 120, ...walls, [1, 20, 20, 2, 90]), 10);
  expect([valueAt(pencil, 20, 60), valueAt(pencil, 40, 60), valueAt(pencil, 45, 60)]).toEqual([1, 0, 0]);
  expect([pencilIn(painted(120, 120, ...walls), 10), pencilIn(painted(120, 120, [1, 20, 20, 1, 90]), 5)]).toEqual([
    null,
    null,
  ]);
});

test('the usual widths are those inside the maze, whatever its border and its stray marks', () => {
  const ink = painted(200, 200, ...frame(1, 0, 0, 200, 12), ...comb(1, 0, 0, 200, 4, 20), [1, 50, 100, 1, 30]);
  const parts = new Components(ink, true);
  expect(widthsIn(parts, 1, parts.regions[0])).toEqual({
    thickness: 4,
    corridor: 16,
    evenness: expect.closeTo(0.7, 1),
  });
});

test.each([
  ['a dot', [[1, 40, 40, 10, 10]], 'dot'],
  ['a letter', frame(1, 40, 40, 14, 1), 'sign'],
  ['a speck', [[1, 40, 40, 4, 4]], 'speck'],
  ['a short wall', [[1, 40, 40, 2, 8]], 'wall'],
  ['an island', [[1, 40, 40, 24, 24]], 'wall'],
  ['a slanting wall', Array.from({ length: 14 }, (_, at) => [1, 40 + at, 40 + at, 2, 1]), 'wall'],
  ['an arrow through a gap', [[1, 85, 40, 30, 8]], 'sign'],
  ['a tick on the border', [[1, 85, 40, 30, 2]], 'speck'],
  ['a long line out of the maze', [[1, 70, 40, 48, 2]], 'wall'],
])('free ink that is %s', (_, boxes, kind) => {
  const [region] = new Components(painted(120, 120, ...boxes), true).regions;
  expect(looseInkOf(region, cornersOf(0, 0, 100, 100), { corridor: 20, thickness: 2 })).toBe(kind);
});

test('a frame is a closed, bare line round the maze, and an outlier is small and lies beyond it', () => {
  const maze = comb(1, 40, 40, 60, 2, 10);
  const partsOf = (...boxes) => {
    const ink = painted(140, 140, ...maze, ...boxes);
    const labelled = new Components(ink, true);
    const parts = new Set(labelled.regions.map((_, index) => index + 1));
    const core = labelled.regions.find(({ left }) => left === 40);
    return [framesAmong(parts, labelled, core).length, outliersAmong(parts, labelled, 8).length];
  };
  const round = frame(1, 10, 10, 120, 2);
  expect(partsOf(...round)).toEqual([1, 0]);
  expect(partsOf(...round, [0, 60, 10, 3, 2])).toEqual([0, 0]);
  expect(partsOf(...round, [1, 20, 10, 2, 100])).toEqual([0, 0]);
  expect(partsOf([1, 110, 60, 10, 10], [1, 44, 60, 3, 3], [1, 10, 10, 2, 100])).toEqual([0, 1]);
  expect(isBareLoop(new Components(painted(50, 50, [1, 0, 0, 40, 2], [1, 0, 0, 2, 40]), true).regions[0])).toBe(false);
});

test('the hull of some parts leaves out the others', () => {
  const ink = painted(20, 10, [1, 1, 1, 3, 3], [1, 8, 1, 4, 3], [1, 15, 5, 4, 4]);
  expect(areaOf(hullOfParts(new Components(ink, true), new Set([1, 2])))).toBe(11 * 3);
});

test('each maze of a page is a region, the most intricate first, and neither a frame round them nor a plain box is one', () => {
  const [small, large] = [comb(1, 20, 20, 100, 2, 10), comb(1, 150, 20, 140, 2, 10)];
  const interlocked = [1, 25, 60, 2, 90];
  const leftsOf = (...boxes) =>
    mazeRegionsOf(new Components(painted(400, 400, ...boxes), true)).map((outline) =>
      Math.round(Math.min(...outline.map(({ x }) => x)) / 10),
    );
  expect(leftsOf(...small, ...large, interlocked, ...frame(1, 4, 4, 390, 2), ...frame(1, 200, 250, 100, 2))).toEqual([
    15, 2,
  ]);
  expect(leftsOf(...large, ...comb(1, 20, 300, 30, 1, 3))).toEqual([15]);
});

test('a look repeats another unless a wall is mended or lost, or a new mark shows', () => {
  const view = {};
  const lookOf = (more = [], marks = []) => ({
    view,
    walls: { ink: painted(60, 60, ...frame(1, 5, 5, 50, 2), [1, 29, 5, 2, 44], ...more), intricacy: 3, corridor: 10 },
    hues: painted(60, 60, ...marks),
  });
  const [speck, mend, loss, mark] = [
    [1, 15, 15, 2, 2],
    [1, 29, 49, 2, 4],
    [0, 29, 7, 2, 3],
    [RED, 12, 12, 6, 6],
  ];
  const looks = [lookOf([speck]), lookOf([mend]), lookOf([loss]), lookOf([], [mark]), { ...lookOf(), view: {} }];
  expect(looks.map((look) => repeats(look, lookOf()))).toEqual([true, false, false, false, false]);
  expect(repeats(lookOf(), lookOf([], [mark]))).toBe(true);
});

test('only greys on a flat ground are black on white', () => {
  const isPlain = (image) => isBlackOnWhite(image, greyOf(image, false));
  const drawn = (colour) => paintedInColour(200, 200, [colour, 20, 20, 160, 4]);
  const grainy = drawn(0x404040);
  for (let at = 0; at < grainy.data.length; at += 12) grainy.data.fill(240, at, at + 3);
  expect([drawn(0x404040), drawn(0x208020), grainy].map(isPlain)).toEqual([true, false, false]);
});
