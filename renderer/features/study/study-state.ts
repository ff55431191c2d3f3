import { create } from 'zustand';
import type { Scenario, ScenarioResult } from '../../../shared/comparing/scenarios';
import type { Verdict } from '../../../shared/marking/marking';
import type { Maze } from '../../../shared/maze/maze';
import type { Shot } from '../../canvas/painter';
import type { Doc } from '../../state/doc-slice';

/** A list under the maze, which belongs to that maze. */
export type Drawer = { maze: Maze; selected: number } & (
  | { kind: 'answers'; verdicts: Verdict[]; revision: number }
  | {
      kind: 'scenarios';
      name: string;
      land: Doc;
      water: Doc | null;
      scenarios: Scenario[];
      results: ScenarioResult[] | null;
      summary: string;
    }
);

interface StudyState {
  isPresenting: boolean;
  showsHeat: boolean;
  showsAllPaths: boolean;
  drawer: Drawer | null;
}

/** What Study last added to the maze, for exporting the view. */
export const lastShown: { overrides: Partial<Shot> } = { overrides: {} };

export const useStudy = create<StudyState>(() => ({
  isPresenting: false,
  showsHeat: false,
  showsAllPaths: false,
  drawer: null,
}));
