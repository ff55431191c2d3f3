import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { explained, fileState, readPiece } from '../../electron/files/disk';
import { createFolder, MazesFolder } from '../../electron/files/mazes-folder';
import { writeWhole } from '../../electron/files/write-whole';
import { Settings } from '../../electron/settings';
import { onScreen } from '../../electron/window/bounds';
import { readMaze } from '../../shared';
import { safeName } from '../../shared/host/file-names';

let root = '';
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'mazesolve-'));
});
afterEach(() => rmSync(root, { recursive: true }));

test('a new folder is filled with the samples once, and each of them opens', async () => {
  const path = join(root, 'MazeSolve', 'Mazes');
  await createFolder(path, 'mazes');
  expect(readdirSync(path).map((name) => readMaze(readFileSync(join(path, name))).reading.isNative)).toEqual(
    Array(9).fill(true),
  );
  rmSync(join(path, 'small.dat'));
  await createFolder(path, 'mazes');
  expect(readdirSync(path)).not.toContain('small.dat');
});

test('the folder lists only files that could be mazes, and no name escapes it', async () => {
  for (const name of ['a.dat', '.DS_Store', 'Thumbs.db', 'a.dat.tmp-8790123456ab12cd'])
    writeFileSync(join(root, name), '');
  mkdirSync(join(root, 'inner'));
  const folder = new MazesFolder(root, () => {});
  expect(await folder.list()).toEqual(['a.dat']);
  for (const name of ['..', '../a.dat', join('..', 'a.dat'), '/a.dat', 'a\0.dat', ''])
    expect(() => folder.pathOf(name)).toThrow('is not the name');
  await folder.close();
  expect(safeName('../Room 5: "A/B"', 'pdf')).toBe('Room 5   A B.pdf');
});

test.skipIf(process.platform === 'win32')('every name that the folder lists can be opened', async () => {
  const names = ['a:b.dat', 'a\\b.dat', 'a\tb.dat'];
  for (const name of names) writeFileSync(join(root, name), name);
  const folder = new MazesFolder(root, () => {});
  expect((await folder.list()).map((name) => readFileSync(folder.pathOf(name), 'utf8')).sort()).toEqual(names.sort());
  await folder.close();
});

test('a write replaces the file and leaves nothing else behind', async () => {
  const path = join(root, 'a.dat');
  const first = await writeWhole(path, Uint8Array.of(1, 2, 3));
  expect(await writeWhole(path, Uint8Array.of(4, 5, 6, 7))).not.toBe(first);
  expect([[...(await readPiece(path, 1, 9))], readdirSync(root)]).toEqual([[5, 6, 7], ['a.dat']]);
});

test('a failure says why', async () => {
  await expect(writeWhole(join(root, 'gone', 'a.dat'), Uint8Array.of(1))).rejects.toThrow(
    `It is gone: the folder ${join(root, 'gone')}`,
  );
  await expect(fileState(root)).rejects.toThrow('It is a folder');
  for (const [code, words] of [
    ['ENOSPC', 'The disk is full'],
    ['EROFS', 'The disk is read-only'],
    ['EACCES', 'Permission is denied'],
  ]) {
    await expect(explained('a.dat', () => Promise.reject({ code }))).rejects.toThrow(`${words}: a.dat`);
  }
});

test('settings come back, and a damaged one gives its default', async () => {
  const path = join(root, 'settings.json');
  const values = { folder: root, bounds: { x: 1, y: 2, width: 900, height: 700 }, isMaximized: true };
  await new Settings(path).update(values);
  expect(new Settings(path).values).toMatchObject(values);
  writeFileSync(path, JSON.stringify({ ...values, bounds: 'big' }));
  expect(new Settings(path).values).toMatchObject({ folder: root, bounds: undefined, isMaximized: true });
});

test('a window reopens wholly on a screen', () => {
  const screens = [
    { x: 0, y: 0, width: 1280, height: 720 },
    { x: 1280, y: 0, width: 1920, height: 1080 },
  ];
  const window = { x: 1500, y: 100, width: 1400, height: 900 };
  expect(onScreen(window, screens)).toEqual(window);
  expect(onScreen(window, [screens[0]])).toEqual(screens[0]);
  expect(onScreen({ x: -5000, y: -90, width: 800, height: 10 }, screens)).toEqual({
    x: 0,
    y: 0,
    width: 800,
    height: 560,
  });
});
