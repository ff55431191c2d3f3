import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts as long as the test. */
export function testFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'mazesolve-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
