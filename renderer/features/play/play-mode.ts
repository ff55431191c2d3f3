import { isUnsaved } from '../../state/doc-slice';
import type { Mode } from '../../state/mode';
import { SAMPLE } from '../../state/sample';
import { go, makeNextMaze, NO_GAME_YET, restart, useGame } from './game';
import { resumeGame } from './kept-game';
import { PlayPanel } from './play-panel';
import { PlayStage } from './play-stage';

export const playMode: Mode = {
  name: 'Play',
  Stage: PlayStage,
  Panel: PlayPanel,
  showsMaze: true,
  onlyNamesMaze: true,

  // A game goes on after a look at another tab, unless the maze has changed.
  startOwnRun(state) {
    const { revision } = useGame.getState();
    if (revision !== state.revision) restart(state);
    if (revision === NO_GAME_YET) resumeGame(state);
    // The sample is a maze to watch a solver in, and too long for a first game.
    if (state.doc.origin === SAMPLE && !isUnsaved(state) && !state.tasks.maze) void makeNextMaze(state, 'first');
  },

  input: {
    press(state, { point, end }) {
      const { walk, steps } = useGame.getState();
      // A picture's end may be put right before the game begins. Later, a press there is a wish to walk to it.
      if (!walk || (end === 'end' && steps === 0 && state.doc.reading?.picture)) return null;
      go(state, (walk) => walk.toward(point), false);
      return (_from, to) => go(state, (walk) => walk.toward(to), true);
    },
  },
};
