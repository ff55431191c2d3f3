import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { formatCount } from '../../../shared/maze/words';
import { RUN_COMMANDS } from '../../state/commands/run-commands';
import { useApp, useField } from '../../state/context';
import { shownRun } from '../../state/runs/run';
import { usePlayback } from '../../state/runs/use-playback';
import { CommandButton } from '../command-button';
import { type Options, Picker } from '../fields';

export function Timeline(): ReactNode {
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  return (
    <div className="timeline">
      <CommandButton command={RUN_COMMANDS.firstStep} icon={SkipBack} />
      <CommandButton command={RUN_COMMANDS.stepBack} icon={ChevronLeft} />
      <CommandButton command={RUN_COMMANDS.play} icon={isPlaying ? Pause : Play} label={isPlaying ? 'Pause' : 'Play'} />
      <CommandButton command={RUN_COMMANDS.stepForward} icon={ChevronRight} />
      <CommandButton command={RUN_COMMANDS.lastStep} icon={SkipForward} />
      <Scrubber />
      <Speed />
    </div>
  );
}

/** Places on the Maze tab's slider. */
const SPEEDS: Options<number> = [
  [0, 'Fastest'],
  [15, 'Fast'],
  [45, 'Medium'],
  [75, 'Slow'],
  [100, 'Slowest'],
];

function Speed(): ReactNode {
  const { value, onChange } = useField('speed');
  const [[nearest]] = SPEEDS.toSorted(([one], [other]) => Math.abs(one - value) - Math.abs(other - value));
  return <Picker label="Speed" hidesLabel value={nearest} onChange={onChange} options={SPEEDS} />;
}

function Scrubber(): ReactNode {
  const playback = useApp((state) => shownRun(state)?.playback);
  const step = usePlayback((playback) => playback.step) ?? 0;
  const steps = playback?.steps ?? 0;
  return (
    <>
      <input
        type="range"
        aria-label="Timeline"
        min={0}
        max={steps}
        value={step}
        disabled={steps === 0}
        onChange={(event) => playback?.seek(event.target.valueAsNumber)}
      />
      <span className="step-count" style={{ '--digits': formatCount(steps).length } as CSSProperties}>
        {steps === 0 ? 'No run yet' : `Step ${formatCount(step)}`}
        {steps > 0 && <span> of {formatCount(steps)}</span>}
      </span>
    </>
  );
}
