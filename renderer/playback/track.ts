import { NOWHERE } from '../../shared/maze/maze';
import type { Recording } from '../../shared/recording/log';
import { Replay } from '../../shared/recording/replay';
import type { Picture } from '../canvas/picture';

/** One run's pictures through time. Its last is ready-made, so finishing costs nothing. */
export class Track {
  picture: Picture;
  private live: { picture: Picture; replay: Replay } | null = null;

  /** `makeFirst` gives the picture before the first step, and is called only if that is ever needed. */
  constructor(
    private readonly last: Picture,
    readonly recording: Recording | null,
    private readonly makeFirst: () => Picture,
  ) {
    this.picture = last;
  }

  get current(): number {
    return this.live?.picture === this.picture ? this.live.replay.current : NOWHERE;
  }

  /** Moves toward a step, by `maxChanges` at most, and says whether it arrived. */
  seek(step: number, maxChanges: number): boolean {
    if (!this.recording || step >= this.recording.steps) {
      this.picture = this.last;
      return true;
    }
    if (!this.live) {
      const picture = this.makeFirst();
      this.live = { picture, replay: new Replay(this.recording, picture) };
    }
    this.picture = this.live.picture;
    return this.live.replay.seek(step, maxChanges);
  }
}
