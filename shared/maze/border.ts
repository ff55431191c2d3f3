import { type Size, squareAt } from './maze';

/** The squares of the border, once each, clockwise from the top left corner. */
export function borderOf(size: Size): Int32Array {
  const { rows, cols } = size;
  const squares = new Int32Array(Math.min(rows, cols) === 1 ? rows * cols : 2 * (rows + cols) - 4);
  let count = 0;
  for (let col = 0; col < cols; col++) squares[count++] = squareAt(size, 0, col);
  for (let row = 1; row < rows; row++) squares[count++] = squareAt(size, row, cols - 1);
  for (let col = cols - 2; col >= 0 && rows > 1; col--) squares[count++] = squareAt(size, rows - 1, col);
  for (let row = rows - 2; row > 0 && cols > 1; row--) squares[count++] = squareAt(size, row, 0);
  return squares;
}

/** How many stretches of a ring are open. */
export function gapCountOf(isOpen: boolean[]): number {
  return isOpen.filter((open, index) => open && !isOpen.at(index - 1)).length;
}
