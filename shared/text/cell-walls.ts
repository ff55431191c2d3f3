// Mazes that are written as each cell's walls. Neighbours must agree on the wall between them, and that is the
// evidence for which bit is which side.

import { DAT, DAT_ROLES } from '../formats/alphabet';
import { borderOf } from '../maze/border';
import type { Side } from '../maze/directions';
import { DOWN, LEFT, only, opposite, RIGHT, sidesWithin, UP } from '../maze/directions';
import type { Size } from '../maze/maze';
import { CLOCKWISE, NEIGHBOUR_ORDERS } from '../solvers/neighbour-order';
import type { Proposal } from './proposal';
import type { Rows } from './rows';

export interface CellWalls extends Size {
  /** Four bits for each cell, row by row from the top left. */
  bits: Uint8Array;
  /** Says where a cell is in the file. */
  locate(cell: number): string;
  start?: number;
  ends?: number[];
}

/** For up, right, down and left: the number of that side's bit. */
export type BitOrder = number[];
export const CLOCKWISE_BITS: BitOrder = [UP, RIGHT, DOWN, LEFT];
export const EVERY_BIT_ORDER: BitOrder[] = NEIGHBOUR_ORDERS.map((order) =>
  [...CLOCKWISE].map((side) => order.indexOf(side)),
);

/** A maze has a wall nearly all round. */
const LEAST_CLOSED = 0.75;
/** With a few disagreements among many kinds of cell, it is such a file with a mistake. With more, it is another kind. */
const MISTAKES = { mostShare: 0.12, fewestKinds: 5 };

interface Fit {
  order: BitOrder;
  /** 1 where a set bit is a wall, and 0 where it is a passage. */
  wall: number;
  disagreements: number;
}

/** How often each pair of values lies side by side, and one above the other. */
function pairCounts({ bits, cols }: CellWalls): { across: Int32Array; down: Int32Array } {
  const [across, down] = [new Int32Array(256), new Int32Array(256)];
  for (let cell = 0; cell < bits.length; cell++) {
    if ((cell + 1) % cols > 0) across[16 * bits[cell] + bits[cell + 1]]++;
    if (cell + cols < bits.length) down[16 * bits[cell] + bits[cell + cols]]++;
  }
  return { across, down };
}

function fitsOf(cells: CellWalls, orders: BitOrder[]): Fit[] {
  const { rows, cols, bits } = cells;
  const { across, down } = pairCounts(cells);
  const differing = (pairs: Int32Array, first: number, second: number): number =>
    pairs.reduce((sum, count, pair) => sum + count * (((pair >> (4 + first)) ^ (pair >> second)) & 1), 0);
  return orders.flatMap((order) => {
    let set = 0;
    for (const cell of borderOf(cells))
      for (const side of CLOCKWISE_BITS)
        if (!(sidesWithin(cells, cell) & only(side))) set += (bits[cell] >> order[side]) & 1;
    const share = set / (2 * (rows + cols));
    if (Math.max(share, 1 - share) < LEAST_CLOSED) return [];
    const disagreements = differing(across, order[RIGHT], order[LEFT]) + differing(down, order[DOWN], order[UP]);
    return { order, wall: Math.round(share), disagreements };
  });
}

function firstDisagreement({ bits, cols, locate }: CellWalls, { order, disagreements }: Fit): string {
  const differs = (cell: number, side: Side, other: number): boolean =>
    ((bits[cell] >> order[side]) & 1) !== ((bits[other] >> order[opposite(side)]) & 1);
  const neighbourOf = (cell: number): string | false =>
    ((cell + 1) % cols > 0 && differs(cell, RIGHT, cell + 1) && 'on its right') ||
    (cell + cols < bits.length && differs(cell, DOWN, cell + cols) && 'below it');
  const cell = bits.findIndex((_, each) => neighbourOf(each) !== false);
  const more = disagreements > 1 ? ` In all, ${disagreements} walls are in dispute.` : '';
  return `${locate(cell)}: this cell and the one ${neighbourOf(cell)} disagree about the wall between them.${more}`;
}

/** A square for each post, wall and cell. */
function squaresOf({ rows, cols, bits, start, ends = [] }: CellWalls, { order, wall }: Fit, line: number): Rows {
  const wallOf = (cell: number, side: Side): string => (((bits[cell] >> order[side]) & 1) === wall ? '#' : ' ');
  function at(row: number): string {
    const first = Math.min(rows - 1, row >> 1) * cols;
    let text = row % 2 === 0 ? '#' : wallOf(first, LEFT);
    for (let cell = first; cell < first + cols; cell++) {
      if (row % 2 === 0) text += `${wallOf(cell, row === 2 * rows ? DOWN : UP)}#`;
      else text += (cell === start ? DAT.start : ends.includes(cell) ? DAT.end : ' ') + wallOf(cell, RIGHT);
    }
    return text;
  }
  return { count: 2 * rows + 1, at, lineOf: () => line };
}

/** One proposal for each order of the bits under which all the walls agree, or one with a fault if none quite does. */
export function wallProposals(
  cells: CellWalls,
  orders: BitOrder[],
  base: Pick<Proposal, 'id' | 'format' | 'lines' | 'setAside'>,
): Proposal[] {
  const fits = fitsOf(cells, orders).sort((one, other) => one.disagreements - other.disagreements);
  const proposalOf = (fit: Fit): Proposal => {
    const sides = [0, 1, 2, 3].map((bit) => 'NESW'[fit.order.indexOf(bit)]).join('');
    return {
      ...base,
      ...(sides !== 'NESW' && {
        id: `${base.id}-${sides.toLowerCase()}`,
        format: `${base.format}, in the order ${sides}`,
      }),
      rows: squaresOf(cells, fit, base.lines.from),
      // That the walls agree is one pattern, and that they do so in the usual order is another.
      patterns: sides === 'NESW' ? 2 : 1,
      roles: DAT_ROLES,
      isTranscribed: true,
    };
  };
  const [best] = fits;
  const kinds = new Set(cells.bits).size;
  if (!best || kinds < 3) return [];
  if (best.disagreements === 0) return fits.filter(({ disagreements }) => disagreements === 0).map(proposalOf);
  const isMistake =
    best.disagreements <= Math.max(2, MISTAKES.mostShare * cells.bits.length) && kinds >= MISTAKES.fewestKinds;
  return isMistake ? [{ ...proposalOf(best), fault: firstDisagreement(cells, best) }] : [];
}

/** A micromouse starts at the bottom left, and has to reach any of the cells in the middle. */
export function micromouseEnds({ rows, cols }: Size): Pick<CellWalls, 'start' | 'ends'> {
  const middles = (side: number): number[] => [...new Set([(side - 1) >> 1, side >> 1])];
  const start = (rows - 1) * cols;
  const ends = middles(rows).flatMap((row) => middles(cols).map((col) => row * cols + col));
  return { start, ends: ends.filter((cell) => cell !== start) };
}
