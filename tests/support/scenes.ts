// Our own mazes as puzzle books print them, and as phones photograph them.
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, Path2D } from '@napi-rs/canvas';
import { flowField, generate, positionOf, solve } from '../../shared';
import { drawMaze } from '../../shared/drawing/draw-maze';
import { geometryOf } from '../../shared/maze/geometry';
import { Random } from '../../shared/maze/random';
import { lineOf, lineOnPicture } from '../../shared/pictures/answer';
import { routeDoubts } from '../../shared/pictures/doubts';

const MARGIN = 7;

GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve('@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf'),
  'Lettering',
);

function disc(page, { x, y }, radius, colour) {
  page.beginPath();
  page.arc(x, y, radius, 0, 2 * Math.PI);
  page.fillStyle = colour;
  page.fill();
}

/** Each draws in the maze's own units. `outside(end, by)` is the point so far out from an end's gap. */
export const SCENES = {
  'a hard shadow': ({ page, walls, between, width, height }) => {
    walls('#111', 0.25);
    page.translate(between(0.3, 0.7) * width, between(0.3, 0.7) * height);
    page.rotate(between(0, 6));
    page.fillStyle = `rgba(10, 10, 30, ${between(0.4, 0.6)})`;
    page.fillRect(0, -0.3 * height, 3 * width, 0.6 * height);
  },
  'hollow walls': ({ walls }) => {
    walls('#000', 0.75);
    walls('#fff', 0.45);
  },
  'coloured walls with an outline': ({ walls }) => {
    walls('#202020', 0.75);
    walls('#f5c542', 0.45);
  },
  'walls of many colours': ({ page, walls, width, height }) => {
    const rainbow = page.createLinearGradient(0, 0, width, height);
    for (const [index, colour] of ['#e02020', '#f08000', '#20a030', '#2050e0', '#9020c0'].entries())
      rainbow.addColorStop(index / 4, colour);
    walls(rainbow, 0.35);
  },
  'a heavy border': ({ page, walls, width, height }) => {
    walls('#000', 0.15);
    page.beginPath();
    page.rect(-1, -1, width + 2, height + 2);
    page.rect(0.8, 0.8, width - 1.6, height - 1.6);
    page.clip('evenodd');
    walls('#000', 0.6);
  },
  'arrows in its gaps': ({ page, walls, outside }) => {
    walls('#000', 0.2);
    for (const [end, from, to] of [
      ['start', 2.2, -0.6],
      ['end', -0.6, 2.2],
    ]) {
      const [tail, tip] = [outside(end, from), outside(end, to)];
      page.save();
      page.translate(tip.x, tip.y);
      page.rotate(Math.atan2(tip.y - tail.y, tip.x - tail.x));
      page.beginPath();
      for (const [x, y] of [
        [0, 0],
        [-0.9, 0.45],
        [-0.9, 0.1],
        [-2.8, 0.1],
        [-2.8, -0.1],
        [-0.9, -0.1],
        [-0.9, -0.45],
      ])
        page.lineTo(x, y);
      page.fillStyle = '#000';
      page.fill();
      page.restore();
    }
  },
  'a face beside each gap': ({ page, walls, outside }) => {
    walls('#000', 0.25);
    for (const end of ['start', 'end']) {
      const { x, y } = outside(end, 3.8);
      disc(page, { x, y }, 2.5, '#000');
      disc(page, { x, y }, 2.25, '#fff');
      for (const side of [-1, 1]) disc(page, { x: x + side * 0.8, y: y - 0.5 }, 0.3, '#000');
      page.fillRect(x - 1, y + 0.8, 2, 0.25);
    }
  },
  'a pen that runs dry, on ruled paper': ({ page, walls, between, width, height }) => {
    page.fillStyle = '#dbe4f3';
    for (let y = -MARGIN; y < height + MARGIN; y += 2.7) page.fillRect(-MARGIN, y, width + 2 * MARGIN, 0.07);
    page.setLineDash([between(5, 7), 0.3]);
    walls('#334', 0.14);
  },
  'a dark table round a small sheet': ({ page, walls, width, height }) => {
    page.fillStyle = '#2a2420';
    page.fillRect(-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN);
    page.fillStyle = '#f4f0e8';
    page.fillRect(-0.6, -0.6, width + 1.2, height + 1.2);
    walls('#111', 0.3);
  },
  'red and green decorations': ({ page, walls, between, width, height }) => {
    walls('#000', 0.25);
    for (const colour of ['#e02020', '#e02020', '#20a030', '#20a030'])
      disc(page, { x: between(0, width), y: between(0, 1) < 0.5 ? -2.5 : height + 2.5 }, 0.9, colour);
  },
};

