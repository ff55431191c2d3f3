import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from '@playwright/test';
import { newFolder } from './desktop';

export const COMMAND = resolve('out/main/cli.js');
export const BEND = '#####\n#S  #\n### #\n#E  #\n#####\n';
export let folder = '';

/** The command gets no other variable. Mutation testing names its planted fault in this one. */
export const env = { __STRYKER_ACTIVE_MUTANT__: process.env.__STRYKER_ACTIVE_MUTANT__ };

export const read = (name) => readFileSync(join(folder, name));
export const write = (name, content) => writeFileSync(join(folder, name), content);
export const run = (line, input) =>
  spawnSync(process.execPath, [COMMAND, ...line.split(' ')], { cwd: folder, input, encoding: 'utf8', env });

/** Gives each test of a file a new folder, which holds `bend.dat`. */
export function inNewFolders() {
  test.beforeEach(() => {
    folder = newFolder();
    write('bend.dat', BEND);
  });
  test.afterEach(() => rmSync(folder, { recursive: true }));
}
