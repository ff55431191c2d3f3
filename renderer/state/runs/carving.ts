// The run that shows a generator at work.

import { NOWHERE } from '../../../shared/maze/maze';
import { Layers } from '../../../shared/overview/layers';
import { emptyOverview } from '../../../shared/overview/overview';
import type { Doc } from '../doc-slice';
import { generateJobOf, recipeOf } from '../recipe';
import type { AppState } from '../store';
import { Playback } from './playback';
import type { Replayed } from './run';
import { Track } from './track';

const CARVING = 'Carving';

export function carvingOf({ maze, layers }: Doc, recording: Track['recording']): Replayed {
  const solid = (): Layers =>
    new Layers(
      { ...maze, squares: new Uint8Array(maze.squares.length), start: NOWHERE, end: NOWHERE },
      null,
      emptyOverview(maze),
    );
  return { kind: 'replay', doing: CARVING, playback: new Playback([new Track(layers, recording, solid)]) };
}

export function shownCarving({ ownRun }: AppState): Replayed | null {
  return ownRun?.kind === 'replay' && ownRun.doing === CARVING ? ownRun : null;
}

/** Records the open maze's carving anew, if it has a recipe, and shows it at its end. */
export async function carveAgain({ doc, startTask, showOwnRun }: AppState): Promise<void> {
  const recipe = recipeOf(doc);
  if (!recipe) return;
  await startTask('ownRun', { label: 'Carving the maze again', doing: 'show the carving' }, async ({ engine }) => {
    const { recording } = await engine('generate', generateJobOf(recipe, true));
    showOwnRun(carvingOf(doc, recording), false);
  });
}
