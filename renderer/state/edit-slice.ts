import type { Editor } from '../../shared/editing/editor';
import { nearestOpen } from '../../shared/editing/nearest-open';
import { contains, type EndName, missingEnds, OPEN, type Position } from '../../shared/maze/maze';
import type { Slice } from './store';

export interface EditSlice {
  /** These two add to the stroke under way, or begin one. */
  paint(from: Position, to: Position, value: number): void;
  moveEnd(name: EndName, to: Position): void;
  finishStroke(): void;
  /** Puts the start or the end, if one is missing, on the nearest open square. */
  placeMissingEnd(near: Position): void;
  undo(): void;
  redo(): void;
}

export const editSlice: Slice<EditSlice> = (set, get) => {
  function edit(change: (editor: Editor) => void): void {
    const { editor } = get().doc;
    const before = editor.changeCount;
    change(editor);
    if (editor.changeCount === before) return;
    // A maze on its way would replace this edit without a question.
    get().cancel('maze');
    set({ revision: get().revision + 1, reviewing: null, notice: null });
    get().mazeChanged();
  }

  return {
    paint(from, to, value) {
      const { doc } = get();
      if (value > OPEN && !doc.hasTerrain) set({ doc: { ...doc, hasTerrain: true } });
      edit((editor) => editor.paint(from, to, value));
    },

    moveEnd: (name, to) => edit((editor) => editor.moveEnd(name, to)),
    finishStroke: () => get().doc.editor.finishStroke(),

    placeMissingEnd(near) {
      const { maze } = get().doc;
      const [name] = missingEnds(maze);
      if (!name || !contains(maze, near)) return;
      get().moveEnd(name, nearestOpen(maze, near) ?? near);
      get().finishStroke();
    },

    undo: () => edit((editor) => editor.undo()),
    redo: () => edit((editor) => editor.redo()),
  };
};
