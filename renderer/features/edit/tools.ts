import { create } from 'zustand';
import type { Point } from '../../../shared/maze/geometry';
import { type EndName, isGrid, OPEN, WALL } from '../../../shared/maze/maze';
import type { Drag, MazeInput } from '../../state/mode';
import type { AppState } from '../../state/store';

export type Tool = 'wall' | 'erase' | 'terrain' | EndName | 'goals' | 'pan';

export const useTools = create<{ tool: Tool; terrainCost: number }>(() => ({ tool: 'wall', terrainCost: 5 }));

const END_KEYS: Record<string, Tool> = { S: 'start', E: 'end', 'Shift+S': 'start', 'Shift+E': 'end', G: 'goals' };

/** On a picture's corridors, one square is too fine a pen to mend anything with. */
function strokesOf({ doc }: AppState, from: Point, to: Point): [Point, Point][] {
  const reach = Math.floor((doc.reading?.picture?.corridor ?? 1) / 4);
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return offsets.flatMap((x) =>
    offsets.map((y): [Point, Point] => [
      { x: from.x + x, y: from.y + y },
      { x: to.x + x, y: to.y + y },
    ]),
  );
}

function dragOf(state: AppState, tool: Exclude<Tool, 'goals'>, began: Point): Drag | null {
  const { paint, moveEnd } = state;
  if (tool === 'pan') return null;
  if (tool === 'start' || tool === 'end') return (_from, to) => moveEnd(tool, to, began);
  const value = { wall: WALL, erase: OPEN, terrain: useTools.getState().terrainCost }[tool];
  return (from, to) => {
    for (const stroke of strokesOf(state, from, to)) paint(...stroke, value);
  };
}

export const toolInput: MazeInput = {
  press(state, { point, isRightButton, end }) {
    const chosen = useTools.getState().tool;
    if (chosen === 'pan') return null;
    const tool = isRightButton ? 'erase' : chosen === 'goals' && end !== 'start' ? chosen : (end ?? chosen);
    if (tool === 'goals') {
      state.toggleGoal(point);
      return () => {};
    }
    // Between cells a click turns a wall on or off, and a drag goes on doing the same.
    if (tool === 'wall' && !isGrid(state.doc.maze))
      return dragOf(state, state.toggleWall(point) === WALL ? 'wall' : 'erase', point);
    const drag = dragOf(state, tool, point);
    // An end that is grabbed stays put until it is dragged.
    if (tool !== end) drag?.(point, point);
    return drag;
  },

  key(state, { shortcut, from, to }) {
    const isLine = shortcut.startsWith('Shift+Arrow');
    const usesTool = isLine || shortcut === 'Space' || shortcut === 'Enter';
    const tool = usesTool ? useTools.getState().tool : (END_KEYS[shortcut] ?? 'pan');
    const drag = tool === 'goals' ? () => state.toggleGoal(to) : dragOf(state, tool, from);
    if (!drag) return false;
    drag(from, to);
    if (!isLine) state.finishStroke();
    return true;
  },
};
