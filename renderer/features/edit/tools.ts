import { create } from 'zustand';
import { type EndName, OPEN, WALL } from '../../../shared/maze/maze';
import type { Drag, MazeInput } from '../../state/mode';
import type { AppState } from '../../state/store';

export type Tool = 'wall' | 'erase' | 'terrain' | EndName | 'pan';

export const useTools = create<{ tool: Tool; terrainCost: number }>(() => ({ tool: 'wall', terrainCost: 5 }));

const END_KEYS: Record<string, Tool> = { S: 'start', E: 'end', 'Shift+S': 'start', 'Shift+E': 'end' };

function dragOf({ paint, moveEnd }: AppState, tool: Tool): Drag | null {
  if (tool === 'pan') return null;
  if (tool === 'start' || tool === 'end') return (_from, to) => moveEnd(tool, to);
  const value = { wall: WALL, erase: OPEN, terrain: useTools.getState().terrainCost }[tool];
  return (from, to) => paint(from, to, value);
}

export const toolInput: MazeInput = {
  press(state, { position, isRightButton, end }) {
    const chosen = useTools.getState().tool;
    if (chosen === 'pan') return null;
    const tool = isRightButton ? 'erase' : (end ?? chosen);
    const drag = dragOf(state, tool);
    // An end that is grabbed stays put until it is dragged.
    if (tool !== end) drag?.(position, position);
    return drag;
  },

  key(state, { shortcut, from, to }) {
    const isLine = shortcut.startsWith('Shift+Arrow');
    const usesTool = isLine || shortcut === 'Space' || shortcut === 'Enter';
    const drag = dragOf(state, usesTool ? useTools.getState().tool : (END_KEYS[shortcut] ?? 'pan'));
    if (!drag) return false;
    drag(from, to);
    if (!isLine) state.finishStroke();
    return true;
  },
};
