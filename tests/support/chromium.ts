import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const programOnPath = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

/** The system's Chromium if there is one, else Playwright's own. */
export const chromiumOptions = { executablePath: programOnPath('chromium') };
