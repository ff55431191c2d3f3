// How much of a maze a person enters in vain. They look a few cells ahead, never enter a dead end that they can see
// to the end of, try first the way that brings them nearest to the goal, and back out when it fails.
// The Puzzle generator chooses by this, so changing it would change the maze of every seed that was printed.

/** A route, and the false trails that hang off it as trees. */
export interface Trails {
  /** From where the person sets out to their goal. */
  route: ArrayLike<number>;
  /** Every node off the route, each after its parent. */
  others: ArrayLike<number>;
  /** For each of those, the next node on its way back to the route. */
  parents: Int32Array;
}

export interface Temptation {
  /** How many nodes the person can expect to enter in vain. */
  waste: number;
  /** The false trails that cannot be ruled out at a glance, and how long the longest is. */
  decisions: number;
  deepest: number;
}

/** In cells. Some people look further ahead than others. */
const SIGHTS = [2, 4, 7];
/** In cells. A way that seems nearer to the goal by this much is always tried first. */
const SURE_LEAD = 2;

/** The mean over people of each sight. `cell` is how many moves cross a cell, and `distanceOf` is in cells too. */
export function temptationOf(
  { route, others, parents }: Trails,
  distanceOf: (node: number) => number,
  cell: number,
): Temptation {
  // How far each node is from the route and from its own farthest dead end, and where its trail leaves the route.
  const [depths, heights, junctions] = [0, 0, 0].map(() => new Int32Array(parents.length));
  for (let index = 0; index < route.length; index++) junctions[route[index]] = index;
  for (let index = 0; index < others.length; index++) depths[others[index]] = depths[parents[others[index]]] + 1;
  for (let index = others.length - 1; index >= 0; index--) {
    const node = others[index];
    heights[parents[node]] = Math.max(heights[parents[node]], heights[node] + 1);
  }

  // A door is the first node of a false trail.
  const doors: number[] = [];
  const doorOf = new Int32Array(parents.length);
  for (let index = 0; index < others.length; index++) {
    const node = others[index];
    doorOf[node] = depths[node] === 1 ? doors.push(node) - 1 : doorOf[parents[node]];
  }
  const junctionOf = (door: number): number => junctions[parents[doors[door]]];

  function wasteWith(sight: number): number {
    // For each false trail, and for the route from each of its nodes: how near the goal the farthest cells in sight are.
    const [promises, sizes] = [new Float64Array(doors.length).fill(Infinity), new Int32Array(doors.length)];
    const onward = new Float64Array(route.length).fill(-Infinity);
    for (let index = 0; index + sight < route.length - 1; index++) onward[index] = distanceOf(route[index + sight]);
    for (let index = 0; index < others.length; index++) {
      const node = others[index];
      const door = doorOf[node];
      if (heights[node] + 1 >= sight) sizes[door]++;
      if (depths[node] > sight) continue;
      const seenFrom = junctionOf(door) - (sight - depths[node]);
      if (depths[node] === sight) promises[door] = Math.min(promises[door], distanceOf(node));
      else if (seenFrom >= 0) onward[seenFrom] = Math.min(onward[seenFrom], distanceOf(node));
    }
    const chanceOf = (door: number): number =>
      Math.min(1, Math.max(0, 0.5 + (onward[junctionOf(door)] - promises[door]) / (2 * SURE_LEAD)));
    return sizes.reduce((sum, size, door) => sum + (size > 0 ? size * chanceOf(door) : 0), 0);
  }

  const lengths = doors.filter((_, door) => junctionOf(door) < route.length - 1).map((node) => heights[node] + 1);
  return {
    waste: SIGHTS.reduce((sum, sight) => sum + wasteWith(Math.round(sight * cell)), 0) / SIGHTS.length,
    decisions: lengths.filter((length) => length >= SIGHTS[0] * cell).length,
    deepest: lengths.reduce((most, length) => Math.max(most, length), 0),
  };
}