/** Paints each open square by how far it is from the start, as many generators do. */
function byDistance({ page, maze }, paint) {
  const { distance } = flowField(maze, { end: positionOf(maze, maze.start) });
  const farthest = Math.max(...distance.filter(Number.isFinite));
  for (const [square, cost] of maze.squares.entries()) {
    page.fillStyle = `hsl(${(300 * distance[square]) / farthest}, 85%, 58%)`;
    if (cost > 0) paint(square % maze.cols, Math.floor(square / maze.cols));
  }
}

function blocks({ page, maze }, colour, inset) {
  page.beginPath();
  for (const [square, cost] of maze.squares.entries())
    if (cost === 0)
      page.rect((square % maze.cols) + inset, Math.floor(square / maze.cols) + inset, 1 - 2 * inset, 1 - 2 * inset);
  page.fillStyle = colour;
  page.fill();
}

/** As programs and worksheets draw a square maze. */
export const SCREENS = {
  'a floor that is coloured by distance': (tools) => {
    byDistance(tools, (x, y) => tools.page.fillRect(x - 0.05, y - 0.05, 1.1, 1.1));
    blocks(tools, '#000', 0);
  },
  'paths of many colours, alone on black': (tools) => {
    tools.page.fillStyle = '#000';
    tools.page.fillRect(-MARGIN, -MARGIN, tools.width + 2 * MARGIN, tools.height + 2 * MARGIN);
    byDistance(tools, (x, y) => tools.page.fillRect(x - 0.03, y - 0.03, 1.06, 1.06));
  },
  'white walls on a gradient': ({ page, walls, width, height }) => {
    const gradient = page.createLinearGradient(0, 0, width, height);
    for (const [index, colour] of ['#e14', '#72c', '#09b'].entries()) gradient.addColorStop(index / 2, colour);
    page.fillStyle = gradient;
    page.fillRect(-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN);
    walls('#fff', 0.3);
  },
  'a grey mouse with a red ear at its start': ({ page, walls, outside }) => {
    walls('#000', 0.25);
    const { x, y } = outside('start', 2.2);
    disc(page, { x, y }, 1.3, '#bbb');
    disc(page, { x: x + 0.5, y: y - 0.4 }, 0.55, '#e55');
  },
  'a red car at its start, and a grey house at its end': ({ page, walls, outside }) => {
    walls('#000', 0.25);
    const [car, house] = [outside('start', 2), outside('end', 2)];
    page.fillStyle = '#d22';
    page.fillRect(car.x - 1.6, car.y - 0.2, 3.2, 0.9);
    page.fillRect(car.x - 0.8, car.y - 0.8, 1.6, 0.7);
    page.fillStyle = '#777';
    page.fillRect(house.x - 0.8, house.y - 0.8, 1.6, 1.6);
  },
  'a green fir at its end': ({ page, walls, outside }) => {
    walls('#000', 0.25);
    const { x, y } = outside('end', 2.4);
    page.fillStyle = '#2a2';
    page.fill(new Path2D(`M${x} ${y - 1.3}l1 2.4h-2z`));
  },
  'an apple in one corridor': ({ page, walls }) => {
    walls('#000', 0.25);
    disc(page, { x: 7.5, y: 7.5 }, 0.55, '#d22');
    disc(page, { x: 7.8, y: 6.95 }, 0.25, '#2a2');
  },
  'a letter in every cell': ({ page, walls, between, width, height }) => {
    walls('#000', 0.2);
    page.lineWidth = 0.14;
    const letters = [
      'M-.3 -.5V.5H.4',
      'M-.4 -.5H.4M0 -.5V.5',
      'M-.4 -.5V.5M.4 -.5V.5M-.4 0H.4',
      'M-.4 -.5H.4L-.4 .5H.4',
    ];
    for (let y = 1.5; y < height - 1; y += 2)
      for (let x = 1.5; x < width - 1; x += 2)
        page.stroke(new Path2D(letters[Math.floor(between(0, 4))]).transform({ a: 1, b: 0, c: 0, d: 1, e: x, f: y }));
  },
  'tiles with joints between them': (tools) => blocks(tools, '#333', 0.08),
};

