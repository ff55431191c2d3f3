import type { Shape } from '../maze/maze';

/** The order in which neighbours are tried, as initials: `URDL` is up, right, down, left. */
export type NeighbourOrder = string;

export const CLOCKWISE = 'URDL';
const NAMES = ['Up', 'Right', 'Down', 'Left'];

function permutations(letters: string): string[] {
  if (letters === '') return [''];
  return [...letters].flatMap((first) => permutations(letters.replace(first, '')).map((rest) => first + rest));
}

export const NEIGHBOUR_ORDERS: NeighbourOrder[] = permutations(CLOCKWISE);

/** A square's diagonals come after its sides, and the sides of other shapes go clockwise. */
export function sidesInOrder(order: NeighbourOrder, shape: Shape, count: number): Int32Array {
  return new Int32Array(count).map((_, turn) =>
    shape === 'square' && turn < 4 ? CLOCKWISE.indexOf(order[turn]) : turn,
  );
}

export function describeOrder(order: NeighbourOrder): string {
  return [...order].map((initial) => NAMES[CLOCKWISE.indexOf(initial)]).join(', ');
}
