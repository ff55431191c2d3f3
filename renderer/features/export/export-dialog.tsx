import { type ReactNode, useMemo, useState } from 'react';
import { EXPORT_FORMAT_IDS, EXPORT_FORMATS, formatProblem, suitsShape } from '../../../shared/exporting/formats';
import { missingEnds } from '../../../shared/maze/maze';
import { useApp, useAppStore, useField } from '../../state/context';
import { ExportFrame } from '../../ui/export-frame';
import { Checkbox, type Options, Picker, problemOf } from '../../ui/fields';
import { canShowSolution, exportedMaze, type Format, storedFormat } from './export-actions';
import { ExportPreview, usePreview } from './export-preview';
import { PictureFields, pictureOptionsOf } from './picture-fields';

export function ExportDialog(): ReactNode {
  const store = useAppStore();
  const { maze, reading } = useApp((state) => state.doc);
  const hasEnds = missingEnds(maze).length === 0;
  const hasAnswer = Boolean(reading?.picture) && hasEnds;
  const [picked, setFormat] = useState<Format | null>(null);
  const style = useField('exportStyle');
  const solution = useField('exportSolution');
  const formats: Options<Format> = [
    ...(hasAnswer ? [['answer', 'The picture, with its answer'] as const] : []),
    ...EXPORT_FORMAT_IDS.filter((id) => suitsShape(maze, id)).map((id) => [id, EXPORT_FORMATS[id].name] as const),
  ];
  // Another maze may arrive while the dialog is open.
  const format =
    formats.find(([each]) => each === picked)?.[0] ?? (hasAnswer ? 'answer' : storedFormat(store.getState()));
  function choose(chosen: Format): void {
    setFormat(chosen);
    if (chosen !== 'answer') store.getState().choose({ exportFormat: chosen });
  }
  const picture = pictureOptionsOf(
    useApp((state) => state.settings),
    maze,
    format,
  );
  const maySolve = hasEnds && canShowSolution(format);
  const choices = JSON.stringify([format, picture, solution.value]);
  const refusal = useMemo(
    () => (format === 'answer' ? null : formatProblem(maze, format, style.value)),
    [maze, format, style.value],
  );
  const { preview, file } = usePreview(refusal || 'problem' in picture ? null : format, choices);
  return (
    <ExportFrame
      title="Export the maze"
      isWide
      problem={refusal ?? problemOf(picture) ?? problemOf(preview) ?? null}
      choices={choices}
      make={(tools) => exportedMaze(store.getState(), format, tools, file.current)}
    >
      <div className="with-preview">
        <div className="choices">
          <Picker label="Format" value={format} onChange={choose} options={formats} />

          {maySolve && format !== 'answer' && <Checkbox label="With the solution" {...solution} />}
          {(format === 'png' || format === 'svg') && <PictureFields maze={maze} format={format} />}
        </div>
        <ExportPreview preview={preview} />
      </div>
    </ExportFrame>
  );
}
