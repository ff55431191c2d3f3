import type { Mode } from '../../state/mode';
import { go, restart, useGame } from './game';
import { PlayPanel } from './play-panel';
import { PlayStage } from './play-stage';

export const playMode: Mode = {
  name: 'Play',
  Stage: PlayStage,
  Panel: PlayPanel,
  showsMaze: true,

  // A game goes on after a look at another tab, unless the maze has changed.
  startOwnRun(state) {
    if (useGame.getState().revision !== state.revision) restart(state);
  },

  input: {
    press(state, { point }) {
      if (!useGame.getState().walk) return null;
      go(state, (walk) => walk.toward(point), false);
      return (_from, to) => go(state, (walk) => walk.toward(to), true);
    },
  },
};
