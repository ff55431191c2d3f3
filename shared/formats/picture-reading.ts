// What may be chosen about a picture, and what is told of how it was read.
import type { Box } from '../drawing/drawing';
import type { Point } from '../maze/geometry';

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
}

export interface PictureReading extends Required<Omit<PictureChoices, 'kind'>> {
  kind: 'grid' | 'free-form';
  width: number;
  height: number;
  isThin: boolean;
  /** How many squares wide a corridor is. It is 1 on a grid. */
  corridor: number;
  /** The squares that could as well have been read the other way. */
  unsure: number[];
  endDoubts: Doubt[];
  backdrop: Backdrop | null;
}

/** Something that the user should look at before trusting the answer. */
export interface Doubt {
  text: string;
  /** In the maze's own units. */
  places: Point[];
}

/** The picture, straightened so that it lies under the maze's own squares. */
export interface Backdrop {
  image: { width: number; height: number; data: Uint8ClampedArray };
  /** In the maze's units. */
  box: Box;
}
