// Every reading that is proposed for a picture, with its evidence. A change to any stage shows here as the figures that it moves.
import { expect, test } from 'vitest';
import { generate, solve } from '../../shared';
import { drawMaze } from '../../shared/drawing/draw-maze';
import { arrow } from '../../shared/drawing/ends';
import { toPicture } from '../../shared/formats/placement';
import { geometryOf, partWay } from '../../shared/maze/geometry';
import { lineOf, lineOnPicture } from '../../shared/pictures/answer';
import { routeDoubts } from '../../shared/pictures/doubts';
import { Page } from '../../shared/pictures/page';
import { rankedReadings } from '../../shared/pictures/ranking';
import { readPicture } from '../../shared/pictures/read-picture';
import { approve } from '../support/approved';
import { painterOf, plainPlatform } from '../support/painter';

const [WIDTH, HEIGHT] = [640, 440];
const [BLACK, WHITE, GREEN, RED] = [0x101010, 0xffffff, 0x20b040, 0xe02020];
const made = (options) => generate('wilson', { rows: 11, cols: 15, seed: 2, ends: 'border', ...options });
const SQUARE = made();
const CLOSED = made({ ends: 'corners' });
const HEX = made({ shape: 'hex', rows: 5, cols: 6 });
const ROUND = made({ shape: 'round', rows: 5, ends: 'border' });
const wallsOf = (maze) => drawMaze(maze, { style: 'thin', marks: false }).items.flatMap(({ lines }) => lines);
const placeOf = (maze, node) => geometryOf(maze).centreOf(node);
const shifted = (lines, x, y) => lines.map((line) => line.map((value, at) => value + (at % 2 === 0 ? x : y)));
const wobbly = (lines) =>
  lines.map((line) => line.map((value, at) => value + 0.3 * ((line[at ^ 1] * 0.37 + value * 0.61) % 1)));

