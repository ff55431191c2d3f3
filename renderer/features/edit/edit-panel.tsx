import { BrickWall, CircleDot, Eraser, Flag, Hand, MapPinPlus, Mountain } from 'lucide-react';
import type { ReactNode } from 'react';
import { isGrid, MAX_COST } from '../../../shared/maze/maze';
import { type Command, runCommand } from '../../state/command';
import { EDIT_COMMANDS } from '../../state/commands/edit-commands';
import { FILE_COMMANDS } from '../../state/commands/file-commands';
import { useApp, useAppStore } from '../../state/context';
import { CommandButton } from '../../ui/command-button';
import { ExportButton } from '../../ui/export-button';
import { Checkbox, optionsOf, Slider, Tools } from '../../ui/fields';
import { GoalRuleChoice } from '../../ui/goal-rule-choice';
import { SizeBox } from '../../ui/maze-fields';
import { type Tool, useTools } from './tools';

const NAMES: Record<Tool, string> = {
  wall: 'Wall',
  erase: 'Erase',
  terrain: 'Terrain',
  pan: 'Pan',
  start: 'Start',
  end: 'End',
  goals: 'More ends',
};
const ICONS = {
  wall: BrickWall,
  erase: Eraser,
  terrain: Mountain,
  start: CircleDot,
  end: Flag,
  goals: MapPinPlus,
  pan: Hand,
};

export function EditPanel({ newBlank }: { newBlank: Command }): ReactNode {
  const store = useAppStore();
  const { tool, terrainCost: cost } = useTools();
  const hasBlocks = useApp((state) => isGrid(state.doc.maze));
  const canUndo = useApp((state) => state.doc.editor.canUndo || state.swapped?.by === 'undo');
  const canRedo = useApp((state) => state.doc.editor.canRedo || state.swapped?.by === 'redo');
  const showsPath = useApp((state) => Boolean(state.search || state.tasks.search));
  const { solve, reset } = store.getState();
  return (
    <>
      <section>
        <Tools
          label="Tool"
          value={tool}
          onChange={(chosen) => useTools.setState({ tool: chosen })}
          options={optionsOf(NAMES)}
          icons={ICONS}
        />
        <GoalRuleChoice />
        <Slider
          label="Terrain cost"
          value={cost}
          range={[2, MAX_COST, 1]}
          shown={String(cost)}
          onChange={(terrainCost) => useTools.setState({ terrainCost, tool: 'terrain' })}
        />
        <Checkbox
          label="Show the path as I edit"
          value={showsPath}
          onChange={(isOn) => (isOn ? solve('astar', 'result') : reset())}
        />
        <div className="row main">
          <CommandButton command={EDIT_COMMANDS.undo} disabled={!canUndo} />
          <CommandButton command={EDIT_COMMANDS.redo} disabled={!canRedo} />
        </div>
        <div className="row">
          <CommandButton command={FILE_COMMANDS.save} kind="primary" />
          <ExportButton />
        </div>
      </section>
      <section>
        <div className="row">
          <SizeBox onEnter={() => runCommand(newBlank, store)} />
          <CommandButton command={newBlank} label="New blank" />
        </div>
        <p className="about-text">
          {tool === 'goals'
            ? 'Click to add an end or to take one away'
            : hasBlocks
              ? 'Drag to draw'
              : 'Click a wall to open or close it'}
          , or drag S and E.
          <span className="not-by-touch">
            {' '}
            The right button erases. With the keyboard: arrows, Space, and Shift to draw.
          </span>
        </p>
      </section>
    </>
  );
}
