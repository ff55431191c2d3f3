import { viewProblem } from '../../../shared/exporting/view';
import type { TableFormat } from '../../../shared/formats/table';
import { safeName, stemOf } from '../../../shared/host/file-names';
import type { Maze } from '../../../shared/maze/maze';
import { exerciseProblem } from '../../../shared/printing/exercise';
import { paperOf } from '../../../shared/printing/plan';
import type { SolverId } from '../../../shared/solvers/registry';
import { SOLVERS } from '../../../shared/solvers/registry';
import type { SolveOptions } from '../../../shared/solvers/task';
import { shotOf } from '../../canvas/shot';
import { sightOf } from '../../canvas/viewpoint';
import { searchProblem, solveOptionsOf } from '../../state/runs/run';
import type { AppState } from '../../state/store';
import type { TaskTools } from '../../state/task-slice';
import type { Exported } from '../../ui/export-frame';
import { lastShown, useStudy } from './study-state';
import { labelsOf } from './use-overrides';

/** By extension. `pdf` is the exercise. */
export type HandOut = TableFormat | 'png' | 'svg' | 'gif' | 'pdf';

export const isView = (format: string): format is 'png' | 'svg' => format === 'png' || format === 'svg';

/** The run on the screen, which keeps its seed when that box is changed. With none, the one that Run would give. */
function runOf(state: AppState): { maze: Maze; solver: SolverId; options: SolveOptions } {
  const { solver, rules, seed } = state.search?.result ?? { solver: state.settings.solver, ...solveOptionsOf(state) };
  return { maze: state.doc.maze, solver, options: { rules, seed } };
}

/** Why it cannot be made, as far as can be told without making it. */
export function handOutProblem(state: AppState, format: HandOut): string | null {
  const { doc } = state;
  if (isView(format)) return viewProblem(doc.maze, sightOf(doc).box, 'still');
  const cannotRun = searchProblem(state, runOf(state).solver);
  if (format === 'gif') return cannotRun ?? viewProblem(doc.maze, sightOf(doc).box, 'animated');
  return cannotRun ?? (format === 'pdf' ? exerciseProblem(runOf(state).solver, doc.maze) : null);
}

function make(
  state: AppState,
  format: HandOut,
  width: number,
  { engine }: TaskTools,
): Promise<Uint8Array<ArrayBuffer> | string> {
  const { doc, settings } = state;
  const run = runOf(state);
  if (format === 'pdf')
    return engine('exercise', {
      ...run,
      exercises: [{ student: '', maze: doc.maze }],
      paper: paperOf(settings.worksheet),
    });
  if (!isView(format) && format !== 'gif') return engine('stepTable', { ...run, format });

  const { box, scale } = sightOf(doc);
  const framing = { box, pixel: 1 / scale, width };
  const { layers, backdrop: _, tracing: ___, version: __, ...shot } = { ...shotOf(state, 0), ...lastShown.overrides };
  if (format === 'gif')
    return engine('exportGif', { ...run, framing, scene: { style: shot.style, labels: labelsOf(settings) } });
  // The marks are copied now, as a run may play on before the engine starts.
  return engine('exportView', {
    maze: doc.maze,
    framing,
    format,
    scene: { ...shot, marks: layers.marks?.slice() },
  });
}

/** Whose answer is on the maze in place of the search. */
export function answerInView(): string | undefined {
  const { shownMark } = useStudy.getState();
  return shownMark && (shownMark.student ?? stemOf(shownMark.name));
}

export async function handOut(state: AppState, format: HandOut, width: number, tools: TaskTools): Promise<Exported> {
  const solver = SOLVERS[runOf(state).solver].name.replace('*', '-star').replace(/ \(.*/, '');
  const whose = (isView(format) && answerInView()) || solver;
  const name = safeName(`${stemOf(state.doc.name)} ${whose}${format === 'pdf' ? ' exercise' : ''}`, format);
  return { name, content: await make(state, format, width, tools) };
}
