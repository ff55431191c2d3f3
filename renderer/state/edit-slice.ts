import { type EndName, OPEN, type Position, WALL } from '../../shared/maze/maze';
import type { Slice } from './store';

export type Tool = 'wall' | 'erase' | 'terrain' | EndName | 'pan';

export interface EditSlice {
  tool: Tool;
  terrainCost: number;
  /** Adds to the stroke under way, or begins one. */
  applyTool(tool: Tool, from: Position, to: Position): void;
  finishStroke(): void;
  undo(): void;
  redo(): void;
}

export const editSlice: Slice<EditSlice> = (set, get) => {
  function edit(change: () => void): void {
    const { editor } = get().doc;
    const before = editor.changeCount;
    change();
    if (editor.changeCount === before) return;
    // A maze on its way would replace this edit without a question.
    get().cancel('maze', 'frontier', 'pointer');
    set({ revision: get().revision + 1, reviewing: null, notice: null });
    get().followEdit();
  }

  return {
    tool: 'wall',
    terrainCost: 5,

    applyTool(tool, from, to) {
      const { doc, terrainCost } = get();
      if (tool === 'pan') return;
      if (tool === 'terrain' && !doc.hasTerrain) set({ doc: { ...doc, hasTerrain: true } });
      edit(() => {
        if (tool === 'start' || tool === 'end') doc.editor.moveEnd(tool, to);
        else doc.editor.paint(from, to, { wall: WALL, erase: OPEN, terrain: terrainCost }[tool]);
      });
    },

    finishStroke: () => get().doc.editor.finishStroke(),
    undo: () => edit(() => get().doc.editor.undo()),
    redo: () => edit(() => get().doc.editor.redo()),
  };
};
