import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));

/** The system's Chromium if there is one, else Playwright's own. */
export const chromiumOptions = { executablePath: onPath.find((path) => existsSync(path)) };
