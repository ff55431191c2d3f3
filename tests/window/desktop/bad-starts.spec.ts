import { execFile } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import electronPath from 'electron';
import { cleanUp, environmentIn, launch, newFolder, profileSwitch, SLOW_START_MS } from '../../support/desktop';

let home = '';
test.beforeEach(() => {
  home = newFolder();
});
test.afterEach(() => cleanUp(home));

/** The real app, on a system that cannot name one of its folders. The error box is printed, as no test can close it. */
function appWithout(folderName) {
  const script = join(home, 'start.mjs');
  writeFileSync(
    script,
    `import { app, dialog } from 'electron';
    const getPath = app.getPath.bind(app);
    app.getPath = (name) => {
      if (name === '${folderName}') throw new Error("Failed to get '" + name + "' path");
      return name === 'home' ? ${JSON.stringify(home)} : getPath(name);
    };
    app.getAppPath = () => ${JSON.stringify(resolve('.'))};
    dialog.showErrorBox = (...words) => console.log(words.join(': '));
    await import('${pathToFileURL(resolve('out/main/main.js'))}');`,
  );
  return script;
}

test('with no Documents folder, the mazes go in the home folder', async () => {
  const app = await launch(home, { app: appWithout('documents') });
  expect(readdirSync(join(home, 'MazeSolve/Mazes'))).toContain('small.dat');
  await app.load('small.dat');
  await app.electron.close();
});

test('any other failure at the start shows its cause, and ends the process', async () => {
  const words = [appWithout('userData'), profileSwitch(home)];
  const options = { env: environmentIn(home), timeout: SLOW_START_MS };
  await expect(promisify(execFile)(electronPath, words, options)).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining("MazeSolve could not start: Failed to get 'userData' path"),
  });
});
