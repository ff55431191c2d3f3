// Which runs jump point search tries, given the way that it came. `sides` is 8 with diagonal moves, and 4 without.

import { COL_CHANGE, DIAGONAL, LEFT, NO_SIDES, only, RIGHT, type Side, type SideSet } from '../maze/directions';

/** With no diagonals, up and down take the part of the slanting moves. */
export function isSlanting(heading: Side, sides: number): boolean {
  return sides > DIAGONAL ? heading >= DIAGONAL : COL_CHANGE[heading] === 0;
}

/** The two straight runs that branch off a slanting one. */
export function branchesOf(heading: Side): [Side, Side] {
  return heading >= DIAGONAL ? [heading - DIAGONAL, (heading + 1) & 3] : [LEFT, RIGHT];
}

/** The natural neighbours, which are always tried: straight on, and along the branches of a slanting run. */
export function naturalSides(heading: Side, sides: number): SideSet {
  const [first, second] = isSlanting(heading, sides) ? branchesOf(heading) : [heading, heading];
  return only(heading) | only(first) | only(second);
}

/** A straight run turns only round the end of a wall. So these sides are tried only if they were closed one square back. */
export function forcedSides(heading: Side, sides: number): SideSet {
  if (isSlanting(heading, sides)) return NO_SIDES;
  const [right, left] = [(heading + 1) & 3, (heading + 3) & 3];
  return only(right) | only(DIAGONAL + heading) | only(left) | only(DIAGONAL + left);
}
