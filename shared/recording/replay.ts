import { NOWHERE } from '../maze/maze';
import { CHUNK_BITS, CHUNK_LENGTH, flippedBy, hopOf, type Recording, stepsEndedBy } from './log';

export interface Flippable {
  flip(square: number, bits: number): void;
}

/** Plays a recording onto a layer that starts as all zeros, forward or backward. */
export class Replay {
  /** How many whole steps are applied. */
  step = 0;
  private applied = 0;
  private square = 0;

  constructor(
    private readonly recording: Recording,
    private readonly layer: Flippable,
  ) {}

  /** The square at which the last step ended. */
  get current(): number {
    return this.step === 0 ? NOWHERE : this.square;
  }

  /** Moves toward a step, by `maxChanges` at most, and says whether it arrived. */
  seek(step: number, maxChanges: number = Number.POSITIVE_INFINITY): boolean {
    const target = Math.min(step, this.recording.steps);
    if (target > this.step) this.forward(target, maxChanges);
    else this.backward(target, maxChanges);
    return this.isAt(target);
  }

  private isAt(step: number): boolean {
    if (this.step !== step) return false;
    return this.applied === 0 || stepsEndedBy(this.changeAt(this.applied - 1)) === 1;
  }

  private forward(target: number, maxChanges: number): void {
    for (let done = 0; done < maxChanges && this.step < target; done++) {
      const change = this.changeAt(this.applied++);
      this.square += hopOf(change);
      this.layer.flip(this.square, flippedBy(change));
      this.step += stepsEndedBy(change);
    }
  }

  private backward(target: number, maxChanges: number): void {
    for (let done = 0; done < maxChanges && !this.isAt(target); done++) {
      const change = this.changeAt(--this.applied);
      this.layer.flip(this.square, flippedBy(change));
      this.square -= hopOf(change);
      this.step -= stepsEndedBy(change);
    }
  }

  private changeAt(index: number): number {
    return this.recording.chunks[index >> CHUNK_BITS][index & (CHUNK_LENGTH - 1)];
  }
}
