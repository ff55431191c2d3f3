import type { ReactNode } from 'react';
import { useSetting } from '../state/context';
import { SLOWEST } from '../state/runs/playback';

export function SpeedSlider(): ReactNode {
  const [speed, setSpeed] = useSetting('speed');
  return (
    <div className="speed">
      <input
        id="speed"
        type="range"
        min={0}
        max={SLOWEST}
        value={speed}
        onChange={(event) => setSpeed(event.target.valueAsNumber)}
      />
      <span>Fast</span>
      <label htmlFor="speed">Solving Speed</label>
      <span>Slow</span>
    </div>
  );
}
