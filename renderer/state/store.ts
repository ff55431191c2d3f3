import { createStore, type StoreApi } from 'zustand';
import type { Host } from '../../shared/host/host';
import type { Engine } from '../worker/engine';
import type { Command } from './command';
import { type Doc, type DocSlice, docSlice } from './doc-slice';
import { type EditSlice, editSlice } from './edit-slice';
import { type FolderSlice, folderSlice } from './files/folder-slice';
import { type OpenSlice, openSlice } from './files/open-slice';
import { type SaveSlice, saveSlice } from './files/save-slice';
import { type GenerateSlice, generateSlice } from './generate-slice';
import type { Mode } from './mode';
import { type PictureSlice, pictureSlice } from './picture-slice';
import { type RunSlice, runSlice } from './runs/run-slice';
import { type SearchSlice, searchSlice } from './runs/search-slice';
import type { Settings } from './settings';
import { type ShellSlice, shellSlice } from './shell-slice';
import { type TaskSlice, taskSlice } from './task-slice';

/** What all tabs share. A feature keeps what is its own in its folder. */
export type AppState = ShellSlice &
  TaskSlice &
  DocSlice &
  FolderSlice &
  OpenSlice &
  SaveSlice &
  GenerateSlice &
  EditSlice &
  PictureSlice &
  RunSlice &
  SearchSlice;

export type AppStore = StoreApi<AppState>;

/** All that the store needs from outside itself. */
export interface Services {
  host: Host;
  engine: Engine;
  settings: Settings;
  firstDoc: Doc;
  /** The first is open at the start. */
  modes: Mode[];
  commands: Command[];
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
    ...editSlice(set, get, services),
    ...pictureSlice(set, get, services),
    ...runSlice(set, get, services),
    ...searchSlice(set, get, services),
  }));
}

/** Calls back now, and whenever the selected value changes. */
export function follow<Value>(
  store: AppStore,
  select: (state: AppState) => Value,
  react: (value: Value) => unknown,
): void {
  let last = select(store.getState());
  react(last);
  store.subscribe((state) => {
    const value = select(state);
    if (value === last) return;
    last = value;
    react(value);
  });
}