/** Each is a maze, how it is painted, and how the reader must take it. */
const PICTURES = {
  'arrows in the gaps, at a slant': [
    SQUARE,
    'thin-walled',
    ({ walls, stroke, wash, grain }) => {
      walls(0.25);
      for (const [node, from, to] of [
        [SQUARE.start, -0.8, -3],
        [SQUARE.end, 3, 0.8],
      ]) {
        const { x, y } = placeOf(SQUARE, node);
        stroke(arrow({ x, y: y + from }, { x, y: y + to }, 0.6), 0.25, BLACK);
      }
      wash(BLACK, (x) => 0.3 * x);
      grain(14);
    },
  ],
  'coloured ends, a pale wall and a blot': [
    CLOSED,
    'thin-walled',
    ({ walls, stroke, disc }) => {
      walls(0.25);
      disc(placeOf(CLOSED, CLOSED.start), 0.55, GREEN);
      disc(placeOf(CLOSED, CLOSED.end), 0.55, RED);
      const door = solve('queue', CLOSED).path[9];
      disc(placeOf(CLOSED, door), 0.6, BLACK);
      stroke([[0.5, 4.7, 0.5, 6.3]], 0.3, 0xb0b0b0);
    },
  ],
  'printed dots, in a frame': [
    CLOSED,
    'thin-walled',
    ({ walls, stroke, disc }) => {
      walls(0.25);
      for (const end of [CLOSED.start, CLOSED.end]) disc(placeOf(CLOSED, end), 0.45, BLACK);
      stroke([[-1.5, -1.5, 16.5, -1.5, 16.5, 12.5, -1.5, 12.5, -1.5, -1.5]], 0.25, BLACK);
    },
  ],
  'a printed dot that lies across its door': [
    CLOSED,
    'thin-walled maze; ends at the dots',
    ({ walls, disc }) => {
      walls(0.25);
      const [start, door] = solve('queue', CLOSED).path;
      disc(partWay(placeOf(CLOSED, start), placeOf(CLOSED, door), 0.55), 0.68, BLACK);
      disc(placeOf(CLOSED, CLOSED.end), 0.6, BLACK);
    },
  ],
  'a hard shadow': [
    SQUARE,
    'thin-walled',
    ({ walls, wash }) => {
      walls(0.25);
      wash(BLACK, (x, y) => (x + y > 1.1 ? 0.5 : 0));
    },
  ],
  'a pencil line': [
    SQUARE,
    'thin-walled',
    ({ walls, stroke }) => {
      walls(0.4);
      stroke([[0.5, 1.5, 6, 1.6, 6.2, 7]], 0.1, 0x404040);
    },
  ],
  'light blocks on dark': [
    SQUARE,
    'block',
    ({ walls, wash }) => {
      wash(BLACK, () => 1);
      walls(1, WHITE);
    },
  ],
  'hollow walls': [
    SQUARE,
    'thin-walled',
    ({ walls }) => {
      walls(0.7);
      walls(0.45, 0xf5c542);
    },
  ],
  'a card on a dark table': [
    SQUARE,
    'thin-walled',
    ({ walls, stroke, wash }) => {
      wash(0x202020, () => 1);
      stroke(
        Array.from({ length: 51 }, (_, row) => [0.5, 0.5 + row / 5, 14.5, 0.5 + row / 5]),
        0.3,
        WHITE,
      );
      walls(0.36);
    },
  ],
  'hexagons by hand, with a break and a drawing': [
    HEX,
    'corridors',
    ({ stroke, disc }) => {
      stroke(wobbly(wallsOf(HEX)), 0.22, BLACK);
      disc({ x: 0.2, y: 3.4 }, 0.2, WHITE);
      const { x, y } = placeOf(HEX, HEX.end);
      disc({ x, y: y + 2.6 }, 0.8, 0x3060e0);
    },
  ],
  rings: [ROUND, 'round', ({ walls }) => walls(0.3), { isLevel: true }],
  triangles: [
    made({ shape: 'triangle', rows: 5, cols: 11 }),
    'triangular',
    ({ walls }) => walls(0.22),
    { isLevel: true },
  ],
  'rings with a third gap': [
    ROUND,
    'corridors',
    ({ walls, disc }) => {
      walls(0.3);
      disc({ x: 0.1, y: geometryOf(ROUND).height / 2 + 1 }, 1.1, WHITE);
      disc(placeOf(ROUND, ROUND.start), 0.5, GREEN);
      disc(placeOf(ROUND, ROUND.end), 0.5, RED);
    },
    { isLevel: true },
  ],
  'a closed grid with no ends': [CLOSED, 'no start and no end', ({ walls }) => walls(0.25)],
  'a blot on the only way': [
    HEX,
    'corridors',
    ({ walls, disc }) => {
      walls(0.22);
      disc(placeOf(HEX, solve('queue', HEX).path[3]), 1.05, BLACK);
    },
  ],
  'hedges on gravel': [
    HEX,
    'corridors',
    ({ walls, wash, grain }) => {
      wash(0xb97546, () => 1);
      walls(0.6, 0x3a9842);
      grain(40);
    },
  ],
  'a pen that fades, and clicks': [
    CLOSED,
    'thin-walled',
    ({ walls, wash, grain }) => {
      walls(0.12);
      wash(WHITE, (x) => Math.min(0.85, 1.3 * x));
      grain(5);
    },
    { isClicked: true },
  ],
  'obstacles in an open field': [
    CLOSED,
    'corridors',
    ({ stroke, disc }) => {
      stroke(
        [
          [4, -3, 4, 8, 6, 9],
          [8, 14, 8, 3, 11, 2],
          [12, -3, 13, 8],
          [-4, 5, 1, 6],
          [15, 5, 20, 4],
        ],
        0.4,
        BLACK,
      );
      disc(placeOf(CLOSED, CLOSED.start), 0.5, GREEN);
      disc(placeOf(CLOSED, CLOSED.end), 0.5, RED);
    },
  ],
  'two on a page': [
    made({ cols: 29 }),
    'thin-walled',
    ({ stroke }) => {
      for (const left of [-1, 16]) stroke(shifted(wallsOf(made({ cols: 13, seed: left + 2 })), left, 0), 0.25, BLACK);
    },
  ],
  'a table': [
    SQUARE,
    'No maze was found',
    ({ stroke }) => {
      for (let line = 0; line <= 5; line++)
        stroke(
          [
            [0, 2 * line, 15, 2 * line],
            [3 * line, 0, 3 * line, 10],
          ],
          0.15,
          BLACK,
        );
    },
  ],
};

