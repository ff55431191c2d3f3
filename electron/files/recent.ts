import type { Settings } from '../settings';

const MOST_RECENT = 10;

/** The paths of the files that the user last opened or saved, the newest first. */
export class RecentFiles {
  onChange = (): void => {};

  constructor(private readonly settings: Settings) {}

  get paths(): string[] {
    return this.settings.values.recentFiles;
  }

  add(path: string): string {
    this.replace([path, ...this.paths.filter((other) => other !== path)].slice(0, MOST_RECENT));
    return path;
  }

  replace(paths: string[]): void {
    // A list that cannot be kept must not stop a file from opening.
    this.settings.update({ recentFiles: paths }).catch(console.warn);
    this.onChange();
  }
}
