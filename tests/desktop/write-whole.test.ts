import { execFileSync, spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeWhole } from '../../electron/files/write-whole';
import { Settings } from '../../electron/settings';
import { testFolder } from '../support/folder';

/** Past the limit a write is cut short and the next one fails, just as on a disk that fills up. */
async function withRoomFor(bytes, work) {
  const limit = (size) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${size}:`]);
  limit(bytes);
  await work().finally(() => limit('unlimited'));
}

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test('a disk that fills up gives an error, and leaves the old file whole', async () => {
    const folder = testFolder();
    const path = join(folder, 'a.dat');
    writeFileSync(path, 'old');
    await withRoomFor(256_000, () => expect(writeWhole(path, new Uint8Array(1e6))).rejects.toThrow(/The disk.*a\.dat/));
    expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['old', ['a.dat']]);
  });

  test('and the old settings', async () => {
    const path = join(testFolder(), 'settings.json');
    const settings = new Settings(path);
    await settings.update({ folder: 'old' });
    await withRoomFor(256_000, () => expect(settings.update({ folder: 'x'.repeat(1e6) })).rejects.toThrow('The disk'));
    expect(new Settings(path).values.folder).toBe('old');
    await settings.update({ folder: 'new' });
    expect(new Settings(path).values.folder).toBe('new');
  });

  test('a link stays a link, and a private file private', async () => {
    const [path, link] = [join(testFolder(), 'a.dat'), join(testFolder(), 'link.dat')];
    writeFileSync(path, 'old', { mode: 0o600 });
    symlinkSync(path, link);
    await writeWhole(link, Buffer.from('new'));
    expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['new', 0o600]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });
});

test('a write removes what a killed one left, and nothing else', async () => {
  const folder = testFolder();
  const ended = spawnSync(process.execPath, ['--version']).pid;
  const kept = [`.mazesolve-${process.ppid}.tmp-1`, 'notes.tmp-1'];
  for (const name of [`.mazesolve-${ended}.tmp-1`, ...kept]) writeFileSync(join(folder, name), '');
  await writeWhole(join(folder, 'z.dat'), Buffer.from('new'));
  expect(readdirSync(folder).sort()).toEqual([...kept, 'z.dat']);
});
