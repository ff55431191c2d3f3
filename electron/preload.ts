import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../shared/host/host';
import type { Announcement, Reply, Request } from './channels';

async function request<Value>(channel: Request, ...values: unknown[]): Promise<Value> {
  const reply: Reply<Value> = await ipcRenderer.invoke(channel, ...values);
  if ('problem' in reply) throw new Error(reply.problem);
  return reply.value;
}

function listen(channel: Announcement, listener: (value: string) => void): void {
  ipcRenderer.on(channel, (_event, value: string) => listener(value));
}

const bridge: Bridge = {
  listMazes: () => request('listMazes'),
  onMazesChanged: (listener) => listen('mazesChanged', listener),
  folderFile: (name) => request('folderFile', name),
  chooseFile: () => request('chooseFile'),
  // Only a file that the user really dropped has a path, so the page cannot name one of its own.
  droppedFile: (file) => request('droppedFile', webUtils.getPathForFile(file)),
  chooseExportFile: (name) => request('chooseExportFile', name),
  chooseSaveFile: (name, beside) => request('chooseSaveFile', name, beside?.id ?? null),
  fileBeside: (file, name) => request('fileBeside', file.id, name),
  rememberFile: (file) => request('rememberFile', file.id),
  fileState: (file) => request('fileState', file.id),
  read: (file, offset, length) => request('read', file.id, offset, length),
  writePiece: (file, piece, offset, total) => request('writePiece', file.id, piece, offset, total),
  keepIfEdited: (file) => request('keepIfEdited', file.id),
  chooseFolder: () => request('chooseFolder'),
  showFolder: () => request('showFolder'),
  setMenu: (items) => request('setMenu', items),
  onCommand: (listener) => listen('command', listener),
  takeLaunchFiles: () => request('takeLaunchFiles'),
  onLaunchFile: (listener) => listen('launchFile', listener),
  setUnsaved: (isUnsaved) => request('setUnsaved', isUnsaved),
  onCloseAsked: (listener) => listen('closeAsked', listener),
  close: () => request('close'),
};

contextBridge.exposeInMainWorld('bridge', bridge);
