import { mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { explained } from './disk';
import { writeWhole } from './write-whole';

/** Hidden files, the system's own, and writes under way. */
const NOT_MAZES = /^\.|^(desktop\.ini|thumbs\.db)$|\.tmp-[\da-f]+$/i;

/** Whether a name stays inside its folder, by this system's own rules. */
export function isPlainName(name: string): boolean {
  return basename(name) === name && !/^\.{0,2}$|\0/.test(name);
}

export class MazesFolder {
  private watcher: FSWatcher | null = null;

  constructor(
    public path: string,
    private readonly onChange: () => void,
  ) {
    this.moveTo(path);
  }

  moveTo(path: string): void {
    void this.close();
    this.path = path;
    this.watcher = watch(path, { depth: 0, ignoreInitial: true });
    // A folder that cannot be watched is still listed afresh each time Load opens.
    this.watcher.on('all', this.onChange).on('error', this.onChange);
  }

  async close(): Promise<void> {
    await this.watcher?.close();
  }

  pathOf(name: string): string {
    if (!isPlainName(name)) throw new Error(`“${name}” is not the name of a file in the Mazes folder.`);
    return join(this.path, name);
  }

  list(): Promise<string[]> {
    return explained(`the folder ${this.path}`, async () => {
      const names: string[] = [];
      for (const entry of await readdir(this.path, { withFileTypes: true })) {
        const target = entry.isSymbolicLink() ? await stat(join(this.path, entry.name)).catch(() => entry) : entry;
        if (target.isFile() && !NOT_MAZES.test(entry.name)) names.push(entry.name);
      }
      return names;
    });
  }
}

/** Makes the folder, and fills it with the samples only if it is new. */
export async function createFolder(path: string, samplesPath?: string): Promise<void> {
  const isNew = (await mkdir(path, { recursive: true })) !== undefined;
  if (!isNew || !samplesPath) return;
  for (const name of await readdir(samplesPath))
    await writeWhole(join(path, name), await readFile(join(samplesPath, name)));
}
