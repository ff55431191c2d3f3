import type { ReactNode } from 'react';
import { formatSize } from '../../../shared/maze/words';
import type { Command } from '../../state/command';
import { newDoc } from '../../state/doc-slice';
import type { Mode } from '../../state/mode';
import { MazeStage } from '../../ui/stage/maze-stage';
import { EditPanel } from './edit-panel';
import { toolInput, useTools } from './tools';

const NEW_BLANK: Command = {
  label: 'New Blank Maze',
  menu: 'File',
  group: -1,
  keys: ['CmdOrCtrl+N'],
  isInMoreMenu: true,
  async run({ typedSize, replaceMaze, show, openMode }) {
    const size = typedSize();
    if (!size) return;
    await replaceMaze({ label: `Making ${formatSize(size)}`, doing: 'make the maze' }, async ({ engine }) => {
      const doc = newDoc(await engine('blank', size), { name: 'Untitled', origin: 'blank' });
      openMode(editMode);
      show(doc);
    });
  },
};

function EditStage(): ReactNode {
  return <MazeStage isDrawing={useTools(({ tool }) => tool !== 'pan')} />;
}

export const editMode: Mode = {
  name: 'Edit',
  Stage: EditStage,
  Panel: () => <EditPanel newBlank={NEW_BLANK} />,
  commands: [NEW_BLANK],
  showsMaze: true,
  sizeBox: 'cells',
  editsWalls: true,
  input: toolInput,
};
