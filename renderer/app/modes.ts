import { compareMode } from '../features/compare/compare-mode';
import { editMode } from '../features/edit/edit-mode';
import { experimentMode } from '../features/experiment/experiment-mode';
import { generateMode } from '../features/generate/generate-mode';
import { mazeMode } from '../features/maze/maze-mode';
import { playMode } from '../features/play/play-mode';
import { studyMode } from '../features/study/study-mode';
import { worksheetsMode } from '../features/worksheets/worksheets-mode';
import type { Mode } from '../state/mode';

/** The tabs, in order. The first is open at the start. */
export const MODES: Mode[] = [
  mazeMode,
  generateMode,
  studyMode,
  compareMode,
  experimentMode,
  editMode,
  playMode,
  worksheetsMode,
];
