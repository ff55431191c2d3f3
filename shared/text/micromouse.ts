// The two files in which micromouse simulators list each cell's walls. Both count y upward.

import { FOUR_SIDES } from '../maze/directions';
import { colOf, NOWHERE, rowOf } from '../maze/maze';
import { linesOutside } from './captions';
import { EVERY_BIT_ORDER, micromouseEnds, wallProposals } from './cell-walls';
import type { Proposal, Reader } from './proposal';
import { indexesWhere, samplesOf } from './rows';

const CELL_LINE = /^\s*(\d+)[\s,]+(\d+)((?:[\s,]+[01]){4})\s*$/;
const MAZ_SIDE = 16;

/** A .num file has a line for each cell: `x y north east south west`. */
export const readWallLines: Reader = ({ lines }) => {
  const sample = samplesOf(lines);
  if (2 * sample.filter((line) => CELL_LINE.test(line)).length <= sample.length) return [];
  const listed = indexesWhere(lines, (line) => CELL_LINE.test(line));
  const cells = Array.from(listed, (line) => {
    const [, x, y, walls] = CELL_LINE.exec(lines.at(line)) ?? [];
    return {
      x: Number(x),
      y: Number(y),
      line,
      bits: Number.parseInt([...walls.replace(/\D/g, '')].reverse().join(''), 2),
    };
  });
  const [cols, rows] = (['x', 'y'] as const).map(
    (axis) => 1 + cells.reduce((most, cell) => Math.max(most, cell[axis]), 0),
  );
  // A matrix of 0 and 1 that is six wide has such lines too, but they do not list every cell about once.
  const isEachOnce = new Set(cells.map(({ x, y }) => y * cols + x)).size === cells.length;
  if (!isEachOnce || cells.length < 0.9 * rows * cols || rows * cols <= 4) return [];

  const bits = new Uint8Array(rows * cols);
  const lineOfCell = new Int32Array(rows * cols).fill(NOWHERE);
  for (const { x, y, line, bits: walls } of cells) {
    const cell = (rows - 1 - y) * cols + x;
    [bits[cell], lineOfCell[cell]] = [walls, lines.lineOf(line)];
  }
  const missing = lineOfCell.indexOf(NOWHERE);
  const fault =
    missing < 0
      ? undefined
      : `It has no line for the cell at x = ${missing % cols}, y = ${rows - 1 - Math.floor(missing / cols)}.`;
  const range = { from: listed[0], to: listed[listed.length - 1] + 1 };
  const locate = (cell: number): string => `Line ${lineOfCell[cell] + 1}`;
  return wallProposals({ rows, cols, bits, locate, ...micromouseEnds({ rows, cols }) }, EVERY_BIT_ORDER, {
    id: 'wall-lines',
    format: "a line for each cell's walls",
    lines: { from: lines.lineOf(range.from), to: lines.lineOf(range.to - 1) + 1 },
    setAside: linesOutside(lines, range),
  }).map((proposal) => ({ ...proposal, fault: fault ?? proposal.fault }));
};

/** A .maz file is no text, but a byte for each of 16 × 16 cells, column by column from the bottom left. */
export function mazProposals(bytes: Uint8Array): Proposal[] {
  if (bytes.length !== MAZ_SIDE ** 2 || bytes.some((byte) => byte > FOUR_SIDES)) return [];
  const size = { rows: MAZ_SIDE, cols: MAZ_SIDE };
  const byteOf = (cell: number): number => colOf(size, cell) * MAZ_SIDE + MAZ_SIDE - 1 - rowOf(size, cell);
  const bits = Uint8Array.from(bytes, (_, cell) => bytes[byteOf(cell)]);
  return wallProposals(
    { ...size, bits, locate: (cell) => `Byte ${byteOf(cell)}`, ...micromouseEnds(size) },
    EVERY_BIT_ORDER,
    {
      id: 'wall-bytes',
      format: "a byte for each cell's walls",
      lines: { from: 0, to: 0 },
      setAside: 0,
    },
  );
}
