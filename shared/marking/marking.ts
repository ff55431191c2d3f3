import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Table } from '../formats/table';
import { survey } from '../inspecting/survey';
import { geometryOf } from '../maze/geometry';
import { graphOf } from '../maze/graph';
import { hasTerrain, type Maze, NOWHERE, WALL } from '../maze/maze';
import { formatPosition, formatScore } from '../maze/words';
import { PATH } from '../solvers/marks';
import type { Rules } from '../solvers/rules';
import { courseOf } from '../solvers/setup';
import { costOf } from '../solvers/solution';
import { type Answer, readAnswer } from './answers';

export interface Verdict {
  name: string;
  isValid: boolean;
  /** No path costs less. */
  isShortest: boolean;
  /** Null unless it is valid. */
  moves: number | null;
  cost: number | null;
  /** Where it first goes wrong, and how it was read if that was unusual. */
  remark: string;
  /** As far as it could be followed, and the node at fault. */
  path: number[];
  fault: number;
}

export const MAX_ANSWER_BYTES = 20_000_000;

export function markAnswers(maze: Maze, rules: Rules, answers: { name: string; bytes: Uint8Array }[]): Verdict[] {
  const { costs, marks } = survey(maze, rules);
  const graph = graphOf(maze, rules.diagonals ? rules.corners : null);
  const geometry = geometryOf(maze);
  const prefersYUp = courseOf(rules) === 'berkeley';
  const best = bestWordFor(hasTerrain(maze));

  return answers.map(({ name, bytes }) => {
    const tooLong: Answer = { positions: [], problem: { text: 'It is too long to be an answer.' } };
    const { positions, problem, note } =
      bytes.length > MAX_ANSWER_BYTES ? tooLong : readAnswer(legacyHookDecode(bytes), maze, graph, prefersYUp);
    const path = positions.length > 0 ? [maze.start] : [];
    let detour: { text: string; node: number } | null = null;
    const verdict = (isValid: boolean, text: string | undefined, fault: number): Verdict => ({
      name,
      isValid,
      isShortest: isValid && !detour,
      moves: isValid ? path.length - 1 : null,
      cost: isValid ? costOf(maze, path, graph.hasDiagonals) : null,
      remark: [text, note && `(${note})`].filter(Boolean).join(' '),
      path,
      fault,
    });

    for (let [index, cost] = [1, 0]; index < positions.length; index++) {
      const [from, to] = [path[index - 1], geometry.nodeOf(positions[index])];
      const move = `Move ${index}, to ${formatPosition(positions[index])},`;
      const side = [...Array(graph.sides).keys()].find(
        (each) => (graph.openSides(from) >> each) & 1 && graph.neighbour(from, each) === to,
      );
      if (to === NOWHERE) return verdict(false, `${move} leaves the maze.`, from);
      if (side === undefined)
        return verdict(
          false,
          `${move} ${maze.squares[to] === WALL ? 'hits a wall' : `is no move from ${formatPosition(positions[index - 1])}`}.`,
          to,
        );
      path.push(to);
      cost += graph.cost(from, side);
      if (marks[to] !== PATH || cost !== costs[to]) detour ??= { text: `${move} leaves every ${best} path.`, node: to };
    }
    if (problem) return verdict(false, problem.text, problem.at ? geometry.nodeOf(problem.at) : NOWHERE);
    const last = path[path.length - 1];
    if (last !== maze.end)
      return verdict(false, `It stops at ${formatPosition(geometry.positionOf(last))}, which is not the end.`, last);
    return verdict(true, detour?.text, detour?.node ?? NOWHERE);
  });
}

/** On terrain, a path with more moves can be the best. */
export function bestWordFor(isHilly: boolean): 'shortest' | 'cheapest' {
  return isHilly ? 'cheapest' : 'shortest';
}

export function verdictsAsTable(verdicts: Verdict[], best: 'shortest' | 'cheapest'): Table {
  const word = (isSo: boolean): string => (isSo ? 'Yes' : 'No');
  return {
    head: ['File', 'Valid', best === 'cheapest' ? 'Cheapest' : 'Shortest', 'Moves', 'Cost', 'Remarks'],
    rows: verdicts.map(({ name, isValid, isShortest, moves, cost, remark }) => [
      name,
      word(isValid),
      word(isShortest),
      String(moves ?? ''),
      cost === null ? '' : formatScore(cost),
      remark,
    ]),
  };
}
