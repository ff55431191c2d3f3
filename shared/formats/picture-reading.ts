// What may be chosen about a picture, and what is told of how it was read.
import type { Box } from '../drawing/drawing';
import type { Line, Point } from '../maze/geometry';
import type { EndName } from '../maze/maze';

/** The user's answers. */
export interface PictureChoices {
  /** `pixels` takes every pixel as a square. */
  kind?: PictureReading['kind'] | 'pixels';
  /** The walls are light, on a dark ground. */
  isInverted?: boolean;
  /** How dark a wall must be, in percent of a usual one. */
  threshold?: number;
  /** Of the maze, clockwise from the top left, in the picture's own pixels. */
  corners?: Point[];
  /** Of several mazes, the one at this pixel. */
  at?: Point;
  /** The pixels that the user showed as the ends. They count as evidence for the walls too. */
  ends?: Partial<Record<EndName, Point>>;
}

export interface PictureReading extends Required<Pick<PictureChoices, 'isInverted' | 'threshold' | 'corners'>> {
  kind: 'grid' | 'free-form';
  width: number;
  height: number;
  isThin: boolean;
  /** How many squares wide a corridor is. It is 1 on a grid. */
  corridor: number;
  /** The squares that could as well have been read the other way. */
  unsure: number[];
  /** The wall squares with far more ink than a wall has. */
  blots: number[];
  /** About the ends and the reading as a whole. Those about the route are worked out anew after each edit. */
  endDoubts: Doubt[];
  /** Every maze of a page that has several, unless one of them was asked for. */
  mazes: PageMaze[];
  backdrop: Backdrop | null;
}

/** How many squares make a corridor, for a maze that was traced from a picture. Undefined for any other. */
export function freeFormCorridorOf(picture: PictureReading | undefined): number | undefined {
  return picture?.kind === 'free-form' ? picture.corridor : undefined;
}

/** The look that lies best on the picture. */
export function styleOf({ isThin }: PictureReading): 'thin' | 'blocks' {
  return isThin ? 'thin' : 'blocks';
}

/** One of several mazes on a page, in the picture's own pixels. */
export interface PageMaze {
  outline: Point[];
  /** A pixel inside it. */
  at: Point;
  route: Line | null;
}

/** Something that the user should look at before trusting the answer. */
export interface Doubt {
  text: string;
  /** In the maze's own units. */
  places: Point[];
  /** Placing the ends settles it. */
  isOfEnds?: boolean;
  /** It has no one culprit, and its places only say where the maze is. */
  isOfWhole?: boolean;
}

/** The picture, straightened so that it lies under the maze's own squares. */
export interface Backdrop {
  image: { width: number; height: number; data: Uint8ClampedArray<ArrayBuffer> };
  /** In the maze's units. */
  box: Box;
}
