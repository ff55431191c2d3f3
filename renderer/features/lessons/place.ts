// What is on show of the open maze, as plain data, and the way back to it.

import type { Place } from '../../../shared/exporting/lesson';
import { SOLVERS } from '../../../shared/solvers/registry';
import { parseSetup } from '../../../shared/solvers/setup';
import { hasTimeline, showsSearch } from '../../state/mode';
import { recipeOf } from '../../state/recipe';
import { carveAgain, shownCarving } from '../../state/runs/carving';
import { type Comparison, resultInPane, rulesOf, type Search, searchProblem, shownRun } from '../../state/runs/run';
import { wallStyleOf } from '../../state/sample';
import type { AppState } from '../../state/store';

export function placeOf(state: AppState): Place {
  const { mode, search, settings } = state;
  const { compared, showsScores, showsVisits, showsParents, showsHeat, showsAllPaths, hasFog, playLook } = settings;
  const shown = shownRun(state);
  const carving = recipeOf(state.doc) && shownCarving(state)?.playback;
  return {
    tab: mode.name,
    settings: {
      solver: search?.result.solver ?? settings.solver,
      rules: rulesOf(state),
      compared,
      walls: wallStyleOf(state),
      showsScores,
      showsVisits,
      showsParents,
      showsHeat,
      showsAllPaths,
      hasFog,
      playLook,
    },
    run: stepOf(shown?.kind === 'comparison' ? shown : search),
    carving: carving?.steps ? { step: carving.stepReached, isPlaying: carving.isPlaying } : undefined,
  };
}

export function stepOf(run: Comparison | Search | null): Place['run'] {
  const result = run && resultInPane(run, 0);
  return run && result
    ? { seed: result.seed, step: run.playback.stepReached, isPlaying: run.playback.isPlaying }
    : null;
}

/** Brings the search back at its step, whether or not the open tab shows it. */
export async function restoreSearch(getState: () => AppState, { settings: { solver }, run }: Place): Promise<void> {
  if (!run || searchProblem(getState(), solver)) return;
  const { doc, lendSeed, solve } = getState();
  if (SOLVERS[solver].isRandom) lendSeed(run.seed);
  await solve(solver, run.step === null ? 'result' : 'first-step');
  // The user may have changed the maze or the tab meanwhile.
  const playback = getState().doc.maze === doc.maze && getState().search?.playback;
  if (!playback) return;
  playback.seek(run.step ?? playback.steps);
  if (showsSearch(getState()) && hasTimeline(getState())) return;
  // With no timeline, a run cannot wait at a step.
  if (run.isPlaying && showsSearch(getState())) playback.play();
  else playback.leavePlace();
}

async function restoreCarving(
  getState: () => AppState,
  { step, isPlaying }: Required<Place>['carving'],
): Promise<void> {
  if (hasTimeline(getState())) await carveAgain(getState());
  const playback = shownCarving(getState())?.playback;
  playback?.seek(step ?? playback.steps);
  if (isPlaying) playback?.play();
}

/** The settings must be the place's already. A tab that this version lacks leaves the open one as it is. */
export async function goTo(getState: () => AppState, place: Place): Promise<void> {
  const { tab, settings, run } = place;
  const { modes, openMode, doc, lendSeed } = getState();
  const isRandom = [settings.solver, ...settings.compared].some((setup) => SOLVERS[parseSetup(setup).solver].isRandom);
  if (run && isRandom) lendSeed(run.seed);
  openMode(modes.find(({ name }) => name === tab) ?? getState().mode);
  getState().mode.startOwnRun?.(getState());
  if (place.carving) return restoreCarving(getState, place.carving);
  if (showsSearch(getState())) return restoreSearch(getState, place);
  await getState().tasks.ownRun?.finished;
  const playback = getState().doc.maze === doc.maze && getState().ownRun?.playback;
  if (run && playback) playback.seek(run.step ?? playback.steps);
}

export function lend(state: AppState, { settings, carving }: Place): void {
  state.lend({ ...settings, order: settings.rules.order });
  const recipe = carving && recipeOf(state.now().doc);
  if (!recipe) return;
  const { generator, shape, outline = 'none', ends } = recipe;
  state.lend({ generator, shape, outline, ...(ends && { ends }), watchCarving: true });
}
