let since: number | null = null;
let before = 0;

/** It runs from the first move to the last, and stands still while another tab is open. */
export const stopwatch = {
  get seconds(): number {
    return Math.floor((before + (since === null ? 0 : performance.now() - since)) / 1000);
  },
  start(): void {
    since ??= performance.now();
  },
  stop(): void {
    if (since !== null) before += performance.now() - since;
    since = null;
  },
  reset(seconds: number = 0): void {
    [since, before] = [null, 1000 * seconds];
  },
};
