import { pathAsCoordinates } from '../../../shared/exporting/coordinates';
import type { ExportFormat } from '../../../shared/exporting/formats';
import { EXPORT_FORMATS, suitsShape, TILES_FILE } from '../../../shared/exporting/formats';
import { safeName } from '../../../shared/host/file-names';
import { type Bytes, missingEnds } from '../../../shared/maze/maze';
import { plural } from '../../../shared/maze/words';
import { DEFAULT_RULES } from '../../../shared/solvers/rules';
import { mendsOf } from '../../canvas/mends';
import { copyText } from '../../host/clipboard';
import { decodeIfSvg } from '../../host/svg';
import { fileStemOf } from '../../state/doc-slice';
import { recipeOf } from '../../state/recipe';
import { resultInPane, shownRun, solveJobOf } from '../../state/runs/run';
import type { AppState } from '../../state/store';
import type { TaskTools } from '../../state/task-slice';
import type { Exported } from '../../ui/export-frame';
import type { Solved } from '../../worker/jobs';
import { pictureOptionsOf } from './picture-fields';

/** `answer` is the picture that the maze was read from, with the path drawn on it. */
export type Format = ExportFormat | 'answer';

/** The result on the screen or, with none there, the cheapest path. */
async function resultToShare(state: AppState, { engine }: TaskTools): Promise<Solved & { path: Int32Array }> {
  const run = shownRun(state);
  const shown = run && run.kind !== 'replay' && !state.tasks.search ? resultInPane(run, 0) : undefined;
  const result = shown?.path
    ? shown
    : (await engine('solve', solveJobOf(state.doc, ['astar'], { rules: DEFAULT_RULES, seed: 1 }, false)))[0];
  if (!result.path) throw new Error('This maze has no path from its start to its end.');
  return { ...result, path: result.path };
}

export function storedFormat({ settings, doc }: AppState): ExportFormat {
  return suitsShape(doc.maze, settings.exportFormat) ? settings.exportFormat : 'png';
}

export function canShowSolution(format: Format): boolean {
  return format === 'answer' || Boolean(EXPORT_FORMATS[format].showsPath);
}

export function extensionFor(format: Format): string {
  return format === 'answer' ? 'png' : EXPORT_FORMATS[format].extension;
}

function isSolved({ settings, doc }: AppState, format: Format): boolean {
  return (
    canShowSolution(format) && (format === 'answer' || settings.exportSolution) && missingEnds(doc.maze).length === 0
  );
}

export async function exportedBytes(state: AppState, format: Format, tools: TaskTools): Promise<Bytes> {
  const { maze, source, reading } = state.doc;
  if (format !== 'answer') {
    const path = isSolved(state, format) ? (await resultToShare(state, tools)).path : null;
    const picture = pictureOptionsOf(state.settings, maze, format);
    if ('problem' in picture) throw new Error(picture.problem);
    return tools.engine('export', { ...picture.options, maze, path, format });
  }
  const { route: line } = await resultToShare(state, tools);
  if (!line || !source || !('bytes' in source) || !reading?.placement)
    throw new Error('The path is too long to draw on the picture.');
  const picture = { bytes: source.bytes, decoded: await decodeIfSvg(source.bytes) };
  return tools.engine('answerOnPicture', {
    ...picture,
    line,
    placement: reading.placement,
    corridor: reading.picture?.corridor ?? 1,
    mends: mendsOf(state.doc),
  });
}

/** `begun` is the same file, if it is being made already. */
export async function exportedMaze(
  state: AppState,
  format: Format,
  tools: TaskTools,
  begun?: Promise<Bytes> | null,
): Promise<Exported> {
  // Until it is saved, every maze of one generator has the same name, and the seed pairs a puzzle with its key.
  const seed = state.doc.home ? undefined : recipeOf(state.doc)?.seed;
  const name = safeName(
    `${fileStemOf(state.doc)}${seed === undefined ? '' : ` ${seed}`}${isSolved(state, format) ? ' solved' : ''}`,
    extensionFor(format),
  );
  // A change of the choices cancels the preview, but not the export that was asked for.
  const content = (await begun?.catch(() => null)) ?? (await exportedBytes(state, format, tools));
  tools.signal.throwIfAborted();
  return { name: format === 'tiles' ? TILES_FILE : name, content };
}

export async function copyPath(state: AppState): Promise<void> {
  await state.startTask('export', { label: 'Finding the path', doing: 'copy the path' }, async (tools) => {
    const { path } = await resultToShare(state, tools);
    await copyText(pathAsCoordinates(state.doc.maze, path));
    state.tell('done', `Copied the path: ${plural(path.length, 'square')}, as (row, column)`);
  });
}
