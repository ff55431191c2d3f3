// Which worker takes which job. The first screen waits for none of them.

import type { JOBS } from './jobs';
import type { PDF_JOBS } from './pdf-jobs';
import type { PRINT_JOBS } from './print-jobs';
import type { TOOL_JOBS } from './tool-jobs';

type OtherJobs = typeof TOOL_JOBS & typeof PRINT_JOBS & typeof PDF_JOBS;
export type Jobs = typeof JOBS & OtherJobs;
export type LoadWorker = () => Promise<{ default: new () => Worker }>;

/** Each one's script is kept in the page once it is fetched, so that a new worker needs no server. */
export const WORKERS = {
  main: () => import('./engine.worker?worker&inline'),
  tools: () => import('./tool.worker?worker&inline'),
  print: () => import('./print.worker?worker&inline'),
  pdf: () => import('./pdf.worker?worker&inline'),
} satisfies Record<string, LoadWorker>;

const { main, tools, print, pdf } = WORKERS;

const OTHER_JOBS: Record<keyof OtherJobs, LoadWorker> = {
  export: tools,
  exportView: tools,
  exportGif: tools,
  stepTable: tools,
  mark: tools,
  guessKind: tools,
  guessKindOfAll: tools,
  namesAnyStudent: tools,
  replayVisits: tools,
  exercises: tools,
  exerciseFiles: tools,
  drawable: tools,
  book: print,
  cover: print,
  puzzles: print,
  exercise: print,
  wordOutline: print,
  pdfPage: pdf,
};

export function workerFor(job: keyof Jobs): LoadWorker {
  return job in OTHER_JOBS ? OTHER_JOBS[job as keyof OtherJobs] : main;
}
