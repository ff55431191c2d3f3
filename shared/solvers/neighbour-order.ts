import { DIRECTION_COUNT, type Direction, only } from '../maze/directions';

/** The order in which neighbours are tried, as initials: `URDL` is up, right, down, left. */
export type NeighbourOrder = string;

export const CLOCKWISE = 'URDL';
const NAMES = ['Up', 'Right', 'Down', 'Left'];

function permutations(letters: string): string[] {
  if (letters === '') return [''];
  return [...letters].flatMap((first) => permutations(letters.replace(first, '')).map((rest) => first + rest));
}

export const NEIGHBOUR_ORDERS: NeighbourOrder[] = permutations(CLOCKWISE);

function directionsIn(order: NeighbourOrder): Direction[] {
  return [...order].map((initial) => CLOCKWISE.indexOf(initial));
}

export function describeOrder(order: NeighbourOrder): string {
  return directionsIn(order)
    .map((direction) => NAMES[direction])
    .join(', ');
}

/** For every set of directions, the member that this order tries first. */
export function firstChoices(order: NeighbourOrder): Uint8Array {
  if (!NEIGHBOUR_ORDERS.includes(order)) throw new RangeError(`"${order}" is not an order of U, R, D and L.`);
  const directions = directionsIn(order);
  const choices = new Uint8Array(2 ** DIRECTION_COUNT);
  for (let set = 1; set < choices.length; set++) {
    choices[set] = directions.find((direction) => set & only(direction)) ?? directions[0];
  }
  return choices;
}
