import { NOWHERE } from '../../../shared/maze/maze';
import type { Layers } from '../../../shared/overview/layers';
import type { Recording } from '../../../shared/recording/log';
import { Replay } from '../../../shared/recording/replay';

/** One run's layers through time. The last step's are ready-made, so finishing costs nothing. */
export class Track {
  layers: Layers;
  private live: { layers: Layers; replay: Replay } | null = null;

  /** `makeFirst` gives the layers before the first step, and is called only if that is ever needed. */
  constructor(
    private readonly last: Layers,
    readonly recording: Recording | null,
    private readonly makeFirst: () => Layers,
  ) {
    this.layers = last;
  }

  get isAtEnd(): boolean {
    return this.layers === this.last;
  }

  get current(): number {
    return this.live?.layers === this.layers ? this.live.replay.current : NOWHERE;
  }

  /** Moves toward a step, by `maxChanges` at most, and says whether it arrived. */
  seek(step: number, maxChanges: number): boolean {
    if (!this.recording || step >= this.recording.steps) {
      this.layers = this.last;
      return true;
    }
    if (!this.live) {
      const layers = this.makeFirst();
      this.live = { layers, replay: new Replay(this.recording, layers) };
    }
    this.layers = this.live.layers;
    return this.live.replay.seek(step, maxChanges);
  }
}
