import type { Doubt } from '../formats/picture-reading';
import { distanceBetween, geometryOf, type Point } from '../maze/geometry';
import { type GridMaze, missingEnds, OPEN, WALL } from '../maze/maze';
import { solve } from '../solvers/solve';
import { centreSquaresOf } from './centre-line';
import { Components } from './components';
import { distancesTo } from './distances';
import { dilation } from './morphology';
import { thresholded } from './pixelwise';
import { newRaster, rasterOf } from './raster';

const MOST_PLACES = 12;
/** In corridor widths. Doubtful squares that lie nearer together get one ring. */
const SAME_PLACE = 1.5;
/** In corridor widths. A free-form path that is shorter by less has only cut a corner. */
const SLIGHT_SAVING = 2;

export interface Leads {
  /** The wall squares with far more ink than a wall has. */
  blots?: number[];
  /** The squares that the user has changed, which are beyond doubt. */
  mended?: number[];
  /** A shortest path, where one was found already. */
  path?: Int32Array | null;
}

/** A mend on free-form corridors speaks for the whole width of its corridor. */
function awayFrom(mended: number[], { rows, cols }: GridMaze, corridor: number): (square: number) => boolean {
  if (mended.length === 0) return () => true;
  const mask = newRaster({ width: cols, height: rows });
  for (const square of mended) mask.data[square] = 1;
  const { data } = dilation(mask, corridor - 1);
  return (square) => data[square] === 0;
}

/** What casts doubt on the answer, for the ends and the walls as they now stand. `corridor` is 1 on a true grid. */
export function routeDoubts(
  maze: GridMaze,
  doubtful: number[],
  corridor: number,
  { blots = [], mended = [], path: known }: Leads = {},
): Doubt[] {
  if (missingEnds(maze).length > 0) return [];
  const isUntouched = awayFrom(mended, maze, corridor);
  const unsure = doubtful.filter(isUntouched);
  const geometry = geometryOf(maze);
  const doubt = (text: string, squares: number[]): Doubt[] => {
    const places: Point[] = [];
    for (const place of squares.map((square) => geometry.centreOf(square)))
      if (places.length < MOST_PLACES && places.every((other) => distanceBetween(other, place) > SAME_PLACE * corridor))
        places.push(place);
    return places.length > 0 ? [{ text, places }] : [];
  };

  const path = known ?? solve('queue', maze).path;
  const isUnsure = new Set(unsure);
  /** The walls that a path would cross if these were open, and that would save it something. */
  function crossedAmong(suspects: number[]): number[] {
    if (suspects.length === 0) return [];
    const opened = { ...maze, squares: maze.squares.slice() };
    for (const square of suspects) opened.squares[square] = OPEN;
    const shortcut = solve('queue', opened).path;
    const saving = (path?.length ?? Infinity) - (shortcut?.length ?? Infinity);
    if (!shortcut || saving <= (corridor > 1 ? SLIGHT_SAVING * corridor : 0)) return [];
    return [...shortcut].filter((square) => maze.squares[square] === WALL);
  }
  const faintWalls = crossedAmong(unsure);
  if (!path) {
    const ownWalls = crossedAmong(mended);
    if (ownWalls.length > 0) return doubt('No path is left after your changes.', ownWalls);
    const culprits = faintWalls.length > 0 ? faintWalls : crossedAmong([...unsure, ...blots.filter(isUntouched)]);
    const text = 'No path was found. A mark or a smudge may have been read as a wall.';
    return doubt(text, culprits.length > 0 ? culprits : [thinnestDivide(maze)]);
  }

  if (unsure.length === 0) return [];
  const crossed = [...(corridor > 1 ? centreSquaresOf(maze, path, corridor) : path)].filter((square) =>
    isUnsure.has(square),
  );
  const isAwayFromEnds = (square: number): boolean =>
    [maze.start, maze.end].every(
      (end) => distanceBetween(geometry.centreOf(end), geometry.centreOf(square)) >= corridor,
    );
  return [
    ...doubt('The path crosses what may be a faint or broken wall.', crossed.filter(isAwayFromEnds)),
    ...doubt('A faint mark was read as a wall. Without it the path would be shorter.', faintWalls),
  ];
}

/** Where the part that holds the start comes nearest to the part that holds the end. */
function thinnestDivide(maze: GridMaze): number {
  const { squares, start, end } = maze;
  const floor = new Components(thresholded(rasterOf(maze), OPEN), false);
  const [fromStart, fromEnd] = [start, end].map((node) => distancesTo(floor.maskOf(floor.labelAt(node))));
  const widthAt = (square: number): number => Math.max(fromStart[square], fromEnd[square]);
  return squares.reduce((best, _, square) => (widthAt(square) < widthAt(best) ? square : best), start);
}
