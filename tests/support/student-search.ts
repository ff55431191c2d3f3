// A search as a student might write it, with one bug planted. It shares no code with the engine.

export function studentSearch({ rows, cols, squares, start, end }, solver, bug, random) {
  const placeOf = (at) => [Math.floor(at / cols), at % cols];
  const [endRow, endCol] = placeOf(end);
  const h = (at) => Math.abs(placeOf(at)[0] - endRow) + Math.abs(placeOf(at)[1] - endCol);
  const kind = bug === 'a stack for a queue' ? 'stack' : solver;
  const weight = bug === 'a heuristic that overestimates' ? 3 : 1;
  const priorityOf = ({ at, g, moves, step }) =>
    ({
      queue: moves,
      stack: -step,
      dijkstra: g,
      greedy: h(at),
      astar: (bug === 'g left out' ? 0 : g) + weight * h(at),
    })[kind];
  const weighs = kind === 'dijkstra' || kind === 'astar';

  const [visits, closed] = [[], new Set()];
  let open = [{ at: start, g: 0, moves: 0, step: 0 }];
  while (open.length > 0) {
    const lowest = Math.min(...open.map(priorityOf));
    const tied = open.filter((entry) => priorityOf(entry) === lowest);
    const taken = tied[random.below(tied.length)];
    open = open.filter((entry) => entry !== taken);
    visits.push(taken.at);
    if (taken.at === end) break;
    if (closed.has(taken.at)) continue;
    closed.add(taken.at);
    const [row, col] = placeOf(taken.at);
    for (const [down, across] of [
      [-1, 0],
      [0, 1],
      [1, 0],
      [0, -1],
    ]) {
      const at = taken.at + down * cols + across;
      if (
        row + down < 0 ||
        row + down >= rows ||
        col + across < 0 ||
        col + across >= cols ||
        !squares[at] ||
        closed.has(at)
      )
        continue;
      const entry = {
        at,
        g: taken.g + (bug === 'terrain ignored' ? 1 : squares[at]),
        moves: taken.moves + 1,
        step: visits.length,
      };
      const rival = open.find((each) => each.at === at);
      if (!rival || bug === 'a square visited twice') open.push(entry);
      else if (weighs && entry.g < rival.g && bug !== 'a cheaper way not taken') Object.assign(rival, entry);
    }
  }
  return visits;
}

/** The index of the first visit that the solver could not have made, or -1. */
export function firstImpossible({ cols, squares, start, end }, solver, visits) {
  const h = (at) => Math.abs(Math.floor(at / cols) - Math.floor(end / cols)) + Math.abs((at % cols) - (end % cols));
  const [g, closed] = [new Map([[start, 0]]), new Set()];
  const priorityOf = (at) =>
    (solver === 'greedy' ? 0 : g.get(at)) + (solver === 'astar' || solver === 'greedy' ? h(at) : 0);
  return visits.findIndex((at) => {
    const open = [...g.keys()].filter((each) => !closed.has(each));
    if (!open.includes(at) || open.some((each) => priorityOf(each) < priorityOf(at))) return true;
    closed.add(at);
    for (const next of [at - cols, at + 1, at + cols, at - 1].filter((each) => squares[each] && !closed.has(each)))
      g.set(next, Math.min(g.get(next) ?? Infinity, g.get(at) + (solver === 'queue' ? 1 : squares[next])));
    return false;
  });
}
