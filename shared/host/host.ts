import type { Bytes } from '../maze/maze';

/** A file that the host has agreed to let the window use. The window never sees a path. */
export interface FileRef {
  id: string;
  name: string;
  /** False for a file that a browser lent only to be read. */
  isWritable: boolean;
}

export interface FileState {
  size: number;
  /** Changes whenever the file does. */
  version: string;
}

/** What the window needs from outside. A failure rejects with a message fit to show. */
export interface Host {
  listMazes(): Promise<string[]>;
  onMazesChanged(listener: () => void): void;
  /** A file in the Mazes folder, whether it exists yet or not. */
  folderFile(name: string): Promise<FileRef>;
  chooseFile(): Promise<FileRef | null>;
  droppedFile(file: File): Promise<FileRef>;
  chooseExportFile(suggestedName: string): Promise<FileRef | null>;
  /** The map that a scenario file names, if it lies beside that file. */
  fileBeside(file: FileRef, name: string): Promise<FileRef | null>;
  /** Null if the file does not exist. */
  fileState(file: FileRef): Promise<FileState | null>;
  read(file: FileRef, offset: number, length: number): Promise<Bytes>;
  /** Replaces the file whole or not at all, and returns its new version. */
  write(file: FileRef, bytes: Bytes): Promise<string>;
  /** Null in the browser edition. */
  desktop: Desktop | null;
  /** Only the browser edition has this, as it has no file manager. */
  savedMazes?: {
    rename(name: string, newName: string): Promise<void>;
    remove(name: string): Promise<void>;
    restoreSamples(): Promise<void>;
  };
}

export interface Desktop {
  /** The dialog starts in the folder of `beside`, or else in the Mazes folder. */
  chooseSaveFile(suggestedName: string, beside?: FileRef): Promise<FileRef | null>;
  /** Renames the generated file unless it is what the app last wrote there, and returns its new name. */
  keepIfEdited(file: FileRef): Promise<string | null>;
  /** Lets the window use this file after the next start too. */
  rememberFile(file: FileRef): Promise<void>;
  chooseFolder(): Promise<void>;
  showFolder(): Promise<void>;
  setMenu(items: MenuEntry[]): Promise<void>;
  onCommand(listener: (label: string) => void): void;
  /** The files that the system last asked the app to open, once. */
  takeLaunchFiles(): Promise<FileRef[]>;
  onLaunchFile(listener: () => void): void;
  /** While there is unsaved work, the window does not close, but calls the listener. */
  setUnsaved(isUnsaved: boolean): Promise<void>;
  onCloseAsked(listener: () => void): void;
  close(): Promise<void>;
}

export const MENUS = ['File', 'Edit', 'View', 'Maze', 'Run', 'Help'] as const;

export interface MenuEntry {
  menu: (typeof MENUS)[number];
  label: string;
  /** In Electron's notation. */
  accelerator?: string;
  startsGroup: boolean;
  enabled: boolean;
  /** The files last opened are listed under it. Only the main process knows their paths. */
  isFollowedByRecent?: boolean;
}

/** Files cross between processes in pieces: one large message would freeze the window, or crash it. */
export const PIECE_BYTES = 4 * 2 ** 20;

/** What the preload hands the page: the host, with `write` split into pieces. */
export interface Bridge extends Omit<Host, 'write' | 'desktop'>, Desktop {
  /** The piece that completes `total` bytes writes the file, and returns its version. */
  writePiece(file: FileRef, piece: Bytes, offset: number, total: number): Promise<string | null>;
}
