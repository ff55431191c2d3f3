import { createCanvas, loadImage } from '@napi-rs/canvas';
import { nodePlatform } from '../../cli/platform';
import { exportMaze, generate } from '../../shared';

/** The bare walls on cream paper, askew, as a JPEG. */
export async function photoOf(maze) {
  const image = await loadImage(
    Buffer.from(await exportMaze(maze, 'png', { style: 'thin', marks: false }, nodePlatform)),
  );
  const canvas = createCanvas(1000, 800);
  const context = canvas.getContext('2d');
  context.fillStyle = '#eee5cc';
  context.fillRect(0, 0, 1000, 800);
  context.translate(500, 400);
  context.rotate(0.06);
  context.globalCompositeOperation = 'multiply';
  const width = (640 * image.width) / image.height;
  context.drawImage(image, -width / 2, -320, width, 640);
  return canvas.encode('jpeg', 80);
}

/** A line drawing: `unit` pixels a square, with walls `pen` wide, `margin` from the corner. */
export function penDrawingOf({ rows, cols, squares }, unit, pen, margin) {
  const context = nodePlatform.newCanvas(2 * margin + cols * unit, 2 * margin + rows * unit);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.fillStyle = '#000';
  squares.forEach((value, at) => {
    const [x, y] = [at % cols, Math.floor(at / cols)].map((place) => margin + place * unit);
    if (value === 0 && (at + 1) % cols > 0 && squares[at + 1] === 0) context.fillRect(x, y, unit + pen, pen);
    if (value === 0 && squares[at + cols] === 0) context.fillRect(x, y, pen, unit + pen);
  });
  return context;
}

/** Two mazes of pipes, one laid over the other at half a cell's distance. */
export function weaveDrawing() {
  const page = createCanvas(700, 700).getContext('2d');
  page.fillStyle = '#fff';
  page.fillRect(0, 0, 700, 700);
  Object.assign(page, { lineCap: 'round', lineJoin: 'round' });
  for (const [seed, offset] of [
    [1, 20],
    [2, 46],
  ]) {
    const { squares, cols } = generate('backtracker', { rows: 25, cols: 25, seed });
    const at = (square) => [offset + 26 * (square % cols), offset + 26 * Math.floor(square / cols)];
    page.beginPath();
    for (const [square, isOpen] of squares.entries()) {
      for (const next of [square + 1, square + cols].filter((each) => isOpen && squares[each])) {
        page.moveTo(...at(square));
        page.lineTo(...at(next));
      }
    }
    for (const [strokeStyle, lineWidth] of [
      ['#000', 17],
      ['#fff', 13],
    ])
      Object.assign(page, { strokeStyle, lineWidth }).stroke();
  }
  return page;
}
