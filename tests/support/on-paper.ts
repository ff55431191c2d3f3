// A search as it is done on paper: one list, with repeats, sorted again after every step. It shares no code with the engine.
import { costOf } from './oracle';

const STRAIGHT = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] };
const DIAGONALS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];
const FORMULAS = {
  manhattan: (across, down) => across + down,
  octile: (across, down) => Math.abs(across - down) + Math.SQRT2 * Math.min(across, down),
  euclidean: Math.hypot,
  chebyshev: Math.max,
  zero: () => 0,
};

export function paperMoves(grid, from, { order, diagonals, corners }) {
  const { rows, cols, squares } = grid;
  const [row, col] = [Math.floor(from / cols), from % cols];
  const isOpen = (y, x) => y >= 0 && y < rows && x >= 0 && x < cols && squares[y * cols + x] !== '#';
  return [...[...order].map((initial) => STRAIGHT[initial]), ...(diagonals ? DIAGONALS : [])].flatMap(
    ([down, across]) => {
      const isDiagonal = down !== 0 && across !== 0;
      const beside = isOpen(row + down, col) + isOpen(row, col + across);
      if (!isOpen(row + down, col + across) || (isDiagonal && beside < { avoid: 2, cut: 1, squeeze: 0 }[corners]))
        return [];
      const at = from + down * cols + across;
      return [{ at, cost: costOf(grid, at) * (isDiagonal ? Math.SQRT2 : 1) }];
    },
  );
}

export function onPaper(grid, id, rules) {
  const { cols, start, end } = grid;
  const formula = FORMULAS[rules.heuristic === 'usual' ? (rules.diagonals ? 'octile' : 'manhattan') : rules.heuristic];
  const guess = (at) =>
    formula(Math.abs((at % cols) - (end % cols)), Math.abs(Math.floor(at / cols) - Math.floor(end / cols)));
  const priority = ({ g, h }) => ({ stack: 0, queue: 0, dijkstra: g, astar: g + rules.weight * h, greedy: h })[id];
  const own = { stack: 'last', queue: 'first', dijkstra: 'first', astar: 'last', greedy: 'last' }[id];
  const ties = id === 'stack' || id === 'queue' || rules.ties === 'usual' ? own : rules.ties;
  const gap = (one, other) => (Math.abs(one - other) < 1e-7 ? 0 : one - other);
  const tie = (one, other) =>
    ({
      first: one.added - other.added,
      last: other.added - one.added,
      reading: one.at - other.at,
      'lower-h': gap(one.h, other.h) || one.at - other.at,
    })[ties];

  const steps = [];
  const visited = new Set();
  let added = 0;
  let frontier = [{ at: start, parent: -1, g: 0, h: guess(start), moves: 0, added }];
  for (let isSighted = false; frontier.length > 0 && !visited.has(end); ) {
    const current = isSighted ? frontier.find(({ at }) => at === end) : frontier[0];
    visited.add(current.at);
    for (const { at, cost } of current.at === end ? [] : paperMoves(grid, current.at, rules)) {
      if (visited.has(at) || isSighted) continue;
      const entry = {
        at,
        parent: current.at,
        g: current.g + cost,
        h: guess(at),
        moves: current.moves + 1,
        added: ++added,
      };
      const isBeaten = frontier.some((other) => other.at === at && gap(priority(other), priority(entry)) <= 0);
      if (rules.marking === 'taken' || !isBeaten) frontier.push(entry);
      isSighted = at === end && rules.goalTest === 'found';
    }
    frontier = frontier
      .filter(({ at }) => !visited.has(at))
      .sort((one, other) => gap(priority(one), priority(other)) || tie(one, other) || one.added - other.added);
    const listed = new Set();
    const squares = frontier.filter(({ at }) => !listed.has(at) && listed.add(at));
    steps.push({ current, frontier: rules.marking === 'taken' ? [...frontier] : squares, size: squares.length });
  }
  return steps;
}
