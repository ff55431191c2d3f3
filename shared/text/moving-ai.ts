import type { Choices } from '../formats/reading';
import { NotAMaze, type Role } from '../formats/reading';
import { hasSymbol, type Parsed } from '../formats/symbol-grid';
import { oversizeProblem } from '../maze/size';
import { formatSize, plural } from '../maze/words';
import { keep, placeOf, type Rows, rewrite, within } from './rows';
import { symbolGridOf } from './rows-to-symbols';

const HEADER_LINES = 12;
const ROLES: Record<string, Role> = { '.': 'open', G: 'open', S: 'open', '@': 'wall', O: 'wall', T: 'wall', W: 'wall' };

/** A path may go from water to water, but neither enter it nor leave it. */
const ON_WATER: Choices = { roles: { '.': 'wall', G: 'wall', S: 'wall', W: 'open' } };

/** The maps of the Moving AI benchmarks: `type`, `height`, `width` and `map` lines, then the grid. */
export function parseMovingAi(lines: Rows): Parsed | null {
  const header = Array.from({ length: Math.min(HEADER_LINES, lines.count) }, (_, line) => lines.at(line).slice(0, 80));
  const mapLine = header.findLastIndex((line) => /^\s*map\s*$/i.test(line));
  const [rows, cols] = [/^\s*height\s+(\d+)/im, /^\s*width\s+(\d+)/im].map((field) =>
    Number(field.exec(header.join('\n'))?.[1]),
  );
  if (mapLine < 0 || !(rows > 0 && cols > 0)) return null;
  const tooLarge = oversizeProblem({ rows, cols });
  if (tooLarge) throw new NotAMaze(tooLarge);

  const body = keep(
    rewrite(within(lines, { from: mapLine + 1, to: lines.count }), (line) => line.trim()),
    Boolean,
  );
  const promised = `Its header says ${formatSize({ rows, cols })}`;
  if (body.count < rows) throw new NotAMaze(`${promised}, but it has ${plural(body.count, 'row')}.`);
  for (let row = 0; row < body.count; row++) {
    const { length } = body.at(row);
    if (row < rows === (length === cols)) continue;
    const place = `line ${body.lineOf(row) + 1}`;
    throw new NotAMaze(`${promised}, but ${place} ${row < rows ? `ends at column ${length}` : 'is one row more'}.`);
  }
  const grid = symbolGridOf(within(body, { from: 0, to: rows }), cols);
  return {
    grid,
    onWater: hasSymbol(grid, 'W') ? ON_WATER : undefined,
    format: 'a Moving AI map',
    notes: [],
    roles: ROLES,
    locate: (row, col, symbol) => placeOf(lines, body.lineOf(row), col, symbol),
    text: null,
  };
}
