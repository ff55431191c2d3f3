import { createCanvas, loadImage } from '@napi-rs/canvas';
import { nodePlatform } from '../../cli/platform';
import { exportMaze } from '../../shared';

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
