import type { Track } from './track';

export const SLOWEST = 100;
const FASTEST_RUN_SECONDS = 2;
const SLOWEST_RATE = 2;
/** Even the shortest run is played briskly at the fast end. */
const LEAST_FASTEST_RATE = 20;
/** A longer jump takes several frames, so that the window keeps answering. */
const FRAME_BUDGET_MS = 20;
const CHANGES_BETWEEN_CLOCK_CHECKS = 50_000;

/** Steps a second, on a logarithmic scale from a whole run in two seconds down to two steps a second. */
export function rateAt(speed: number, steps: number): number {
  const fastest = Math.max(steps / FASTEST_RUN_SECONDS, LEAST_FASTEST_RATE);
  return fastest * (SLOWEST_RATE / fastest) ** (speed / SLOWEST);
}

/** One clock for one or more tracks. It changes every frame, so it lives outside the store. */
export class Playback {
  readonly steps: number;
  isPlaying = false;
  private position: number;
  private place: number | null = null;
  private isBehind = false;
  private readonly listeners = new Set<() => void>();

  /** It starts at its end. */
  constructor(readonly tracks: Track[]) {
    const lengths = tracks.map(({ recording }) => recording?.steps ?? 0);
    this.steps = lengths.includes(0) ? 0 : Math.max(...lengths);
    this.position = this.steps;
  }

  get step(): number {
    return Math.floor(this.position);
  }

  get isFinished(): boolean {
    return this.step === this.steps;
  }

  /** Null once it has finished, unless it only shows its end for a while. */
  get stepReached(): number | null {
    return this.isFinished ? this.place : this.step;
  }

  get needsFrames(): boolean {
    return this.isPlaying || this.isBehind;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  play(): void {
    this.moveTo(this.isFinished ? 0 : this.position, true);
  }

  pause(): void {
    this.moveTo(this.step, false);
  }

  /** Pauses at a step. */
  seek(step: number): void {
    this.moveTo(step, false);
  }

  /** Goes to the end, and remembers where it was. */
  leavePlace(): void {
    if (!this.isFinished) this.place = this.step;
    this.seek(this.steps);
  }

  returnToPlace(): void {
    if (this.place !== null) this.seek(this.place);
    this.place = null;
  }

  advance(seconds: number, speed: number): void {
    this.moveTo(this.position + (this.isPlaying ? seconds * rateAt(speed, this.steps) : 0), this.isPlaying);
  }

  private moveTo(position: number, isPlaying: boolean): void {
    const wasIdle = !this.isBehind && this.isPlaying === isPlaying;
    const stepBefore = this.step;
    this.position = Math.min(this.steps, Math.max(0, position));
    this.isPlaying = isPlaying && !this.isFinished;
    if (wasIdle && this.step === stepBefore) return;

    const target = this.isFinished ? Number.POSITIVE_INFINITY : this.step;
    const deadline = performance.now() + FRAME_BUDGET_MS;
    do {
      this.isBehind = this.tracks.map((track) => track.seek(target, CHANGES_BETWEEN_CLOCK_CHECKS)).includes(false);
    } while (this.isBehind && performance.now() < deadline);
    for (const listener of this.listeners) listener();
  }
}
