import { createStore, type StoreApi } from 'zustand';
import type { Host } from '../../shared/host/host';
import { type ExperimentSlice, experimentSlice } from '../features/experiment/experiment-slice';
import { type ExportSlice, exportSlice } from '../features/export/export-slice';
import { type WorksheetSlice, worksheetSlice } from '../features/worksheets/worksheet-slice';
import type { Engine } from '../worker/engine';
import { type Doc, type DocSlice, docSlice } from './doc-slice';
import { type EditSlice, editSlice } from './edit-slice';
import { type FolderSlice, folderSlice } from './files/folder-slice';
import { type OpenSlice, openSlice } from './files/open-slice';
import { type SaveSlice, saveSlice } from './files/save-slice';
import { type GenerateSlice, generateSlice } from './generate-slice';
import { type RunSlice, runSlice } from './runs/run-slice';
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
export interface Services {
  host: Host;
  engine: Engine;
  settings: Settings;
  firstDoc: Doc;
  prefersReducedMotion(): boolean;
}

export type Slice<State> = (set: AppStore['setState'], get: AppStore['getState'], services: Services) => State;

export function createAppStore(services: Services): AppStore {
  return createStore<AppState>((set, get) => ({
    ...shellSlice(set, get, services),
    ...taskSlice(set, get, services),
    ...docSlice(set, get, services),
    ...folderSlice(set, get, services),
    ...openSlice(set, get, services),
    ...saveSlice(set, get, services),
    ...generateSlice(set, get, services),
    ...runSlice(set, get, services),
    ...editSlice(set, get, services),
    ...exportSlice(set, get, services),
    ...experimentSlice(set, get, services),
    ...worksheetSlice(set, get, services),
  }));
}
