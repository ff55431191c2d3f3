import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MOVES_LABEL } from '../../formats/alphabet';
import type { Graph } from '../../maze/graph';
import type { Maze } from '../../maze/maze';
import { NOT_DAT } from '../../text/dat';
import { type AnswerKind, type Passage, Unreadable } from '../listing';
import { readLists } from './lists';
import { readStars } from './stars';
import { readStepTable } from './step-table';
import { readTrace } from './trace';

export const MAX_ANSWER_BYTES = 50_000_000;

/** A list this short, beside one several times as long, is a remark such as "S to E". */
const [MOST_IN_A_REMARK, TIMES_AS_LONG] = [3, 2];

/** Such as Python's `{(1, 1): None, (1, 2): (1, 1)}`. It holds all that a search found, and is no list of either kind. */
const PARENTS = /\{\s*(?:\(\d+, ?\d+\) ?[:=]>? ?(?:\(\d+, ?\d+\)|None|null|nil),?\s*){2}[^{}]*\}/g;

const lengthOf = ({ listings }: Passage): number => Math.max(...listings.map(({ pairs }) => pairs.length / 2));

/** The passages of an answer that are of the kind that was set. Throws `Unreadable` if there are none. */
export function readAnswer(bytes: Uint8Array, kind: AnswerKind, maze: Maze, graph: Graph): Passage[] {
  if (bytes.length > MAX_ANSWER_BYTES)
    throw new Unreadable(`It is over ${MAX_ANSWER_BYTES / 1e6} MB, too long to be an answer.`);
  const text = legacyHookDecode(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .normalize('NFKC');
  if (/^%PDF|^\{\\rtf|\0/.test(text)) throw new Unreadable('It is not plain text.');
  const rest = text.replace(PARENTS, (parents) => parents.replace(/[^\n]+/g, ''));
  const all = passagesOf(rest, maze, graph).filter(({ listings }) => listings.length > 0);
  if (all.length === 0 && rest !== text) throw new Unreadable("It gives each square's parent, and no list of squares.");
  if (all.length === 0) throw new Unreadable('It holds no maze with *, no coordinates and no moves.');

  const fitting = all.filter(
    (passage) => (passage.kind ?? kind) === kind && (kind === 'path' || passage.listings[0].axes !== 'exact'),
  );
  if (fitting.length === 0)
    throw new Unreadable(
      kind === 'path' ? 'It lists visits, and a path was set.' : 'It gives a path, and the visits were set.',
    );
  const longest = Math.max(...fitting.map(lengthOf));
  return fitting.filter(
    (passage) => lengthOf(passage) > MOST_IN_A_REMARK || TIMES_AS_LONG * lengthOf(passage) > longest,
  );
}

function passagesOf(text: string, maze: Maze, graph: Graph): Passage[] {
  // Our own solved text spells its moves where terrain hides some of its stars.
  const spelt = text.lastIndexOf(MOVES_LABEL);
  if (spelt >= 0) return readLists(text.slice(spelt + MOVES_LABEL.length), maze, graph.hasDiagonals);
  const tabled = tablePassagesOf(text, maze, graph, true) ?? readTrace(text);
  if (tabled) return tabled;
  const lists = isDrawingOf(maze, text) ? [] : readLists(text, maze, graph.hasDiagonals);
  const passages = [...readStars(text, maze, graph, lists.length === 0), ...lists];
  return passages.length > 0 ? passages : (tablePassagesOf(text, maze, graph, false) ?? []);
}

/** A table, and any path that is given with it. Then the table is of the visits. */
function tablePassagesOf(text: string, maze: Maze, graph: Graph, needsClaims: boolean): Passage[] | null {
  const found = readStepTable(text, needsClaims);
  if (!found) return null;
  // Alone, a "Solution" may be of either kind. Beside a table it is the path.
  const pathsIn = (part: string): Passage[] =>
    readLists(part.replace(/^ *(solution|answer|moves) *:/gim, 'Path:'), maze, graph.hasDiagonals).filter(
      ({ kind }) => kind === 'path',
    );
  const paths = pathsIn(found.below);
  try {
    paths.unshift(...pathsIn(found.above).filter((path) => lengthOf(path) > MOST_IN_A_REMARK));
  } catch (error) {
    // What stands above a table is usually its title.
    if (!(error instanceof Unreadable)) throw error;
  }
  return [paths.length > 0 ? { ...found.table, kind: 'visits' } : found.table, ...paths];
}

/** In a drawing with few walls, the S and the E could pass for south and east. */
function isDrawingOf({ rows, cols }: Maze, text: string): boolean {
  if (!text.includes('*') || NOT_DAT.test(text)) return false;
  const lines = text.trimEnd().split('\n');
  return lines.length === rows && lines.some(({ length }) => length === cols);
}
