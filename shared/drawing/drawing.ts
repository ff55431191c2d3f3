import { geometryOf, type Line, type Point } from '../maze/geometry';
import { isGrid, type Maze, NOWHERE } from '../maze/maze';

/** Colours are 0xRRGGBB. */
export type Item =
  | { kind: 'fill'; colour: number; lines: Line[]; opacity?: number; isEvenOdd?: boolean }
  | { kind: 'stroke'; colour: number; lines: Line[]; width: number; cap: 'round' | 'square'; opacity?: number }
  | { kind: 'image'; box: Box; pixels: Sprite }
  | Text;

/** Red, green, blue and alpha for each. */
export interface Sprite {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** `y` is the middle of the capitals. */
export interface Text extends Point {
  kind: 'text';
  colour: number;
  text: string;
  size: number;
  align: 'left' | 'center' | 'right';
  isBold?: boolean;
  /** It reads from the top down, as on a spine. A canvas leaves it level. */
  isDownward?: boolean;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What the canvas, SVG, PNG and PDF are all made from. */
export interface Drawing {
  box: Box;
  items: Item[];
  /** The same items in named groups, for a program that edits drawings. */
  layers?: Record<string, Item[]>;
}

/** From the middle of the capitals down to the baseline, as a share of the size. */
export const BASELINE = 0.36;

export function fill(colour: number, lines: Line[], opacity?: number): Item {
  return { kind: 'fill', colour, lines, opacity };
}

export function stroke(
  colour: number,
  width: number,
  lines: Line[],
  cap: 'round' | 'square' = 'round',
): Item & { kind: 'stroke' } {
  return { kind: 'stroke', colour, width, lines, cap };
}

export function text(colour: number, size: number, at: Point, words: string, more: Partial<Text> = {}): Text {
  return { kind: 'text', colour, size, x: at.x, y: at.y, text: words, align: 'center', ...more };
}

export function rectangle({ left, top, right, bottom }: Box): Line {
  return [left, top, right, top, right, bottom, left, bottom];
}

/** With `corner` as large as `half`, it is a circle. */
export function roundedSquare({ x, y }: Point, half: number, corner: number): Line {
  const PIECES = 8;
  const line: Line = [];
  for (let quarter = 0; quarter < 4; quarter++) {
    const [right, down] = [quarter === 0 || quarter === 3 ? 1 : -1, quarter < 2 ? 1 : -1];
    for (let piece = 0; piece <= PIECES; piece++) {
      const angle = ((quarter + piece / PIECES) * Math.PI) / 2;
      line.push(
        x + right * (half - corner) + corner * Math.cos(angle),
        y + down * (half - corner) + corner * Math.sin(angle),
      );
    }
  }
  return closed(line);
}

export function closed(line: Line): Line {
  return [...line, line[0], line[1]];
}

/** Moves the points of the items that are made of lines. Words, pictures and the widths of strokes stay as they are. */
export function mapLines(items: Item[], change: (x: number, y: number) => Point): Item[] {
  return items.map((item) =>
    'lines' in item ? { ...item, lines: item.lines.map((line) => mapLine(line, change)) } : item,
  );
}

export function mapLine(line: Line, change: (x: number, y: number) => Point): Line {
  const changed: Line = [];
  for (let at = 0; at < line.length; at += 2) {
    const { x, y } = change(line[at], line[at + 1]);
    changed.push(x, y);
  }
  return changed;
}

/** Scales items about the origin, and then moves them. */
export function placed(items: Item[], scale: number, by: Point): Item[] {
  const move = (x: number, y: number): Point => ({ x: x * scale + by.x, y: y * scale + by.y });
  return items.map((item) => {
    if (item.kind === 'text') return { ...item, ...move(item.x, item.y), size: item.size * scale };
    if (item.kind === 'image') {
      const [left, top, right, bottom] = mapLine([item.box.left, item.box.top, item.box.right, item.box.bottom], move);
      return { ...item, box: { left, top, right, bottom } };
    }
    const lines = item.lines.map((line) => mapLine(line, move));
    return item.kind === 'fill' ? { ...item, lines } : { ...item, lines, width: item.width * scale };
  });
}

export function boxOf(maze: Maze, margin: number = 0): Box {
  const { width, height } = geometryOf(maze);
  return { left: -margin, top: -margin, right: width + margin, bottom: height + margin };
}

/** The whole squares of a grid that a box touches. */
export function squaresIn({ rows, cols }: Maze, box: Box): Box {
  return {
    left: Math.max(0, Math.floor(box.left)),
    top: Math.max(0, Math.floor(box.top)),
    right: Math.min(cols, Math.ceil(box.right)),
    bottom: Math.min(rows, Math.ceil(box.bottom)),
  };
}

/** Every node that a box touches. */
export function nodesIn(maze: Maze, box: Box): number[] {
  const geometry = geometryOf(maze);
  const [left, top] = [Math.max(0, Math.floor(box.left)), Math.max(0, Math.floor(box.top))];
  const [right, bottom] = [Math.min(geometry.width, box.right), Math.min(geometry.height, box.bottom)];
  if (left === 0 && top === 0 && right === geometry.width && bottom === geometry.height)
    return [...Array(geometry.count).keys()];
  // No cell of any shape is small enough to slip between these points.
  const margin = isGrid(maze) ? 0 : 3;
  const nodes = new Set<number>();
  for (let y = top - margin; y < bottom + margin; y++) {
    for (let x = left - margin; x < right + margin; x++) nodes.add(geometry.nodeAt(x + 0.5, y + 0.5));
  }
  nodes.delete(NOWHERE);
  return [...nodes];
}
