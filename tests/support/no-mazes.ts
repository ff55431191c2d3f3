// Pictures that have lines and patches, but no maze.
import { createCanvas } from '@napi-rs/canvas';
import { Random } from '../../shared/maze/random';

const [WIDTH, HEIGHT] = [640, 480];

function eachSquare(count, side, draw) {
  for (let square = 0; square < count ** 2; square++)
    draw(100 + (square % count) * side, 40 + Math.floor(square / count) * side, side, side);
}

export const NO_MAZES = {
  'a blank page': () => {},
  noise: (page, random) => {
    const image = page.getImageData(0, 0, WIDTH, HEIGHT);
    for (let at = 0; at < image.data.length; at += 4) image.data.fill(random.below(256), at, at + 3);
    page.putImageData(image, 0, 0);
  },
  text: (page) => {
    page.font = '22px sans-serif';
    for (let y = 40; y < 460; y += 30) page.fillText('The quick brown fox jumps over the lazy dog again.', 30, y);
  },
  'a QR-like code': (page, random) =>
    eachSquare(25, 15.7, (...square) => random.chance(0.5) && page.fillRect(...square)),
  'a crossword': (page, random) =>
    eachSquare(15, 26, (...square) => {
      page.strokeRect(...square);
      if (random.chance(0.22)) page.fillRect(...square);
    }),
  'a timetable': (page, random) => {
    page.font = '16px sans-serif';
    page.lineWidth = 2;
    for (let col = 0; col < 6; col++) {
      for (let row = 0, span = 1; row < 8; row += span) {
        span = Math.min(8 - row, 1 + random.below(2));
        page.strokeRect(20 + 100 * col, 40 + 50 * row, 100, 50 * span);
        page.fillText(`Room ${random.below(30)}`, 40 + 100 * col, 70 + 50 * row);
      }
    }
  },
  'a bar chart': (page, random) => {
    page.fillRect(50, 30, 2, 410);
    page.fillRect(50, 440, 560, 2);
    page.fillStyle = '#2060c0';
    for (let bar = 0; bar < 6; bar++) page.fillRect(80 + 88 * bar, 440, 56, -80 - random.below(300));
  },
  'patches of colour': (page, random) => {
    for (let patch = 0; patch < 150; patch++) {
      page.fillStyle = `hsl(${random.below(360)}, ${random.below(70)}%, ${10 + random.below(70)}%)`;
      page.beginPath();
      page.ellipse(
        random.below(WIDTH),
        random.below(HEIGHT),
        10 + random.below(80),
        10 + random.below(50),
        random.below(6),
        0,
        7,
      );
      page.fill();
    }
  },
  scribbles: (page, random) => {
    page.lineWidth = 3;
    for (let line = 0; line < 14; line++) {
      page.moveTo(random.below(WIDTH), random.below(HEIGHT));
      page.bezierCurveTo(...[0, 1, 2].flatMap(() => [random.below(WIDTH), random.below(HEIGHT)]));
    }
    page.stroke();
  },
};

export function noMaze(name, seed) {
  const page = createCanvas(WIDTH, HEIGHT).getContext('2d');
  page.fillStyle = '#fff';
  page.fillRect(0, 0, WIDTH, HEIGHT);
  page.fillStyle = '#000';
  NO_MAZES[name](page, new Random(seed));
  return new Uint8Array(page.canvas.encodeSync('jpeg'));
}
