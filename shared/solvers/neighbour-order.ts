import { DIAGONAL, only, type Side, type SideSet } from '../maze/directions';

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
  /** Each set of sides as a list, in the order they are tried. A square's diagonals come last, clockwise. */
  lists: (readonly Side[])[];
}

const known = new Map<NeighbourOrder, Turns>();

export function turnsOf(initials: NeighbourOrder): Turns {
  let turns = known.get(initials);
  if (!turns) {
    const order = Int32Array.from(initials, (initial) => CLOCKWISE.indexOf(initial));
    const all = [...order, DIAGONAL, DIAGONAL + 1, DIAGONAL + 2, DIAGONAL + 3];
    const lists = Array.from({ length: 256 }, (_, sides: SideSet) => all.filter((side) => sides & only(side)));
    turns = { order, lists };
    known.set(initials, turns);
  }
  return turns;
}

export function describeOrder(order: NeighbourOrder): string {
  return [...order].map((initial) => NAMES[CLOCKWISE.indexOf(initial)]).join(', ');
}
