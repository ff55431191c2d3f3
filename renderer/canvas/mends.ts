import type { Item } from '../../shared/drawing/drawing';
import { mendsOver } from '../../shared/drawing/mends';
import type { Doc } from '../state/doc-slice';
import { mendedIn } from '../state/picture-slice';

const drawn = new WeakMap<object, { changeCount: number; items: Item[] }>();

/** Every frame asks, so they are drawn again only after an edit. */
export function mendsOf(doc: Doc): Item[] {
  const { maze, editor } = doc;
  const before = drawn.get(editor);
  if (before?.changeCount === editor.changeCount) return before.items;
  const items = mendsOver(maze, mendedIn(doc), doc.reading?.picture?.isInverted ?? false);
  drawn.set(editor, { changeCount: editor.changeCount, items });
  return items;
}
