import { type ReactNode, useState } from 'react';
import { EXPORT_FORMATS, formatProblem } from '../../../shared/export/formats';
import { missingEnds } from '../../../shared/maze/maze';
import { useApp, useAppStore, useField } from '../../state/context';
import { DialogFrame } from '../../ui/dialog-frame';
import { Checkbox, type Options, optionsOf, Picker } from '../../ui/fields';
import { WALL_STYLES } from '../../ui/maze-fields';
import { canShowSolution, exportMaze, type Format, storedFormat } from './export-actions';
import { ExportPreview } from './export-preview';

export function ExportDialog(): ReactNode {
  const store = useAppStore();
  const { maze, reading } = useApp((state) => state.doc);
  const hasEnds = missingEnds(maze).length === 0;
  const hasAnswer = Boolean(reading?.picture) && hasEnds;
  const [format, setFormat] = useState<Format>(hasAnswer ? 'answer' : storedFormat(store.getState()));
  const style = useField('exportStyle');
  const solution = useField('exportSolution');
  const formats: Options<Format> = [
    ...(hasAnswer ? [['answer', 'The picture, with its answer'] as const] : []),
    ...optionsOf(EXPORT_FORMATS).filter(([each]) => !formatProblem(maze, each)),
  ];
  function choose(chosen: Format): void {
    setFormat(chosen);
    if (chosen !== 'answer') store.getState().choose({ exportFormat: chosen });
  }
  const hasWalls = maze.shape === 'square' && (format === 'png' || format === 'svg');
  const maySolve = hasEnds && canShowSolution(format);
  return (
    <DialogFrame
      title="Export the maze"
      isWide
      actions={[{ label: 'Export', run: () => exportMaze(store.getState(), format) }]}
    >
      <div className="with-preview">
        <div className="choices">
          <Picker label="Format" value={format} onChange={choose} options={formats} />
          {hasWalls && <Picker label="Walls" {...style} options={WALL_STYLES} />}
          {maySolve && format !== 'answer' && <Checkbox label="With the solution" {...solution} />}
        </div>
        <ExportPreview format={format} version={[style.value, solution.value].join()} />
      </div>
    </DialogFrame>
  );
}
