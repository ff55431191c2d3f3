import { temptationOf } from '../../maze/false-trails';
import { distanceBetween } from '../../maze/geometry';
import { NOWHERE } from '../../maze/maze';
import type { Cells } from '../cells';
import type { Generator } from '../generator';
import { Tree } from './tree';

/** It plans several mazes and keeps the one that misleads most: as many as add up to this many cells, within limits. */
const CELLS_PLANNED = 30_000;
const [FEWEST_PLANS, MOST_PLANS] = [2, 60];
/** How often a false trail is left for later as it grows. Less makes the trails wind more. */
const BRANCHING = 0.02;
/** The same for the route, for each side's length that it goes, so that a large maze's route winds as widely as a small one's. */
const ROUTE_BRANCHINGS = 4;
/** In cells: how much nearer to the goal a lure must come than the route does. */
const LEAD = 2;
/** In cells: further than anyone looks ahead. A small maze has room for a lure half as long as its side. */
const LONGEST_LURE = 9;
/** How much a lure wanders, in cells of distance. A straight one would stand out. */
const WANDER = 1;
/** The share of the route's cells that get a short dead end, so that it has as many junctions as any other corridor. */
const STUBS = 0.12;
/** A plan is worth what it makes people waste, and this much for each cell of its route and each real choice on it. */
const WORTH = { length: 0.12, decision: 1 };

/** For each cell, how far it is from another as the crow flies, in cells. */
function distancesFrom(cells: Cells, from: number): Float32Array {
  const centre = cells.centreOf(from);
  // Rounded, since the last digit of a sine differs from one engine to another, and a seed's maze must not.
  return new Float32Array(cells.count).map(
    (_, cell) => Math.round(128 * distanceBetween(cells.centreOf(cell), centre)) / 256,
  );
}

/** Digs up to `length` cells on from one of the tree's, and returns them. */
function dig(tree: Tree, from: number, length: number, scoreOf?: (cell: number) => number): number[] {
  const dug: number[] = [];
  for (let cell = from; dug.length < length; ) {
    const next = tree.freeNeighbour(cell, scoreOf);
    if (next === NOWHERE) break;
    tree.add(next, cell);
    dug.push(next);
    cell = next;
  }
  return dug;
}

/** A lure leaves the route where that turns away from the goal, and heads for the goal itself. Returns their cells. */
function digLures(tree: Tree, { random, count }: Cells, route: number[], distances: Float32Array): number[] {
  const length = Math.min(LONGEST_LURE, Math.ceil(Math.sqrt(count) / 2));
  const depths = [1 / 3, 2 / 3, 1].map((share) => Math.ceil(share * length));
  const lures: number[] = [];
  const towardGoal = (cell: number): number => distances[cell] + WANDER * random.fraction();
  for (let index = 0; index + length < route.length; index++) {
    const before = tree.order.length;
    const lure = dig(tree, route[index], length, towardGoal);
    const leadAt = (depth: number): number => distances[route[index + depth]] - distances[lure[depth - 1]];
    if (lure.length === length && depths.every((depth) => leadAt(depth) >= LEAD)) {
      lures.push(...lure.slice(2));
      index += length;
    } else tree.cutBackTo(before);
  }
  return lures;
}

/** Lays a winding route and lures off it from both ends, and lets the lures grow into all the room that is left. */
function plan(tree: Tree, cells: Cells, ends: number[], [fromStart, toEnd]: Float32Array[]): number[] {
  const { random } = cells;
  tree.add(ends[0], NOWHERE);
  tree.grow([ends[0]], ROUTE_BRANCHINGS / Math.sqrt(cells.count), ends[1]);
  const route = tree.pathTo(ends[1]);
  tree.cutBackTo(0);
  for (const [index, cell] of route.entries()) tree.add(cell, route[index - 1] ?? NOWHERE);

  const lures = digLures(tree, cells, route, toEnd).concat(digLures(tree, cells, route.toReversed(), fromStart));
  for (const cell of route) if (random.chance(STUBS)) dig(tree, cell, 1 + random.below(4));
  tree.grow(lures, BRANCHING);
  // The route and its dead ends may have shut some cells off from every lure.
  tree.grow(tree.order, BRANCHING);
  return route;
}

function joinBetween(cells: Cells, start: number, end: number): void {
  const { count, sides } = cells;
  const neighbours = new Int32Array(count * sides).map((_, at) => cells.neighbour(Math.floor(at / sides), at % sides));
  const [fromStart, toEnd] = [start, end].map((cell) => distancesFrom(cells, cell));
  let [best, mostWorth] = [new Tree(cells, neighbours), -1];
  for (let left = Math.min(MOST_PLANS, Math.max(FEWEST_PLANS, CELLS_PLANNED / count)); left > 0; left--) {
    const tree = new Tree(cells, neighbours);
    const route = plan(tree, cells, [start, end], [fromStart, toEnd]);
    const trails = { others: tree.order.slice(route.length), parents: tree.parents };
    const forward = temptationOf({ ...trails, route }, (cell) => toEnd[cell], 1);
    const worthOf = (waste: number): number => waste + WORTH.length * route.length + WORTH.decision * forward.decisions;
    // People start from whichever end is easier, so a plan that loses from one end is not tried from the other.
    if (worthOf(forward.waste) <= mostWorth) continue;
    const backward = temptationOf({ ...trails, route: route.toReversed() }, (cell) => fromStart[cell], 1);
    const worth = worthOf(Math.min(forward.waste, backward.waste));
    if (worth > mostWorth) [best, mostWorth] = [tree, worth];
  }

  cells.carve(start);
  for (const cell of best.order.slice(1)) {
    const parent = best.parents[cell];
    cells.dig(parent, neighbours.indexOf(cell, parent * sides) - parent * sides);
  }
}

export const puzzle: Generator = {
  name: 'Puzzle',
  about:
    'Lays a winding route, and then false trails that head for the goal just where the route turns away from it. ' +
    'Its mazes are made for people, and mislead from both ends.',
  joinBetween,
};
