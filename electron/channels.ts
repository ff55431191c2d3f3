/** Each request has the name of the bridge's verb that makes it. */
export type Request =
  | 'listMazes'
  | 'folderFile'
  | 'chooseFile'
  | 'droppedFile'
  | 'chooseExportFile'
  | 'chooseSaveFile'
  | 'fileBeside'
  | 'rememberFile'
  | 'fileState'
  | 'read'
  | 'writePiece'
  | 'keepIfEdited'
  | 'chooseFolder'
  | 'showFolder'
  | 'setMenu'
  | 'takeLaunchFiles'
  | 'setUnsaved'
  | 'close';

export type Announcement = 'mazesChanged' | 'command' | 'launchFile' | 'closeAsked';

/** A rejection would reach the page wrapped in Electron's own words, so a problem travels as a value. */
export type Reply<Value> = { value: Value } | { problem: string };
