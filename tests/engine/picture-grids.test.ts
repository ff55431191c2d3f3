// The stages that turn ink into a grid and choose its ends, each on a small case.

import { expect, test } from 'vitest';
import { signBeside } from '../../shared/pictures/beside';
import { centreLine, centreSquaresOf } from '../../shared/pictures/centre-line';
import { Components } from '../../shared/pictures/components';
import { isInner, settleDoors } from '../../shared/pictures/doors';
import { dottedCells, isSolid } from '../../shared/pictures/dots';
import { endPlacesOf } from '../../shared/pictures/end-places';
import { chooseEnds } from '../../shared/pictures/ends';
import { floorEvidenceOf, hasBorder, hasMargin, reachOf } from '../../shared/pictures/evidence';
import { openingsOfGrid } from '../../shared/pictures/grid-ends';
import { blockSizeOf, filledIn, gridLinesOf, isBlocky } from '../../shared/pictures/grid-lines';
import { growFloor } from '../../shared/pictures/necks';
import { rasterOf } from '../../shared/pictures/raster';
import { scoreOf } from '../../shared/pictures/score';
import { frameOf } from '../../shared/pictures/straighten';
import { blockScores, WALL_LIKE } from '../../shared/pictures/wall-scores';
import { Warped } from '../../shared/pictures/warped';
import { cornersOf, drawingOf, flat, gridFrom, painted, rasterOf as rasterFrom, rowsOf } from '../support/rasters';

const floorOf = (maze) => new Components(rasterOf(maze), false);

test('the lines of a grid are found where walls show them, each way, and a weak one between them is not', () => {
  const bars = [10, 30, 50, 90, 110].map((left) => [255, left, 5, 4, 300]);
  const boxes = [...bars, [255, 40, 50, 4, 20], [255, 10, 320, 104, 4]];
  const turned = boxes.map(([value, left, top, width, height]) => [value, top, left, height, width]);
  for (const [picture, isAcross] of [
    [painted(130, 340, ...boxes), true],
    [painted(340, 130, ...turned), false],
  ]) {
    const { places, thickness, spacing, fit } = gridLinesOf(flat(picture), 127.5, isAcross, 15, 5);
    expect([places, thickness, spacing]).toEqual([[12, 32, 52, 92, 112], 4, 20]);
    expect(fit).toBeCloseTo(1 - 20 / 1524, 3);
  }
  expect(gridLinesOf(flat(painted(130, 340, ...bars.slice(0, 2))), 128, true, 15, 5)).toBeNull();
});

test('missing lines are filled in evenly, and places that fit no spacing are no grid', () => {
  expect(filledIn([0, 10, 43, 45, 53], 10)).toEqual([0, 10, 21, 32, 43, 53]);
  expect([filledIn([0, 14, 28, 38], 10)?.length, filledIn([0, 14, 28, 42], 10)]).toEqual([4, null]);
});

test('walls are blocks from about half their spacing, and show every line or every other', () => {
  const lines = [4, 5, 9].map((thickness) => ({ thickness, spacing: 10 }));
  expect([lines.map(isBlocky), lines.slice(1).map(blockSizeOf)]).toEqual([
    [false, true, true],
    [5, 10],
  ]);
});

test('a block is scored by most of its middle, less what a mark covers', () => {
  const darkness = painted(80, 40, [200, 0, 0, 20, 20], [200, 28, 8, 4, 4], [200, 40, 0, 8, 20], [100, 60, 20, 20, 20]);
  const scores = blockScores(
    { darkness: flat(darkness), covered: flat(painted(80, 40, [255, 48, 0, 12, 20])), threshold: 100 },
    [10, 30, 50, 70],
    [10, 30],
  );
  expect(Array.from(scores, (score) => Math.round(score / WALL_LIKE))).toEqual([2, 0, 2, 0, 0, 0, 0, 1]);
});

