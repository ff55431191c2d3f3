// Students check homework against these runs, so each must match the rule in the manual, step for step.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../shared';
import { blankMaze, colOf, rowOf, squareAt, WALL } from '../../shared/maze/maze';
import { Random } from '../../shared/maze/random';
import { inspect, WAITING_SHOWN } from '../../shared/study/inspect';
import { anyMaze, settings } from '../support/arbitraries';
import { costOf, gridOf, neighbours } from '../support/oracle';

const RULES = {
  stack: { priority: () => 0, newestFirst: true },
  queue: { priority: () => 0, newestFirst: false },
  dijkstra: { priority: ({ g }) => g, newestFirst: false },
  astar: { priority: ({ g, h }) => g + h, newestFirst: true },
  greedy: { priority: ({ h }) => h, newestFirst: true },
};

/** The search as it is done on paper: one list, sorted again after every step. */
function onPaper(grid, { priority, newestFirst }, order) {
  const { cols, start, end } = grid;
  const moves = [...order].map((initial) => ({ U: -cols, R: 1, D: cols, L: -1 })[initial]);
  const distance = (at) =>
    Math.abs(Math.floor(at / cols) - Math.floor(end / cols)) + Math.abs((at % cols) - (end % cols));
  const steps = [];
  const visited = new Set();
  let added = 0;
  let frontier = [{ at: start, g: 0, h: distance(start), added }];
  while (frontier.length > 0 && !visited.has(end)) {
    const current = frontier.shift();
    visited.add(current.at);
    for (const at of current.at === end ? [] : moves.map((move) => current.at + move)) {
      if (!neighbours(grid, current.at).includes(at) || visited.has(at)) continue;
      const entry = { at, g: current.g + costOf(grid, at), h: distance(at), added: ++added };
      const rival = frontier.find((other) => other.at === at);
      if (!rival || priority(entry) < priority(rival))
        frontier = [...frontier.filter((other) => other !== rival), entry];
    }
    frontier.sort(
      (one, other) => priority(one) - priority(other) || (newestFirst ? -1 : 1) * (one.added - other.added),
    );
    steps.push({ current, frontier: [...frontier] });
  }
  return steps;
}

test.each(Object.keys(RULES))('%s visits, waits and scores as on paper', (id) => {
  fc.assert(
    fc.property(anyMaze, settings, fc.nat(), (maze, chosen, pick) => {
      const steps = onPaper(gridOf(maze), RULES[id], chosen.order);
      expect(solve(id, maze, chosen)).toMatchObject({
        visited: steps.length,
        largestFrontier: Math.max(...steps.map(({ frontier }) => frontier.length)),
      });

      const step = pick % steps.length;
      const earlier = steps[step >> 1].current;
      const pointedAt = squareAt(maze, Math.floor(earlier.at / maze.cols), earlier.at % maze.cols);
      const { current, waiting, pointed } = inspect(id, maze, chosen, step + 1, pointedAt);
      const numberOf = ({ square }) => rowOf(maze, square) * maze.cols + colOf(maze, square);
      expect(numberOf(current)).toBe(steps[step].current.at);
      expect(waiting.map(numberOf)).toEqual(steps[step].frontier.slice(0, WAITING_SHOWN).map(({ at }) => at));
      expect(pointed.visitedAt).toBe((step >> 1) + 1);
      const { g, h } = earlier;
      expect(pointed.scores).toEqual({ dijkstra: { g }, greedy: { h }, astar: { g, h, f: g + h } }[id] ?? {});
    }),
    { numRuns: 300 },
  );
});

test.each(Object.keys(RULES))('%s keeps to the rule when its frontier outgrows its first room', (id) => {
  const maze = blankMaze({ rows: 70, cols: 70 });
  const random = new Random(7);
  maze.squares.forEach((value, square) => {
    if (value !== WALL && square !== maze.start && square !== maze.end) maze.squares[square] = 1 + random.below(3);
  });
  maze.start = squareAt(maze, 20, 20);
  const steps = onPaper(gridOf(maze), RULES[id], 'LURD');
  const largestFrontier = Math.max(...steps.map(({ frontier }) => frontier.length));
  expect(largestFrontier).toBeGreaterThan(64);
  expect(solve(id, maze, { order: 'LURD' })).toMatchObject({ visited: steps.length, largestFrontier });
});
