import type { Bytes } from '../maze/maze';

export interface Watcher {
  /** `flipped` holds the bits that changed, so that applying it twice undoes it. */
  changed(square: number, flipped: number, endsStep: boolean): void;
  /** If it will stop the algorithm to look inside, no batch of steps may run past that point. */
  readonly stepsLeft?: number;
}

export type OnProgress = (fraction: number) => void;

export interface Observers {
  watcher?: Watcher;
  onProgress?: OnProgress;
}

const STEPS_BETWEEN_REPORTS = 0x10_0000;

/** The bytes that an algorithm changes, step by step. It need not know whether anyone is watching. */
export class Board {
  steps = 0;
  private nextReport = STEPS_BETWEEN_REPORTS;
  readonly watcher: Watcher | null;
  private readonly onProgress: OnProgress | null;

  constructor(
    readonly bytes: Bytes,
    private readonly expectedSteps: number,
    { watcher, onProgress }: Observers,
  ) {
    this.watcher = watcher ?? null;
    this.onProgress = onProgress ?? null;
  }

  set(square: number, value: number): void {
    if (this.watcher === null) this.bytes[square] = value;
    else this.setWatched(square, value, false);
  }

  /** Makes a step's last change. Its square is the one a replay shows as current. */
  step(square: number, value: number): void {
    if (this.watcher === null) this.bytes[square] = value;
    else this.setWatched(square, value, true);
    this.countSteps(1);
  }

  /** Ends a step at a square without changing it. */
  stepTo(square: number): void {
    this.step(square, this.bytes[square]);
  }

  /** Counts steps that a tight loop made on the bytes themselves, having told the watcher itself. */
  countSteps(count: number): void {
    this.steps += count;
    if (this.steps >= this.nextReport) this.reportProgress();
  }

  private setWatched(square: number, value: number, endsStep: boolean): void {
    const before = this.bytes[square];
    this.bytes[square] = value;
    this.watcher?.changed(square, before ^ value, endsStep);
  }

  private reportProgress(): void {
    this.nextReport = this.steps + STEPS_BETWEEN_REPORTS;
    this.onProgress?.(Math.min(1, this.steps / this.expectedSteps));
  }
}
