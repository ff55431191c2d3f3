import type { ReactNode } from 'react';
import { missingEnds } from '../../../shared/maze/maze';
import { useApp, useAppStore, useField } from '../../state/context';
import { DialogFrame } from '../../ui/dialog-frame';
import { Checkbox, type Options, Picker } from '../../ui/fields';
import { WALL_STYLES } from '../../ui/maze-fields';
import type { ExportFormat } from '../../worker/jobs';
import { exportMaze } from './export-actions';

const FORMATS: Options<ExportFormat> = [
  ['png', 'PNG picture'],
  ['svg', 'SVG drawing'],
  ['txt', 'Text'],
];

export function ExportDialog(): ReactNode {
  const store = useAppStore();
  const hasEnds = useApp((state) => missingEnds(state.doc.maze).length === 0);
  const format = useField('exportFormat');
  const style = useField('exportStyle');
  const solution = useField('exportSolution');
  return (
    <DialogFrame title="Export the maze" actions={[{ label: 'Export', run: () => exportMaze(store.getState()) }]}>
      <div className="row">
        <Picker label="Format" {...format} options={FORMATS} />
        <Picker label="Walls" {...style} options={WALL_STYLES} disabled={format.value === 'txt'} />
      </div>
      <Checkbox label="With the solution" {...solution} value={solution.value && hasEnds} disabled={!hasEnds} />
    </DialogFrame>
  );
}
