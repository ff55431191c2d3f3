import { firstOf, only, type Side, type SideSet } from '../maze/directions';

/** The order in which neighbours are tried, as initials: `URDL` is up, right, down, left. */
export type NeighbourOrder = string;

export const CLOCKWISE = 'URDL';
const NAMES = ['Up', 'Right', 'Down', 'Left'];

function permutations(letters: string): string[] {
  if (letters === '') return [''];
  return [...letters].flatMap((first) => permutations(letters.replace(first, '')).map((rest) => first + rest));
}

export const NEIGHBOUR_ORDERS: NeighbourOrder[] = permutations(CLOCKWISE);

export interface Turns {
  /** The first four sides, in order. */
  order: Int32Array;
  /** For each set of sides, the one that is tried first, or -1. A square's diagonals come last, clockwise. */
  firsts: Int8Array;
}

const known = new Map<NeighbourOrder, Turns>();

export function turnsOf(initials: NeighbourOrder): Turns {
  let turns = known.get(initials);
  if (!turns) {
    const order = Int32Array.from(initials, (initial) => CLOCKWISE.indexOf(initial));
    const firstIn = (sides: SideSet): Side => order.find((side) => (sides & only(side)) !== 0) ?? firstOf(sides);
    turns = { order, firsts: Int8Array.from({ length: 256 }, (_, sides) => firstIn(sides)) };
    known.set(initials, turns);
  }
  return turns;
}

export function describeOrder(order: NeighbourOrder): string {
  return [...order].map((initial) => NAMES[CLOCKWISE.indexOf(initial)]).join(', ');
}
