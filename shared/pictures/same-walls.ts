// Most ways of looking at a clean picture find the same walls, and reading them again could add nothing.
import { Components } from './components';
import type { Look } from './look';
import { complement } from './pixelwise';
import { extentOf } from './region';

/** Of the length of the walls' edges. A bolder or a finer pen changes it by less. */
const TOLERANCE = 0.03;
/** In corridor widths. Smaller pieces of wall or of floor are specks. */
const SMALLEST_PIECE = 0.5;

/** Whether a look has an earlier one's walls, but for a few that are mended or lost. */
export function resembles(look: Look, earlier: Look): boolean {
  return (
    look.view === earlier.view &&
    look.isInverted === earlier.isInverted &&
    !look.fence &&
    !look.tips &&
    Math.abs(look.walls.intricacy / earlier.walls.intricacy - 1) < TOLERANCE
  );
}

/** Whether it has just those walls, and shows no more coloured marks than that did. */
export function repeats(look: Look, earlier: Look): boolean {
  if (!resembles(look, earlier)) return false;
  const [now, before] = [look, earlier].map((each) => piecesIn(each, SMALLEST_PIECE * earlier.walls.corridor));
  return now.walls === before.walls && now.floors === before.floors && now.marks <= before.marks;
}

/** A wall that is mended or lost changes the count of walls or of floors, however short it is. */
function piecesIn({ walls: { ink }, hues }: Look, smallest: number): { walls: number; floors: number; marks: number } {
  const count = ({ regions }: Components, least: number): number =>
    regions.filter((region) => extentOf(region) > least).length;
  return {
    walls: count(new Components(ink, true), smallest),
    floors: count(new Components(complement(ink), false), smallest),
    marks: count(new Components(hues, true), smallest / 2),
  };
}
