import copyToClipboard from 'copy-to-clipboard';
import { pathAsCoordinates } from '../../../shared/export/coordinates';
import { safeName, stemOf } from '../../../shared/host/file-names';
import { missingEnds } from '../../../shared/maze/maze';
import { plural } from '../../../shared/maze/words';
import { resultInPane, shownRun } from '../../state/runs/run';
import type { AppState } from '../../state/store';
import type { TaskTools } from '../../state/task-slice';

/** The path on the screen or, with none there, the cheapest. */
async function pathToShare(state: AppState, { engine }: TaskTools): Promise<Int32Array> {
  const run = shownRun(state);
  const shown = run && run.kind !== 'carving' && !state.tasks.search && resultInPane(run, 0)?.path;
  if (shown) return shown.slice();
  const [{ path }] = await engine('solve', { maze: state.doc.maze, solvers: ['astar'], settings: {}, record: false });
  if (!path) throw new Error('This maze has no path from its start to its end.');
  return path;
}

export async function exportMaze(state: AppState): Promise<void> {
  const { doc, settings, host } = state;
  const { exportFormat: format, exportStyle: style } = settings;
  const isSolved = settings.exportSolution && missingEnds(doc.maze).length === 0;
  state.showDialog(null);
  await state.startTask('export', { label: 'Exporting', doing: 'export the maze' }, async (tools) => {
    const path = isSolved ? await pathToShare(state, tools) : null;
    const bytes = await tools.engine('export', { maze: doc.maze, path, style, format });
    const name = safeName(`${stemOf(doc.name)}${isSolved ? ' solved' : ''}`, format);
    await state.exportFile(name, (file) => host.write(file, bytes));
  });
}

export async function copyPath(state: AppState): Promise<void> {
  await state.startTask('export', { label: 'Finding the path', doing: 'copy the path' }, async (tools) => {
    const path = await pathToShare(state, tools);
    if (!(await copyToClipboard(pathAsCoordinates(state.doc.maze, path))))
      throw new Error('The clipboard is out of reach.');
    state.tell('done', `Copied the path: ${plural(path.length, 'square')}, as (row, column)`);
  });
}
