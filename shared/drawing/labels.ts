import { distanceBetween, geometryOf, type Line } from '../maze/geometry';
import { isMarked } from '../maze/goals';
import { isGrid, type Maze, NOWHERE, OPEN } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { formatScore } from '../maze/words';
import { type Box, fill, type Item, nodesIn, roundedSquare, squaresIn, stroke, text } from './drawing';
import { arrow } from './ends';
import { colourOfNode } from './ground';
import type { Scene } from './scene';
import { channelsOf, LIGHT, type Theme } from './theme';

/** What to write inside large squares. */
export interface Labels {
  scores: boolean;
  visits: boolean;
  parents: boolean;
}

// In CSS pixels a cell.
export const MIN_SIZE_FOR_GRID = 28;
export const MIN_SIZE_FOR_LABELS = 18;
const MIN_SIZE_FOR_CORNERS = 44;
const NUMBER_SIZE = 11;

/** Terrain costs, and the scores, visit numbers and parents that are asked for. */
export function labelsIn(scene: Scene, box: Box, theme: Theme, pixel: number): Item[] {
  const { maze, facts, labels } = scene;
  const size = SHAPES[maze.shape].labelRoom;
  if (size / pixel < MIN_SIZE_FOR_LABELS) return [];
  const geometry = geometryOf(maze);
  const hasCorners = size / pixel >= MIN_SIZE_FOR_CORNERS;
  const items: Item[] = [];

  for (const node of nodesIn(maze, box)) {
    const known = facts?.get(node);
    if (!known && maze.squares[node] <= OPEN) continue;
    const centre = geometry.centreOf(node);
    const ground = colourOfNode(scene, theme, node);
    const [red, green, blue] = channelsOf(ground);
    const colour = 2 * red + 5 * green + blue > 1100 ? LIGHT.ink : LIGHT.floor;
    const write = (words: string, across: number, down: number, height: number, isBold?: boolean): void => {
      const fitted = Math.min(height, (across === 0 ? 1.4 : 0.72) / words.length) * size;
      items.push(text(colour, fitted, { x: centre.x + across * size, y: centre.y + down * size }, words, { isBold }));
    };

    const { g, h, f } = (labels?.scores && known?.scores) || {};
    const score = f ?? g ?? h;
    const visit = labels?.visits && known?.visitedAt ? String(known.visitedAt) : null;
    const cost = maze.squares[node] > OPEN ? String(maze.squares[node]) : null;
    const main = score === undefined ? visit : formatScore(score);
    const isEnd = isMarked(maze, node);
    // White would be lost on a route that passes under it.
    if (scene.route && colour === LIGHT.floor && (main ?? cost) && !isEnd)
      items.push(fill(ground, [roundedSquare(centre, 0.26 * size, 0.26 * size)]));
    if (main !== null && !isEnd) write(main, 0, 0, 0.38, true);
    // Among scores, a bare cost would pass for one.
    else if (cost) write(labels?.scores || labels?.visits ? `+${cost}` : cost, 0, 0, 0.45);
    if (hasCorners && f !== undefined) {
      write(formatScore(g ?? 0), -0.27, -0.34, 0.22);
      write(formatScore(h ?? 0), 0.27, -0.34, 0.22);
    }
    if (hasCorners && visit && (score !== undefined || isEnd)) write(`#${visit}`, -0.27, 0.35, 0.2);
    if (hasCorners && cost && main !== null) write(`+${cost}`, 0.27, 0.35, 0.2);

    if (!labels?.parents || !known || known.parent === NOWHERE) continue;
    const parent = geometry.centreOf(known.parent);
    const distance = distanceBetween(parent, centre);
    const toward = (share: number): { x: number; y: number } => ({
      x: centre.x + ((parent.x - centre.x) / distance) * share * size,
      y: centre.y + ((parent.y - centre.y) / distance) * share * size,
    });
    const isAlone = main === null && cost === null && !isEnd;
    // Beside numbers it lies across the edge that it shares with its parent, which no number comes near.
    const edge = distance / size / 2;
    const [tail, head, barb] = isAlone ? [-0.2, 0.3, 0.14] : [edge - 0.065, edge + 0.085, 0.065];
    const lines = arrow(toward(tail), toward(head), barb * size);
    // The two sides of an edge may be one dark and one light.
    if (!isAlone) items.push(stroke(LIGHT.floor, 0.06 * size, lines));
    items.push(stroke(isAlone ? colour : LIGHT.ink, 0.028 * size, lines));
  }
  return items;
}

/** Where squares are large enough to count, rules them off. */
export function gridLines(maze: Maze, box: Box, theme: Theme, pixel: number): Item[] {
  if (1 / pixel < MIN_SIZE_FOR_GRID) return [];
  const { left, top, right, bottom } = squaresIn(maze, box);
  const lines: Line[] = [];
  for (let col = left; col <= right; col++) lines.push([col, top, col, bottom]);
  for (let row = top; row <= bottom; row++) lines.push([left, row, right, row]);
  return [{ ...stroke(theme.wall, pixel, lines, 'square'), opacity: 0.25 }];
}

/** How large the numbers of the rows and columns are, in the maze's units. */
export function numberSizeAt(pixel: number): number {
  return Math.max(NUMBER_SIZE * pixel, 0.24);
}

/** Numbers the rows and columns in sight. Once the maze's edge is out of sight, they stay at the view's edge. */
export function coordinates(maze: Maze, box: Box, theme: Theme, pixel: number): Item[] {
  if (!isGrid(maze) || 1 / pixel < MIN_SIZE_FOR_GRID) return [];
  const { left, top, right, bottom } = squaresIn(maze, box);
  const size = numberSizeAt(pixel);
  const widthOf = (number: number): number => 0.64 * size * String(number).length;
  const [x, y] = [Math.max(box.left + widthOf(bottom - 1), -0.4 * size), Math.max(box.top + 0.7 * size, -0.8 * size)];
  const items: Item[] = [];
  const backing = (line: Line, width: number): Item => ({
    ...stroke(theme.floor, width, [line], 'square'),
    opacity: 0.8,
  });
  if (y > 0) items.push(backing([box.left, y, box.right, y], 1.4 * size));
  if (x > 0)
    items.push(backing([(box.left + x) / 2, box.top, (box.left + x) / 2, box.bottom], x - box.left + 0.4 * size));
  // Longer numbers would run into each other.
  const every = Math.ceil(widthOf(right) + 2 * pixel);
  for (let col = left; col < right; col++)
    if (col % every === 0) items.push(text(theme.ink, size, { x: col + 0.5, y }, String(col)));
  for (let row = top; row < bottom; row++)
    items.push(text(theme.ink, size, { x, y: row + 0.5 }, String(row), { align: 'right' }));
  return items;
}
