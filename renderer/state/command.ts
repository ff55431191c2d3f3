import type { FileRef, MenuEntry } from '../../shared/host/host';
import type { AppState, AppStore } from './store';
import type { TaskTools } from './task-slice';

/** Something that a button, a menu or a key does. */
export interface Command {
  label: string;
  menu: MenuEntry['menu'];
  /** A menu is sorted by group, with a line between two groups. */
  group?: number;
  /** As `shortcutOf` names them. The first is the one shown. */
  keys?: string[];
  /** It runs again and again while its key is held. */
  repeats?: boolean;
  /** A text box has its own use for its keys. */
  yieldsToText?: boolean;
  /** It is listed under ⋯ as well, since the browser edition has no menu bar. */
  isInMoreMenu?: boolean;
  onlyIn?: 'desktop' | 'browser';
  enabled?(state: AppState): boolean;
  run(state: AppState): unknown;
  /** For a feature with a kind of file of its own: the names that are its to open, however they are opened. */
  opens?: RegExp;
  open?(state: AppState, file: FileRef, tools: TaskTools): Promise<void>;
  /** The same for pasted text. Says whether the text is its own, and then opens it. */
  takesText?(state: AppState, pasted: string): boolean;
}

export function isEnabled(command: Command, state: AppState): boolean {
  return command.enabled?.(state) ?? true;
}

export function runCommand(command: Command, store: AppStore): void {
  if (isEnabled(command, store.getState())) void command.run(store.getState());
}

/** A feature may know the text as its own, and so may the open tab. Otherwise it is a maze. */
export async function openPasted(state: AppState, pasted: string): Promise<void> {
  if (state.commands.some(({ takesText }) => takesText?.(state, pasted))) return;
  if (!(await state.mode.takeText?.(state, pasted))) await state.open({ pasted });
}
