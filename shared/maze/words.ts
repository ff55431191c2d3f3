import type { Position, Size } from './maze';

// Made when first needed, as that takes a tenth of the command's start.
let counts: Intl.NumberFormat | undefined;

export function formatCount(count: number): string {
  if (Number.isInteger(count) && count < 1000) return String(count);
  counts ??= new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });
  return counts.format(count);
}

/** A cost or a heuristic, which diagonal moves make fractional. */
export function formatScore(score: number): string {
  return String(Math.round(score * 100) / 100);
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** No thousands separators, so that a size can be typed back as shown. */
export function formatSize({ rows, cols }: Size): string {
  return `${rows} × ${cols}`;
}

export function formatPosition({ row, col }: Position): string {
  return `(${row}, ${col})`;
}

export function formatTime(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(2)} s`;
  if (milliseconds === 0) return 'under 0.1 ms';
  return `${Number(milliseconds.toPrecision(milliseconds < 10 ? 2 : 3))} ms`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