test('one or two cells with far more ink than the rest are dotted', () => {
  const middles = [0, 10, 20, 30, 40, 50, 60];
  const dotted = (...dots) =>
    dottedCells(flat(painted(60, 60, ...dots.map(([ink, x, y]) => [ink, x - 6, y - 6, 12, 12]))), middles, middles, 16);
  expect(dotted([255, 30, 10], [150, 50, 50], [60, 10, 10])).toEqual([10, 40]);
  expect([dotted([50, 30, 10]), dotted([255, 30, 10], [255, 50, 50], [255, 10, 10])]).toEqual([[], []]);
  expect(
    [12, 6].map((side) => isSolid(flat(painted(20, 20, [255, 10 - side / 2, 10 - side / 2, side, side])), 10, 10, 16)),
  ).toEqual([true, false]);
});

/** A digit is a door in doubt, the palest 1. */
function settled(...rows) {
  const [maze, signs] = [gridFrom(...rows), rows.join('')];
  settleDoors(
    maze,
    [...signs].flatMap((sign, at) => (Number(sign) ? [at] : [])),
    (door) => Number(signs[door]),
  );
  return drawingOf(maze);
}

test('doubtful doors are opened palest first, and only to join what is apart', () => {
  expect(settled('#####', '#   #', '#2#1#', '#   #', '#####')[2]).toBe('### #');
  expect(settled('#####', '# 1 #', '# # #', '# 2 #', '#3###').slice(1)).toEqual(['#   #', '# # #', '# # #', '# ###']);
});

test('in a maze that was drawn with loops, a doubtful door stays as it was read', () =>
  expect(settled('#######', '#     #', '# # #1#', '#     #', '#######')[2]).toBe('# # # #'));

test('the inner squares are those off the border', () =>
  expect([...Array(16).keys()].filter((square) => isInner({ rows: 4, cols: 4 }, square))).toEqual([5, 6, 9, 10]));

test('the gaps of a grid are found on every side, and two side by side with nothing between are one', () => {
  const gapsOf = (...rows) =>
    openingsOfGrid(gridFrom(...rows), true).gaps.map((gap) => `${Math.floor(gap / 7)},${gap % 7}`);
  expect(gapsOf('### ###', '  #   #', '# # # #', '#   #  ', '# #####')).toEqual(['0,3', '1,0', '3,6', '4,1']);
  expect(gapsOf('# # ###', '#     #', '# ### #', '#   # #', '### # #')).toEqual(['0,1', '4,3', '4,5']);
  expect(gapsOf('#######', '    # #', '# # # #', '  #   #', '#######')).toEqual(['1,0']);
});

test('a room at the centre is found, and one to the side is not', () => {
  const [wall, cells] = ['# # # # # # #'.replaceAll(' ', '#'), '#           #'];
  const roomAt = (col) =>
    openingsOfGrid(gridFrom(wall, cells, `${wall.slice(0, col - 1)} # ${wall.slice(col + 2)}`, cells, wall), true).room;
  expect([roomAt(6), roomAt(2)]).toEqual([3 * 13 + 7, -1]);
});

test('a room on the border ends within the maze', () => {
  const maze = gridFrom('# # # # #', '#   # # #', '### # # #', '#       #', '#########', '#       #', '# # # # #');
  expect(openingsOfGrid(maze, true).room).toBe(5 * 9 + 5);
});

test('the page round an outline becomes wall, and a gap may open onto it', () => {
  const maze = gridFrom(
    '# # # #######',
    '      #     #',
    '# # # # ### #',
    '        #   #',
    '# # # # # ###',
    '      # #    ',
    '# # # #######',
  );
  expect(openingsOfGrid(maze, true).gaps).toEqual([3 * 13 + 6, 5 * 13 + 12]);
  expect(drawingOf(maze).map((row) => row.slice(0, 6))).toEqual(Array(7).fill('######'));
});

test('a neck that joins two parts of the floor is opened, the widest first, and one that would close a loop is not', () => {
  const clearance = rasterFrom('.......', '.99299.', '.99.99.', '.99399.', '.......');
  const floor = { ...clearance, data: clearance.data.map((width) => Number(width === 9)) };
  expect(growFloor(floor, Uint16Array.from(clearance.data), 5)).toEqual({ opened: [24], shut: [10] });
  expect(rowsOf(floor).slice(1, 4)).toEqual(['.11.11.', '.11.11.', '.11111.']);
});

