import type { Doubt } from '../formats/picture-reading';
import { distanceBetween, geometryOf, type Point } from '../maze/geometry';
import { type GridMaze, missingEnds, OPEN, WALL } from '../maze/maze';
import { solve } from '../solvers/solve';
import { middleOf } from './centre-line';
import { distancesTo, regionsOf } from './raster';

const MOST_PLACES = 12;

/** What casts doubt on the answer, for the ends and the walls as they now stand. `corridor` is 1 on a true grid. */
export function routeDoubts(maze: GridMaze, unsure: number[], corridor: number): Doubt[] {
  if (missingEnds(maze).length > 0) return [];
  const geometry = geometryOf(maze);
  const doubt = (text: string, squares: number[]): Doubt[] => {
    const places: Point[] = [];
    for (const place of squares.map((square) => geometry.centreOf(square)))
      if (places.length < MOST_PLACES && places.every((other) => distanceBetween(other, place) > 1.5 * corridor))
        places.push(place);
    return places.length > 0 ? [{ text, places }] : [];
  };

  const { path } = solve('queue', maze);
  const isUnsure = new Set(unsure);
  const opened = { ...maze, squares: maze.squares.slice() };
  for (const square of unsure) opened.squares[square] = OPEN;
  const shortcut = unsure.length > 0 ? solve('queue', opened).path : null;
  const faintWalls =
    shortcut && shortcut.length < (path?.length ?? Infinity)
      ? [...shortcut].filter((square) => maze.squares[square] === WALL)
      : [];
  if (!path)
    return doubt(
      'No path was found. A mark or a smudge may have been read as a wall.',
      faintWalls.length > 0 ? faintWalls : [thinnestDivide(maze)],
    );

  const crossed = [...(corridor > 1 ? middleOf(maze, path, corridor) : path)].filter((square) => isUnsure.has(square));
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
function thinnestDivide({ rows, cols, squares, start, end }: GridMaze): number {
  const grid = { width: cols, height: rows };
  const { labels } = regionsOf({ ...grid, data: squares.map(Math.sign) }, false);
  const [fromStart, fromEnd] = [start, end].map((node) =>
    distancesTo({ ...grid, data: squares.map((_, at) => Number(labels[at] === labels[node])) }),
  );
  const widthAt = (square: number): number => Math.max(fromStart[square], fromEnd[square]);
  return squares.reduce((best, _, square) => (widthAt(square) < widthAt(best) ? square : best), start);
}
