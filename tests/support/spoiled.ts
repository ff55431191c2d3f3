// Draws our own mazes in varied styles, and spoils them as cameras, scanners and the web do.
import { createCanvas } from '@napi-rs/canvas';
import { generate } from '../../shared';
import { drawMaze } from '../../shared/drawing/draw-maze';
import { toCanvas } from '../../shared/drawing/to-canvas';
import { invert, onto } from '../../shared/formats/placement';
import { Random } from '../../shared/maze/random';
import { backdropOf } from '../../shared/pictures/backdrop';

const INKS = [
  [0x000000, 0xffffff],
  [0x000000, 0xffffff],
  [0x222222, 0xf3ecd8],
  [0x1b3a8c, 0xffffff],
  [0x30251a, 0xffe98a],
  [0x555555, 0xdcdcdc],
  [0xf0f0f0, 0x15181f],
];
const css = (colour) => `#${colour.toString(16).padStart(6, '0')}`;

export function spoiled(seed) {
  const random = new Random(seed);
  const between = (low, high) => low + (high - low) * random.fraction();
  const pick = (choices) => choices[random.below(choices.length)];
  const hasMarks = random.chance(0.35);
  const [rows, cols] = [0, 1].map(() => 2 * Math.round(between(5, 28)) + 1);
  const maze = generate(pick(['prims', 'depth-first', 'kruskal', 'wilson', 'eller']), {
    rows,
    cols,
    seed,
    ends: hasMarks ? 'corners' : 'border',
    loops: pick([0, 0, 0, 0.3]),
  });
  const [ink, paper] = pick(INKS);
  const style = pick(['thin', 'thin', 'thin', 'blocks']);
  const scale = between(6, 16);
  const wallWidth = Math.max(1.3 / scale, between(0.1, 0.6));

  const margin = scale * between(2, 9);
  const [width, height] = [cols, rows].map((squares) => Math.round(squares * scale + 2 * margin));
  const page = createCanvas(width, height).getContext('2d');
  page.fillStyle = css(paper);
  page.fillRect(0, 0, width, height);
  const theme = { wall: ink, line: ink, floor: paper, terrain: paper };
  toCanvas(page, drawMaze(maze, { style, wallWidth, theme, marks: false }).items, { x: margin, y: margin, scale });
  for (const [end, colour] of hasMarks
    ? [
        [maze.start, '#1fb83a'],
        [maze.end, '#e52520'],
      ]
    : []) {
    page.fillStyle = colour;
    page.fillRect(margin + (end % cols) * scale, margin + Math.floor(end / cols) * scale, scale, scale);
  }
  if (margin > 5 * scale) {
    Object.assign(page, { fillStyle: css(ink), font: `${1.6 * scale}px sans-serif` });
    page.fillText(`Puzzle ${seed}`, margin, height - margin / 4);
  }

  const isPhoto = random.chance(0.6);
  const [angle, skew] = isPhoto ? [between(-0.4, 0.4), between(0, 0.08)] : [pick([0, 0, between(-0.04, 0.04)]), 0];
  const turned = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ].map(([x, y]) => {
    const [across, down] = [x + between(-skew, skew) * width, y + between(-skew, skew) * height];
    return {
      x: across * Math.cos(angle) - down * Math.sin(angle),
      y: across * Math.sin(angle) + down * Math.cos(angle),
    };
  });
  const [xs, ys] = [turned.map(({ x }) => x), turned.map(({ y }) => y)];
  const box = { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  const { image } = backdropOf(
    page.getImageData(0, 0, width, height),
    { matrix: invert(onto(turned, width, height)) },
    box,
    between(0.85, 1.5),
  );

  const seen = createCanvas(image.width, image.height).getContext('2d');
  const pixels = seen.createImageData(image.width, image.height);
  const desk = isPhoto ? pick([0x6b4a2c, 0x303030, 0xcfcfcf, paper]) : paper;
  for (let at = 0; at < image.data.length; at++)
    pixels.data[at] = at % 4 === 3 ? 255 : image.data[at | 3] ? image.data[at] : (desk >> (16 - 8 * (at % 4))) & 255;
  seen.putImageData(pixels, 0, 0);
  const blurred = createCanvas(image.width, image.height).getContext('2d');
  blurred.drawImage(seen.canvas, 0, 0);
  blurred.filter = `blur(${between(0, scale / 9)}px)`;
  blurred.drawImage(seen.canvas, 0, 0);
  blurred.filter = 'none';

  const final = blurred.getImageData(0, 0, image.width, image.height);
  const [shade, across, noise] = [isPhoto ? between(0, 0.45) : 0, between(0, 1), between(0, isPhoto ? 22 : 8)];
  for (let at = 0; at < final.data.length; at += 4) {
    const light =
      1 - shade * ((across * ((at / 4) % image.width)) / image.width + ((1 - across) * at) / final.data.length);
    const grain = noise * (random.fraction() - random.fraction());
    for (let channel = 0; channel < 3; channel++) final.data[at + channel] = final.data[at + channel] * light + grain;
  }
  blurred.putImageData(final, 0, 0);
  const bytes = new Uint8Array(blurred.canvas.encodeSync('jpeg', Math.round(between(45, 95))));
  return { maze, bytes, style: `${style}, ${css(ink)} on ${css(paper)}${isPhoto ? ', photo' : ''}` };
}

/** `exact`, or `doubted` if it was misread and said so or asked, or `wrong` if it said nothing. */
export async function judge({ maze, bytes }, open, doubtsOf) {
  const { maze: read, reading } = await open(bytes);
  if (!read) return 'doubted';
  const isSame = read.cols === maze.cols && Buffer.from(read.squares).equals(maze.squares);
  if (isSame && [read.start, read.end].sort().join() === [maze.start, maze.end].sort().join()) return 'exact';
  return read.start < 0 || read.end < 0 || doubtsOf(read, reading.picture).length > 0 ? 'doubted' : 'wrong';
}
