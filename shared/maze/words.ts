import type { Position, Size } from './maze';

const counts = new Intl.NumberFormat('en-US');

export function formatCount(count: number): string {
  return counts.format(count);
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