test('an answer keeps to the middle of a wide corridor, round a bend, and never touches a wall', () => {
  const maze = gridFrom(
    '#'.repeat(17),
    ...Array(5).fill(`#${' '.repeat(15)}#`),
    ...Array(9).fill(`${'#'.repeat(11)}     #`),
    '#'.repeat(17),
  );
  const hugging = [
    ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((col) => 5 * 17 + col),
    ...[5, 6, 7, 8, 9, 10, 11, 12, 13, 14].map((row) => row * 17 + 11),
  ];
  const middle = [...centreSquaresOf(maze, hugging, 5)];
  expect([middle[0], middle.at(-1), middle.includes(3 * 17 + 6), middle.includes(9 * 17 + 13)]).toEqual([
    hugging[0],
    hugging.at(-1),
    true,
    true,
  ]);
  const line = centreLine(maze, hugging, 5);
  expect([line.slice(0, 2), line.slice(-2)]).toEqual([
    [1.5, 5.5],
    [11.5, 14.5],
  ]);
  const turns = [];
  for (let at = 2; at < line.length - 2; at += 2) {
    expect(maze.squares[Math.floor(line[at + 1]) * 17 + Math.floor(line[at])]).toBe(1);
    turns.push(Math.hypot(...[0, 1].map((axis) => line[at + axis - 2] - 2 * line[at + axis] + line[at + axis + 2])));
  }
  expect(Math.max(...turns)).toBeLessThan(0.3);
});

test('a frame takes its longer sides, and a warp sees the picture through it and nothing beyond', () => {
  const frame = frameOf([
    { x: 0, y: 0 },
    { x: 30, y: 0 },
    { x: 20, y: 40 },
    { x: 0, y: 10 },
  ]);
  expect([frame.width, frame.height]).toEqual([36, 41]);
  const mirrored = new Warped(rasterFrom('123', '456'), [-1, 0, 4, 0, 1, -1, 0, 0, 1], { width: 5, height: 4 });
  const rowAt = (y) => [0.5, 1.5, 2.5, 3.5, 4.5].map((x) => Math.round(mirrored.at(x, y))).join('');
  expect([0.5, 1.5, 2.5, 3.5].map(rowAt)).toEqual(['00000', '03210', '06540', '00000']);
});

test('the floor is measured by its largest part, and by the walls that stand free in it', () => {
  const maze = gridFrom('###########', '#       # #', '# # # # # #', '#       # #', '###########');
  const layout = { maze, kind: 'grid', isThin: false, corridor: 1 };
  expect(floorEvidenceOf(layout, floorOf(maze))).toEqual({
    joined: 32 / 40,
    winding: 32 / 20,
    cells: 9,
    loops: (2 * 2) / 21,
  });
  expect(floorEvidenceOf({ ...layout, isThin: true }, floorOf(maze))).toMatchObject({ joined: 20 / 28, winding: 1 });
  expect(floorEvidenceOf({ ...layout, kind: 'free-form', corridor: 3 }, floorOf(maze))).toMatchObject({
    cells: 2,
    loops: 0,
  });
  expect(floorEvidenceOf({ ...layout, maze: gridFrom('#') }, floorOf(gridFrom('#')))).toBeNull();
  const shareOf = (start, end) => reachOf({ maze: { start, end }, gaps: [] }, floorOf(maze), false)?.joined ?? null;
  expect([shareOf(12, 13), shareOf(12, 20), shareOf(-1, 12), shareOf(12, -1)]).toEqual([0.8, 0.85, null, null]);
});

