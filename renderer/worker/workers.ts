// The workers that the start does not wait for.

import type { PDF_JOBS } from './pdf-jobs';
import type { PRINT_JOBS } from './print-jobs';
import type { TOOL_JOBS } from './tool-jobs';

export type LateJobs = typeof TOOL_JOBS & typeof PRINT_JOBS & typeof PDF_JOBS;
export type LoadWorker = () => Promise<{ default: new () => Worker }>;

const tools: LoadWorker = () => import('./tool.worker?worker&inline');
const print: LoadWorker = () => import('./print.worker?worker&inline');
const pdf: LoadWorker = () => import('./pdf.worker?worker&inline');

export const LATE_WORKERS: Record<keyof LateJobs, LoadWorker> = {
  export: tools,
  exportView: tools,
  exportGif: tools,
  stepTable: tools,
  mark: tools,
  guessKinds: tools,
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
