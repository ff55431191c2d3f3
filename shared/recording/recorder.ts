import type { Watcher } from './board';
import { CHUNK_LENGTH, LONGEST_HOP, packChange, type Recording } from './log';

/** One gibibyte of log. */
const MAX_CHANGES = 2 ** 28;

export class Recorder implements Watcher {
  private readonly chunks: Int32Array<ArrayBuffer>[] = [];
  private chunk = new Int32Array(0);
  private filled = CHUNK_LENGTH;
  private square = 0;
  private steps = 0;
  private overflowed = false;

  constructor(private readonly maxChanges: number = MAX_CHANGES) {}

  changed(square: number, flipped: number, endsStep: boolean): void {
    if (Math.abs(square - this.square) > LONGEST_HOP) this.approach(square);
    this.write(packChange(square - this.square, flipped, endsStep));
    this.square = square;
    if (endsStep) this.steps++;
  }

  /** Null if the run was too long to keep. */
  finish(): Recording | null {
    return this.overflowed ? null : { chunks: this.chunks, steps: this.steps };
  }

  /** Crosses a distance too long for one hop, with changes that flip nothing. */
  private approach(square: number): void {
    while (Math.abs(square - this.square) > LONGEST_HOP) {
      const hop = Math.sign(square - this.square) * LONGEST_HOP;
      this.write(packChange(hop, 0, false));
      this.square += hop;
    }
  }

  private write(change: number): void {
    if (this.filled === CHUNK_LENGTH) this.startChunk();
    this.chunk[this.filled++] = change;
  }

  private startChunk(): void {
    this.filled = 0;
    this.overflowed ||= this.chunks.length * CHUNK_LENGTH >= this.maxChanges;
    if (this.overflowed) return;
    this.chunk = new Int32Array(CHUNK_LENGTH);
    this.chunks.push(this.chunk);
  }
}
