import { distanceBetween, type Geometry, geometryOf, type Point } from '../maze/geometry';
import { endsOf, goalRuleOf } from '../maze/goals';
import { type Graph, graphOf, neighboursOf } from '../maze/graph';
import { type Maze, NOWHERE } from '../maze/maze';
import { SHAPES } from '../maze/shapes';

const KEYS = [
  { name: 'up', x: 0, y: -1 },
  { name: 'right', x: 1, y: 0 },
  { name: 'down', x: 0, y: 1 },
  { name: 'left', x: -1, y: 0 },
];
/** A key never takes an exit that is not at least this much its way, as a cosine. */
const LEAST_ALIKE = 0.3;
/** In cells: how far round corners a finger is followed. */
const DRAG_REACH = 3;

/** Someone on foot in a maze. The methods that choose a way only return it, so that it can be walked at any pace. */
export class Walk {
  /** From the start to where they stand, less every detour. */
  readonly trail: number[];
  /** Every node that they have stood on, in order. */
  readonly steps: number[];
  /** The ends that are still to be reached. */
  readonly endsLeft: Set<number>;
  private readonly placeInTrail = new Map<number, number>();
  private readonly timesEntered = new Map<number, number>();
  private readonly graph: Graph;
  private readonly geometry: Geometry;

  /** `corridor` is its width in nodes, which is more than 1 in a maze that was traced from a picture. */
  constructor(
    readonly maze: Maze,
    readonly corridor: number = 1,
  ) {
    this.graph = graphOf(maze);
    this.geometry = geometryOf(maze);
    [this.trail, this.steps] = [[maze.start], [maze.start]];
    this.placeInTrail.set(maze.start, 0);
    this.endsLeft = new Set(endsOf(maze));
  }

  get at(): number {
    return this.trail[this.trail.length - 1];
  }

  get isFinished(): boolean {
    return goalRuleOf(this.maze) === 'all' ? this.endsLeft.size === 0 : endsOf(this.maze).includes(this.at);
  }

  /** To a neighbour. */
  step(node: number): void {
    if (this.isFinished) return;
    this.steps.push(node);
    this.endsLeft.delete(node);
    this.timesEntered.set(node, (this.timesEntered.get(node) ?? 0) + 1);
    const place = this.placeInTrail.get(node);
    if (place === undefined) this.placeInTrail.set(node, this.trail.push(node) - 1);
    else for (const left of this.trail.splice(place + 1)) this.placeInTrail.delete(left);
  }

  /** The way that an arrow key leads: through an exit, and on to the next junction. */
  run(direction: Point): number[] {
    if (this.corridor > 1) {
      const from = this.geometry.centreOf(this.at);
      return this.toward(
        { x: from.x + 1.5 * this.corridor * direction.x, y: from.y + 1.5 * this.corridor * direction.y },
        0.7,
      );
    }
    const way = [this.exitFor(direction)];
    if (way[0] === NOWHERE) return [];
    for (let before = this.at; ; ) {
      const node = way[way.length - 1];
      const onward = neighboursOf(this.graph, node).filter((next) => next !== before);
      if (onward.length !== 1 || this.endsLeft.has(node) || node === this.maze.start || node === this.at) return way;
      way.push(onward[0]);
      before = node;
    }
  }

  /** Each arrow key that leads somewhere, by its name, with the neighbour that it leads to. */
  exits(): { key: string; exit: number }[] {
    return KEYS.map((key) => ({ key: key.name, exit: this.exitFor(key) })).filter(({ exit }) => exit !== NOWHERE);
  }

  /** The way to the nearest that a few steps can bring them to a point. */
  toward(point: Point, cells: number = DRAG_REACH): number[] {
    const reach = cells * (this.corridor > 1 ? 2 * this.corridor : SHAPES[this.maze.shape].nodesPerCell);
    const found = new Map([[this.at, { parent: NOWHERE, depth: 0 }]]);
    let [best, least] = [this.at, Number.POSITIVE_INFINITY];
    for (const [node, { depth }] of found) {
      // Between wide walls, coming near the end is reaching it.
      const isHome = this.corridor > 1 && this.endsLeft.has(node) && depth <= this.corridor;
      const distance = isHome ? -1 : distanceBetween(this.geometry.centreOf(node), point) + depth / 100;
      if (distance < least) [best, least] = [node, distance];
      for (const next of depth < reach ? neighboursOf(this.graph, node) : [])
        if (!found.has(next)) found.set(next, { parent: node, depth: depth + 1 });
    }
    const way: number[] = [];
    for (let node = best; node !== this.at; node = found.get(node)?.parent ?? this.at) way.unshift(node);
    return way;
  }

  /** Each exit gets the key that suits it best and is still free. Of two that share one, the one walked less often wins. */
  private exitFor(direction: Point): number {
    const from = this.geometry.centreOf(this.at);
    const pairs = neighboursOf(this.graph, this.at)
      .flatMap((exit) => {
        const to = this.geometry.centreOf(exit);
        return KEYS.map((key) => ({
          exit,
          key,
          likeness: ((to.x - from.x) * key.x + (to.y - from.y) * key.y) / distanceBetween(from, to),
        }));
      })
      .filter(({ likeness }) => likeness > LEAST_ALIKE)
      .sort((one, other) => other.likeness - one.likeness);
    const matched: typeof pairs = [];
    for (const pair of pairs)
      if (!matched.some(({ exit, key }) => exit === pair.exit || key === pair.key)) matched.push(pair);
    for (const pair of pairs) if (!matched.some(({ exit }) => exit === pair.exit)) matched.push(pair);

    const isPressed = ({ key }: (typeof pairs)[number]): boolean => key.x === direction.x && key.y === direction.y;
    const timesIn = ({ exit }: (typeof pairs)[number]): number => this.timesEntered.get(exit) ?? 0;
    const [chosen] = matched.filter(isPressed).sort((one, other) => timesIn(one) - timesIn(other));
    return (chosen ?? pairs.find(isPressed))?.exit ?? NOWHERE;
  }
}
