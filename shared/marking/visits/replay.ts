import { endsOf } from '../../maze/goals';
import { graphOf } from '../../maze/graph';
import { type Bytes, isGrid, type Maze, WALL } from '../../maze/maze';
import type { Recording } from '../../recording/log';
import { Recorder } from '../../recording/recorder';
import type { Rules } from '../../solvers/rules';
import { Follower } from './follower';

/** A student's visits as a run like any other. Its frontier is what those visits found. */
export function recordVisits(
  maze: Maze,
  { diagonals, corners }: Rules,
  nodes: Int32Array,
): { marks: Bytes; recording: Recording | null } {
  const recorder = new Recorder();
  const ends = new Set(endsOf(maze));
  const graph = graphOf(maze, diagonals && isGrid(maze) ? corners : null);
  const follower = new Follower(graph, { priority: () => 0, counts: 'moves', updates: false }, maze.start, recorder);
  for (const node of nodes) {
    if (maze.squares[node] > WALL) follower.take(node, ends.has(node));
    else follower.board.stepTo(Math.max(0, node));
  }
  return { marks: follower.states, recording: recorder.finish() };
}
