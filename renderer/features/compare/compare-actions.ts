import type { GeneratorId } from '../../../shared/generators/registry';
import { missingEnds } from '../../../shared/maze/maze';
import { playbackOf, solveJobOf, solveOptionsOf } from '../../state/runs/run';
import type { AppState } from '../../state/store';

/** In percent: enough loops for the solvers to find different paths. */
const LOOPS = 70;

export function compare(state: AppState): void {
  const { doc, startTask, dropOwnRun, showOwnRun } = state;
  const { compared, progressive } = state.settings;
  dropOwnRun();
  if (missingEnds(doc.maze).length > 0) return;
  void startTask('ownRun', { label: 'Comparing the solvers', doing: 'compare the solvers' }, async ({ engine }) => {
    const results = await engine('solve', solveJobOf(doc, compared, solveOptionsOf(state), true));
    showOwnRun({ kind: 'comparison', results, playback: playbackOf(doc, results) }, progressive);
  });
}

export function generateForComparing(
  { settings, generate }: AppState,
  generator: GeneratorId = settings.generator,
): void {
  void generate(generator, { loops: LOOPS, terrain: true });
}
