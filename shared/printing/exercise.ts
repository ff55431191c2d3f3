import { type Box, boxOf, type Item, placed, stroke, text } from '../drawing/drawing';
import { coordinates } from '../drawing/labels';
import { routeOf } from '../drawing/route';
import { groundOf, overlayOf, type Scene, wallsOf } from '../drawing/scene';
import { PRINTED } from '../drawing/theme';
import { INCH } from '../drawing/units';
import type { Table } from '../formats/table';
import { stateRules } from '../inspecting/state-rules';
import { stepTable } from '../inspecting/step-table';
import type { Maze } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { formatScore, plural } from '../maze/words';
import type { Exercise } from '../puzzles/exercises';
import { SOLVERS, type SolverId } from '../solvers/registry';
import { solve } from '../solvers/solve';
import type { SolveOptions } from '../solvers/task';
import { taskOf } from '../solvers/task';
import { BLACK, fitted, fitting, type Pages, THINNEST_LINE, wrapped } from './page';
import type { Paper } from './paper';

const MAX_SIDE = 31;
const MAX_STEPS = 300;
const NARROWEST_PAPER = 5.8 * INCH;
const [MARGIN, HEAD, TYPE, LEADING, ROW] = [0.7 * INCH, 30, 9.5, 13, 21];
const COLUMN_WIDTHS: Record<string, number> = { Step: 32, Bound: 40, Square: 52, Parent: 52, g: 34, h: 34, f: 34 };
const THEME = { ...PRINTED, wall: 0x444444, path: 0xbbbbbb, terrain: 0xcccccc };

/** Why a maze cannot be set as an exercise, or null if it can. */
export function exerciseProblem(id: SolverId, maze: Pick<Maze, 'shape' | 'rows' | 'cols' | 'goals'>): string | null {
  if (SOLVERS[id].isRandom) return `${SOLVERS[id].name} chooses at random, so no key could follow the sheet.`;
  if (maze.goals === 'all') return 'An exercise is one search. Under Edit, choose to reach any goal.';
  return !SHAPES[maze.shape].isGrid || Math.max(maze.rows, maze.cols) > MAX_SIDE
    ? `An exercise needs a square maze of up to ${MAX_SIDE} a side.`
    : null;
}

/** For each exercise a sheet with its maze, the rules and a blank table. All the keys follow. */
export function exercisePages(id: SolverId, exercises: Exercise[], options: SolveOptions, paper: Paper): Pages {
  const all = exercises.map((exercise) => sectionsOf(id, exercise, options, paper));
  const pages = [...all.flatMap(({ sheet }) => sheet), ...all.flatMap(({ key }) => key)];
  return { title: titleOf(id), paper, pages: pages.map((items) => () => items) };
}

const titleOf = (id: SolverId): string => `${SOLVERS[id].name} by hand`;

