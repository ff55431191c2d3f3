import type { Scene } from '../../shared/drawing/scene';
import type { ExportOptions } from '../../shared/exporting/export-maze';
import { exportMaze } from '../../shared/exporting/export-maze';
import type { ExportFormat } from '../../shared/exporting/formats';
import { exportGif } from '../../shared/exporting/gif';
import type { Framing } from '../../shared/exporting/view';
import { exportView } from '../../shared/exporting/view';
import type { TableFormat } from '../../shared/formats/table';
import { formatTable } from '../../shared/formats/table';
import { stepTable } from '../../shared/inspecting/step-table';
import type { Maze } from '../../shared/maze/maze';
import type { OnProgress } from '../../shared/recording/board';
import type { RunInput } from './jobs';
import { MARKING_JOBS } from './marking-jobs';
import { workerPlatform } from './platform';

interface ViewInput {
  maze: Maze;
  scene: Omit<Scene, 'maze'>;
  framing: Framing;
}

/** Exporting and marking. Their libraries would slow the start, so they have a worker of their own. */
export const TOOL_JOBS = {
  export: ({ maze, format, ...options }: ExportOptions & { maze: Maze; format: ExportFormat }) =>
    exportMaze(maze, format, options, workerPlatform()),
  exportView: ({ maze, scene, framing, format }: ViewInput & { format: 'png' | 'svg' }) =>
    exportView({ ...scene, maze }, framing, format, workerPlatform()),
  exportGif: ({ maze, scene, framing, solver, options }: ViewInput & RunInput, onProgress: OnProgress) =>
    exportGif({ ...scene, maze }, solver, options, framing, workerPlatform(), onProgress),
  stepTable: ({ maze, solver, options, format }: RunInput & { format: TableFormat }) =>
    formatTable(stepTable(solver, maze, options), format),
  ...MARKING_JOBS,
};
