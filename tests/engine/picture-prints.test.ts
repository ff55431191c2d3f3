// Our own prints, with their marks and arrows, as a scanner gives them back.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { builtInOutline, exportMaze, generate, openMaze, solve } from '../../shared';
import { toPicture } from '../../shared/formats/placement';
import { geometryOf } from '../../shared/maze/geometry';

async function scanned(maze, style, scribble = (_page) => {}, choices = {}) {
  const image = await loadImage(Buffer.from(await exportMaze(maze, 'png', { style, width: 80 }, nodePlatform)));
  const page = createCanvas(image.width + 200, image.height + 200).getContext('2d');
  page.fillStyle = '#fff';
  page.fillRect(0, 0, page.canvas.width, page.canvas.height);
  page.drawImage(image, 100, 100);
  scribble(page);
  return openMaze(new Uint8Array(page.canvas.encodeSync('jpeg', 85)), nodePlatform, choices);
}

const movesIn = (maze) => solve('queue', maze).moves;

test.each(['hex', 'round', 'triangle'])('a %s maze with lettered ends opens as that maze', async (shape) => {
  const maze = generate('puzzle', { shape, rows: 7, cols: 10, seed: 4 });
  const opened = await scanned(maze, 'thin');
  expect([opened.maze.shape, movesIn(opened.maze)]).toEqual([shape, movesIn(maze)]);
});

test('the tip of a heart is read, though no wall lies across it', async () => {
  const maze = generate('puzzle', { rows: 35, cols: 35, seed: 1, outline: builtInOutline('heart'), ends: 'border' });
  expect(movesIn((await scanned(maze, 'thin')).maze)).toBe(movesIn(maze));
});

test('a loop that is scribbled on the border is no part of the grid', async () => {
  const maze = generate('puzzle', { rows: 61, cols: 61, seed: 2, outline: builtInOutline('circle'), ends: 'border' });
  const clean = await scanned(maze, 'thin');
  const { x, y } = toPicture(clean.reading.placement, 0.5, clean.maze.rows / 2);
  const scribbled = await scanned(maze, 'thin', (page) => {
    page.lineWidth = 4;
    page.ellipse(x - 40, y, 42, 30, 0.5, 0, 2 * Math.PI);
    page.stroke();
  });
  expect([scribbled.maze.cols, movesIn(scribbled.maze)]).toEqual([clean.maze.cols, movesIn(maze)]);
});

test('paths that are drawn in outline are solved along them, and not round the outside', async () => {
  const maze = generate('puzzle', { rows: 25, cols: 31, seed: 3 });
  const opened = await scanned(maze, 'paths');
  expect(opened.reading.picture.endDoubts.map(({ text }) => text).join()).not.toContain('No border');
  const placed = (found) => [...solve('astar', found).path].map((node) => geometryOf(found).centreOf(node));
  // Round the outside, the route would never come near the middle of the maze, as the true one does.
  const depthOf = (found) => {
    const { width, height } = geometryOf(found);
    return Math.max(...placed(found).map(({ x, y }) => Math.min(x / width, 1 - x / width, y / height, 1 - y / height)));
  };
  expect(depthOf(opened.maze)).toBeCloseTo(depthOf(maze), 1);
});

test('asked for a square grid, it never gives corridors', async () => {
  const maze = generate('puzzle', { shape: 'round', rows: 6, cols: 6, seed: 3 });
  const opened = await scanned(maze, 'paths', undefined, { picture: { kind: 'grid' } });
  expect(opened.problem ?? opened.reading.picture.kind).toMatch(/^grid$|No square grid/);
});