function sectionsOf(
  id: SolverId,
  { student, maze }: Exercise,
  options: SolveOptions,
  paper: Paper,
): Record<'sheet' | 'key', Item[][]> {
  const problem = exerciseProblem(id, maze);
  if (problem) throw new RangeError(problem);
  if (Math.min(paper.width, paper.height) < NARROWEST_PAPER)
    throw new RangeError('An exercise needs paper of A5 or larger.');
  const table = stepTable(id, maze, options);
  if (table.rows.length > MAX_STEPS)
    throw new RangeError(`It takes ${plural(table.rows.length, 'step')}, and an exercise can have ${MAX_STEPS}.`);
  const { path, moves, cost } = solve(id, maze, options);
  const room = { left: MARGIN, top: MARGIN, right: paper.width - MARGIN, bottom: paper.height - MARGIN };

  const task =
    'Search from S to E, with a line for each step. Positions are (row, column). List the frontier in the order it will be taken.';
  const rules = [task, ...stateRules(id, taskOf(maze, options).rules, maze)];
  const result = path
    ? `The path has ${plural(moves ?? 0, 'move')} and costs ${formatScore(cost ?? 0)}.`
    : 'There is no path.';

  function section(isKey: boolean): Item[][] {
    const { left, top, right } = room;
    const slot = {
      left,
      top: top + HEAD,
      right,
      bottom: top + HEAD + Math.min(0.36 * paper.height, 34 * (maze.rows + 1)),
    };
    const lines = (isKey ? [result] : rules).flatMap((sentence) => wrapped(sentence, 0.92 * TYPE, right - left));
    const whose = isKey ? ['Answer key', student].filter(Boolean).join(': ') : student || `Name ${'_'.repeat(24)}`;
    const name = fitted(
      whose,
      10,
      0.4 * (right - left),
      student ? 2 : 1,
      { x: right, y: top + 8 },
      { align: 'right', isBold: isKey },
    );
    const head = [
      text(BLACK, 17, { x: left, y: top + 8 }, titleOf(id), { align: 'left', isBold: true }),
      ...name,
      ...mazeItems({ maze, style: 'blocks', route: isKey && path ? routeOf(maze, path) : null }, slot),
      ...lines.map((line, index) =>
        text(BLACK, TYPE, { x: left, y: slot.bottom + 18 + index * LEADING }, line, { align: 'left' }),
      ),
    ];
    const rows = isKey ? table.rows : table.rows.map((row) => row.map((cell, column) => (column === 0 ? cell : '')));
    const pages = tablePages({ head: table.head, rows }, room, slot.bottom + 22 + lines.length * LEADING, !isKey);
    // Loose sheets can be matched to their student.
    const headOf = (page: number): Item[] =>
      page === 0
        ? head
        : [text(BLACK, 10, { x: left, y: top + 8 }, `${titleOf(id)}, page ${page + 1}`, { align: 'left' }), ...name];
    return pages.map((items, page) => [...headOf(page), ...items]);
  }
  return { sheet: section(false), key: section(true) };
}

function mazeItems(scene: Scene, slot: Box): Item[] {
  const box = boxOf(scene.maze, 0.7);
  const { scale, by } = fitting(box, slot);
  const pixel = 1 / 40;
  const items = [
    ...groundOf(scene, box, THEME),
    ...wallsOf(scene, box, THEME, pixel),
    ...overlayOf(scene, box, THEME, pixel),
  ];
  const numbers = coordinates(scene.maze, box, THEME, 1 / 28);
  return placed([...items, ...numbers], scale, by);
}

/** A blank table goes on to the foot of its last page, so that its length gives nothing away. */
function tablePages({ head, rows }: Table, room: Box, firstTop: number, isBlank: boolean): Item[][] {
  const lefts = head.map(
    (_, column) => room.left + head.slice(0, column).reduce((sum, name) => sum + COLUMN_WIDTHS[name], 0),
  );
  const pages: Item[][] = [];
  let y = Number.POSITIVE_INFINITY;
  function addRow(cells: string[][], height: number, isHead: boolean): void {
    const words = cells.flatMap((lines, column) =>
      lines.filter(Boolean).map((line, index) =>
        text(BLACK, TYPE - 1, { x: lefts[column] + 4, y: y + ROW / 2 + index * LEADING }, line, {
          align: 'left',
          isBold: isHead,
        }),
      ),
    );
    const rules = [
      [room.left, y, room.right, y],
      [room.left, y + height, room.right, y + height],
      ...[...lefts, room.right].map((x) => [x, y, x, y + height]),
    ];
    pages[pages.length - 1].push(stroke(0xaaaaaa, THINNEST_LINE, rules, 'square'), ...words);
    y += height;
  }

  for (let index = 0; index < rows.length || (isBlank && y + ROW <= room.bottom); index++) {
    const cells = (rows[index] ?? [String(index + 1)]).map((cell) =>
      wrapped(cell, TYPE - 1, room.right - lefts[lefts.length - 1] - 8),
    );
    const height = ROW + (cells[cells.length - 1].length - 1) * LEADING;
    if (y + height > room.bottom) {
      y = pages.push([]) === 1 ? firstTop : room.top + HEAD;
      addRow(
        head.map((name) => [name]),
        ROW,
        true,
      );
    }
    addRow(cells, height, false);
  }
  return pages;
}