function pictureOf(maze, paint, { isLevel, isClicked } = {}) {
  const { width, height } = geometryOf(maze);
  const scale = Math.min(WIDTH / (width + 8), HEIGHT / (height + 8));
  const slant = isLevel ? 0 : 0.04;
  const project = (x, y) => {
    const [across, down] = [x - width / 2, y - height / 2];
    const nearness = scale / (1 + (slant * down) / 8);
    return { x: WIDTH / 2 + nearness * (across - slant * down), y: HEIGHT / 2 + nearness * (down + slant * across) };
  };
  const painter = painterOf(WIDTH, HEIGHT, project, scale);
  paint({ ...painter, walls: (breadth, colour = BLACK) => painter.stroke(wallsOf(maze), breadth, colour) });
  const clickOn = (node) => project(placeOf(maze, node).x, placeOf(maze, node).y);
  return {
    image: painter.image,
    choices: isClicked ? { ends: { start: clickOn(maze.start), end: clickOn(maze.end) } } : {},
  };
}

const written = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === 'number' ? String(+each.toFixed(2)) : each)).replaceAll('"', '');

const totalOf = (raster) => raster?.data.reduce((sum, value) => sum + value, 0) ?? 0;

function candidatesIn({ image, choices }) {
  return rankedReadings(new Page(image, choices, plainPlatform).whole, choices).map(
    ({ score, evidence, look, walls, layout, ends }) => {
      const { maze, unsure, squareness, room } = layout;
      const { corridor, thickness, intricacy } = walls;
      const found = {
        size: [maze.rows, maze.cols],
        corridor,
        thickness,
        intricacy,
        squareness,
        room,
        unsure: unsure().length,
      };
      const totals = {
        darkness: look.darkness,
        hues: look.hues,
        ink: walls.ink,
        signs: walls.signs,
        floor: { data: maze.squares },
      };
      return [
        `${written(score)} ${written(evidence)}`,
        written({ ...found, ends: [maze.start, maze.end], gaps: layout.gaps.slice(0, 6), lead: ends.lead }),
        Object.entries(totals)
          .map(([name, raster]) => `${name} ${totalOf(raster)}`)
          .join(', '),
      ].join('\n  ');
    },
  );
}

function outcomeOf({ image, choices }) {
  try {
    const { maze, reading } = readPicture(image, choices, plainPlatform, true);
    const { picture, placement, summary } = reading;
    const pixelsOf = (places) => places.map(({ x, y }) => Object.values(toPicture(placement, x, y)).map(Math.round));
    const doubts = [
      ...picture.endDoubts,
      ...(maze.shape === 'square' ? routeDoubts(maze, picture.unsure, picture.corridor, picture) : []),
    ];
    const { path } = solve('queue', maze);
    const line = path ? lineOnPicture(lineOf(maze, path, picture.corridor), placement).map(Math.round) : [];
    const { corners, blots, mazes } = picture;
    return [
      summary,
      ...doubts.map(({ text, places }) => `${text} ${written(pixelsOf(places))}`),
      written({ corners, blots: blots.length, others: mazes.map(({ at }) => at) }),
      `route ${line.filter((_, at) => (at >> 1) % Math.ceil(line.length / 24) === 0)}`,
    ];
  } catch (error) {
    return [error.message];
  }
}

test.each(Object.entries(PICTURES))('%s is weighed as it was approved', async (name, [maze, taken, ...how]) => {
  const picture = pictureOf(maze, ...how);
  const outcome = outcomeOf(picture);
  expect(outcome[0]).toContain(taken);
  await approve(`pictures/${name.replace(/\W+/g, '-')}.txt`, [...outcome, '', ...candidatesIn(picture), ''].join('\n'));
});
