import type { Editor } from '../../shared/editing/editor';
import { nearestOpen } from '../../shared/editing/nearest-open';
import { geometryOf, type Point } from '../../shared/maze/geometry';
import type { GoalRule } from '../../shared/maze/maze';
import { type EndName, missingEnds, NOWHERE, OPEN, WALL } from '../../shared/maze/maze';
import { isUnsaved } from './doc-slice';
import type { Slice } from './store';

export interface EditSlice {
  /** These three add to the stroke under way, or begin one. */
  paint(from: Point, to: Point, value: number): void;
  /** Returns what the wall is now. */
  toggleWall(near: Point): number;
  /** Of several ends, it moves the one nearest to where the drag began. */
  moveEnd(name: EndName, to: Point, began?: Point): void;
  swapEnds(): void;
  toggleGoal(at: Point): void;
  setGoalRule(goals: GoalRule): void;
  finishStroke(): void;
  cancelStroke(): void;
  /** Puts the start or the end, if one is missing, on the nearest open square. */
  placeMissingEnd(near: Point): void;
  /** Moves both ends to open nodes, as a way of looking at the maze and not as an edit to be saved. */
  placeEnds(start: number, end: number): void;
  undo(): void;
  redo(): void;
}

export const editSlice: Slice<EditSlice> = (set, get) => {
  const nodeAt = ({ x, y }: Point): number => geometryOf(get().doc.maze).nodeAt(x, y);

  function edit(change: (editor: Editor) => void, isHistory: boolean = false): void {
    const { editor } = get().doc;
    const before = editor.changeCount;
    change(editor);
    if (editor.changeCount === before) return;
    // A maze on its way would replace this edit without a question.
    get().cancel('maze');
    const { revision, swapped } = get();
    set({ revision: revision + 1, reviewing: null, notice: null });
    // As after any new edit, there is then nothing to redo.
    if (swapped?.by === 'redo' && !isHistory) set({ swapped: null });
    get().refreshAnswer();
    get().mazeChanged();
  }

  /** The versions of a picture that differ only in where its ends were shown. */
  const asOpened = new WeakSet<object>();

  /** An edit that does not by itself leave anything to save. */
  function editUnnoticed(change: (editor: Editor) => void, endsStroke: boolean = true): void {
    const [wasSaved, before] = [!isUnsaved(get()), get().doc.editor.version];
    edit(change);
    const { doc } = get();
    if (endsStroke) doc.editor.finishStroke();
    if (!wasSaved) return;
    if (!doc.home) asOpened.add(before).add(doc.editor.version);
    set({ doc: { ...doc, savedVersion: doc.editor.version } });
  }

  /** Showing a picture's ends is part of opening it, until it has a file of its own. */
  function editEnds(change: (editor: Editor) => void): void {
    const { reading, home } = get().doc;
    if (reading?.picture && !home) editUnnoticed(change, false);
    else edit(change);
  }

  /** Past the last edit lies the maze that an Open replaced, or the one whose opening was undone. */
  async function step(way: 'undo' | 'redo', hasEdit: boolean): Promise<void> {
    const { swapped } = get();
    // Strokes that were undone before the other maze was opened are not redone.
    const isAtOpening = swapped?.by === 'redo' && swapped.from === get().doc.editor.version;
    if (swapped?.by === way && (!hasEdit || isAtOpening)) {
      // The maze that goes is kept only until the next one comes, which asks nothing about it.
      if (isUnsaved(get()) && !((await get().mayDiscard()) && get().swapped === swapped)) return;
      get().cancel('maze', 'search');
      const { doc } = get();
      get().show(
        swapped.doc,
        way === 'undo' ? { doc, by: 'redo', from: swapped.doc.editor.version } : { doc, by: 'undo' },
      );
      return;
    }
    edit((editor) => editor[way](), true);
    const { doc } = get();
    if (!doc.home && asOpened.has(doc.editor.version)) set({ doc: { ...doc, savedVersion: doc.editor.version } });
  }

  return {
    paint(from, to, value) {
      const { doc } = get();
      if (value > OPEN && !doc.hasTerrain) set({ doc: { ...doc, hasTerrain: true } });
      edit((editor) => editor.paint(from, to, value));
    },

    toggleWall(near) {
      let value = WALL;
      edit((editor) => {
        value = editor.toggleWall(near);
      });
      return value;
    },

    moveEnd(name, to, began = to) {
      const grabbed = nodeAt(began);
      const { maze, reading } = get().doc;
      // On a picture an end keeps to the corridors, where elsewhere it opens the wall that it is put on.
      const node = reading?.picture && nodeAt(to) !== maze[name] ? nearestOpen(maze, to) : nodeAt(to);
      editEnds((editor) => editor.moveEnd(name, node, grabbed === NOWHERE ? undefined : grabbed));
    },

    swapEnds() {
      const { start, end } = get().doc.maze;
      editEnds((editor) => editor.placeEnds(end, start));
      get().finishStroke();
    },

    toggleGoal: (at) => edit((editor) => editor.toggleGoal(nodeAt(at))),

    setGoalRule: (goals) => edit((editor) => editor.setGoalRule(goals)),
    finishStroke: () => get().doc.editor.finishStroke(),
    cancelStroke: () => edit((editor) => editor.cancelStroke()),

    placeMissingEnd(near) {
      const { maze, reading } = get().doc;
      const [name] = missingEnds(maze);
      const under = nodeAt(near);
      if (!name || (under === NOWHERE && !reading?.picture)) return;
      const nearest = nearestOpen(maze, near);
      editEnds((editor) => editor.moveEnd(name, nearest === NOWHERE ? under : nearest));
      get().finishStroke();
    },

    placeEnds: (start, end) => editUnnoticed((editor) => editor.placeEnds(start, end)),

    undo: () => step('undo', get().doc.editor.canUndo),
    redo: () => step('redo', get().doc.editor.canRedo),
  };
};
