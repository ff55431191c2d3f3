import type { GeneratorId } from '../../../shared/generators/registry';
import { missingEnds } from '../../../shared/maze/maze';
import type { Setup } from '../../../shared/solvers/setup';
import { playbackOf, searchProblem, solveJobOf, solveOptionsOf } from '../../state/runs/run';
import { MAX_RACED } from '../../state/settings';
import type { AppState } from '../../state/store';

/** In percent: enough loops for the solvers to find different paths. */
const LOOPS = 70;

/** Those of the chosen set-ups that suit the open maze. While it lacks an end, all have a pane to click in. */
export function runnableOf(state: Pick<AppState, 'settings' | 'doc'>): Setup[] {
  const lacksEnds = missingEnds(state.doc.maze).length > 0;
  return state.settings.compared.filter((setup) => lacksEnds || !searchProblem(state, setup)).slice(0, MAX_RACED);
}

export function compare(state: AppState): void {
  const { doc, startTask, dropOwnRun, showOwnRun } = state;
  const { progressive } = state.settings;
  const compared = runnableOf(state);
  dropOwnRun();
  if (missingEnds(doc.maze).length > 0 || compared.length === 0) return;
  void startTask('ownRun', { label: 'Comparing the solvers', doing: 'compare the solvers' }, async ({ engine }) => {
    const results = await engine('solve', solveJobOf(doc, compared, solveOptionsOf(state), true));
    showOwnRun({ kind: 'comparison', results, playback: playbackOf(doc, results) }, progressive);
  });
}

export function generateForComparing(
  { settings, generate }: AppState,
  generator: GeneratorId = settings.generator,
): void {
  void generate(generator, { loops: LOOPS, terrain: true, continuesLesson: true });
}
