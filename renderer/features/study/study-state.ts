import { create } from 'zustand';
import type { Scenario } from '../../../shared/comparing/scenario-file';
import type { Grounds, ScenarioResult } from '../../../shared/comparing/scenarios';
import type { Mark } from '../../../shared/marking/marking';
import type { Maze } from '../../../shared/maze/maze';
import type { Shot } from '../../canvas/painter';
import type { Doc } from '../../state/doc-slice';

/** The list of scenarios under the maze, which belongs to that maze. */
export interface Drawer {
  maze: Maze;
  selected: number;
  name: string;
  land: Doc;
  water: Doc | null;
  scenarios: Scenario[];
  results: ScenarioResult[] | null;
  summary: string;
  /** A checksum of the squares that the results were found on. */
  ranOn?: number;
}

/** The same as plain data, for the next start. */
export interface KeptScenarios extends Omit<Drawer, 'maze' | 'land' | 'water'> {
  mapName: string;
  grounds: Grounds;
}

interface StudyState {
  isPresenting: boolean;
  drawer: Drawer | null;
  keptScenarios: KeptScenarios | null;
  /** The answer that is on the maze in place of the search. */
  shownMark: Mark | undefined;
}

/** What Study last added to the maze, for exporting the view. */
export const lastShown: { overrides: Partial<Shot> } = { overrides: {} };

export const useStudy = create<StudyState>(() => ({
  isPresenting: false,
  drawer: null,
  keptScenarios: null,
  shownMark: undefined,
}));
