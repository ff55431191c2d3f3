import { commandsFor } from '../../renderer/app/commands';
import { MODES } from '../../renderer/app/modes';
import { runCommand } from '../../renderer/state/command';
import { newDoc } from '../../renderer/state/doc-slice';
import { parseSettings } from '../../renderer/state/settings';
import { createAppStore } from '../../renderer/state/store';
import { JOBS } from '../../renderer/worker/jobs';
import { TOOL_JOBS } from '../../renderer/worker/tool-jobs';
import { bytesOf } from './oracle';

export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** The real store, with an engine and a disk that answer only when a test lets them. */
export function makeWorld() {
  const late = [];
  const later = (work) => new Promise((resolve) => late.push(resolve)).then(work);
  const disk = new Map([
    ['a.dat', '#######\n#S    #\n# ### #\n#    E#\n#######\n'],
    ['b.dat', '#####\n#S  #\n#   #\n#   #\n#   #\n#  E#\n#####\n'],
    ['matrix.txt', '11111\nS000E\n11111\n'],
    ['prose.txt', 'nothing here'],
  ]);
  const written = [];
  const file = (name) => ({ id: name, name, isWritable: true });
  const host = {
    desktop: { keepIfEdited: async () => null, chooseSaveFile: () => later(() => file(`saved${written.length}.dat`)) },
    folderFile: async (name) => file(name),
    fileState: async ({ name }) => (disk.has(name) ? { size: disk.get(name).length, version: disk.get(name) } : null),
    read: ({ name }) => later(() => bytesOf(disk.get(name))),
    write: ({ name }, bytes) =>
      later(() => {
        const text = Buffer.from(bytes).toString();
        disk.set(name, text);
        written.push(text);
        return text;
      }),
  };
  // Unlike the real engine, this one answers even after it was cancelled.
  const engine = (name, input) => {
    const copy = structuredClone(input);
    return later(() => ({ ...JOBS, ...TOOL_JOBS })[name](copy, () => {}));
  };
  const store = createAppStore({
    host,
    engine,
    settings: { ...parseSettings(null), size: '7,9' },
    firstDoc: newDoc(JOBS.blank({ rows: 6, cols: 6 }), { name: 'first', origin: '' }),
    modes: MODES,
    commands: commandsFor(host),
    prefersReducedMotion: () => false,
  });
  const answerAll = async () => {
    for (await settle(); late.length > 0; await settle()) late.pop()();
  };
  const openTab = (name) => store.getState().openMode(MODES.find((mode) => mode.name === name));
  const press = (keys) =>
    runCommand(
      store.getState().commands.find((command) => command.keys?.includes(keys)),
      store,
    );
  return { store, late, written, answerAll, openTab, press };
}