test('a border is mostly wall, and a corridor all round inside it makes it a frame', () => {
  /** Each ring, from the outside in, is wall or open. */
  const ringed = (side, rings) =>
    gridFrom(
      ...Array.from({ length: side }, (_, row) =>
        Array.from({ length: side }, (_, col) => rings[Math.min(row, col, side - 1 - row, side - 1 - col)] ?? ' ').join(
          '',
        ),
      ),
    );
  const mazes = [
    ringed(13, '##'),
    ringed(13, ' #'),
    ringed(13, '# #'),
    ringed(13, '#   #'),
    ringed(13, '#'),
    ringed(7, '# #'),
  ];
  expect(mazes.map(hasBorder)).toEqual([true, false, false, false, false, true]);
  expect(mazes.map(hasMargin)).toEqual([false, false, true, true, false, false]);
});

test('ink beside a gap is a sign, unless it is a speck, is far off or lies deep in the maze', () => {
  const signWith = (...boxes) => {
    const [box, ink] = [{ left: 100, top: 20, right: 200, bottom: 120 }, painted(220, 140, [1, 100, 20, 2, 40])];
    const hull = cornersOf(100, 20, 200, 120);
    const allInk = painted(220, 140, [1, 100, 20, 2, 40], ...boxes.filter(([value]) => value === 1));
    const hues = painted(220, 140, ...boxes.filter(([value]) => value > 1));
    return signBeside({ x: 100, y: 70 }, { ink, allInk, hull, box, corridor: 18, thickness: 2 }, hues);
  };
  const arrow = (tip, way) => [
    [1, 65, 69, 26, 3],
    ...Array.from({ length: 8 }, (_, at) => [1, tip - way * at, 70 - at, 1, 2 * at + 1]),
  ];
  expect([signWith(...arrow(92, 1)), signWith(...arrow(63, -1), [1, 80, 90, 3, 3])]).toEqual([
    { end: 'start', isCutOff: false },
    { end: 'end', isCutOff: false },
  ]);
  for (const box of [
    [1, 80, 65, 8, 8],
    [2, 100, 65, 8, 8],
  ])
    expect(signWith(box)).toEqual({ isCutOff: false });
  for (const boxes of [[], [[1, 80, 65, 4, 4]], [[1, 52, 105, 10, 10]], [[1, 120, 65, 8, 8]]])
    expect(signWith(...boxes)).toBeNull();
});

test('a sign that runs off the picture may be a cropped border', () => {
  const walls = { ink: painted(120, 120), hull: cornersOf(4, 4, 116, 116), corridor: 18, thickness: 2 };
  const isCutOff = (top) =>
    signBeside({ x: 60, y: 4 }, { ...walls, allInk: painted(120, 120, [1, 50, top, 20, 2]) }, painted(120, 120))
      .isCutOff;
  expect([isCutOff(0), isCutOff(1)]).toEqual([true, false]);
});

/** Two long corridors with a wall between them, and a pocket. Each place is its kind, its column and its weight. */
function endsAmong(places, gaps = 2) {
  const maze = gridFrom(`${' '.repeat(40)}#${' '.repeat(20)}# `);
  const all = places.map(([kind, square, weight, more]) => ({ kind, square, weight, ...more }));
  const { start, end, doubts, ...rest } = chooseEnds(all, { maze, pitch: 2, gaps: Array(gaps) }, floorOf(maze));
  return {
    ends: [start?.square, end?.square],
    doubts: doubts.map(({ text, places }) => `${text.slice(0, 16)} ${places.map(({ x }) => x - 0.5)}`),
    ...rest,
  };
}
const [START, END] = [{ end: 'start' }, { end: 'end' }];

