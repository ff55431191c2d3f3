// Reads the maze itself, with * on its path.

import { positionOf } from '../../maze/geometry';
import { endsOf, goalRuleOf } from '../../maze/goals';
import { type Graph, graphOf, neighboursOf } from '../../maze/graph';
import { isGrid, type Maze, OPEN, WALL } from '../../maze/maze';
import { formatPosition, formatSize } from '../../maze/words';
import { readText } from '../../text/read';
import { type Passage, Unreadable } from '../listing';

const SEARCH_BUDGET = 300_000;

/** A maze of another size is unreadable if `isAlone`. Beside a list, it is likelier no maze at all. */
export function readStars(text: string, maze: Maze, graph: Graph, isAlone: boolean): Passage[] {
  if (!/(?<!A)\*/.test(text) || !isGrid(maze)) return [];
  const result = readText(new TextEncoder().encode(text), { roles: { '*': 'open' }, findsPath: true });
  const opened = 'maze' in result ? result : result.guess;
  if (!opened?.reading.starred || opened.maze.rows < 2) return [];
  const theirs = opened.maze;
  if (theirs.rows !== maze.rows || theirs.cols !== maze.cols) {
    if (isAlone) throw new Unreadable(`Its maze is ${formatSize(theirs)}, not ${formatSize(maze)}.`);
    return [];
  }
  if (goalRuleOf(maze) === 'all') {
    if (isAlone) throw new Unreadable('Stars do not show in what order a tour goes. Give moves or coordinates.');
    return [];
  }

  const ends = new Set(endsOf(maze));
  const stars = new Set(opened.reading.starred.filter((node) => node !== maze.start && !ends.has(node)));
  let walk = walkThrough(stars, maze.start, ends, graph);
  const last = walk[walk.length - 1];
  if (!ends.has(last)) {
    if (neighboursOf(graph, last).some((next) => theirs.squares[next] > OPEN && !walk.includes(next)))
      throw new Unreadable(
        `Its stars break off at terrain, after ${formatPosition(positionOf(maze, last))}. Give moves or coordinates too.`,
      );
    // Stars that go on past a corner are followed, so that the judge can name the move.
    const further = walkThrough(stars, maze.start, ends, graphOf(maze, 'squeeze'));
    if (ends.has(further[further.length - 1])) walk = further;
  }
  const walked = new Set(walk);
  const wall = [...stars].find((node) => maze.squares[node] === WALL);
  const stray = wall ?? (ends.has(walk[walk.length - 1]) ? [...stars].find((node) => !walked.has(node)) : undefined);
  const what = wall === undefined ? 'marked, but is not on the path' : 'a wall';
  const fault =
    stray === undefined ? undefined : { text: `${formatPosition(positionOf(maze, stray))} is ${what}.`, node: stray };
  const pairs = walk.flatMap((node) => Object.values(positionOf(maze, node)));
  return [{ line: 1, kind: 'path', listings: [{ pairs, axes: 'exact', fault }] }];
}

/** Stars have no order, so this looks for one that takes in them all. Failing that, it gives the best try. */
function walkThrough(stars: Set<number>, start: number, ends: Set<number>, graph: Graph): number[] {
  const left = new Set([...stars, ...ends]);
  const onward = (node: number): number[] =>
    ends.has(node) ? [] : neighboursOf(graph, node).filter((next) => left.has(next));
  // The neighbour with the fewest ways on is tried first, or it would be cut off. An end is tried last.
  const waysOn = (node: number): number => (ends.has(node) ? graph.sides + 1 : onward(node).length);
  const choicesAt = (node: number): number[] => onward(node).sort((one, other) => waysOn(other) - waysOn(one));
  const scoreOf = (walk: number[]): number => walk.length + (ends.has(walk[walk.length - 1]) ? stars.size + 1 : 0);
  const [walk, untried] = [[start], [choicesAt(start)]];
  let best = [start];
  for (let tries = 0; walk.length > 0; tries++) {
    if (tries > SEARCH_BUDGET + 2 * stars.size) throw new Unreadable('Its stars lie too thick to show an order.');
    const next = untried[untried.length - 1].pop();
    if (next === undefined) {
      if (scoreOf(walk) > scoreOf(best)) best = [...walk];
      if (best.length === stars.size + 2) break;
      left.add(walk.pop() as number);
      untried.pop();
    } else {
      left.delete(next);
      walk.push(next);
      untried.push(choicesAt(next));
    }
  }
  return best;
}
