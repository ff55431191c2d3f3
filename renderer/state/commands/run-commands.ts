import type { Command } from '../command';
import { hasTimeline, showsMaze } from '../mode';
import type { Playback } from '../runs/playback';
import { shownRun } from '../runs/run';

/** One of the timeline's buttons. */
function transport(label: string, keys: string[], move: (playback: Playback) => void): Command {
  return {
    label,
    menu: 'Run',
    keys,
    repeats: true,
    yieldsToText: true,
    enabled: (state) => hasTimeline(state) && Boolean(shownRun(state)?.playback.steps),
    run(state) {
      const run = shownRun(state);
      if (run) move(run.playback);
    },
  };
}

export const RUN_COMMANDS = {
  reset: {
    label: 'Reset',
    menu: 'Maze',
    group: 2,
    keys: ['CmdOrCtrl+R'],
    enabled: showsMaze,
    run({ mode, reset }) {
      mode.returnToSearch?.();
      reset();
    },
  },
  play: {
    ...transport('Play or Pause', ['P'], (playback) => (playback.isPlaying ? playback.pause() : playback.play())),
    repeats: false,
  },
  stepBack: transport('Step Back', [',', 'ArrowLeft', 'PageUp'], (playback) => playback.seek(playback.step - 1)),
  stepForward: transport('Step Forward', ['.', 'ArrowRight', 'PageDown'], (playback) =>
    playback.seek(playback.step + 1),
  ),
  firstStep: transport('First Step', ['Home'], (playback) => playback.seek(0)),
  lastStep: transport('Last Step', ['End'], (playback) => playback.seek(playback.steps)),
  cancel: {
    label: 'Cancel',
    menu: 'Run',
    group: 1,
    keys: ['Escape'],
    run: ({ notice, dismissNotice, cancelTasksInView }) => (notice ? dismissNotice() : cancelTasksInView()),
  },
} satisfies Record<string, Command>;
