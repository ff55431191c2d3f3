import { fill, type Item } from '../../shared/drawing/drawing';
import { LIGHT } from '../../shared/drawing/theme';
import { geometryOf } from '../../shared/maze/geometry';
import { isGrid, WALL } from '../../shared/maze/maze';
import type { Doc } from '../state/doc-slice';
import { mendedIn } from '../state/picture-slice';

const drawn = new WeakMap<object, { changeCount: number; items: Item[] }>();

/** The user's changes to the walls, painted over a picture that does not show them. */
export function mendsOf(doc: Doc): Item[] {
  const { maze, editor } = doc;
  const before = drawn.get(editor);
  if (before?.changeCount === editor.changeCount) return before.items;
  const mended = isGrid(maze) ? mendedIn(doc) : [];
  const geometry = geometryOf(maze);
  const outlinesOf = (isWall: boolean): number[][] =>
    mended.filter((square) => (maze.squares[square] === WALL) === isWall).map((square) => geometry.outlineOf(square));
  const items = [fill(LIGHT.floor, outlinesOf(false)), fill(LIGHT.wall, outlinesOf(true))];
  drawn.set(editor, { changeCount: editor.changeCount, items });
  return items;
}
