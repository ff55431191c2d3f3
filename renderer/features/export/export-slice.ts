import { pathAsCoordinates } from '../../../shared/export/coordinates';
import { safeName, stemOf } from '../../../shared/host/file-names';
import { type Maze, missingEnds } from '../../../shared/maze/maze';
import { plural } from '../../../shared/maze/words';
import type { Slice } from '../../state/store';
import type { TaskTools } from '../../state/task-slice';

export interface ExportSlice {
  exportMaze(): Promise<void>;
  copyPath(): Promise<void>;
}

export const exportSlice: Slice<ExportSlice> = (set, get, { host }) => {
  /** The path on the screen or, with none there, the cheapest. */
  async function pathToShare(maze: Maze, { engine }: TaskTools): Promise<Int32Array> {
    const { run, tasks } = get();
    const shown = !tasks.run && run?.results[0]?.path;
    if (shown) return shown.slice();
    const [{ path }] = await engine('solve', { maze, solvers: ['astar'], settings: {}, record: false });
    if (!path) throw new Error('This maze has no path from its start to its end.');
    return path;
  }

  return {
    async exportMaze() {
      const { doc, settings } = get();
      const { exportFormat: format, exportStyle: style } = settings;
      const isSolved = settings.exportSolution && missingEnds(doc.maze).length === 0;
      set({ dialog: null });
      await get().startTask('export', { label: 'Exporting', doing: 'export the maze' }, async (tools) => {
        const path = isSolved ? await pathToShare(doc.maze, tools) : null;
        const bytes = await tools.engine('export', { maze: doc.maze, path, style, format });
        const name = safeName(`${stemOf(doc.name)}${isSolved ? ' solved' : ''}`, format);
        await get().exportFile(name, (file) => host.write(file, bytes));
      });
    },

    async copyPath() {
      const { maze } = get().doc;
      await get().startTask('export', { label: 'Finding the path', doing: 'copy the path' }, async (tools) => {
        const path = await pathToShare(maze, tools);
        await navigator.clipboard.writeText(pathAsCoordinates(maze, path));
        set({ notice: { kind: 'done', text: `Copied the path: ${plural(path.length, 'square')}, as (row, column)` } });
      });
    },
  };
};