test.each([
  [
    'two gaps',
    [
      ['gap', 0, 2],
      ['gap', 30, 2],
    ],
    { ends: [0, 30], areJoined: true, lead: Infinity, how: 'ends in the gaps of the border', doubts: [] },
  ],
  [
    'a start that comes second',
    [
      ['gap', 0, 2],
      ['mark', 50, 2, START],
    ],
    { ends: [50, 0], areJoined: false, how: 'from the coloured mark to the gap' },
  ],
  [
    'an end that comes first',
    [
      ['room', 9, 0, END],
      ['dot', 30, 2],
    ],
    { ends: [30, 9], how: 'from the dot to the centre' },
  ],
  [
    'two that claim the start',
    [
      ['mark', 0, 2, START],
      ['click', 30, 9, START],
    ],
    { ends: [30, 0], how: 'from the end given to the coloured mark' },
  ],
  [
    'two of a kind',
    [
      ['tip', 0, 2],
      ['dot', 20, 2.5],
      ['tip', 39, 2],
    ],
    { ends: [0, 39], how: 'ends where the paths lead out' },
  ],
  [
    'a start and an end',
    [
      ['mark', 0, 2, START],
      ['mark', 9, 2, END],
      ['mark', 39, 2, START],
    ],
    { ends: [39, 9] },
  ],
  [
    'joined ends',
    [
      ['gap', 0, 4],
      ['gap', 30, 2],
      ['gap', 50, 2],
    ],
    { ends: [0, 30], doubts: [] },
  ],
  [
    'a pocket',
    [
      ['gap', 0, 9],
      ['gap', 50, 2],
      ['gap', 62, 3],
    ],
    { ends: [0, 50], doubts: [] },
  ],
  [
    'three alike',
    [
      ['gap', 0, 2],
      ['gap', 20, 2],
      ['gap', 39, 2],
    ],
    { ends: [0, 39], doubts: ['More than two pl 20'] },
  ],
  [
    'a mark in a gap',
    [
      ['gap', 0, 2],
      ['mark', 2, 3],
      ['gap', 39, 2],
    ],
    { ends: [0, 39], doubts: [] },
  ],
  [
    'a doubtful place',
    [
      ['dot', 0, 2, { doubt: 'A guess' }],
      ['gap', 39, 2],
    ],
    { doubts: ['A guess 0'] },
  ],
  [
    'one end alone',
    [
      ['gap', 0, 2],
      ['mark', 1, 3, END],
    ],
    { ends: [undefined, 1], how: null, areJoined: false },
  ],
  ['only a room', [['room', 9, 1, END]], { ends: [undefined, undefined] }],
])('the ends among %s', (_, places, chosen) => expect(endsAmong(places)).toMatchObject(chosen));

test('among many gaps, ends in the gaps are a guess and marks are not', () => {
  const doubtsOf = (kind, gaps) =>
    endsAmong(
      [
        [kind, 0, 2],
        ['mark', 39, 2],
      ],
      gaps,
    ).doubts;
  expect([doubtsOf('gap', 5), doubtsOf('gap', 4), doubtsOf('mark', 5)]).toEqual([['The border has 5 0,39'], [], []]);
});

/** In a blank room of 30 by 30, at four pixels a square. `signs` are on the view. */
function placesIn({ gaps = [], dots = [], tips, marks = [], room = -1, isRoomy = false, signs = [] }) {
  const maze = gridFrom(...Array(30).fill(' '.repeat(30)));
  const hull = cornersOf(0, 0, 120, 120);
  const [ink, box] = [painted(160, 160), { left: 0, top: 0, right: 120, bottom: 120 }];
  const walls = { ink, allInk: painted(160, 160, ...signs), hull, box, corridor: 7, thickness: 1 };
  const layout = { maze, placement: { matrix: [4, 0, 0, 0, 4, 0, 0, 0, 1] }, gaps, dots, room, isRoomy, pitch: 2 };
  return endPlacesOf(layout, { hues: ink, tips }, walls, marks).map(({ kind, square, weight, end, doubt }) =>
    [kind, square, +weight.toFixed(1), end, doubt && 'doubted'].filter((word) => word !== undefined).join(' '),
  );
}
const markAt = (x, y, more) => ({ place: { x, y }, alike: 1, isOutside: x > 120, isWallLike: false, ...more });
const SIGN = [1, 124, 1, 5, 5];
const row = (count) => Array.from({ length: count }, (_, at) => 29 + 30 * at);

