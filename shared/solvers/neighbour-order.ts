import type { Direction } from '../maze/directions';

/** The order in which neighbours are tried, as initials: `URDL` is up, right, down, left. */
export type NeighbourOrder = string;

export const CLOCKWISE = 'URDL';
const NAMES = ['Up', 'Right', 'Down', 'Left'];

function permutations(letters: string): string[] {
  if (letters === '') return [''];
  return [...letters].flatMap((first) => permutations(letters.replace(first, '')).map((rest) => first + rest));
}

export const NEIGHBOUR_ORDERS: NeighbourOrder[] = permutations(CLOCKWISE);

export function directionsIn(order: NeighbourOrder): Direction[] {
  if (!NEIGHBOUR_ORDERS.includes(order)) throw new RangeError(`"${order}" is not an order of U, R, D and L.`);
  return [...order].map((initial) => CLOCKWISE.indexOf(initial));
}

export function describeOrder(order: NeighbourOrder): string {
  return directionsIn(order)
    .map((direction) => NAMES[direction])
    .join(', ');
}
