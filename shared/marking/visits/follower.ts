import { firstOf, NO_SIDES, withoutFirst } from '../../maze/directions';
import type { Graph } from '../../maze/graph';
import { NOWHERE } from '../../maze/maze';
import { Board, type Watcher } from '../../recording/board';
import { FRONTIER, UNSEEN, VISITED } from '../../solvers/marks';
import { PriorityQueue } from '../../structures/priority-queue';

/** A search, right or faulty, with its ties left open. */
export interface Model {
  /** `step` is the visit that found the node. Any waiting node of the lowest priority may be taken. */
  priority(g: number, node: number, step: number): number;
  /** What g counts: what the squares cost, the length of the moves alone, or their number. */
  counts: 'cost' | 'length' | 'moves';
  /** A waiting node that is found again takes its new priority, if that is lower. */
  updates: boolean;
  /** So does a visited one, which then waits again. */
  reopens?: boolean;
  /** A visited node may be listed again, which changes nothing. */
  allowsRepeats?: boolean;
  /** The end may be taken as soon as it is found. */
  stopsOnSight?: boolean;
}

/** Priorities that differ by less than this are a tie, since a student's √2 is not rounded as ours is. */
const SLACK = 1e-4;

/** Keeps the frontier of a search whose visits someone else chooses. */
export class Follower {
  readonly board: Board;
  readonly costs: Float64Array;
  readonly priorities: Float64Array;
  readonly states: Uint8Array<ArrayBuffer>;
  waitingCount = 0;
  private readonly frontier = new PriorityQueue();
  /** The first of the frontier, held outside it so that it can be looked at. */
  private first = NOWHERE;
  /** Of the nodes that tie, a remark names one that was found early. */
  private added = 0;

  constructor(
    private readonly graph: Graph,
    private readonly model: Model,
    start: number,
    watcher?: Watcher,
  ) {
    this.states = new Uint8Array(graph.count);
    this.costs = new Float64Array(graph.count);
    this.priorities = new Float64Array(graph.count);
    this.board = new Board(this.states, graph.count, { watcher });
    this.offer(start, 0);
  }

  /** A waiting node of the lowest priority, or NOWHERE. */
  get lowest(): number {
    while (this.first === NOWHERE && this.waitingCount > 0) {
      const node = this.frontier.take();
      if (this.states[node] === FRONTIER) this.first = node;
    }
    return this.first;
  }

  mayTake(node: number): boolean {
    return this.states[node] === FRONTIER && this.priorities[node] <= this.priorities[this.lowest] + SLACK;
  }

  /** An end has no neighbours to add. */
  take(node: number, isEnd: boolean): void {
    const { graph, model } = this;
    if (node === this.first) this.first = NOWHERE;
    if (this.states[node] === FRONTIER) this.waitingCount--;
    for (let open = isEnd ? NO_SIDES : graph.openSides(node); open !== NO_SIDES; open = withoutFirst(open)) {
      const side = firstOf(open);
      const length =
        model.counts === 'cost' ? graph.cost(node, side) : model.counts === 'length' ? graph.lengths[side] : 1;
      this.offer(graph.neighbour(node, side), this.costs[node] + length);
    }
    this.board.step(node, VISITED);
  }

  private offer(node: number, g: number): void {
    const { model, states, priorities, frontier } = this;
    const state = states[node];
    if (state !== UNSEEN && !(state === FRONTIER ? model.updates : model.reopens)) return;
    const priority = model.priority(g, node, this.board.steps);
    if (state !== UNSEEN && priority > priorities[node] - SLACK) return;
    if (this.first !== NOWHERE && priority < priorities[this.first]) {
      frontier.add(this.first, priorities[this.first], this.added++);
      this.first = NOWHERE;
    }
    if (state !== FRONTIER) this.waitingCount++;
    this.costs[node] = g;
    priorities[node] = priority;
    frontier.add(node, priority, this.added++);
    this.board.set(node, FRONTIER);
  }
}