test.each([
  [{ gaps: [0, 29], signs: [SIGN] }, ['gap 0 2.5', 'gap 29 4.1']],
  [{ gaps: [29], signs: [SIGN], marks: [markAt(130, 2, END)] }, ['gap 29 4.1 end']],
  [{ gaps: [29], signs: [SIGN], marks: [markAt(130, 2, START), markAt(130, 6)] }, ['gap 29 4.1']],
  [{ gaps: [29], signs: [SIGN], marks: [markAt(114, 2, START)] }, ['gap 29 2.5 start', 'mark 28 3.1 start']],
  [{ gaps: [29], marks: [markAt(106, 2), markAt(150, 6, END)] }, ['gap 29 2.5', 'mark 26 2', 'mark 59 0.5 end']],
  [{ marks: [markAt(2, 2, { alike: 4 }), markAt(6, 2, { isWallLike: true })] }, ['mark 0 0', 'mark 1 1 doubted']],
  [{ gaps: [29, ...row(30).slice(-8)], signs: [SIGN] }, ['gap 29 4.1']],
  [{ gaps: row(25), signs: [SIGN] }, []],
  [
    { dots: [{ x: 1.5, y: 0.5 }], tips: [2, 6, 10].map((x) => ({ x, y: 6 })) },
    ['dot 1 2', 'tip 30 1 doubted', 'tip 31 1 doubted', 'tip 32 1 doubted'],
  ],
  [{ dots: [0, 1, 2, 3, 4].map((x) => ({ x, y: 0 })), room: 465, isRoomy: true }, ['room 465 1 end']],
  [{ room: 465 }, ['room 465 -0.5 end doubted']],
])('the places that could be ends (%#)', (shown, places) => expect(placesIn(shown)).toEqual(places));

const PERFECT = {
  rarity: 0,
  fit: 'thin grid',
  joined: 1,
  winding: 3,
  cells: 16,
  loops: 0,
  regularity: 1,
  gaps: 2,
  edges: { within: 1, overall: 1 },
  ends: 1,
  ignoresMarks: false,
  route: 1,
  clicksOff: 0,
  doubts: 0,
};

test.each([
  [{ rarity: 0.5, doubts: 2 }, 1.5],
  [{ fit: 'block grid' }, 0.5],
  [{ fit: 'lines' }, 2.5],
  [{ fit: 'patches' }, 3],
  [{ fit: 'patches', regularity: 0.4 }, 7.5],
  [{ joined: 0 }, 10],
  [{ winding: 1 }, 6.5],
  [{ cells: 10 }, 2],
  [{ loops: 0.1 }, 1.25],
  [{ gaps: 4 }, 1],
  [{ edges: { within: 0, overall: 0 } }, 7.7],
  [{ ends: 0, ignoresMarks: true }, 3],
  [{ route: 0 }, 2.5],
  [{ route: 0.05 }, 3.5],
  [{ clicksOff: 2 }, 2],
])('a reading with %j loses %d points', (flaws, points) =>
  expect(scoreOf(PERFECT) - scoreOf({ ...PERFECT, ...flaws })).toBeCloseTo(points),
);

test('a doubt about the ends is marked as one, so that moving an end settles it', () => {
  const maze = gridFrom(' '.repeat(9));
  const places = [0, 8].map((square) => ({ kind: 'dot', square, weight: 2, doubt: 'A guess' }));
  expect(chooseEnds(places, { maze, pitch: 2, gaps: [] }, floorOf(maze)).doubts).toMatchObject([{ isOfEnds: true }]);
});

test('on dark paper, a cell must be much darker than the others to be dotted', () => {
  const middles = [0, 10, 20, 30, 40, 50, 60];
  expect(dottedCells(flat(painted(60, 60, [40, 0, 0, 60, 60], [70, 24, 4, 12, 12])), middles, middles, 16)).toEqual([]);
});

test('a border that is half open is none', () =>
  expect([gridFrom('###', '# #', '# #'), gridFrom('# #', '   ', '# #')].map(hasBorder)).toEqual([true, false]));

test('where the page round some paths is wall, the two that stick out are the gaps', () => {
  const rows = ['#######', '#.#####', '#.....#', '#.#.#.#', '#####.#', '#######'];
  expect(openingsOfGrid(gridFrom(...rows), false).gaps).toEqual([8, 33]);
  expect(openingsOfGrid(gridFrom(...rows.with(4, '#.###.#')), false).gaps).toEqual([]);
});
