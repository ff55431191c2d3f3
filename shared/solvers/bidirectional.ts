import { type Direction, NO_DIRECTIONS, only, opposite, UP } from '../maze/directions';
import { NOWHERE } from '../maze/maze';
import { Queue } from '../structures/queue';
import { enteredBy, noteOf, UNSEEN, withNote } from './marks';
import type { Run } from './run';
import type { Outcome, Solver } from './solver';

const FROM_START = 0;
const FROM_END = 1;

/** Both searches share one queue, so they take turns, one whole ring of squares each. */
function solve(run: Run): Outcome {
  const { start, end } = run.maze;
  const { marks } = run;
  const frontier = new Queue();
  run.listWaiting = function* (): Iterable<number> {
    while (frontier.size > 0) yield frontier.take();
  };
  const waiting = new Int32Array(2);
  const find = (square: number, direction: Direction, side: number): void => {
    run.reach(square, direction);
    marks[square] = withNote(marks[square], side);
    waiting[side]++;
    frontier.add(square);
  };

  find(start, UP, FROM_START);
  find(end, UP, FROM_END);
  while (waiting[FROM_START] > 0 && waiting[FROM_END] > 0) {
    const current = frontier.take();
    const side = noteOf(marks[current]);
    for (let untried = run.openAround(current); untried !== NO_DIRECTIONS; ) {
      const direction = run.firstInOrder(untried);
      untried ^= only(direction);
      const next = current + run.offsets[direction];
      if (marks[next] === UNSEEN) {
        find(next, direction, side);
      } else if (noteOf(marks[next]) !== side) {
        if (side === FROM_START) leadOnToEnd(run, next, direction);
        else leadOnToEnd(run, current, opposite(direction));
        run.visit(current);
        return 'found';
      }
    }
    waiting[side]--;
    run.visit(current);
  }
  return 'no-path';
}

/** Turns round the half of the path that was found from the end, so that all of it leads back to the start. */
function leadOnToEnd(run: Run, meeting: number, entry: Direction): void {
  let direction = entry;
  for (let square = meeting; square !== NOWHERE; ) {
    const onward = square === run.maze.end ? NOWHERE : run.cameFrom(square);
    const onwardDirection = opposite(enteredBy(run.marks[square]));
    run.redirect(square, direction);
    square = onward;
    direction = onwardDirection;
  }
}

export const bidirectional: Solver = {
  name: 'Bidirectional breadth-first',
  about:
    'Spreads from the start and from the end in turn, until the two searches touch. ' +
    'It finds the path with the fewest moves, and ignores what terrain costs.',
  promise: 'fewest-moves',
  frontier: 'queue',
  solve,
};
