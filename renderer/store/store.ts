import { createStore, type StoreApi } from 'zustand';
import type { Host } from '../../shared/host/host';
import { type EditSlice, editSlice } from '../edit/edit-slice';
import { type ExperimentSlice, experimentSlice } from '../experiment/experiment-slice';
import { type ExportSlice, exportSlice } from '../export/export-slice';
import { type FolderSlice, folderSlice } from '../files/folder-slice';
import { type OpenSlice, openSlice } from '../files/open-slice';
import { type SaveSlice, saveSlice } from '../files/save-slice';
import { type GenerateSlice, generateSlice } from '../generate/generate-slice';
import { type RunSlice, runSlice } from '../solve/run-slice';
import type { Engine } from '../worker/engine';
import { type WorksheetSlice, worksheetSlice } from '../worksheets/worksheet-slice';
import { type Doc, type DocSlice, docSlice } from './doc-slice';
import type { Settings } from './settings';
import { type ShellSlice, shellSlice } from './shell-slice';
import { type TaskSlice, taskSlice } from './task-slice';

export type AppState = ShellSlice &
  TaskSlice &
  DocSlice &
  FolderSlice &
  OpenSlice &
  SaveSlice &
  GenerateSlice &
  RunSlice &
  EditSlice &
  ExportSlice &
  ExperimentSlice &
  WorksheetSlice;

export type AppStore = StoreApi<AppState>;

/** All that the store needs from outside itself. */
export interface Surroundings {
  host: Host;
  engine: Engine;
  settings: Settings;
  firstDoc: Doc;
  prefersReducedMotion(): boolean;
}

export type Slice<State> = (set: AppStore['setState'], get: AppStore['getState'], surroundings: Surroundings) => State;

export function createAppStore(surroundings: Surroundings): AppStore {
  return createStore<AppState>((set, get) => ({
    ...shellSlice(set, get, surroundings),
    ...taskSlice(set, get, surroundings),
    ...docSlice(set, get, surroundings),
    ...folderSlice(set, get, surroundings),
    ...openSlice(set, get, surroundings),
    ...saveSlice(set, get, surroundings),
    ...generateSlice(set, get, surroundings),
    ...runSlice(set, get, surroundings),
    ...editSlice(set, get, surroundings),
    ...exportSlice(set, get, surroundings),
    ...experimentSlice(set, get, surroundings),
    ...worksheetSlice(set, get, surroundings),
  }));
}
