import { layoutOf } from '../../../shared/book/plan';
import { safeName, stemOf } from '../../../shared/host/file-names';
import { SOLVERS } from '../../../shared/solvers/registry';
import type { TableFormat } from '../../../shared/study/table';
import { shotOf } from '../../canvas/shot';
import { sightOf } from '../../canvas/viewpoint';
import { solveOptionsOf } from '../../state/runs/run';
import type { AppState } from '../../state/store';
import type { TaskTools } from '../../state/task-slice';
import { lastShown } from './study-state';
import { labelsOf } from './use-overrides';

/** By extension. `pdf` is the exercise. */
export type HandOut = TableFormat | 'png' | 'svg' | 'gif' | 'pdf';

function make(
  state: AppState,
  format: HandOut,
  width: number,
  { engine }: TaskTools,
): Promise<Uint8Array<ArrayBuffer> | string> {
  const { doc, settings } = state;
  const run = { maze: doc.maze, solver: settings.solver, options: solveOptionsOf(state) };
  if (format === 'pdf') return engine('exercise', { ...run, paper: layoutOf(settings.worksheet).paper });
  if (format !== 'png' && format !== 'svg' && format !== 'gif') return engine('stepTable', { ...run, format });

  const { box, scale } = sightOf(doc);
  const framing = { box, pixel: 1 / scale, width };
  const { layers, heat, backdrop: _, version: __, ...shot } = { ...shotOf(state, 0), ...lastShown.overrides };
  if (format === 'gif')
    return engine('exportGif', { ...run, framing, scene: { style: shot.style, labels: labelsOf(settings) } });
  // Copies, as the engine takes the arrays that it is given.
  return engine('exportView', {
    maze: doc.maze,
    framing,
    format,
    scene: { ...shot, marks: layers.marks?.slice(), heat: heat?.slice() },
  });
}

export async function handOut(state: AppState, format: HandOut, width: number): Promise<void> {
  state.showDialog(null);
  await state.startTask('export', { label: 'Exporting', doing: 'export it' }, async (tools) => {
    const solver = SOLVERS[state.settings.solver].name.replace('*', '-star').replace(/ \(.*/, '');
    const name = safeName(`${stemOf(state.doc.name)} ${solver}${format === 'pdf' ? ' exercise' : ''}`, format);
    await state.exportFile(name, await make(state, format, width, tools));
  });
}
