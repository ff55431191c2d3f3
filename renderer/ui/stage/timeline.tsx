import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../../shared/maze/words';
import { useApp } from '../../state/context';
import { usePlayback } from '../../state/runs/use-playback';
import { CommandButton } from '../command-button';

export function Timeline(): ReactNode {
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  return (
    <div className="timeline">
      <CommandButton id="first-step" icon={SkipBack} />
      <CommandButton id="step-back" icon={ChevronLeft} />
      <CommandButton id="play" icon={isPlaying ? Pause : Play} label={isPlaying ? 'Pause' : 'Play'} />
      <CommandButton id="step-forward" icon={ChevronRight} />
      <CommandButton id="last-step" icon={SkipForward} />
      <Scrubber />
    </div>
  );
}

function Scrubber(): ReactNode {
  const playback = useApp((state) => state.run?.playback);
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
      <span className="step-count" style={{ minWidth: `${2 * formatCount(steps).length + 7}ch` }}>
        {steps === 0 ? 'No run yet' : `Step ${formatCount(step)} of ${formatCount(steps)}`}
      </span>
    </>
  );
}
