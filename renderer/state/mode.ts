import type { ComponentType } from 'react';
import type { GeneratorId } from '../../shared/generators/registry';
import type { Point } from '../../shared/maze/geometry';
import type { EndName } from '../../shared/maze/maze';
import type { Command } from './command';
import type { AppState } from './store';

/** One tab, and all that differs while it is open. Other code asks these questions, and never which tab it is. */
export interface Mode {
  name: string;
  /** For one of several views under one tab: that tab's name, which is its first view's, and the view's own. */
  view?: { tab: string; label: string };
  Stage: ComponentType;
  Panel: ComponentType;
  /** They are in the menus and on the keys under every tab. */
  commands?: Command[];
  /** Fetches what it loads late. That is done once the window is idle, so that the tab works offline. */
  preload?(): Promise<unknown>;
  showsMaze: boolean;
  /** Its panel has a box for the size: the Java window's, which counts a square maze's walls, or one in cells. */
  sizeBox?: 'squares' | 'cells';
  /** The status line leaves out the maze's size and how it was made. */
  onlyNamesMaze?: boolean;
  /** It has the Java window's slider along its foot. A timeline has a speed of its own. */
  hasSpeedSlider?: boolean;
  /** It shows a picture's walls as they were read, since those are what it changes. */
  editsWalls?: boolean;
  /** For a tab with its own use for dropped files, or for pasted text. Each says whether it took them. */
  takeFiles?(state: AppState, files: File[]): Promise<boolean>;
  takeText?(state: AppState, pasted: string): Promise<boolean>;
  /** With a timeline, runs are recorded and can be paused. Without one, a paused run shows its end. */
  hasTimeline?(state: AppState): boolean;
  /** For a tab that shows a run of its own, and not the search. Called on entering, and when the maze changes. */
  startOwnRun?(state: AppState): void;
  /** For a tab that can show something else in place of the search. Called when the user solves or resets. */
  returnToSearch?(): void;
  /** For a tab with its own choices for a new maze. Ctrl+G gives no generator, and Ctrl+B does. */
  generate?(state: AppState, generator?: GeneratorId): void;
  /** What the pointer and the keys do on the maze, besides moving the view. */
  input?: MazeInput;
}

export interface MazeInput {
  /** Returns what to do as the pointer is dragged, or null to let it pan. */
  press(state: AppState, press: Press): Drag | null;
  /** Says whether it took the key. */
  key?(state: AppState, press: KeyPress): boolean;
}

export interface Press {
  /** In the maze's units, as all these points are. */
  point: Point;
  isRightButton: boolean;
  /** The end whose marker is under the pointer. */
  end: EndName | undefined;
}

export type Drag = (from: Point, to: Point) => void;

export interface KeyPress {
  /** As `shortcutOf` names it. */
  shortcut: string;
  /** The keyboard's cursor before the key, and after it. */
  from: Point;
  to: Point;
}

export function hasTimeline(state: AppState): boolean {
  return state.mode.hasTimeline?.(state) ?? false;
}

export function showsMaze({ mode }: AppState): boolean {
  return mode.showsMaze;
}

export function showsSearch({ mode }: AppState): boolean {
  return mode.showsMaze && !mode.startOwnRun;
}
