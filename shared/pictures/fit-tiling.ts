// Reads free-form corridors again as round, hexagonal or triangular cells, where one of our tilings fits them exactly.
import { nearestOpen } from '../editing/nearest-open';
import { fromPicture, type Placement, scaling, toPicture } from '../formats/placement';
import { geometryOf, type Line, type Point, solidShape } from '../maze/geometry';
import { END_NAMES, NOWHERE, OPEN, type ShapedMaze, WALL } from '../maze/maze';
import { sideIndex, type Tiling, tilingOf } from '../maze/tilings/tiling';
import { solve } from '../solvers/solve';
import type { Candidate } from './candidate';
import { hasAnyWithin } from './raster';

export interface TilingFit {
  maze: ShapedMaze;
  /** From the maze to the candidate's view. */
  placement: Placement;
}

/** Hexagons come before triangles, as a finer tiling of triangles holds all their walls too. */
const SHAPES: ShapedMaze['shape'][] = ['round', 'hex', 'triangle'];
/** The width of a cell of any tiling, in its own units. */
const CELL = 2;
/** In distances from wall to wall: the narrowest and the widest cells that are tried. */
const CELL_RANGE = [0.45, 1.6];
/** In distances from wall to wall: how far a wall may lie from where the tiling has it. */
const TOLERANCE = 0.06;
/** As shares of a side's length: where it is looked at, clear of the walls that meet at its ends. */
const PROBES = [0.36, 0.5, 0.64];
/** In cells. Fewer could fit by chance. */
const FEWEST_CELLS = 12;
/** In columns: added before rounding. A column too many lies outside the outline, but one too few would not fit. */
const COLUMN_SLACK = 0.25;

/** Null unless every side of every cell is plainly wall or plainly open, and the way through is the same. */
export function fitTiling(candidate: Candidate): TilingFit | null {
  const { box, corridor, thickness } = candidate.walls;
  const pitch = corridor + thickness;
  const [width, height] = [box.right - box.left - thickness, box.bottom - box.top - thickness];
  for (const shape of SHAPES) {
    for (let rows = 2; ; rows++) {
      const one = tilingOf({ shape, rows, cols: 1 });
      const scale = height / one.height;
      if (CELL * scale < CELL_RANGE[0] * pitch) break;
      if (CELL * scale > CELL_RANGE[1] * pitch) continue;
      const colWidth = tilingOf({ shape, rows, cols: 2 }).width - one.width;
      // Our tilings begin their first row one way, and a picture may begin it the other, half a period on.
      for (const shift of colWidth > 0 ? [0, one.width - colWidth] : [0]) {
        const cols =
          colWidth > 0 ? Math.round((width / scale + shift - one.width) / colWidth + COLUMN_SLACK) + 1 : rows;
        const placement = { matrix: scaling(scale, box.left + thickness / 2 - shift * scale, box.top + thickness / 2) };
        const fit = cols > 1 && { maze: solidShape({ shape, rows, cols }) as ShapedMaze, placement };
        if (fit && readCells(fit, candidate) && hasSameWay(fit, candidate)) return fit;
      }
    }
  }
  return null;
}

/** Fills in the maze, and says whether the tiling fits. */
function readCells({ maze, placement }: TilingFit, { layout, walls }: Candidate): boolean {
  const tiling = tilingOf(maze);
  const corridors = geometryOf(layout.maze);
  const onView = ({ x, y }: Point): Point => toPicture(placement, x, y);
  const reach = Math.max(1, TOLERANCE * (walls.corridor + walls.thickness));
  const isInk = (point: Point): boolean => hasAnyWithin(walls.ink, onView(point), reach);
  function isFloor(point: Point): boolean {
    const { x, y } = fromPicture(layout.placement, onView(point));
    return layout.maze.squares[corridors.nodeAt(x, y)] > WALL;
  }

  const blankSides: [cell: number, side: number][] = [];
  let cells = 0;
  for (let cell = 0; cell < tiling.count; cell++) {
    const centre = tiling.centreOf(cell);
    const sides = sidesOf(tiling, cell);
    // The outside reaches into a gap, and may cover the centre of the cell behind it.
    const inner = sides.map(([, wall]) => halfway(centre, pointAlong(wall, 0.5)));
    if (!inner.some(isFloor)) continue;
    if (isInk(centre)) return false;
    maze.squares[cell] = OPEN;
    cells++;
    for (const [side, wall] of sides) {
      const inked = PROBES.filter((share) => isInk(pointAlong(wall, share))).length;
      if (inked === 0) blankSides.push([cell, side]);
      else if (inked < PROBES.length) return false;
    }
  }

  for (const name of END_NAMES) {
    if (layout.maze[name] === NOWHERE) continue;
    const { x, y } = corridors.centreOf(layout.maze[name]);
    maze[name] = nearestOpen(maze, fromPicture(placement, toPicture(layout.placement, x, y)));
  }
  for (const [cell, side] of blankSides) {
    const leadsOut = !(maze.squares[tiling.across(cell, side)] > WALL);
    if (leadsOut && cell !== maze.start && cell !== maze.end) return false;
    maze.squares[sideIndex(tiling, cell, side)] = OPEN;
  }
  return cells >= FEWEST_CELLS;
}

function hasSameWay({ maze, placement }: TilingFit, { layout, path }: Candidate): boolean {
  if (!path) return true;
  const [tiling, corridors] = [tilingOf(maze), geometryOf(layout.maze)];
  const passed = new Set<number>();
  for (const square of path) {
    const { x, y } = corridors.centreOf(square);
    const point = fromPicture(placement, toPicture(layout.placement, x, y));
    passed.add(tiling.nodeAt(point.x, point.y));
  }
  return solve('queue', maze).path?.every((cell) => passed.has(cell)) ?? false;
}

function sidesOf(tiling: Tiling, cell: number): [side: number, wall: Line][] {
  return Array.from({ length: tiling.sides }, (_, side): [number, Line] => [side, tiling.wallOf(cell, side)]).filter(
    ([, wall]) => wall.length > 0,
  );
}

function halfway(one: Point, other: Point): Point {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

/** A wall's pieces are all of one length. */
function pointAlong(line: Line, share: number): Point {
  const place = share * (line.length / 2 - 1);
  const [at, rest] = [2 * Math.floor(place), place % 1];
  return { x: line[at] + rest * (line[at + 2] - line[at]), y: line[at + 1] + rest * (line[at + 3] - line[at + 1]) };
}
