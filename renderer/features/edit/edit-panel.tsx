import { BrickWall, CircleDot, Eraser, Flag, Hand, type LucideIcon, Mountain } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_COST } from '../../../shared/maze/maze';
import { useApp, useAppStore } from '../../state/context';
import type { Tool } from '../../state/edit-slice';
import { CommandButton } from '../../ui/command-button';
import { Checkbox, Slider } from '../../ui/fields';
import { SizeBox } from '../../ui/maze-fields';

const TOOLS: [Tool, string, LucideIcon][] = [
  ['wall', 'Wall', BrickWall],
  ['erase', 'Erase', Eraser],
  ['terrain', 'Terrain', Mountain],
  ['start', 'Start', CircleDot],
  ['end', 'End', Flag],
  ['pan', 'Pan', Hand],
];

export function EditPanel(): ReactNode {
  const store = useAppStore();
  const tool = useApp((state) => state.tool);
  const cost = useApp((state) => state.terrainCost);
  const canUndo = useApp((state) => state.doc.editor.canUndo);
  const canRedo = useApp((state) => state.doc.editor.canRedo);
  const showsPath = useApp((state) => Boolean(state.run || state.tasks.run));
  const { solve, reset, newBlankMaze } = store.getState();
  return (
    <>
      <section>
        <fieldset className="tools">
          <legend className="unseen">Tool</legend>
          {TOOLS.map(([id, name, Icon]) => (
            <label key={id} className="tool">
              <input type="radio" name="tool" checked={tool === id} onChange={() => store.setState({ tool: id })} />
              <Icon />
              {name}
            </label>
          ))}
        </fieldset>
        <Slider
          label="Terrain cost"
          value={cost}
          range={[2, MAX_COST, 1]}
          shown={String(cost)}
          onChange={(terrainCost) => store.setState({ terrainCost, tool: 'terrain' })}
        />
        <Checkbox
          label="Show the path as I edit"
          value={showsPath}
          onChange={(isOn) => (isOn ? solve(['astar'], 'instant') : reset())}
        />
        <div className="row">
          <CommandButton id="undo" disabled={!canUndo} />
          <CommandButton id="redo" disabled={!canRedo} />
        </div>
        <div className="row">
          <CommandButton id="save" kind="primary" />
          <CommandButton id="export" />
        </div>
      </section>
      <section>
        <div className="row">
          <SizeBox onEnter={newBlankMaze} />
          <CommandButton id="new" label="New blank" />
        </div>
        <p className="about-text">
          The size counts the border. Drag to draw, or drag S and E. The right button erases. With the keyboard: arrows,
          Space, and Shift to draw.
        </p>
      </section>
    </>
  );
}