export function hedges({ page, walls, between, width, height }) {
  page.fillStyle = 'hsl(25, 45%, 50%)';
  page.fillRect(-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN);
  for (let pebble = 0; pebble < 9000; pebble++) {
    const colour = `hsl(${between(13, 37)}, 45%, ${between(38, 52)}%)`;
    disc(page, { x: between(-MARGIN, width + MARGIN), y: between(-MARGIN, height + MARGIN) }, 0.15, colour);
  }
  walls('hsl(125, 45%, 41%)', 0.6);
}

export function dots({ page, walls, outside }) {
  walls('#000', 0.25);
  disc(page, outside('start', 1.8), 0.7, '#1a3');
  disc(page, outside('end', 1.8), 0.7, '#d22');
}

/** Words above the upper gap and below the lower one. */
export const words =
  (above, below, colour = '#000', slant = 0) =>
  ({ page, walls, outside, width, height }) => {
    page.translate(width / 2, height / 2);
    page.rotate(slant);
    page.translate(-width / 2, -height / 2);
    walls('#000', 0.25);
    Object.assign(page, { fillStyle: colour, textAlign: 'center', textBaseline: 'middle', font: '20px Lettering' });
    page.scale(0.08, 0.08);
    for (const [end, text] of Object.entries({ start: above, end: below }))
      page.fillText(text, outside(end, 2).x / 0.08, outside(end, 2).y / 0.08);
  };

export function scene(name, shape, seed, draw = SCENES[name]) {
  const random = new Random(seed);
  const between = (low, high) => low + (high - low) * random.fraction();
  const side = () => (shape === 'square' ? 2 * Math.round(between(7, 15)) + 1 : Math.round(between(6, 9)));
  const maze = generate('wilson', { shape, rows: side(), cols: side(), seed, ends: 'border' });
  const geometry = geometryOf(maze);
  const { width, height } = geometry;
  const scale = between(13, 22);
  const canvas = createCanvas(...[width, height].map((length) => Math.round((length + 2 * MARGIN) * scale)));
  const page = canvas.getContext('2d');
  page.fillStyle = '#fff';
  page.fillRect(0, 0, canvas.width, canvas.height);
  page.setTransform(scale, 0, 0, scale, MARGIN * scale, MARGIN * scale);

  function walls(strokeStyle, lineWidth) {
    Object.assign(page, { strokeStyle, lineWidth, lineCap: 'round', lineJoin: 'round' });
    page.beginPath();
    for (const line of drawMaze(maze, { style: 'thin', marks: false }).items.flatMap(({ lines }) => lines))
      for (let at = 0; at < line.length; at += 2) page[at === 0 ? 'moveTo' : 'lineTo'](line[at], line[at + 1]);
    page.stroke();
  }
  function outside(end, by) {
    const { x, y } = geometry.centreOf(maze[end]);
    return { x, y: y + Math.sign(y - height / 2) * (by + (shape === 'square' ? 0 : 1)) };
  }
  draw({ page, maze, walls, outside, between, width, height });
  const cellAt = (x, y) => geometry.nodeAt(x / scale - MARGIN, y / scale - MARGIN);
  return { maze, cellAt, bytes: new Uint8Array(canvas.encodeSync('jpeg', 85)) };
}

/** `right` if the answer on the picture follows the maze's own path and no other, with no doubt shown. */
export function verdictOn({ maze: drawn, cellAt }, { maze, reading }) {
  if (!maze) return 'refused';
  if (maze.start < 0 || maze.end < 0) return 'asked';
  const { endDoubts, unsure, corridor, kind } = reading.picture;
  if (endDoubts.length > 0 || (maze.shape === 'square' && routeDoubts(maze, unsure, corridor).length > 0))
    return 'doubted';
  const path = [...solve('astar', drawn).path];
  if (drawn.shape === 'square') {
    const isSame = kind === 'grid' && Buffer.from(maze.squares).equals(drawn.squares);
    return isSame && [maze.start, maze.end].every((end) => [drawn.start, drawn.end].includes(end)) ? 'right' : 'wrong';
  }
  const line = lineOnPicture(lineOf(maze, solve('astar', maze).path, corridor), reading.placement);
  const cells = new Set();
  for (let at = 0; at < line.length; at += 2) cells.add(cellAt(line[at], line[at + 1]));
  cells.delete(-1);
  return path.slice(1, -1).every((cell) => cells.has(cell)) && cells.size <= path.length + 2 ? 'right' : 'wrong';
}
